/** The crossword's dialogs. No first move needs them, so they load as the game comes near, and printing with them. */
import { showCurrentClues } from '../board/clue-list.js';
import { renderList } from '../board/panels.js';
import type { Dialog } from '../../core/ui/dialogs.js';
import { titleOf } from '../board/puns.js';
import { learnLateStrings } from '../locales/late.js';
import { printSheet } from '../print/print.js';
import type { Sheet } from '../print/sheet.js';
import type { Wiring } from '../wiring.js';
import { handInDialog } from './hand-in.js';
import { checkDialog, helpDialog, revealDialog } from './help.js';
import { moreDialog, settingsDialog } from './more.js';
import { menuStyles } from './styles.js';

const DIALOGS = {
  clues: (wiring: Wiring): Dialog => ({
    title: wiring.words('clues'),
    body: renderList(wiring, true),
    actions: [],
  }),
  pause: ({ words }: Wiring): Dialog => ({
    title: words('paused'),
    actions: [{ label: words('resume'), primary: true, run: () => {} }],
  }),
  help: helpDialog,
  check: checkDialog,
  reveal: revealDialog,
  more: moreDialog,
  settings: settingsDialog,
  handIn: handInDialog,
};

export type Menu = keyof typeof DIALOGS;

export class Menus {
  readonly #wiring: Wiring;
  #pause?: () => Dialog;

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
    learnLateStrings();
    wiring.sheets.add(menuStyles);
  }

  /** The game is paused for as long as its dialog is open, however that is closed. */
  get paused(): boolean {
    return this.#wiring.dialogs.opened === this.#pause;
  }

  async open(menu: Menu): Promise<void> {
    const { game, dialogs, language } = this.#wiring;
    const dialog = (): Dialog => DIALOGS[menu](this.#wiring);
    if (menu === 'pause') this.#pause = dialog;
    // A phone opens its keyboard only during a tap, which leaves no time to fetch anything then.
    if (menu === 'more') void language.load();
    dialogs.open(dialog);
    await game.updateComplete;
    showCurrentClues(game.renderRoot.querySelectorAll('.dialog .body'));
  }

  async print(kind: Sheet['kind']): Promise<void> {
    const { game, words, aids, position, title } = this.#wiring;
    await aids.loading;
    const { puzzle } = position();
    const { bank = [], solution = [], strip = [] } = aids.loaded?.exercise ?? {};
    const set = game.handIn || game.wordBank || game.solutionWord || puzzle.blocks?.length === 0;
    return printSheet(game, {
      kind,
      puzzle,
      title: titleOf(puzzle, words) || title(),
      words,
      worksheet: Boolean(set) || puzzle.entries.some(({ picture }) => picture),
      bank: bank.map(({ answer }) => answer),
      solution,
      spaced: strip.slice(1).map(([first]) => first!),
    });
  }
}
