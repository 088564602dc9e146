import type { CSSResultGroup } from 'lit';
import { checkNumber } from '../core/checks.js';
import { GameElement } from '../core/element/element.js';
import type { GameDetail } from '../core/engine/events.js';
import type { Levels, Recipe } from '../core/engine/levels.js';
import type { Round } from '../core/engine/round.js';
import { commonSettings } from '../core/element/common-settings.js';
import { flag, oneOf, text } from '../core/element/readers.js';
import { defineSettings } from '../core/element/settings.js';
import type { Stage } from '../core/stage/stage.js';
import { complain } from '../core/ui/complaint.js';
import type { Layout } from '../core/ui/frame.js';
import { styles } from './board/styles.js';
import { STRINGS, type Key } from './locales/en.js';
import { LANGUAGES } from './locales/index.js';
import type { Extras } from './extras.js';
import { giveFeedback } from './feedback.js';
import { levelsFor } from './levels/levels.js';
import type { Effect } from './rules/moves.js';
import { renderBox } from './board/box.js';
import { renderStatus } from './board/status.js';
import { whitneyBox, type Types } from './game.js';
import { CrankDriver } from './input/driver.js';
import { bearingOf } from './rules/rules.js';
import type { BoxScene } from './scene/scene.js';
import type * as Voices from './sounds/index.js';
import { watchLink } from './studio/link.js';
import type { Studio } from './studio/studio.js';
import { toolsFor } from './board/tools.js';
import { readPins } from './pins/reader.js';
import { TUNINGS } from './rules/tuning.js';
import { INSTRUMENTS } from './rules/voicing.js';
import type { SceneView } from './board/view.js';
import { sliderText, spokenGoal, wayOf } from './board/wording.js';
import type { Wiring } from './wiring.js';

export interface GameNoteDetail extends GameDetail {
  /** Counted from 1, innermost first. */
  readonly sphere: number;
  /** In hertz. */
  readonly frequency: number;
}

/** Every crossing is an event, so one call is kept to some 25,000 of them at 48 spheres. */
const ONE_CALL = { min: -1000, max: 1000 };

/**
 * A music box that is cranked by hand. Each sphere rings as it crosses the line. Level 0 is free play, and the rest are
 * puzzles.
 *
 * @tagname whitney-box
 *
 * @fires {CustomEvent<GameNoteDetail>} game-note - A sphere rings, muted or not. The detail adds `sphere` (from 1) and `frequency`.
 *
 * @csspart crank - A box centred on the crank's axle.
 * @csspart hint - What `no-hints` hides: the hint button in a puzzle, and the motor button in free play.
 * @csspart motor - The motor button, which in a replay pauses and resumes it.
 *
 * @cssprop --game-metal - The crank's arm, and the rim round the spheres.
 * @cssprop --game-wood - The crank's knob and base.
 */
export class WhitneyBox extends GameElement<Types, Key, typeof Voices> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  static {
    defineSettings(this, {
      ...commonSettings(whitneyBox),
      instrument: { read: oneOf(...INSTRUMENTS), fallback: 'celesta' },
      tuning: { read: oneOf(...TUNINGS), fallback: 'major' },
      reverse: { read: flag, fallback: false },
      pins: { read: readPins, fallback: null },
      recording: { read: text, fallback: null, isPuzzle: true },
    });
  }

  /**
   * What the spheres sound like, until the player chooses another.
   * @attr instrument
   */
  declare instrument: 'celesta' | 'bells' | 'marimba' | 'organ';
  /**
   * The scale, until the player chooses another. `chromatic` is a semitone a sphere, and in `harmonic` each sphere is
   * the harmonic of its number. The rest are pentatonic.
   * @attr tuning
   */
  declare tuning: 'major' | 'minor' | 'suspended' | 'hirajoshi' | 'chromatic' | 'harmonic';
  /**
   * Puts the low notes outside, until the player chooses otherwise.
   * @attr reverse
   */
  declare reverse: boolean;
  /**
   * The spheres that ring in free play, such as `2 3 5 7`, or `none`, until the player chooses others. All ring if it is
   * not given.
   * @attr pins
   */
  declare pins: string | readonly number[] | null;
  /**
   * A performance's share string, which the box offers to replay.
   * @attr recording
   */
  declare recording: string | null;

  /** @internal */
  protected readonly stage: Stage<SceneView, BoxScene> = this.makeStage({
    colours: ['accent', 'background', 'metal', 'wood'],
    load: async () => (await Promise.all([import('./scene/scene.js'), this.#loadExtras()]))[0].BoxScene,
    view: (): SceneView => ({
      position: this.engine.position,
      pins: this.#driver.voicing.pins,
      afterglow: this.#extras!.afterglow,
      root: this.renderRoot,
      nudges: this.renderRoot.querySelector('.fine') !== null,
    }),
  });

  readonly #driver: CrankDriver = new CrankDriver({
    host: this as Wiring['host'],
    engine: this.engine,
    frames: this.frames,
    sound: this.sound,
    full: () => this.#studio!.stop(),
  });
  readonly #wiring: Wiring = {
    host: this as Wiring['host'],
    engine: this.engine,
    driver: this.#driver,
    frames: this.frames,
    presence: this.presence,
    sound: this.sound,
    dialogs: this.dialogs,
    sheets: this.sheets,
    announcer: this.announcer,
    words: this.words,
    stage: this.stage,
    extras: () => this.#extras,
  };
  #extras?: Extras;
  #studio?: Studio;
  /** The crank has moved in this round. */
  #stirred = false;
  #goalDue = false;
  readonly #followLink: () => void = watchLink(this, () => this.#inStudio((studio) => studio.gift.receive()));

  constructor() {
    super({
      game: whitneyBox,
      strings: STRINGS,
      languages: LANGUAGES,
      // The dialogs are of use without the extras.
      ending: async () =>
        (await Promise.all([import('./ending/index.js'), this.#loadExtras().catch(() => {})]))[0],
      sounds: {
        load: () => import('./sounds/index.js'),
        fanfare: ({ flourish }) => flourish(this.#driver.voicing),
      },
    });
  }

  /** Turns the crank by this much at once, up to 1,000 turns either way. Clockwise is positive. */
  turn(turns: number): void {
    const [by, now] = [checkNumber('turns', turns, ONE_CALL), performance.now()];
    this.engine.require();
    if (this.#driver.replay) this.#driver.stop();
    this.#driver.sweep({ by, fromMs: now, toMs: now });
  }

  /** Resumes a paused replay, or else starts the motor, which turns the crank until the player touches it. */
  play(): void {
    if (!this.engine.position.playing) this.#driver.play();
  }

  /** Stops the motor, or pauses a replay. */
  pause(): void {
    this.#driver.pause();
  }

  /** Plays `recording` from its beginning, in free play. */
  replay(): void {
    this.engine.require();
    if (!this.recording) throw new Error('<whitney-box> has no recording to replay.');
    this.#studio!.replay(this.recording);
  }

  /** Shows which way to turn, and gives that way; `null` in free play and once the puzzle is solved. */
  hint(): 'clockwise' | 'anticlockwise' | null {
    this.engine.dispatch({ type: 'hint' });
    const bearing = bearingOf(this.engine.position);
    return bearing && wayOf(bearing);
  }

  protected openLevels(recipe: Recipe): Levels<Types> | Promise<Levels<Types>> {
    const identity = this.recording;
    if (!identity) return levelsFor(recipe);
    return this.#loadStudio().then(({ read }) => ({
      identity,
      ...levelsFor(recipe, read(identity).spheres),
    }));
  }

  protected feedback(effect: Effect): void {
    if (effect.type === 'turned') this.#stirred = true;
    giveFeedback(effect, this.#wiring);
  }

  protected override leaving(): void {
    this.#studio?.end();
    this.engine.dispatch({ type: 'rest' });
  }

  protected override outOfSight(): void {
    this.#studio?.keepSoFar();
  }

  protected override roundBegun(): void {
    this.#studio?.end();
    this.#driver.begin();
    this.#stirred = false;
    this.#extras?.begin();
    this.#followLink();
    // From the win dialog the focus enters the crank's group, which is named by the goal.
    this.#goalDue = this.focusKeeper.within && !this.shadowRoot!.activeElement?.closest('.win');
  }

  /** The goal follows the level's name, which would otherwise take its place unheard. */
  protected override updated(): void {
    super.updated();
    const position = this.engine.round?.position;
    if (this.#goalDue && position?.puzzle) this.announcer.say(`${spokenGoal(position, this.words)}.`);
    this.#goalDue = false;
  }

  protected takeKey(event: KeyboardEvent): boolean {
    if ((event.target as Element).matches('.crank')) return this.#driver.crank.takeKey(event);
    return this.#extras?.pins.takeKey(event) ?? false;
  }

  protected override levelName(level: number): string {
    return level === 0 ? this.words('freePlay') : super.levelName(level);
  }

  protected layout({ position }: Round<Types>): Layout {
    const { words, engine } = this;
    const [extras, studio, stirred] = [this.#extras, this.#studio, this.#stirred];
    const { crank, voicing } = this.#driver;
    const { puzzle, playing } = position;
    const view = { position, pins: voicing.pins, afterglow: extras?.afterglow };
    const offered = studio?.gift.text ?? this.recording;
    const otherMode = (): void => engine.visit(puzzle ? 0 : this.#puzzleLevel);
    const help = (): unknown => (puzzle ? this.hint() : playing ? this.pause() : this.play());
    // The focus is on a button, so the slider is not heard.
    const step = (by: number): void => {
      crank.step(by);
      this.announcer.say(sliderText(engine.position, words));
    };
    const tools = toolsFor(position, words, {
      switchMode: engine.lastLevel > 0 ? otherMode : null,
      help: this.noHints ? null : help,
      replay: offered ? () => this.#inStudio((studio) => studio.replay(offered)) : null,
      studio: () => this.#inStudio((studio) => studio.open()),
      // A replay may have left its own number of spheres.
      reset: () => (puzzle ? this.reset() : this.goTo(0)),
    });
    return {
      status: studio?.status(stirred) ?? renderStatus(position, !!extras?.awaitsTap, words),
      board: renderBox(view, { words, crank, step, extras, stirred, idle: !!extras?.sceneMoves }),
      tools: studio?.tools(tools) ?? tools,
    };
  }

  /** The puzzle that the player left unfinished last, or else the highest reached. */
  get #puzzleLevel(): number {
    const { unfinished, results } = this.engine;
    return unfinished.at(-1)?.level ?? Math.max(1, ...results.keys());
  }

  async #loadExtras(): Promise<void> {
    const { Extras } = await import('./extras.js');
    this.#extras ??= new Extras(this.#wiring);
  }

  async #loadStudio(): Promise<Studio> {
    const { Studio } = await import('./studio/studio.js');
    return (this.#studio ??= new Studio(this.#wiring));
  }

  #inStudio(use: (studio: Studio) => void): void {
    this.#loadStudio()
      // The owner's settings may have changed while it loaded, and left nothing to play.
      .then((studio) => this.engine.round && use(studio))
      .catch((thrown: unknown) => complain(this.dialogs, thrown));
  }
}
