import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Layout } from '../../core/ui/frame.js';
import { selectEntry, stepEntry } from '../rules/cursor.js';
import { renderClueList, showCurrentClues } from './clue-list.js';
import { renderClueBar } from './clues.js';
import { standingsIn, type Position, type Standing } from '../rules/position.js';
import { entriesAt, type Entry } from '../../puzzles/puzzle.js';
import type { Wiring } from '../wiring.js';
import { labelRoom } from './label-room.js';
import { titleOf } from './puns.js';
import { toolsFor } from './tools.js';

function standings({ position, language, moves }: Wiring): Standing[] {
  return standingsIn({ ...position(), typing: language.typing }, moves.manner.autocheck);
}

/** The clues, beside the board or in a dialog. */
export function renderList(wiring: Wiring, inDialog: boolean, known = standings(wiring)): TemplateResult {
  const { words, aids, dialogs, moves, keys, position, claimFocus } = wiring;
  const choose = (entry: Entry): void => {
    dialogs.closeOpened();
    claimFocus();
    moves.enter(selectEntry(position(), entry));
    keys.bringIntoView();
  };
  const options = { words, aids: aids.loaded, standings: known, inDialog, choose };
  return renderClueList(position(), options);
}

interface Told {
  readonly from: readonly unknown[];
  readonly known: Standing[];
  readonly wrong: readonly Entry[];
}

/** All that stands round the grid: the tally, the clues, the keyboard and the buttons. */
export class Panels {
  readonly #wiring: Wiring;
  /** What the list beside the board was last scrolled for. */
  #followed: readonly unknown[] = [];
  /** What the player has been told, and what that was worked out from. The panels and the scene both ask at each key. */
  #told?: Told;

  /** The styles that the buttons last rendered need. */
  room = '';

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  /** The entries that the player has been told are wrong. It is the same list for as long as they are the same. */
  get wrong(): readonly Entry[] {
    return this.#tell().wrong;
  }

  /** The title of a puzzle that is `alone` is in the heading already. */
  render(position: Position, alone: boolean, clock: unknown, keyboard: unknown): Omit<Layout, 'board'> {
    const { words, moves, keys, language, aids, claimFocus } = this.#wiring;
    const { puzzle, entry } = position;
    const [title, { entries }] = [titleOf(puzzle, words), puzzle];
    const { known } = this.#tell();
    const wrong = known[entries.indexOf(entry)] === 'wrong';
    const step = (by: 1 | -1): void => {
      // The device's keyboard would close if the button kept the focus.
      if (language.loaded?.field.asked) claimFocus();
      moves.enter(stepEntry(this.#wiring.position(), by));
      keys.bringIntoView();
    };
    const bar = (): TemplateResult => renderClueBar(position, wrong, words, step, aids.loaded);
    const tools = toolsFor(this.#wiring);
    this.room = labelRoom(tools);
    return {
      status: html`${title && !alone ? html`<bdi class=${title === puzzle.title ? '' : 'whole'}>${title}</bdi>` : nothing}
        <span class=${alone ? `alone ${!title && words.wording.edition.language ? 'named' : ''}` : nothing}
          >${this.#tally(position, known)}</span
        >${clock}`,
      extras: html`${aids.loaded?.render(position)}
        ${guard([entry, wrong, words.wording.edition, aids.loaded?.revision], bar)} ${keyboard}
        <div class="clue-list">${renderList(this.#wiring, false, known)}</div>
        <div class="masthead" dir="auto">${title || words('name')}</div>`,
      tools,
    };
  }

  /** Keeps the cursor's clues in sight in the lists beside the board. `size` changes whenever their room may have. */
  follow({ puzzle, cursor, entry }: Position, size: unknown): void {
    const now = [size, entry, ...entriesAt(puzzle, cursor)];
    // To look before the board has been measured would cost a layout while the page loads.
    if (this.#followed.length > 0 && now.some((each, index) => each !== this.#followed[index]))
      showCurrentClues(this.#wiring.game.renderRoot.querySelectorAll('.clue-list .clue-group'));
    this.#followed = now;
  }

  #tell(): Told {
    const { position, moves, language } = this.#wiring;
    const [from, last] = [[position(), moves.manner.autocheck, language.typing], this.#told];
    if (last?.from.every((each, index) => each === from[index])) return last;
    const known = standings(this.#wiring);
    const found = position().puzzle.entries.filter((_, index) => known[index] === 'wrong');
    const same = found.length === last?.wrong.length && found.every((each) => last.wrong.includes(each));
    return (this.#told = { from, known, wrong: same ? last.wrong : found });
  }

  /** Where nothing is marked as it is typed, the count of solved words would stand at none. */
  #tally({ puzzle, handedIn }: Position, known: readonly Standing[]): string {
    const { game, words, moves, engine } = this.#wiring;
    const total = known.length;
    const unmarked = game.theme === 'paper' && !moves.manner.autocheck && !handedIn && !engine.won;
    return puzzle.contest || unmarked
      ? words('filledTally', { filled: known.filter((each) => each !== 'open').length, total })
      : words('tally', { solved: known.filter((each) => each === 'solved').length, total });
  }
}
