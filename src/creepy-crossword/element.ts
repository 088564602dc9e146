import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Voice } from '../core/audio/voice.js';
import { checkChoice, checkInteger, checkText } from '../core/checks.js';
import { GameElement } from '../core/element.js';
import type { Levels, Recipe } from '../core/game.js';
import { quote } from '../core/json.js';
import { indexRange } from '../core/numbers.js';
import type { Round, Step } from '../core/progress/round.js';
import { commonSettings } from '../core/settings/common.js';
import { defineSettings } from '../core/settings/settings.js';
import type { Stage } from '../core/stage/stage.js';
import { clockTime } from '../core/strings.js';
import type { Layout } from '../core/ui/frame.js';
import type { Figures } from '../core/ui/standard.js';
import { commentOn, verdictSound } from './commentary.js';
import { select, selectEntry, stepEntry } from './cursor.js';
import { renderClueBar, renderClueList } from './flat/clues.js';
import { renderGrid } from './flat/grid.js';
import { renderKeyboard } from './flat/keyboard.js';
import type { LevelData } from './formats/level-json.js';
import { creepyCrossword, type CreepyCrosswordState } from './game.js';
import { CrosswordInput } from './input.js';
import { Lens } from './lens.js';
import { lettersOf, strayIn } from './letters.js';
import { cellAt, hasLetters, isSolved, type Position } from './position.js';
import { answerAt, entriesAt, samePlace, type Direction, type Entry } from './puzzle.js';
import { check, erase, reveal, SCOPES, typeLetter, type Outcome } from './rules.js';
import type { GraveyardScene } from './scene/scene.js';
import { chisel, fanfare, rattle, scrape, whoosh } from './sounds/effects.js';
import { waltz } from './sounds/waltz.js';
import { Source, SOURCE_SETTINGS } from './source.js';
import { STRINGS, type Key } from './strings.js';
import { styles } from './styles.js';
import { toolsFor } from './tools.js';
import { gridTransform, type GraveyardView } from './view.js';
import { FLAT, TILTED, type Basis } from './viewport.js';

const VIBRATE_MS = 8;

/**
 * A crossword of horror puns, carved in a graveyard.
 *
 * @tagname creepy-crossword
 *
 * @csspart cell - One for each letter cell, in row order.
 * @csspart clue - The current clue.
 * @csspart key - One for each on-screen key.
 * @csspart hint - The reveal button.
 * @csspart music - The music button.
 *
 * @cssprop --game-stone - The slabs.
 * @cssprop --game-word - The glow of the active word.
 * @cssprop --game-solved - The letters of a solved word.
 */
export class CreepyCrossword extends GameElement<Position, CreepyCrosswordState, Key> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  static {
    defineSettings(this, {
      ...commonSettings(creepyCrossword),
      ...SOURCE_SETTINGS,
    });
  }

  /**
   * The owner's own crossword: level data, or the text, bytes or `Blob` of a file in any format that is read. As an
   * attribute it is the text.
   * @attr puzzle
   */
  declare puzzle: LevelData | string | Uint8Array | Blob | null;
  /**
   * The address of the owner's own crossword. `puzzle` wins over it, and it wins over the element's content.
   * @attr src
   */
  declare src: string | null;

  /** @internal */
  protected readonly stage: Stage<GraveyardView, GraveyardScene> = this.makeStage({
    colours: ['background', 'accent', 'stone', 'word', 'solved'],
    load: async () => (await import('./scene/scene.js')).GraveyardScene,
    view: () => {
      const { level, position } = this.progress.require();
      return { level, position, viewport: this.#lens.viewportFor(TILTED) };
    },
  });

  readonly #source = new Source(this);
  readonly #lens = new Lens(this.frames, () => this.#placeGrid());
  readonly #input: CrosswordInput = new CrosswordInput({
    position: () => this.progress.position,
    cellAt: (point) => this.stage.scene?.cellAt(point),
    claimFocus: () => this.focusKeeper.claim(),
    pan: (by) => this.#lens.pan(by),
    moveCursor: (position) => this.#moveCursor(position),
    type: (letter) => this.#type(letter),
    rubOut: (position) => this.#rubOut(position),
  });

  constructor() {
    super({ game: creepyCrossword, strings: STRINGS, fanfare, music: waltz });
  }

  /** Puts the cursor on the cell at this row and column, counted from 0. */
  select(row: number, col: number, direction?: Direction): void {
    const position = this.progress.position;
    const { puzzle } = position;
    const place = {
      row: checkInteger('row', row, indexRange(puzzle.height)),
      col: checkInteger('col', col, indexRange(puzzle.width)),
    };
    const directions = entriesAt(puzzle, place).map((entry) => entry.direction);
    if (directions.length === 0) throw new RangeError(`There is no cell at row ${row}, col ${col}.`);
    if (direction !== undefined)
      checkChoice(`The direction at row ${row}, col ${col}`, direction, directions);
    this.#moveCursor(select(position, place, direction));
  }

  /** Types letters at the cursor, as the player would. Spaces and punctuation between them are passed over. */
  type(text: string): void {
    const { puzzle } = this.progress.position;
    const stray = strayIn(checkText('text', text));
    if (stray) throw new RangeError(`text must hold only letters and digits, not ${quote(stray)}`);
    // A listener may open another puzzle part-way, which the rest of the text was not meant for.
    for (const letter of lettersOf(text))
      if (this.progress.round?.position.puzzle === puzzle) this.#type(letter);
  }

  /** Does what Backspace does. */
  erase(): void {
    this.#rubOut(erase(this.progress.position));
  }

  /** Points out every word that is full and wrong. */
  check(): void {
    const outcome = check(this.progress.position);
    if (outcome.wrong.length === 0) this.announcer.say(this.words('noneWrong'));
    this.#apply(outcome, null);
  }

  /** Fills in and locks the cursor's letter, its word or the whole puzzle. Each counts as one hint. */
  reveal(scope: 'letter' | 'word' | 'puzzle'): void {
    const before = this.progress.position;
    const outcome = reveal(before, checkChoice('scope', scope, SCOPES));
    if (outcome.position === before) return;
    if (scope === 'letter')
      this.announcer.say(this.words('revealed', { letter: answerAt(before.puzzle, before.cursor) }));
    this.#apply(outcome, chisel, { hints: 1 });
  }

  protected openLevels(recipe: Recipe): Levels<Position> | Promise<Levels<Position>> {
    return this.#source.open(recipe);
  }

  protected takeKey(event: KeyboardEvent): boolean {
    return !this.dialogs.current && this.#input.takeKey(event);
  }

  protected layout({ position }: Round<Position>): Layout {
    const { words } = this;
    const { puzzle } = position;
    const solved = puzzle.entries.filter((entry) => isSolved(position, entry)).length;
    const renderList = (): TemplateResult =>
      renderClueList(this.progress.position, words, (entry) => this.#choose(entry));
    this.#lens.aim(position, this.stage.size, this.#basis, this.presence.calm);
    return {
      status: words(puzzle.title ? 'titledTally' : 'tally', {
        title: puzzle.title,
        solved,
        total: puzzle.entries.length,
      }),
      board: renderGrid(
        position,
        words,
        this.#input.watchGrid,
        this.#lens.viewport.zoomed && this.focusKeeper.within,
      ),
      extras: html`${renderClueBar(position, words, (by) => this.#moveCursor(stepEntry(this.progress.position, by)))}
        ${guard([puzzle, words('keyboard'), words('backspace')], () => renderKeyboard(puzzle, words, this.#input.watchKeyboard))}
        <div class="clue-list">${renderList()}</div>`,
      tools: toolsFor(this, this.dialogs, words, {
        renderList,
        hasWork: hasLetters(position) && !this.progress.won,
      }),
    };
  }

  protected winFigures({ milliseconds, hints }: Round<Position>): Figures {
    return [
      [this.words('time'), clockTime(milliseconds)],
      [this.words('hints'), hints],
    ];
  }

  protected override updated(): void {
    super.updated();
    this.#placeGrid();
  }

  get #basis(): Basis {
    return this.stage.scene ? TILTED : FLAT;
  }

  #placeGrid(): void {
    const grid = this.renderRoot.querySelector<HTMLElement>('.grid');
    if (grid) grid.style.transform = gridTransform(this.#basis, this.#lens.viewport);
  }

  #choose(entry: Entry): void {
    this.dialogs.closeOpened();
    this.focusKeeper.claim();
    this.#moveCursor(selectEntry(this.progress.position, entry));
  }

  #moveCursor(position: Position): void {
    const before = this.progress.position;
    if (position === before) return;
    this.#apply(
      { position, solved: [], wrong: [] },
      samePlace(before.cursor, position.cursor) ? whoosh : rattle,
    );
  }

  #type(letter: string): void {
    if (this.progress.won) return;
    const before = this.progress.position;
    this.sound.vibrate(VIBRATE_MS);
    this.#apply(typeLetter(before, letter), chisel, { moves: cellAt(before, before.cursor).locked ? 0 : 1 });
  }

  #rubOut(position: Position): void {
    if (position === this.progress.position) return;
    this.sound.vibrate(VIBRATE_MS);
    this.#apply({ position, solved: [], wrong: [] }, scrape);
  }

  #apply(outcome: Outcome, effect: Voice | null, tally: Pick<Step<Position>, 'moves' | 'hints'> = {}): void {
    for (const voice of [effect, verdictSound(outcome)]) if (voice) this.sound.play(voice);
    for (const comment of commentOn(this.progress.position, outcome, this.words)) this.announcer.say(comment);
    if (outcome.wrong.length > 0 && !this.presence.calm) this.#lens.shake();
    this.progress.step({ position: outcome.position, ...tally });
  }
}
