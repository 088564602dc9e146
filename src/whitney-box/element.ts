import type { CSSResultGroup } from 'lit';
import { checkNumber } from '../core/checks.js';
import { GameElement } from '../core/element/element.js';
import { messageOf } from '../core/errors.js';
import type { GameDetail } from '../core/element/events.js';
import type { Levels, Recipe } from '../core/engine/game.js';
import type { Round } from '../core/engine/round.js';
import { commonSettings } from '../core/element/common-settings.js';
import { oneOf, text } from '../core/element/readers.js';
import { defineSettings } from '../core/element/settings.js';
import type { Stage } from '../core/stage/stage.js';
import { clockTime } from '../core/i18n/strings.js';
import type { Layout } from '../core/ui/frame.js';
import type { Figures } from '../core/ui/standard.js';
import { Dealer } from './levels/levels.js';
import { renderBox } from './board/box.js';
import { renderStatus } from './board/status.js';
import { whitneyBox, type WhitneyBoxState } from './game.js';
import { CrankDriver } from './input/driver.js';
import { bearingOf, type Position } from './rules/rules.js';
import type { BoxScene } from './scene/scene.js';
import { flourish } from './sounds/sounds.js';
import { STRINGS, type Key } from './locales/en.js';
import { offeredBy, watchLink } from './studio/link.js';
import type { Studio } from './studio/studio.js';
import { styles } from './board/styles.js';
import { toolsFor } from './board/tools.js';
import { TUNINGS } from './rules/tuning.js';
import type { SceneView } from './board/view.js';
import { spokenGoal, wayOf } from './board/wording.js';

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
 * @csspart motor - The motor button.
 *
 * @cssprop --game-metal - The crank's arm, and the rim round the spheres.
 * @cssprop --game-wood - The crank's knob and base.
 */
export class WhitneyBox extends GameElement<Position, WhitneyBoxState, Key> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  static {
    defineSettings(this, {
      ...commonSettings(whitneyBox),
      tuning: { read: oneOf(...TUNINGS), fallback: 'major' },
      recording: { read: text, fallback: null, isPuzzle: true },
    });
  }

  /**
   * The pentatonic scale, until the player chooses another.
   * @attr tuning
   */
  declare tuning: 'major' | 'minor' | 'suspended' | 'hirajoshi';
  /**
   * A performance's share string, which the box offers to replay.
   * @attr recording
   */
  declare recording: string | null;

  /** @internal */
  protected readonly stage: Stage<SceneView, BoxScene> = this.makeStage({
    colours: ['accent', 'background', 'metal', 'wood'],
    load: async () => (await import('./scene/scene.js')).BoxScene,
    view: (): SceneView => ({
      position: this.progress.position,
      afterglow: this.#driver.afterglow,
      root: this.renderRoot,
      nudges: this.#nudges,
    }),
  });

  readonly #driver: CrankDriver = new CrankDriver({
    host: this,
    progress: this.progress,
    frames: this.frames,
    sound: this.sound,
    presence: this.presence,
    found: () => this.#sayNextGoal(),
    cycled: () => this.announcer.say(this.words('met')),
    full: () => this.#studio!.stop(),
  });
  readonly #dealer = new Dealer(() => this.#studio?.discard());
  #studio?: Studio;
  /** The DOM holds a puzzle's extra buttons. It can be a frame behind the position. */
  #nudges = false;

  constructor() {
    super({ game: whitneyBox, strings: STRINGS, fanfare: (...to) => flourish(this.#driver.tuning)(...to) });
    this.frames.add((now) => {
      const active = this.#driver.afterglow.activeAt(now);
      // Over a moving scene only a puzzle's marks need the DOM. The flat drawing catches up at rest, for print.
      if (!active || !this.stage.scene || this.progress.round?.position.puzzle) this.requestUpdate();
      return active;
    });
    watchLink(this);
  }

  /** Turns the crank by this much at once, up to 1,000 turns either way. Clockwise is positive. */
  turn(turns: number): void {
    const [by, now] = [checkNumber('turns', turns, ONE_CALL), performance.now()];
    this.progress.require();
    if (this.#driver.replay) this.pause();
    this.#driver.sweep({ by, fromMs: now, toMs: now });
  }

  /** Starts the motor, which turns the crank until the player touches it. */
  play(): void {
    const { position } = this.progress;
    if (!position.playing) this.#driver.play(position);
  }

  /** Stops the motor, or a replay. */
  pause(): void {
    this.#driver.pause();
  }

  /** Plays `recording` from its beginning, in free play. */
  replay(): void {
    this.progress.require();
    if (!this.recording) throw new Error('<whitney-box> has no recording to replay.');
    this.#studio!.replay(this.recording);
  }

  /** Shows which way to turn, and gives that way; `null` in free play and once the puzzle is solved. */
  hint(): 'clockwise' | 'anticlockwise' | null {
    const { position } = this.progress;
    const bearing = bearingOf(position);
    if (!bearing) return null;
    this.announcer.say(this.words(bearing.there ? 'there' : wayOf(bearing)));
    this.progress.step({ position: { ...position, hinted: true }, hints: position.hinted ? 0 : 1 });
    return wayOf(bearing);
  }

  protected openLevels(recipe: Recipe): Levels<Position> | Promise<Levels<Position>> {
    const identity = this.recording;
    if (!identity) return this.#dealer.levels(recipe);
    return this.#loadStudio().then(({ read }) => ({
      identity,
      ...this.#dealer.levels(recipe, read(identity).spheres),
    }));
  }

  protected override roundBegun(): void {
    const { position } = this.progress;
    this.#dealer.belongings = position.belongings;
    this.#studio?.cutShort();
    this.#driver.begin(position);
    if (position.puzzle && this.focusKeeper.within)
      this.announcer.say(`${spokenGoal(position, this.words)}.`);
  }

  protected takeKey(event: KeyboardEvent): boolean {
    return (event.target as Element).matches('.crank') && this.#driver.crank.takeKey(event);
  }

  protected override levelName(level: number): string {
    return level === 0 ? this.words('freePlay') : super.levelName(level);
  }

  protected layout({ position }: Round<Position>): Layout {
    const { words, progress } = this;
    const { afterglow, crank, recorder, replay } = this.#driver;
    const { puzzle, playing } = position;
    const idle = this.stage.scene !== null && this.presence.visible && afterglow.activeAt(performance.now());
    this.#nudges = puzzle !== null;
    const offered = offeredBy(this);
    const otherMode = (): void => this.goTo(puzzle ? 0 : Math.max(1, progress.reached));
    const help = (): unknown => (puzzle ? this.hint() : playing ? this.pause() : this.play());
    return {
      status: this.#studio?.status() ?? renderStatus(position, !!this.#driver.outlet?.awaitsTap, words),
      board: renderBox({ position, afterglow }, words, crank, idle),
      tools: toolsFor(position, words, {
        switchMode: progress.lastLevel > 0 ? otherMode : null,
        help: this.noHints ? null : help,
        replay: offered ? () => this.#inStudio((studio) => studio.replay(offered)) : null,
        stop: (recorder ?? replay) && (() => this.#studio!.stop()),
        studio: () => this.#inStudio((studio) => studio.open()),
        // A replay may have left its own number of spheres.
        reset: () => (puzzle ? this.reset() : this.goTo(0)),
      }),
    };
  }

  /** In free play no dialog interrupts the music. */
  protected winFigures({ position, moves, hints, milliseconds }: Round<Position>): Figures | null {
    const { words } = this;
    return (
      position.puzzle && [
        [words('time'), clockTime(milliseconds)],
        [words('moves'), moves],
        [words('hints'), hints],
      ]
    );
  }

  protected override shareText({ level, moves, hints, milliseconds }: Round<Position>): string {
    return this.words('result', {
      name: this.words('name'),
      level: this.levelName(level),
      time: clockTime(milliseconds),
      moves,
      hints,
    });
  }

  #sayNextGoal(): void {
    const position = this.progress.round?.position;
    if (position?.puzzle) this.announcer.say(this.words('found', { goal: spokenGoal(position, this.words) }));
  }

  async #loadStudio(): Promise<Studio> {
    const { Studio } = await import('./studio/studio.js');
    const { progress, presence, dialogs, toast, announcer, words } = this;
    return (this.#studio ??= new Studio({
      host: this,
      driver: this.#driver,
      dealer: this.#dealer,
      progress,
      presence,
      dialogs,
      toast,
      announcer,
      words,
      share: (text, address) => this.share(text, { address }),
    }));
  }

  #inStudio(use: (studio: Studio) => void): void {
    this.#loadStudio()
      // The owner's settings may have changed while it loaded, and left nothing to play.
      .then((studio) => this.progress.round && use(studio))
      .catch((thrown: unknown) => this.toast.show(this.words('error', { message: messageOf(thrown) })));
  }
}
