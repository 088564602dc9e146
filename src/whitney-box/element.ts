import type { CSSResultGroup } from 'lit';
import { checkNumber } from '../core/checks.js';
import { GameElement } from '../core/element.js';
import type { GameDetail, Report } from '../core/events.js';
import type { Levels, Recipe } from '../core/game.js';
import { clamp, type Size } from '../core/numbers.js';
import type { Round } from '../core/progress/round.js';
import { commonSettings } from '../core/settings/common.js';
import { defineSettings } from '../core/settings/settings.js';
import type { Stage } from '../core/stage/stage.js';
import type { Layout } from '../core/ui/frame.js';
import { resetControl } from '../core/ui/standard.js';
import { Afterglow } from './afterglow.js';
import { Chimes } from './chimes.js';
import { Crank, type Sweep } from './crank/crank.js';
import { renderBox } from './flat.js';
import { DEFAULT_SPHERES, whitneyBox, type WhitneyBoxState } from './game.js';
import type { Chord } from './mechanism.js';
import { measurePlaces } from './places.js';
import { freePlay, START_TURNS, turn, type Position } from './rules.js';
import type { BoxScene } from './scene/scene.js';
import { flourish } from './sounds.js';
import { STRINGS, type Key } from './strings.js';
import { styles } from './styles.js';
import { pitchOf } from './tuning.js';
import type { BoxView, Places } from './view.js';

export interface GameNoteDetail extends GameDetail {
  /** Counted from 1, innermost first. */
  readonly sphere: number;
  /** In hertz. */
  readonly frequency: number;
}

const VIBRATE_MS = 5;
/** Every crossing is an event, so one call is kept to some 25,000 of them at 48 spheres. */
const ONE_CALL = { min: -1000, max: 1000 };
const ICONS = {
  back: 'M13 7l-5 5 5 5M18 7l-5 5 5 5',
  on: 'M6 7l5 5-5 5M11 7l5 5-5 5',
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M8.5 6v12M15.5 6v12',
};

/**
 * A music box that is cranked by hand. Each sphere rings as it crosses the line; a whole cycle wins.
 *
 * @tagname whitney-box
 *
 * @fires {CustomEvent<GameNoteDetail>} game-note - A sphere rings, muted or not. The detail adds `sphere` (from 1) and `frequency`.
 *
 * @csspart crank - A box centred on the crank's axle.
 * @csspart hint - The motor button.
 *
 * @cssprop --game-crank-metal - The crank's arm.
 * @cssprop --game-crank-wood - The crank's knob.
 */
export class WhitneyBox extends GameElement<Position, WhitneyBoxState, Key> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  static {
    defineSettings(this, commonSettings(whitneyBox));
  }

  /** @internal */
  protected readonly stage: Stage<BoxView & Places, BoxScene> = this.makeStage({
    colours: ['ink', 'background', 'accent', 'metal', 'wood'],
    load: async () => (await import('./scene/scene.js')).BoxScene,
    view: () => ({ ...this.#view(this.progress.position), ...this.#measure() }),
  });

  readonly #afterglow = new Afterglow();
  readonly #chimes = new Chimes();
  readonly #crank = new Crank(this.frames, {
    motorIsOn: () => this.progress.round?.position.playing ?? false,
    taken: () => this.pause(),
    sweep: (sweep) => this.#sweep(sweep),
    rested: () => this.progress.keep(),
  });
  #measured?: { size: Size; places: Places };

  constructor() {
    super({ game: whitneyBox, strings: STRINGS, fanfare: flourish });
    this.frames.add((now) => {
      if (!this.stage.scene) this.requestUpdate();
      return this.#afterglow.activeAt(now);
    });
  }

  /** Turns the crank by this much at once, up to 1,000 turns either way. Clockwise is positive. */
  turn(turns: number): void {
    const now = performance.now();
    this.#sweep({ by: checkNumber('turns', turns, ONE_CALL), fromMs: now, toMs: now });
  }

  /** Starts the motor, which turns the crank until the player touches it. */
  play(): void {
    const position = this.progress.position;
    if (position.playing) return;
    this.#crank.halt();
    this.sound.prepare();
    this.frames.request();
    this.progress.step({ position: { ...position, playing: true }, assisted: true });
  }

  /** Stops the motor. */
  pause(): void {
    const position = this.progress.position;
    if (position.playing) this.progress.step({ position: { ...position, playing: false } });
  }

  protected openLevels({ gridSize }: Recipe): Levels<Position> {
    return { deal: () => freePlay(gridSize ?? DEFAULT_SPHERES) };
  }

  protected override roundBegun(): void {
    this.#crank.halt();
    this.#afterglow.clear();
  }

  protected takeKey(event: KeyboardEvent): boolean {
    return (event.target as Element).matches('.crank') && this.#crank.takeKey(event);
  }

  protected layout({ position }: Round<Position>): Layout {
    const { words } = this;
    const { spheres, turns, cycled, playing } = position;
    const inWords = (digits: number): string =>
      words(cycled ? 'cycled' : 'turns', { spheres, turns: turns.toFixed(digits) });
    const motor = {
      part: 'hint',
      label: words('motor'),
      icon: playing ? ICONS.pause : ICONS.play,
      pressed: playing,
      run: (): void => (playing ? this.pause() : this.play()),
    };
    return {
      title: words('freePlay'),
      status:
        turns === START_TURNS ? words('invitation') : this.sound.awaitsTap ? words('awaitsTap') : inWords(1),
      // Under the motor the slider's text changes once a turn, or a screen reader would never stop talking.
      board: renderBox(this.#view(position), inWords(playing ? 0 : 2), words, this.#crank),
      tools: [
        { label: words('turnBack'), icon: ICONS.back, compact: true, run: () => this.#crank.turnOnce(-1) },
        { label: words('turnOn'), icon: ICONS.on, compact: true, run: () => this.#crank.turnOnce(1) },
        this.noHints ? null : motor,
        resetControl(words, () => this.reset()),
      ],
    };
  }

  /** No dialog interrupts the music. */
  protected winFigures(): null {
    return null;
  }

  #view({ spheres, turns, cycled }: Position): BoxView {
    return { spheres, turns, cycled, afterglow: this.#afterglow };
  }

  #measure(): Places {
    const { size } = this.stage;
    if (this.#measured?.size !== size)
      this.#measured = { size, places: measurePlaces(this.renderRoot, size) };
    return this.#measured.places;
  }

  #sweep({ by, fromMs, toMs, fleeting = false }: Sweep): void {
    const before = this.progress.position;
    if (by === 0) return;
    const { position, chords, wholeTurns } = turn(before, by);
    const now = performance.now();
    const timeOf = ({ turns }: Chord): number =>
      fromMs + (toMs - fromMs) * clamp((turns - before.turns) / by, 0, 1);
    const pitch = (sphere: number): number => pitchOf(sphere, position.spheres);

    const strikes = chords.map((chord) => ({ atMs: timeOf(chord), pitches: chord.spheres.map(pitch) }));
    const output = this.sound.effects;
    if (output) this.#chimes.ring(output, strikes, fromMs, now);
    if (wholeTurns > 0) this.sound.vibrate(VIBRATE_MS);

    if (toMs > now && !this.presence.calm) this.#afterglow.glide(by, now, toMs);
    for (const chord of chords)
      for (const sphere of chord.spheres) this.#afterglow.ring(sphere, timeOf(chord));
    this.frames.request();

    const reports = chords.flatMap(({ spheres }) =>
      spheres.map((sphere): Report => ['game-note', { sphere, frequency: pitch(sphere) }]),
    );
    this.progress.step({ position, moves: wholeTurns, reports, fleeting });
  }
}
