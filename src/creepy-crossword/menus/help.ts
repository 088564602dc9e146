/** Checking and revealing. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Dialog } from '../../core/ui/dialogs.js';
import { pencilled } from '../rules/position.js';
import { SCOPES, type Scope } from '../rules/rules.js';
import type { Wiring } from '../wiring.js';

const KEYS = {
  check: { letter: 'checkLetter', word: 'checkWord', puzzle: 'checkPuzzle' },
  reveal: { letter: 'revealLetter', word: 'revealWord', puzzle: 'revealPuzzle' },
} as const;

type Tool = keyof typeof KEYS;

/** Revealing the puzzle is a thumb's width from lesser help, and no undo takes it back, so it asks if there is work to spoil. */
function use({ game, engine, words, dialogs, position }: Wiring, tool: Tool, scope: Scope): void {
  const run = (): void => game[tool](scope);
  const worked = engine.require().moves > 0 || pencilled(position()).length > 0;
  if (tool === 'reveal' && scope === 'puzzle' && worked)
    dialogs.open((views) => views.confirm(words('reveal'), words('revealAllNote'), run));
  else run();
}

function toolDialog(wiring: Wiring, tool: Tool): Dialog {
  const { words } = wiring;
  return {
    title: words(tool),
    body: words(`${tool}Note`),
    actions: SCOPES.map((scope) => ({
      label: words(KEYS[tool][scope]),
      primary: scope === 'letter',
      run: () => use(wiring, tool, scope),
    })),
  };
}

export const checkDialog = (wiring: Wiring): Dialog => toolDialog(wiring, 'check');
export const revealDialog = (wiring: Wiring): Dialog => toolDialog(wiring, 'reveal');

/** Both in one, for a narrow screen. */
export function helpDialog(wiring: Wiring): Dialog {
  const { game, words, dialogs } = wiring;
  const group = (tool: Tool, part: string): TemplateResult => {
    const button = (scope: Scope): TemplateResult => {
      const label = words('scoped', { tool: words(tool), scope: words(KEYS[tool][scope]) });
      const choose = (): void => {
        dialogs.closeOpened();
        use(wiring, tool, scope);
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
