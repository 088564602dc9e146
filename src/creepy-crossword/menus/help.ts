/** Checking and revealing. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Dialog } from '../../core/ui/dialogs.js';
import { hasLetters } from '../rules/position.js';
import { SCOPES, type Scope } from '../rules/rules.js';
import type { Wiring } from '../wiring.js';

const KEYS = {
  check: { letter: 'checkLetter', word: 'checkWord', puzzle: 'checkPuzzle' },
  reveal: { letter: 'revealLetter', word: 'revealWord', puzzle: 'revealPuzzle' },
} as const;

type Tool = keyof typeof KEYS;

function toolDialog({ game, words }: Wiring, tool: Tool): Dialog {
  return {
    title: words(tool),
    body: words(`${tool}Note`),
    actions: SCOPES.map((scope) => ({
      label: words(KEYS[tool][scope]),
      primary: scope === 'letter',
      run: () => game[tool](scope),
    })),
  };
}

export const checkDialog = (wiring: Wiring): Dialog => toolDialog(wiring, 'check');
export const revealDialog = (wiring: Wiring): Dialog => toolDialog(wiring, 'reveal');

/** Both in one, for a narrow screen. */
export function helpDialog({ game, words, dialogs, position }: Wiring): Dialog {
  const group = (tool: Tool, part: string): TemplateResult => {
    const button = (scope: Scope): TemplateResult => {
      const label = words('scoped', { tool: words(tool), scope: words(KEYS[tool][scope]) });
      const run = (): void => game[tool](scope);
      // It is a thumb's width from checking the grid, and no undo takes it back.
      const grave = tool === 'reveal' && scope === 'puzzle' && hasLetters(position());
      const choose = (): void => {
        dialogs.closeOpened();
        if (grave) dialogs.open((views) => views.confirm(words('reveal'), words('revealAllNote'), run));
        else run();
      };
      return html`<button type="button" class="action" aria-label=${label} @click=${choose}>
        ${words(KEYS[tool][scope])}
      </button>`;
    };
    return html`<div class="scopes" part=${part}>
      <p><b>${words(tool)}</b> ${words(`${tool}Note`)}</p>
      ${SCOPES.map(button)}
    </div>`;
  };
  return {
    title: words('help'),
    body: html`<div class="menu">
      ${group('check', 'check')}${game.noHints ? nothing : group('reveal', 'hint')}
    </div>`,
    actions: [],
  };
}
