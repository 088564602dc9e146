import { html, type CSSResultGroup } from 'lit';
import { checkInteger } from '../core/checks.js';
import { GameElement } from '../core/element/element.js';
import type { Levels, Recipe } from '../core/engine/levels.js';
import { indexRange, type Place } from '../core/numbers.js';
import type { Round } from '../core/engine/round.js';
import { commonSettings } from '../core/element/common-settings.js';
import { oneOf, text } from '../core/element/readers.js';
import { defineSettings } from '../core/element/settings.js';
import type { Stage } from '../core/stage/stage.js';
import type { Address } from '../core/storage/keys.js';
import type { Layout } from '../core/ui/frame.js';
import { placeOf, VARIANTS, type Tile } from './rules/grid.js';
import { renderTiles } from './board/tiles.js';
import { tileStyles } from './board/tiles.styles.js';
import { voice } from './feedback.js';
import { theBlack, type Types } from './game.js';
import { TileInput } from './input/input.js';
import { LateParts } from './input/late-parts.js';
import { VariantChoice } from './input/variant-choice.js';
import type { Effect, Position } from './rules/rules.js';
import type { TilesScene } from './scene/scene.js';
import type * as Voices from './sounds/index.js';
import { lessonOf, STRINGS, type Key } from './locales/en.js';
import { LANGUAGES } from './locales/index.js';
import { styles } from './board/styles.js';
import { toolsFor } from './board/tools.js';
import type { TilesView } from './board/view.js';

const VIBRATE_MS = 10;

/**
 * A tile-flipping puzzle. Pressing a tile turns it and its four neighbours; turn them all black.
 *
 * @tagname the-black
 *
 * @csspart tile - One for each tile, in row order.
 * @csspart undo - The undo button.
 * @csspart redo - The redo button.
 * @csspart hint - The hint button.
 * @csspart music - The music button.
 * @csspart variant - One for each variant in the level picker or the calendar.
 * @csspart learn - The button that opens the lesson.
 *
 * @cssprop --game-tile-white - The colour of a tile's white face.
 * @cssprop --game-tile-black - The colour of a tile's black face, which wins.
 * @cssprop --game-tile-grey - The colour of a tile's third face, in the variant `shades`. By default it is between the other two.
 * @cssprop --game-tray - The colour of the slab under the tiles. By default it is a stone that suits the background.
 */
export class TheBlack extends GameElement<Types, Key, typeof Voices> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles, tileStyles];

  static {
    defineSettings(this, {
      ...commonSettings(theBlack),
      board: { read: text, fallback: null, isPuzzle: true },
      variant: { read: oneOf(...VARIANTS), fallback: 'classic' },
    });
  }

  /**
   * The owner's own board, such as `0100/1110/0100/0000`, in which 1 is white and `.` is no tile.
   * @attr board
   */
  declare board: string | null;
  /**
   * The rule. Unless it or `board` is set, the player may choose; `state.variant` is the one being played.
   * @attr variant
   */
  declare variant: 'classic' | 'diagonal' | 'wrap' | 'shapes' | 'shades';

  /** @internal */
  protected readonly stage: Stage<TilesView, TilesScene> = this.makeStage({
    colours: ['white', 'black', 'grey', 'tray', 'marker'],
    load: async () => (await import('./scene/scene.js')).TilesScene,
    view: () => this.#view(this.engine.position),
    shown: (scene) =>
      this.renderRoot
        .querySelector<HTMLElement>('.grid')!
        .style.setProperty('--overlay', scene.gridTransform),
  });

  readonly #input: TileInput = new TileInput(this, {
    grid: () => this.engine.position.board.grid,
    project: (point) => this.stage.scene?.gridPointAt(point),
    claimFocus: () => this.focusKeeper.claim(),
    press: (tile) => this.#press(tile),
    undo: () => this.undo(),
    redo: () => this.redo(),
  });
  readonly #choice: VariantChoice = new VariantChoice(this);
  readonly #late: LateParts = new LateParts(this.dialogs, this.#choice);
  #origin: Tile | null = null;

  constructor() {
    super({
      game: theBlack,
      strings: STRINGS,
      languages: LANGUAGES,
      ending: () => this.#late.ending(),
      sounds: {
        load: () => import('./sounds/index.js'),
        fanfare: ({ winChord }) => winChord,
        music: ({ drone }) => drone,
      },
    });
  }

  /** Presses the tile at this row and column, counted from 0. On a won board, or at a gap, it does nothing. */
  press(row: number, col: number): void {
    const { width, height } = this.engine.position.board.grid;
    this.#press(
      checkInteger('row', row, indexRange(height)) * width + checkInteger('col', col, indexRange(width)),
    );
  }

  /** Takes the last press back, and off the count. */
  undo(): void {
    this.engine.step('undo');
  }

  /** Makes the last press that was taken back again. */
  redo(): void {
    this.engine.step('redo');
  }

  /** Marks one tile of a shortest solution and gives its place; `null` on a won board. */
  hint(): Place | null {
    this.engine.dispatch({ type: 'hint' });
    const { board, hinted } = this.engine.position;
    return hinted === null ? null : placeOf(board.grid, hinted);
  }

  /** Resolves once the current puzzle is playable or has failed. */
  override get ready(): Promise<void> {
    return Promise.resolve(this.#late.restoring).then(() => super.ready);
  }

  /** The game as it stands, with each level's unfinished work and each variant's progress, as text for `restore`. */
  override save(): string {
    return this.#late.variants?.save() ?? super.save();
  }

  /** Returns to a game that `save` gave, and to its variant. A damaged save throws and changes nothing. */
  override restore(text: string): void {
    this.#late.restore(text);
  }

  /** Forgets the saved progress in every variant, and returns to the starting level. */
  override clearProgress(): void {
    super.clearProgress();
    this.#late.variants?.clear();
  }

  protected override variantAt(address: Address): string {
    return this.#choice.at(address);
  }

  protected openLevels(recipe: Recipe): Levels<Types> | Promise<Levels<Types>> {
    return this.#late.openLevels(recipe);
  }

  protected override reword(key: string): string | undefined {
    return this.#late.variants?.reword(key);
  }

  protected override levelName(level: number): string {
    return this.#choice.ownBoard && !this.dated ? this.words('name') : super.levelName(level);
  }

  protected override roundBegun(fresh: boolean): void {
    this.#origin = null;
    if (fresh || !this.engine.position.board.grid.shapes[this.#input.cursor]) this.#input.forget();
  }

  protected feedback(effect: Effect): void {
    if (effect.type === 'hinted') this.#input.cursor = effect.tile;
    else this.#origin = effect.tile;
    const { sound, announcer, words } = this;
    voice(effect, this.engine.require(), { sound, announcer, words });
    if (effect.type === 'flipped') this.#late.offer?.moved();
  }

  protected takeKey(event: KeyboardEvent): boolean {
    return this.#input.takeKey(event);
  }

  protected layout(round: Round<Types>): Layout {
    const { level, position, moves } = round;
    const { words } = this;
    const { variants, offer } = this.#late;
    const { variant } = position.board.grid;
    const novice = level === 1 || ![...this.engine.results].some(([other, best]) => best && other !== level);
    const lesson = html`<div class="lesson ${moves > 0 ? 'learnt' : ''}">${words(lessonOf(variant))}</div>`;
    const tally = words('tally', { moves, par: position.par });
    return {
      status: variant === 'classic' ? tally : words('variantTally', { variant: words(variant), tally }),
      board: renderTiles(this.#view(position), this.#input.cursor, words, this.#input.watchTaps, variants),
      extras: html`${novice ? lesson : undefined}${offer?.render()}`,
      tools: toolsFor(this, round, words),
    };
  }

  #view({ board, hinted }: Position): TilesView {
    const { held, hovered } = this.engine.won ? { held: null, hovered: null } : this.#input;
    return { board, hinted, held, hovered, origin: this.#origin };
  }

  #press(tile: Tile): void {
    if (!this.engine.won) this.sound.vibrate(VIBRATE_MS);
    this.engine.dispatch({ type: 'press', tile });
  }
}
