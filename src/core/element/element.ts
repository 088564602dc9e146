import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { Sound } from '../audio/sound.js';
import { softTap, type Track, type Voice } from '../audio/voice.js';
import { Reporter, type GameError } from './events.js';
import type { Game, GameState, Levels, Recipe } from '../engine/game.js';
import { keyListener } from '../input/keys.js';
import { deepFreeze } from '../json.js';
import { Presence } from './presence.js';
import { Progress } from '../engine/progress.js';
import type { Round } from '../engine/round.js';
import type { CommonSettings } from './common-settings.js';
import { Frames } from '../stage/frames.js';
import type { GameScene } from '../stage/scene/scene.js';
import { Stage, type Staging } from '../stage/stage.js';
import { CORE_STRINGS, fill, shortDate, type CoreKey, type Words } from '../i18n/strings.js';
import { Announcer } from '../ui/announcer.js';
import { contrastStyles, ensureContrast } from '../ui/contrast.js';
import { controlStyles } from '../ui/controls.styles.js';
import { dialogStyles } from '../ui/dialogs.styles.js';
import { Dialogs, type Dialog } from '../ui/dialogs.js';
import { Focus } from '../ui/focus.js';
import { renderFrame, type Layout } from '../ui/frame.js';
import { frameStyles } from '../ui/frame.styles.js';
import { levelPicker } from '../ui/picker.js';
import { share } from '../ui/share.js';
import { Sheets } from '../ui/sheets.js';
import { switches, winDialog, type Figures } from '../ui/standard.js';
import { Toast } from '../ui/toast.js';

/** What a game hands to the core, besides the methods that it overrides. */
export interface GameKit<Position, State extends GameState, Key extends string> {
  readonly game: Game<Position, State>;
  /** The game's own text. It may also reword the common text. */
  readonly strings: Readonly<Record<Key | 'name', string> & Partial<Record<CoreKey, string>>>;
  readonly fanfare: Voice;
  readonly music?: Track;
}

/** As much of a game's stage as the core needs. */
interface AnyStage {
  readonly scene: object | null;
  touch(): void;
  measure(): void;
  render(): TemplateResult;
}

/**
 * What all games share. It wires the controllers together and decides nothing.
 *
 * @fires {CustomEvent<GameDetail>} game-start - A level has become playable.
 * @fires {CustomEvent<GameMoveDetail>} game-move - A press, a letter or a whole crank turn. The detail adds `moves`.
 * @fires {CustomEvent<GameWinDetail>} game-win - Once per solve; again only after a reset. The detail adds `moves`, `hints`, `seconds`, `assisted` (a hint, a reveal or the motor was used), and for tiles `par`.
 * @fires {CustomEvent<GameMuteDetail>} game-mute - The player toggled the sound. The detail adds `mute`.
 * @fires {CustomEvent<GameErrorDetail>} game-error - The game cannot be played. The detail adds `code` and `message`, which the element shows.
 *
 * @csspart board - The playing area.
 * @csspart level - The level's name, a button that opens the level picker.
 * @csspart reset - The reset button.
 * @csspart mute - The mute button.
 * @csspart fullscreen - The full-screen button, where the browser allows it.
 * @csspart dialog - The win dialog, and any other.
 * @csspart next - The button that goes to the next level.
 * @csspart share - The button that shares a win, and in the crossword the one that shares a clue.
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
export abstract class GameElement<Position, State extends GameState, Key extends string>
  extends LitElement
  implements CommonSettings
{
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, contrastStyles, controlStyles, dialogStyles];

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
   * Overrides any text that the player sees or hears. As an attribute it is JSON. A key such as `the-black.name` is
   * for that game alone.
   * @attr strings
   */
  declare strings: Readonly<Record<string, string>> | null;
  /**
   * Chooses the generated puzzles. `daily` is the visitor's date.
   * @attr seed
   */
  declare seed: string | null;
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

  protected readonly presence: Presence = new Presence(this);
  protected readonly progress: Progress<Position>;
  protected readonly frames: Frames = new Frames(this, this.presence);
  protected readonly sound: Sound;
  protected readonly announcer: Announcer;
  protected readonly toast: Toast;
  protected readonly focusKeeper: Focus = new Focus(this);
  protected readonly words: Words<Key | 'name'> = (key, values) => {
    const defaults: Partial<Record<string, string>> = this.#kit.strings;
    const owners = this.strings?.[`${this.#kit.game.tag}.${key}`] ?? this.strings?.[key];
    return fill(owners ?? defaults[key] ?? CORE_STRINGS[key as CoreKey], values);
  };
  protected readonly dialogs: Dialogs = new Dialogs(this, this.words, () => this.#winDialog());
  /** @internal Left out of the published types, which would otherwise need those of three. */
  protected abstract readonly stage: AnyStage;

  readonly #kit: GameKit<Position, State, Key>;
  readonly #reporter: Reporter;
  readonly #states: CustomStateSet | undefined = this.attachInternals?.().states;
  readonly #snapshots = new WeakMap<Round<Position>, State>();
  #begun = false;

  constructor(kit: GameKit<Position, State, Key>) {
    super();
    new Sheets(this);
    ensureContrast(this);
    this.#kit = kit;
    this.#reporter = new Reporter(this, kit.game.tag);
    this.progress = new Progress(this, {
      game: kit.game,
      presence: this.presence,
      reporter: this.#reporter,
      openLevels: (recipe) => this.openLevels(recipe),
      explain: (message) => this.words('error', { message }),
      closed: () => this.dialogs.forget(),
      begun: () => {
        this.dialogs.forget();
        this.#begun = true;
        this.roundBegun();
      },
      won: () => {
        this.sound.play(kit.fanfare);
        this.announcer.say(this.words('won'));
      },
    });
    this.sound = new Sound(this, this.presence, kit.music);
    this.announcer = new Announcer(this);
    this.toast = new Toast(this, this.announcer);
    for (const type of ['pointerdown', 'keydown']) this.addEventListener(type, () => this.#onTouch(), true);
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  /** Resolves once the current puzzle is playable or has failed. */
  get ready(): Promise<void> {
    return this.progress.ready().then(async () => {
      // The board's size is otherwise learnt only before the next paint, and its pieces are placed by it.
      this.stage.measure();
      await this.updateComplete;
    });
  }

  /** Why the game cannot be played, or `null`. */
  get error(): GameError | null {
    return this.progress.error;
  }

  /** A frozen snapshot of the game; `null` until it is playable, and after an error. */
  get state(): State | null {
    const { round, won } = this.progress;
    if (round && !this.#snapshots.has(round)) {
      this.#snapshots.set(
        round,
        deepFreeze({ level: round.level, won, ...this.#kit.game.describe(round) } as State),
      );
    }
    return round && this.#snapshots.get(round)!;
  }

  /** Starts the same puzzle again. */
  reset(): void {
    this.progress.reset();
  }

  /** Starts this level. */
  goTo(level: number): void {
    this.progress.goTo(level);
  }

  /** Starts the next level, whether this one is solved or not. On the last level it does nothing. */
  next(): void {
    this.progress.next();
  }

  /** The game as it stands, as text for `restore`. */
  save(): string {
    return this.progress.save();
  }

  /** Returns to a game that `save` gave. A damaged save throws and changes nothing. */
  restore(text: string): void {
    this.progress.restore(text);
  }

  /** Forgets the saved progress and returns to the starting level. */
  clearProgress(): void {
    this.progress.clear();
  }

  /** @internal */
  protected makeStage<View extends object, Scene extends GameScene<View>>(
    staging: Staging<View, Scene>,
  ): Stage<View, Scene> {
    const { presence, frames, progress } = this;
    return new Stage(this, { ...staging, presence, frames, progress });
  }

  /** The puzzles that the settings ask for. Throws or rejects with a `PuzzleError` if they cannot be played. */
  protected abstract openLevels(recipe: Recipe): Levels<Position> | Promise<Levels<Position>>;

  protected abstract layout(round: Round<Position>): Layout;

  /** What the win dialog shows, or `null` where no dialog should interrupt. */
  protected abstract winFigures(round: Round<Position>): Figures | null;

  /** The result that the win dialog offers to share. */
  protected shareText?(round: Round<Position>): string;

  protected levelName(level: number): string {
    const { day } = this.progress;
    if (!day) return this.words('level', { level });
    return this.words('daily', { date: shortDate(day, this.closest('[lang]')?.getAttribute('lang')) });
  }

  /** Shares a text with the page's address, with another, or with none. */
  protected share(text: string, { address = true }: { address?: boolean | string } = {}): void {
    const { words, toast, dialogs } = this;
    void share(text, address === true ? this.ownerDocument.URL : address || null, { words, toast, dialogs });
  }

  /** Acts on a key pressed anywhere in the game, and says whether it was ours. */
  protected abstract takeKey(event: KeyboardEvent): boolean;

  /** Drops whatever the game held about the round before. */
  protected roundBegun(): void {}

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // lit would adopt this document's style sheets, which throws in any other.
    return this.ownerDocument === document ? super.createRenderRoot() : this.attachShadow({ mode: 'open' });
  }

  protected override render(): TemplateResult {
    const { words, progress, dialogs } = this;
    const { round, error } = progress;
    const title = round ? this.levelName(round.level) : '';
    return renderFrame({
      name: words('name'),
      layout: round && this.layout(round),
      title,
      message: error?.message ?? words('loading'),
      failed: error !== null,
      flat: !this.stage.scene,
      byPointer: this.focusKeeper.byPointer,
      menuLabel: words('menu', { level: title }),
      switches: switches(this, this.sound, words, () => {
        this.#reporter.send(round!.level, [['game-mute', { mute: this.mute }]]);
      }),
      dialogs,
      screen: this.stage.render(),
      announcements: this.announcer.render(),
      toast: this.toast.render(),
      openMenu: () =>
        dialogs.open(() => levelPicker(progress, dialogs, words, (level) => this.levelName(level))),
      onKey: this.#onKey,
      onClick: this.#onClick,
    });
  }

  protected override updated(): void {
    this.#setState('won', this.progress.won);
    this.#setState('flat', !this.stage.scene);
    const { round } = this.progress;
    if (round && this.#begun && this.focusKeeper.within) this.announcer.say(this.levelName(round.level));
    this.#begun = false;
  }

  #winDialog(): Dialog | null {
    if (!this.progress.won || this.noDialog) return null;
    const round = this.progress.require();
    const figures = this.winFigures(round);
    if (!figures) return null;
    return winDialog(this.progress, this.words, {
      figures,
      rating: this.#kit.game.rate?.(round),
      share: this.shareText ? () => this.share(this.shareText!(round)) : null,
    });
  }

  readonly #onKey = keyListener((event) => {
    if (event.key !== 'Escape')
      return this.progress.round !== null && !this.dialogs.blocking && this.takeKey(event);
    if (!this.dialogs.current) return false;
    this.dialogs.close();
    return true;
  });

  readonly #onClick = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('.control:not([aria-disabled]), .action, .level, button.pick'))
      this.sound.play(softTap);
    // A click on text, such as a clue, would otherwise leave the keys going to the page.
    if (this.progress.round && !this.focusKeeper.within && !(target as Element).closest('button'))
      this.focusKeeper.claim();
  };

  #onTouch(): void {
    this.stage.touch();
    this.progress.engage();
  }

  #setState(name: string, on: boolean): void {
    try {
      this.#states?.[on ? 'add' : 'delete'](name);
    } catch {
      // Chrome before 125 takes only names that start with two dashes.
    }
  }
}
