import { html, type CSSResultGroup } from 'lit';
import { checkInteger } from '../core/checks.js';
import { GameElement } from '../core/element/element.js';
import type { Levels, Recipe } from '../core/engine/levels.js';
import { indexRange, type Place } from '../core/numbers.js';
import type { Round } from '../core/engine/round.js';
import { commonSettings } from '../core/element/common-settings.js';
import { text } from '../core/element/readers.js';
import { defineSettings } from '../core/element/settings.js';
import type { Stage } from '../core/stage/stage.js';
import type { Layout } from '../core/ui/frame.js';
import { placeOf, type Tile } from './rules/board.js';
import { renderTiles } from './board/tiles.js';
import { tileStyles } from './board/tiles.styles.js';
import { voice } from './feedback.js';
import { theBlack, type Types } from './game.js';
import { TileInput } from './input/input.js';
import { levelsFor } from './levels/levels.js';
import type { Effect, Position } from './rules/rules.js';
import type { TilesScene } from './scene/scene.js';
import type * as Voices from './sounds/sounds.js';
import { STRINGS, type Key } from './locales/en.js';
import { styles } from './board/styles.js';
import { toolsFor } from './board/tools.js';
import { CELL_PX, type TilesView } from './board/view.js';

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
 *
 * @cssprop --game-tile-white - The colour of a tile's white face.
 * @cssprop --game-tile-black - The colour of a tile's black face, which wins.
 * @cssprop --game-tray - The colour of the tray under the tiles.
 */
export class TheBlack extends GameElement<Types, Key, typeof Voices> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles, tileStyles];

  static {
    defineSettings(this, {
      ...commonSettings(theBlack),
      board: { read: text, fallback: null, isPuzzle: true },
    });
  }

  /**
   * The owner's own board, such as `0100/1110/0100/0000`, in which 1 is white.
   * @attr board
   */
  declare board: string | null;

  /** @internal */
  protected readonly stage: Stage<TilesView, TilesScene> = this.makeStage({
    colours: ['white', 'black', 'tray', 'marker'],
    load: async () => (await import('./scene/scene.js')).TilesScene,
    view: () => this.#view(this.engine.position),
    shown: (scene, { board }) => {
      const { style } = this.renderRoot.querySelector<HTMLElement>('.grid')!;
      style.width = style.height = `${board.size * CELL_PX}px`;
      style.transform = scene.gridTransform;
    },
  });

  readonly #input: TileInput = new TileInput(this, {
    size: () => this.engine.position.board.size,
    project: (point) => this.stage.scene?.gridPointAt(point),
    claimFocus: () => this.focusKeeper.claim(),
    press: (tile) => this.#press(tile),
    undo: () => this.undo(),
    redo: () => this.redo(),
  });
  #origin: Tile | null = null;

  constructor() {
    super({
      game: theBlack,
      strings: STRINGS,
      ending: () => import('./ending/index.js'),
      sounds: {
        load: () => import('./sounds/sounds.js'),
        fanfare: ({ winChord }) => winChord,
        music: ({ drone }) => drone,
      },
    });
  }

  /** Presses the tile at this row and column, counted from 0. On a won board it does nothing. */
  press(row: number, col: number): void {
    const { size } = this.engine.position.board;
    this.#press(
      checkInteger('row', row, indexRange(size)) * size + checkInteger('col', col, indexRange(size)),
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
    return hinted === null ? null : placeOf(board.size, hinted);
  }

  protected openLevels(recipe: Recipe): Levels<Types> {
    return levelsFor(recipe, this.#hasOwnBoard ? this.board : null);
  }

  protected override levelName(level: number): string {
    return this.#hasOwnBoard && !this.dated ? this.words('name') : super.levelName(level);
  }

  protected override roundBegun(fresh: boolean): void {
    this.#origin = null;
    if (fresh || this.#input.cursor >= this.engine.position.board.white.length) this.#input.forget();
  }

  protected feedback(effect: Effect): void {
    if (effect.type === 'hinted') this.#input.cursor = effect.tile;
    else this.#origin = effect.tile;
    const { sound, announcer, words } = this;
    voice(effect, this.engine.require(), { sound, announcer, words });
  }

  protected takeKey(event: KeyboardEvent): boolean {
    return this.#input.takeKey(event);
  }

  protected layout(round: Round<Types>): Layout {
    const { level, position, moves } = round;
    const { words } = this;
    const novice = level === 1 || ![...this.engine.results].some(([other, best]) => best && other !== level);
    const lesson = html`<div class="lesson ${moves > 0 ? 'learnt' : ''}">${words('lesson')}</div>`;
    return {
      status: words('tally', { moves, par: position.par }),
      board: renderTiles(this.#view(position), this.#input.cursor, words, this.#input.watchTaps),
      extras: novice ? lesson : undefined,
      tools: toolsFor(this, round, words),
    };
  }

  get #hasOwnBoard(): boolean {
    return Boolean(this.board?.trim());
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
