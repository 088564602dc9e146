import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Language, Languages } from '../../languages/language.js';
import { contrastStyles, ensureContrast } from '../ui/contrast.js';
import { controlStyles } from '../ui/controls.styles.js';
import { frameStyles } from '../ui/frame.styles.js';
import { Sound, type SoundKit } from '../audio/sound.js';
import { Engine } from '../engine/engine.js';
import type { GameError } from '../engine/events.js';
import type { Game, GameTypes } from '../engine/game.js';
import type { Levels } from '../engine/levels.js';
import { bestsOf, type GameResults } from '../engine/results.js';
import type { Round } from '../engine/round.js';
import { attempt } from '../errors.js';
import type { CoreKey, Text, Values, Words } from '../i18n/strings.js';
import { Wording } from '../i18n/wording.js';
import { INLINED } from '../inlined.js';
import { keyListener } from '../input/keys.js';
import { deepFreeze } from '../json.js';
import { Frames } from '../stage/frames.js';
import type { GameScene } from '../stage/scene/scene.js';
import { Stage, type Staging } from '../stage/stage.js';
import type { Address } from '../storage/keys.js';
import { Announcer } from '../ui/announcer.js';
import type { Control } from '../ui/controls.js';
import { Dialogs } from '../ui/dialogs.js';
import type { Ending } from '../ui/ending.js';
import { renderFailure } from '../ui/failure.js';
import { Focus } from '../ui/focus.js';
import { renderFrame, type Layout } from '../ui/frame.js';
import { Sheets } from '../ui/sheets.js';
import { switches } from '../ui/switches.js';
import type { CommonSettings } from './common-settings.js';
import { LevelLoader, type Request } from './level-loader.js';
import { Presence } from './presence.js';

/** What a game hands to the core, besides the methods that it overrides. */
export interface GameKit<T extends GameTypes, Key extends string, Voices, Translation> {
  readonly game: Game<T>;
  /** The game's own text, to which what loads late adds its own. It may also reword the common text. */
  readonly strings: Readonly<Record<'name', string> & Partial<Record<Key | CoreKey, Text>>>;
  readonly languages: Languages<Translation>;
  readonly sounds: SoundKit<Voices>;
  ending(): Promise<Ending<T>>;
}

/** As much of a game's stage as the core needs. */
interface AnyStage {
  readonly scene: object | null;
  measure(): void;
}

/**
 * What all games share. It wires the controllers together and decides nothing.
 *
 * @fires {CustomEvent<GameDetail>} game-start - A level has become playable.
 * @fires {CustomEvent<GameMoveDetail>} game-move - A press, a letter or a whole crank turn. The detail adds `moves`.
 * @fires {CustomEvent<GameWinDetail>} game-win - Once per solve; again only after a reset. The detail adds `moves`, `hints`, `seconds`, `assisted` (a hint, a reveal or the motor was used), and for tiles `par`.
 * @fires {CustomEvent<GameWinDetail>} game-complete - Follows `game-win`, with the same detail, when the last level or a day's puzzle is first solved. Winning it again brings no second one.
 * @fires {CustomEvent<GameDetail>} game-change - The player's work has changed, so `save()` gives something new. A drag is one change.
 * @fires {CustomEvent<GameMuteDetail>} game-mute - The player toggled the sound. The detail adds `mute`.
 * @fires {CustomEvent<GameErrorDetail>} game-error - The game cannot be played. The detail adds `code` and `message`, which the element shows.
 *
 * @slot ending - Shown in the last level's win dialog, and only there.
 *
 * @csspart board - The playing area.
 * @csspart level - The level's name, a button that opens the level picker, or a daily's calendar.
 * @csspart reset - The reset button.
 * @csspart mute - The mute button.
 * @csspart fullscreen - The full-screen button, where the browser allows it.
 * @csspart dialog - The win dialog, and any other.
 * @csspart next - The button that goes to the next level.
 * @csspart share - The button that shares a win, and in the crossword the one that shares a clue.
 * @csspart calendar - The button that opens a daily's calendar.
 * @csspart day - One for each day in the calendar that can be played.
 * @csspart streak - The streak in a daily's win dialog.
 * @csspart message - The text shown while loading or after an error.
 *
 * @cssstate won - The level is solved.
 * @cssstate flat - The flat board is what shows.
 *
 * @cssprop --game-font - The font family.
 * @cssprop --game-background - The background colour.
 * @cssprop --game-text - The text colour. By default it is dark or light to suit the background.
 * @cssprop --game-accent - The colour of the main button and of the game's marker.
 * @cssprop --game-radius - The corner radius of the element and its dialogs.
 */
export abstract class GameElement<
  T extends GameTypes,
  Key extends string,
  Voices,
  Translation extends Language = Language,
>
  extends LitElement
  implements CommonSettings
{
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, contrastStyles, controlStyles];

  static {
    // Controllers ask for another update once they have measured the last, which lit's development build warns of.
    this.disableWarning?.('change-in-update');
  }

  /**
   * The level to start on. The element never rewrites it; `state.level` is the level being played.
   * @attr level
   */
  declare level: number;
  /**
   * The game ends at this level.
   * @attr last-level
   */
  declare lastLevel: number | null;
  /**
   * Tiles a side, or spheres in free play. The longest side of a crossword that is laid out here.
   * @attr grid-size
   */
  declare gridSize: number | null;
  /**
   * No sound and no vibration. The mute button toggles it.
   * @attr mute
   * @reflect
   */
  declare mute: boolean;
  /**
   * Effects only, with no background track.
   * @attr no-music
   */
  declare noMusic: boolean;
  /**
   * No hint, reveal or motor controls.
   * @attr no-hints
   */
  declare noHints: boolean;
  /**
   * No win dialog: the page responds to `game-win` itself.
   * @attr no-dialog
   */
  declare noDialog: boolean;
  /**
   * Overrides any text that the player sees or hears, perhaps with its plural forms. As an attribute it is JSON. A key such as `the-black.name` is
   * for that game alone.
   * @attr strings
   */
  declare strings: Readonly<
    Record<string, string | { readonly other: string; readonly [form: string]: string }>
  > | null;
  /**
   * Chooses the generated puzzles. `daily` is the visitor's date.
   * @attr seed
   */
  declare seed: string | null;
  /**
   * The address that Share gives, in place of the page's.
   * @attr share-url
   */
  declare shareUrl: string | null;
  /**
   * Where progress is kept.
   * @attr storage
   */
  declare storage: 'local' | 'session' | 'none';
  /**
   * `flat` never starts WebGL.
   * @attr view
   */
  declare view: 'auto' | 'flat';

  protected readonly engine: Engine<T>;
  protected readonly presence: Presence = new Presence(this, () => this.#onPresence());
  protected readonly frames: Frames = new Frames(this, this.presence);
  protected readonly sheets: Sheets = new Sheets(this);
  protected readonly sound: Sound<Voices>;
  protected readonly announcer: Announcer = new Announcer(this, () => this.words.wording.edition.language);
  protected readonly focusKeeper: Focus = new Focus(this);
  protected readonly dialogs: Dialogs;
  protected readonly words: Words<Key | 'name', Translation>;
  /** @internal Left out of the published types, which would otherwise need those of three. */
  protected abstract readonly stage: AnyStage;

  readonly #kit: GameKit<T, Key, Voices, Translation>;
  readonly #loader: LevelLoader<T>;
  readonly #states: CustomStateSet | undefined = this.attachInternals?.().states;
  #snapshot?: { readonly round: Round<T>; readonly state: T['state'] };
  #visible = false;
  #announceLevel = false;
  #toldUnsaved = false;

  constructor(kit: GameKit<T, Key, Voices, Translation>) {
    super();
    ensureContrast(this);
    const { game } = (this.#kit = kit);
    const wording = new Wording(this, game.tag, kit.strings, kit.languages);
    const say = (key: string, values?: Values): string => wording.say(key, values, this.reword?.(key));
    const words = (this.words = Object.assign(say, { wording }));
    const { announcer, sheets, presence, frames } = this;
    const engine: Engine<T> = (this.engine = new Engine(game, () => performance.now(), {
      emit: (type, detail) => {
        this.dispatchEvent(
          new CustomEvent(type, { detail: { game: game.tag, ...detail }, bubbles: true, composed: true }),
        );
        if (type === 'game-start') presence.start();
      },
      acting: () => this.#loader.update(),
      leaving: () => this.leaving?.(),
      replaced: (fresh) => this.#onReplaced(fresh),
      feedback: (effects) => effects.forEach((effect) => this.feedback(effect)),
      won: () => {
        if (!dialogs.views?.celebrate()) sound.play(kit.sounds.fanfare);
        announcer.say(words('won'));
        this.#loadRest();
      },
      changed: () => {
        if (engine.won) void engine.prepare(engine.round!.level + 1);
        else this.dialogs.winDismissed = false;
        this.requestUpdate();
      },
      unsaved: () => {
        if (!this.#toldUnsaved) this.dialogs.toast(words('notKept'));
        this.#toldUnsaved = true;
      },
    }));
    this.#loader = new LevelLoader(this, {
      game,
      engine,
      openLevels: (recipe, signal) => this.openLevels(recipe, signal),
      variantAt: (address) => this.variantAt?.(address),
      worded: () => wording.loading,
      explain: (message) => words('error', { message }),
      dialogs: () => dialogs,
    });
    const sound = (this.sound = new Sound(this, presence, kit.sounds));
    const dialogs: Dialogs = (this.dialogs = new Dialogs({
      host: this,
      game,
      engine,
      words,
      announcer,
      sheets,
      focusKeeper: this.focusKeeper,
      loader: this.#loader,
      levelName: (level) => this.levelName(level),
      presence,
      frames,
      sound,
      scene: () => this.stage.scene,
      ending: kit.ending,
    }));
    for (const type of ['pointerdown', 'keydown']) this.addEventListener(type, () => this.#onTouch(), true);
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  /** Resolves once the current puzzle is playable or has failed. */
  get ready(): Promise<void> {
    return this.#whenReady();
  }

  /** Why the game cannot be played, or `null`. */
  get error(): GameError | null {
    return this.engine.error;
  }

  /** A frozen snapshot of the game; `null` until it is playable, and after an error. */
  get state(): T['state'] | null {
    const { round, won } = this.engine;
    if (!round) return null;
    const { level, position, moves } = round;
    const last = this.#snapshot?.round;
    if (last?.level !== level || last.position !== position || last.moves !== moves)
      this.#snapshot = { round, state: deepFreeze({ level, won, ...this.#kit.game.describe(round) }) };
    return this.#snapshot!.state;
  }

  /** The levels or days solved, with their bests, and `streak`, as frozen JSON. It is empty until the game is playable. */
  get results(): GameResults {
    const { engine } = this;
    const { dailies } = this.#loader;
    const solved = [...(engine.round ? engine.results : [])].filter(([, best]) => best);
    const levels = solved.map(([level, best]) => ({ level, ...bestsOf(best!) }));
    const complete = levels.some(({ level }) => level === engine.lastLevel);
    return deepFreeze({ levels, days: [], streak: { current: 0, best: 0 }, complete, ...dailies?.results });
  }

  /** Starts the same puzzle again. */
  reset(): void {
    this.engine.reset();
  }

  /** Starts this level afresh. */
  goTo(level: number): void {
    this.engine.goTo(level);
  }

  /** Goes to the next level, and to any unfinished work there, whether this one is solved or not. On the last level it does nothing. */
  next(): void {
    const { level } = this.engine.require();
    if (level < this.engine.lastLevel) this.engine.visit(level + 1);
  }

  /** The game as it stands, with each level's unfinished work, as text for `restore`. */
  save(): string {
    return this.engine.save();
  }

  /** Returns to a game that `save` gave. A damaged save throws and changes nothing. */
  restore(text: string): void {
    this.engine.restore(text);
  }

  /** Forgets the saved progress and returns to the starting level. */
  clearProgress(): void {
    this.engine.clear();
  }

  /** @internal */
  protected makeStage<View extends object, Scene extends GameScene<View>>(
    staging: Staging<View, Scene>,
  ): Stage<View, Scene> {
    const { presence, frames, engine } = this;
    return new Stage({ ...staging, host: this, presence, frames, engine });
  }

  /** The puzzles that the settings ask for. Throws or rejects with a `PuzzleError` if they cannot be played. */
  protected abstract openLevels(request: Request, signal: AbortSignal): Levels<T> | Promise<Levels<T>>;

  /** What to draw. It changes nothing. */
  protected abstract layout(round: Round<T>): Layout;

  /** Lets the player hear or see something that a move did. */
  protected abstract feedback(effect: T['effect']): void;

  /** Acts on a key pressed anywhere in the game, and says whether it was ours. */
  protected abstract takeKey(event: KeyboardEvent): boolean;

  /** The variant to play at an address, which is empty for the usual one. */
  protected variantAt?(address: Address): string;

  /** The game's text for its present look, where that is not its usual one. */
  protected reword?(key: string): string | undefined;

  /** The round is about to be left, and can still take a move. */
  protected leaving?(): void;

  /** The game has gone out of sight, and may never be seen again. */
  protected outOfSight?(): void;

  /** Drops whatever the game held about the round before. One that is not `fresh` is another tab's work on this level. */
  protected roundBegun?(fresh: boolean): void;

  /** The game is one puzzle a day, which goes by its date. */
  protected get dated(): boolean {
    return this.#loader.date !== undefined;
  }

  protected levelName(level: number): string {
    const name = this.words('level', { level });
    return this.#loader.dailies?.headingFor(name) ?? name;
  }

  /** The buttons for sound and full screen. */
  protected switches(): (Control | null)[] {
    const muted = (): void => this.engine.report(['game-mute', { mute: this.mute }]);
    return switches(this, this.sound, this.words, muted);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // lit would adopt this document's style sheets, which throws in any other.
    return this.ownerDocument === document ? super.createRenderRoot() : this.attachShadow({ mode: 'open' });
  }

  protected override render(): TemplateResult {
    const { words, engine, dialogs } = this;
    const { round, error } = engine;
    const { dailies } = this.#loader;
    const title = round || dailies ? this.levelName(round?.level ?? 1) : '';
    const passing = error?.code === 'network' || error?.code === 'http-error';
    return renderFrame({
      name: words.wording.settled ? words('name') : '',
      layout: round && this.layout(round),
      title,
      message: error ? renderFailure(error, words) : words.wording.settled ? words('loading') : '',
      failed: error !== null,
      remedy: passing
        ? { label: words('tryAgain'), primary: true, run: () => this.#loader.load(dailies?.date) }
        : dailies?.toCalendar,
      flat: !this.stage.scene,
      byPointer: this.focusKeeper.byPointer,
      menuLabel: words('menu', { level: title }),
      switches: this.switches(),
      dialogs,
      announcements: this.announcer.render(),
      onKey: this.#onKey,
      onClick: this.#onClick,
    });
  }

  protected override updated(): void {
    const { round, won } = this.engine;
    this.#setState('won', won);
    this.#setState('flat', !this.stage.scene);
    if (round && this.#announceLevel && this.focusKeeper.within)
      this.announcer.say(this.levelName(round.level));
    this.#announceLevel = false;
  }

  async #whenReady(): Promise<void> {
    const { engine, dialogs } = this;
    const { wording } = this.words;
    do {
      wording.follow();
      await wording.loading;
      await this.#loader.loading;
      if (INLINED || engine.won || dialogs.opened) await dialogs.loading;
      await this.updateComplete;
    } while (this.#loader.loading || wording.loading);
    // The board's size is otherwise learnt only before the next paint, and its pieces are placed by it.
    this.stage.measure();
    await this.updateComplete;
  }

  #onReplaced(fresh: boolean): void {
    const { dialogs, engine } = this;
    if (fresh) [dialogs.opened, dialogs.winDismissed, this.#announceLevel] = [null, false, true];
    if (!engine.round) return;
    this.roundBegun?.(fresh);
    this.#loadRest();
  }

  /** What no first move needs follows once the visitor is near or on their way, so a page that then goes offline has it. */
  #loadRest(): void {
    const { engine, presence } = this;
    if (!engine.round || !(INLINED || presence.expected || engine.won)) return;
    this.dialogs.load();
    void this.sound.load();
  }

  #onPresence(): void {
    const { visible, near } = this.presence;
    this.#loadRest();
    // A reload at an address that the page has pushed must find the game that was on screen.
    if (near && this.ownerDocument.hidden) this.#loader.update();
    this.engine.setVisible(visible);
    if (visible === this.#visible) return;
    this.#visible = visible;
    if (visible) this.#loader.shown();
    else if (this.engine.round) this.outOfSight?.();
  }

  #onTouch(): void {
    this.sound.prepare();
    // Before the tap or key is read, so that it is read against the newest work.
    this.#loader.update();
    this.engine.refresh();
    this.engine.engage();
  }

  /** Keys and clicks in the owner's ending are the owner's. */
  readonly #onKey = keyListener((event) => {
    if (event.key !== 'Escape')
      return (
        this.engine.round !== null &&
        !this.dialogs.blocking &&
        !this.contains(event.target as Node) &&
        this.takeKey(event)
      );
    if (!this.dialogs.current) return false;
    this.dialogs.close();
    return true;
  });

  /** After a click, keys belong to the board: not to the page, nor to a button that Enter would press again. */
  readonly #onClick = ({ target, detail }: MouseEvent): void => {
    if (this.contains(target as Node)) return;
    const onButton = (target as Element).closest('button');
    if (this.engine.round && (onButton ? detail && !this.dialogs.current : !this.focusKeeper.within))
      this.focusKeeper.claim();
  };

  #setState(name: string, on: boolean): void {
    // Chrome before 125 takes only names that start with two dashes.
    attempt(() => this.#states![on ? 'add' : 'delete'](name));
  }
}
