import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { checkChoice, checkText } from '../core/checks.js';
import { commonSettings } from '../core/element/common-settings.js';
import { GameElement } from '../core/element/element.js';
import type { Request } from '../core/element/level-loader.js';
import { flag, oneOf } from '../core/element/readers.js';
import { defineSettings } from '../core/element/settings.js';
import type { Levels } from '../core/engine/levels.js';
import type { Round } from '../core/engine/round.js';
import { INLINED } from '../core/inlined.js';
import type { Stage } from '../core/stage/stage.js';
import type { Layout } from '../core/ui/frame.js';
import type { LevelData } from '../puzzles/formats/level-json/level-json.js';
import type { Direction } from '../puzzles/puzzle.js';
import type { Aids } from './aids/aids.js';
import { Camera } from './board/camera.js';
import { Clock } from './board/clock.js';
import { renderGrid } from './board/grid.js';
import { Keys } from './board/keys.js';
import { labelOf } from './board/labels.js';
import { Panels } from './board/panels.js';
import { titleOf } from './board/puns.js';
import { styles } from './board/styles.js';
import { placeGrid, sizeForPrint, type GraveyardView } from './board/view.js';
import { FLAT, TILTED, type Basis } from './board/viewport.js';
import { GridVisit } from './board/visit.js';
import { giveFeedback } from './feedback.js';
import { creepyCrossword, type Types } from './game.js';
import { AnswerLanguage, LANGUAGE_SETTINGS } from './input/answer-language.js';
import { lettersIn, selected } from './input/arguments.js';
import { BuiltInSource } from './input/built-in-source.js';
import { CrosswordInput } from './input/input.js';
import { Moves } from './input/moves.js';
import { canScroll, StrayKeys } from './input/page.js';
import { Preferences } from './input/preferences.js';
import { PuzzleSource, SOURCE_SETTINGS } from './input/source.js';
import { Late } from './late.js';
import { GRAVEYARD_NAMES } from './levels/names.js';
import { ON_PAPER, STRINGS, type Key } from './locales/en.js';
import { LANGUAGES, type Translation } from './locales/index.js';
import type { Menu, Menus } from './menus/menus.js';
import type { Effect } from './rules/moves.js';
import { isComplete } from './rules/position.js';
import { SCOPES } from './rules/rules.js';
import type { GraveyardScene } from './scene/scene.js';
import type * as Voices from './sounds/index.js';
import type { Wiring } from './wiring.js';

/**
 * A crossword of horror puns, carved in a graveyard; or the owner's own, there or on paper.
 *
 * @tagname creepy-crossword
 *
 * @fires {CustomEvent<GameSubmitDetail>} game-submit - The attempt has been handed in. The detail adds `score` and the grid's `rows`.
 *
 * @csspart cell - One for each letter cell, in row order.
 * @csspart clue - The current clue.
 * @csspart key - One for each on-screen key.
 * @csspart device-key - The key that asks for the device's own keyboard.
 * @csspart check - The check buttons.
 * @csspart hint - The reveal buttons, and the one that prints the answers.
 * @csspart pencil - The pencil button.
 * @csspart undo - The undo button.
 * @csspart redo - The redo button.
 * @csspart print - The print buttons.
 * @csspart hand-in - The button that hands in.
 * @csspart clock - The time.
 * @csspart explanation - The explanation under the grid.
 * @csspart word-bank - The list of answers.
 * @csspart solution-word - The strip for the solution word.
 * @csspart music - The music button.
 *
 * @cssprop --game-stone - The slabs, or on paper the cells.
 * @cssprop --game-word - The glow or tint of the active word.
 * @cssprop --game-solved - The letters of a solved word.
 */
export class CreepyCrossword extends GameElement<Types, Key, typeof Voices, Translation> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  static {
    defineSettings(this, {
      ...commonSettings(creepyCrossword),
      ...SOURCE_SETTINGS,
      ...LANGUAGE_SETTINGS,
      noAutocheck: { read: flag, fallback: false },
      wordBank: { read: flag, fallback: false },
      handIn: { read: flag, fallback: false },
      theme: { read: oneOf('paper', ...GRAVEYARD_NAMES), fallback: null },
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
  /**
   * The address of a publisher's index: a JSON list of `{date, src, title?}`. It wins over every other source.
   * @attr series
   */
  declare series: string | null;
  /**
   * No word locks or is pointed out as wrong until Check, or until the grid is full.
   * @attr no-autocheck
   */
  declare noAutocheck: boolean;
  /**
   * The language of the owner's answers, as a tag such as `nl`. It decides their capitals, their cells and which
   * letters must be typed as they are. It is not the page's `lang`.
   * @attr answer-lang
   */
  declare answerLang: string | null;
  /**
   * Every accent in the owner's answers counts: E does not do for É.
   * @attr strict-accents
   */
  declare strictAccents: boolean;
  /**
   * `paper` is a newspaper's grid. A graveyard's name sets every level in that one.
   * @attr theme
   */
  declare theme:
    | 'paper'
    | 'boo-hill'
    | 'fang-hollow'
    | 'rattlebone-row'
    | 'cauldron-corner'
    | 'wrapping-sands'
    | 'howling-moor'
    | 'shufflers-end'
    | 'pumpkin-patch'
    | 'cobweb-crypt'
    | 'bolt-manor'
    | 'dead-mans-cove'
    | 'midnight-matinee'
    | 'reapers-rest'
    | null;
  /**
   * A word that is spelled by marked cells of the grid, and fills a strip as they are found.
   * @attr solution-word
   */
  declare solutionWord: string | null;
  /**
   * Lists the answers in alphabetical order, striking those used.
   * @attr word-bank
   */
  declare wordBank: boolean;
  /**
   * Adds a button that ends the attempt and fires `game-submit`. With it, a contest's file that has no solution plays.
   * @attr hand-in
   */
  declare handIn: boolean;

  /** @internal */
  protected readonly stage: Stage<GraveyardView, GraveyardScene> = this.makeStage({
    colours: ['background', 'accent', 'stone', 'word', 'solved'],
    load: async () => (await import('./scene/scene.js')).GraveyardScene,
    plain: () => this.#paper,
    view: () => {
      const { level, position } = this.engine.require();
      const scenery = GRAVEYARD_NAMES.indexOf(this.theme as never) + 1 || this.#builtIn.sceneryOf(level);
      const { wrong } = this.#panels;
      return { level: scenery, position, viewport: this.#camera.viewportFor(TILTED), wrong, ...this.#lit };
    },
  });

  readonly #language: AnswerLanguage = new AnswerLanguage(this, () => ({
    ...this.#wiring,
    position: () => this.engine.round?.position,
  }));
  readonly #aids: Late<Aids> = new Late(
    this,
    async () => new (await import('./aids/aids.js')).Aids(this.#wiring),
  );
  readonly #menus: Late<Menus> = new Late(
    this,
    async () => new (await import('./menus/menus.js')).Menus(this.#wiring),
  );
  readonly #builtIn: BuiltInSource = new BuiltInSource(this, this.engine, this.dialogs, this.words);
  readonly #source = new PuzzleSource(this, this.engine, this.#language, this.#aids, this.#builtIn);
  readonly #preferences = new Preferences(this);
  readonly #keys = new Keys(this, this.#language, this.words);
  readonly #camera = new Camera(this.frames, {
    moved: () => this.#placeGrid(),
    // Safari gives a tapped button no focus, and without it a swipe would scroll the page.
    steered: () => (this.focusKeeper.within ? this.requestUpdate() : this.focusKeeper.claim()),
    calm: () => this.presence.calm,
  });
  readonly #clock = new Clock(this, {
    engine: this.engine,
    shown: () => this.#preferences.has('clock'),
    paused: () => this.#paused,
  });
  readonly #moves: Moves = new Moves({
    engine: this.engine,
    sound: this.sound,
    language: this.#language,
    preferences: this.#preferences,
    acted: () => this.#camera.recall(),
    pencilToggled: () => this.announcer.say(this.words(this.#moves.manner.pencil ? 'pencilOn' : 'pencilOff')),
  });
  readonly #input: CrosswordInput = new CrosswordInput(this.#moves, this.#language, {
    position: () => this.engine.position,
    cellAt: (point) => this.stage.scene?.cellAt(point),
    engaged: () => this.focusKeeper.within,
    engage: () => this.focusKeeper.claim(),
    captive: () => this.#camera.zoomed && (this.focusKeeper.within || !canScroll(this)),
    steer: (from, to, factor) => this.#camera.steer(from, to, factor),
    picked: () => this.#camera.closeIn(this.engine.position),
    played: () => this.#keys.bringIntoView(),
    tellCursor: () => {
      const { position } = this.engine;
      this.announcer.say(labelOf(position, position.cursor, this.words));
    },
  });
  readonly #wiring: Wiring = {
    game: this,
    engine: this.engine,
    words: this.words,
    dialogs: this.dialogs,
    sheets: this.sheets,
    moves: this.#moves,
    camera: this.#camera,
    keys: this.#keys,
    language: this.#language,
    preferences: this.#preferences,
    aids: this.#aids,
    position: () => this.engine.position,
    title: () => this.levelName(this.engine.require().level),
    switches: () => this.switches(),
    open: (menu) => this.#open(menu),
    claimFocus: () => this.focusKeeper.claim(),
  };
  readonly #panels = new Panels(this.#wiring);
  readonly #visit = new GridVisit(this);

  constructor() {
    super({
      game: creepyCrossword,
      strings: STRINGS,
      languages: LANGUAGES,
      ending: () => import('./ending/index.js'),
      sounds: {
        load: () => import('./sounds/index.js'),
        fanfare: ({ fanfare, finishChime }) => (this.#paper ? finishChime : fanfare),
        music: ({ waltz }) => waltz,
        plain: () => this.#paper,
      },
    });
    // After the stage's controller, which settles whether the view is flat.
    this.addController({ hostUpdate: () => this.engine.round && this.#prepareUpdate() });
    new StrayKeys(this, (event) => this.engine.round !== null && this.takeKey(event));
  }

  /** @internal */
  override get ready(): Promise<void> {
    // A restored save may have sent for its alphabet or its pictures.
    const late = (): unknown[] => [
      this.#language.loading,
      this.#aids.loading,
      this.#source.fetchRest(),
      INLINED && this.#menus.loading,
    ];
    return super.ready.then(() => Promise.all(late())).then(() => super.ready);
  }

  /** Puts the cursor on the cell at this row and column, counted from 0. */
  select(row: number, col: number, direction?: Direction): void {
    this.#moves.moveCursor(selected(this.engine.position, row, col, direction));
  }

  /** Types letters at the cursor, as the player would. Spaces and punctuation between them are passed over. */
  type(text: string): void {
    const { puzzle } = this.engine.position;
    // A listener may open another puzzle part-way, which the rest of the text was not meant for.
    for (const letter of lettersIn(checkText('text', text), this.#language.typing))
      if (this.engine.round?.position.puzzle === puzzle) this.#moves.type(letter);
  }

  /** Does what Backspace does. */
  erase(): void {
    this.#moves.rubOut('erase');
  }

  /** Takes back the last letter typed or erased. It takes back no hint, and does nothing once the attempt is over. */
  undo(): void {
    this.#moves.step('undo');
  }

  /** Makes again the last change that was taken back. */
  redo(): void {
    this.#moves.step('redo');
  }

  /** Marks the wrong letters at the cursor, in its word or by default in the whole puzzle, and locks the right words. It is no hint. */
  check(scope?: 'letter' | 'word' | 'puzzle'): void {
    this.engine.require();
    this.#moves.make({ type: 'check', scope: checkChoice('scope', scope ?? 'puzzle', SCOPES) });
  }

  /** Fills in and locks the cursor's letter, its word or the whole puzzle. Each counts as one hint. */
  reveal(scope: 'letter' | 'word' | 'puzzle'): void {
    this.engine.require();
    this.#moves.make({ type: 'reveal', scope: checkChoice('scope', scope, SCOPES) });
  }

  /** Hands in, as when time is up: marks the grid, ends the attempt and fires `game-submit`, once. */
  submit(): void {
    this.#moves.make({ type: 'submit' });
  }

  /** Prints the empty puzzle, which is the default, or its key, and nothing else of the page. The game is not changed. */
  print(kind?: 'puzzle' | 'key'): Promise<void> {
    const kinds = this.engine.position.puzzle.contest ? (['puzzle'] as const) : (['puzzle', 'key'] as const);
    const sheet = checkChoice('kind', kind ?? 'puzzle', kinds);
    return this.#menus.load().then(() => this.#menus.loaded?.print(sheet));
  }

  protected openLevels(request: Request, signal: AbortSignal): Levels<Types> | Promise<Levels<Types>> {
    return this.#source.open(request, signal);
  }

  protected override leaving(): void {
    this.#source.leaving();
  }

  protected override roundBegun(fresh: boolean): void {
    const { puzzle } = this.engine.position;
    this.#visit.restart();
    this.#builtIn.recognise();
    this.#source.fetchFor(puzzle);
    this.#source.carryOn();
    // The result stands in for the win dialog, and so holds the owner's ending.
    if (fresh && this.handIn && this.engine.complete && !this.noDialog && this.querySelector('[slot=ending]'))
      this.#open('handIn');
  }

  protected takeKey(event: KeyboardEvent): boolean {
    return !this.dialogs.current && this.#input.takeKey(event);
  }

  protected override reword(key: string): string | undefined {
    const paper: Readonly<Record<string, string>> = this.words.wording.edition.language?.paper ?? ON_PAPER;
    return this.#paper ? paper[key] : undefined;
  }

  protected override render(): TemplateResult {
    const look = `${this.#paper ? 'paper' : 'graveyard'} ${this.#paused ? 'paused' : ''}`;
    const frame = super.render();
    // Spaces round the frame would take lines of their own in a page that sets `white-space: pre`.
    // prettier-ignore
    return html`<div class="look ${look}" .style=${this.#panels.room} @focusout=${this.#visit.onFocusOut}>${frame}</div>`;
  }

  protected layout({ position }: Round<Types>): Layout {
    const { words } = this;
    const board = renderGrid(position, {
      words,
      captive: this.#camera.zoomed && this.focusKeeper.within,
      ...this.#visit,
      field: this.#language.loaded?.field.render(position, words('grid')) ?? nothing,
      sizeOf: this.#language.loaded?.sizeInCell,
      watcher: this.#input.watchGrid,
      ...this.#lit,
    });
    const keyboard = this.#keys.render(position.puzzle.lang, this.#input.watchKeyboard);
    return {
      board,
      ...this.#panels.render(position, this.#alone, this.#clock.render(words('time')), keyboard),
    };
  }

  protected override levelName(level: number): string {
    return this.#alone
      ? titleOf(this.engine.position.puzzle, this.words) || this.words('name')
      : super.levelName(level);
  }

  protected feedback(effect: Effect): void {
    const { sound, announcer, dialogs, words } = this;
    this.#visit.moved(this.focusKeeper.within);
    giveFeedback(effect, {
      sound,
      announcer,
      dialogs,
      words,
      camera: this.#camera,
      paper: this.#paper,
      mentioned: this.#lit.mentioned ?? [],
      followed: this.#visit.followed,
    });
    const { move, before, position, solved } = effect;
    this.#aids.loaded?.noteSolved(solved, before.entry);
    const due = move.type === 'submit' || (this.handIn && isComplete(position) && !isComplete(before));
    if (due && !this.noDialog) this.#open('handIn');
  }

  protected override updated(): void {
    super.updated();
    const position = this.engine.round?.position;
    const grid = this.#placeGrid();
    if (!position || !grid) return;
    sizeForPrint(grid, position.puzzle);
    this.#panels.follow(position, this.stage.size);
  }

  /** There is one puzzle only, so it goes by its title and not by a number. */
  get #alone(): boolean {
    return !this.dated && this.engine.lastLevel === 1;
  }

  get #basis(): Basis {
    return this.stage.scene ? TILTED : FLAT;
  }

  get #paper(): boolean {
    return this.theme === 'paper';
  }

  get #paused(): boolean {
    return this.#menus.loaded?.paused ?? false;
  }

  /** The cells that are marked for other reasons than the cursor. */
  get #lit(): Pick<GraveyardView, 'mentioned' | 'solution'> {
    const aids = this.#aids.loaded;
    return { mentioned: aids?.mentioned, solution: aids?.exercise.solution };
  }

  #prepareUpdate(): void {
    this.#visit.cover(this.dialogs.current !== null);
    if (INLINED || this.presence.expected) {
      void this.#menus.load();
      void this.#source.fetchRest();
    }
    if (this.wordBank) void this.#aids.load();
    this.#camera.aim(this.engine.position, this.stage.size, this.#basis);
  }

  #open(menu: Menu): void {
    const open = (): unknown => this.engine.round && this.#menus.loaded?.open(menu);
    if (this.#menus.loaded) open();
    else void this.#menus.load().then(open);
  }

  #placeGrid(): HTMLElement | null {
    const grid = this.renderRoot.querySelector<HTMLElement>('.grid');
    if (grid) placeGrid(grid, this.#basis, this.#camera.viewport, this.#paper);
    return grid;
  }
}
