import type { TemplateResult } from 'lit';
import type { Control } from '../core/ui/controls.js';
import type { Dialog, Dialogs } from '../core/ui/dialogs.js';
import { ICONS } from '../core/ui/icons.js';
import { resetControl } from '../core/ui/standard.js';
import { SCOPES, type Scope } from './rules.js';
import type { CrosswordWords } from './strings.js';

const LIST_ICON = 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1';

interface Crossword {
  readonly noHints: boolean;
  reveal(scope: Scope): void;
  reset(): void;
}

interface Situation {
  /** Resetting would lose letters. */
  readonly hasWork: boolean;
  renderList(): TemplateResult;
}

/** The crossword's buttons, and the dialogs that they open. */
export function toolsFor(
  game: Crossword,
  dialogs: Dialogs,
  words: CrosswordWords,
  { hasWork, renderList }: Situation,
): (Control | null)[] {
  const list = (): Dialog => ({ title: words('clues'), body: renderList(), actions: [] });
  const reveals = (): Dialog => ({
    title: words('reveal'),
    body: words('revealNote'),
    actions: SCOPES.map((scope) => ({
      label: words(scope),
      primary: scope === 'letter',
      run: () => game.reveal(scope),
    })),
  });
  const reset = (): void => game.reset();
  return [
    { label: words('clues'), icon: LIST_ICON, run: () => dialogs.open(list) },
    game.noHints
      ? null
      : { part: 'hint', label: words('reveal'), icon: ICONS.hint, run: () => dialogs.open(reveals) },
    resetControl(
      words,
      hasWork ? (): void => dialogs.confirm(words('reset'), words('resetNote'), reset) : reset,
    ),
  ];
}
