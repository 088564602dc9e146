import type { Sound } from '../core/audio/sound.js';
import { hertzOf } from '../core/audio/voice.js';
import type { Report } from '../core/events.js';
import { clamp } from '../core/numbers.js';
import type { Presence } from '../core/presence.js';
import type { Progress } from '../core/progress/progress.js';
import type { Frames } from '../core/stage/frames.js';
import { Afterglow } from './afterglow.js';
import { Chimes } from './chimes.js';
import { Crank, type Sweep } from './crank/crank.js';
import type { Chord } from './mechanism.js';
import { bearingOf, goalOf, settle, turn, tuningOf, type Position, type Turned } from './rules.js';
import type { Recorder } from './studio/recorder.js';
import type { Replay } from './studio/replay.js';
import { noteOf, type Tuning } from './tuning.js';

const VIBRATE_MS = 5;
/** A figure is found by keeping the crank on it this long. The crank then eases onto its exact point. */
const HOLD_MS = 600;
const EASE_MS = 280;

export interface MovementOptions {
  readonly progress: Progress<Position>;
  readonly frames: Frames;
  readonly sound: Sound;
  readonly presence: Presence;
  /** The owner's tuning. */
  tuning(): Tuning;
  /** A figure has been found, and there is another to find. */
  found(): void;
  /** The crank has made its first whole cycle in free play. */
  cycled(): void;
  /** The recorder has no room for more, and must be taken away. */
  full(): void;
}

/** The works of the box. Every turn of the crank passes through here, to be rung, shown, recorded and reported. */
export class Movement {
  readonly afterglow = new Afterglow();
  readonly crank: Crank;
  recorder: Recorder | null = null;
  #replay: Replay | null = null;
  readonly #chimes = new Chimes();
  readonly #options: MovementOptions;
  #hold: { readonly answer: number; readonly since: number } | null = null;

  constructor(options: MovementOptions) {
    this.#options = options;
    this.crank = new Crank(options.frames, {
      taken: () => this.pause(),
      sweep: (sweep) => this.sweep(sweep),
      rested: () => options.progress.keep(),
    });
    options.frames.add((now, elapsed) => this.#drive(now, elapsed));
    options.frames.add((now) => this.#wait(now));
  }

  get replay(): Replay | null {
    return this.#replay;
  }

  /** The scale that is heard. */
  get tuning(): Tuning {
    return (
      this.#replay?.composition.tuning ?? tuningOf(this.#options.progress.position, this.#options.tuning())
    );
  }

  /** For a new round. */
  begin(position: Position): void {
    this.crank.halt();
    this.afterglow.clear(goalOf(position));
    this.recorder = this.#replay = this.#hold = null;
    if (bearingOf(position)?.there) this.#options.frames.request();
  }

  /** Starts the motor from this position: at its own speed, or as a replay says. */
  play(position: Position, replay: Replay | null = null): void {
    const { progress, sound, frames } = this.#options;
    this.#replay = replay;
    this.crank.halt();
    sound.prepare();
    frames.request();
    progress.step({ position: { ...position, playing: true }, assisted: true });
  }

  pause(): void {
    const { progress } = this.#options;
    const { position } = progress;
    this.#replay = null;
    if (position.playing) progress.step({ position: { ...position, playing: false } });
  }

  sweep(sweep: Sweep): void {
    if (sweep.by === 0) return;
    if (this.recorder?.add(sweep) === false) this.#options.full();
    const { position } = this.#options.progress;
    const by = this.recorder ? this.recorder.turns - position.turns : sweep.by;
    const turned = turn(position, by);
    if (turned.position.cycled && !position.cycled) this.#options.cycled();
    this.#move(turned, { ...sweep, by });
  }

  #drive(now: number, elapsed: number): boolean {
    const position = this.#options.progress.round?.position;
    if (!position?.playing) return false;
    const replay = this.#replay;
    const by = (position.belongings.speed * elapsed) / 1000;
    const sweeps = replay?.advance(now, elapsed) ?? [
      { by, fromMs: now - elapsed, toMs: now, fleeting: true },
    ];
    // A listener may stop the replay between two of its movements.
    for (const sweep of sweeps) if (this.#replay === replay) this.sweep(sweep);
    if (replay?.ended && this.#replay === replay) this.pause();
    return true;
  }

  /** Notes when the crank came onto a figure. The motor's passing by does not count. */
  #watch(position: Position | undefined, at: number): void {
    const bearing = position && !position.playing ? bearingOf(position) : null;
    if (!bearing?.there) this.#hold = null;
    else if (bearing.answer !== this.#hold?.answer) this.#hold = { answer: bearing.answer, since: at };
  }

  #wait(now: number): boolean {
    const before = this.#options.progress.round?.position;
    this.#watch(before, now);
    if (!before || !this.#hold) return false;
    const { answer, since } = this.#hold;
    if (now < since + HOLD_MS) return true;

    const turned = settle(before, answer);
    const more = bearingOf(turned.position) !== null;
    // A finger keeps its grip between one figure and the next.
    if (more) this.crank.brake();
    else this.crank.halt();
    this.afterglow.aim(goalOf(turned.position), now, this.#options.presence.calm);
    this.#move(turned, { by: answer - before.turns, fromMs: now, toMs: now + EASE_MS }, true);
    if (more) this.#options.found();
    return true;
  }

  #move({ position, chords, wholeTurns }: Turned, sweep: Sweep, eased = false): void {
    const { progress, frames, sound, presence } = this.#options;
    const { by, fromMs, toMs, fleeting = false } = sweep;
    const [now, tuning] = [performance.now(), this.tuning];
    const timeOf = ({ turns }: Chord): number =>
      toMs - (toMs - fromMs) * clamp((position.turns - turns) / (by || 1), 0, 1);
    const note = (sphere: number): number => noteOf(sphere, position.spheres, tuning);

    const strikes = chords.map((chord) => ({ atMs: timeOf(chord), notes: chord.spheres.map(note) }));
    const output = sound.effects;
    if (output) this.#chimes.ring(output, strikes, Math.min(fromMs, now), now);
    if (wholeTurns > 0) sound.vibrate(VIBRATE_MS);

    this.afterglow.stir(now);
    if (toMs > now && !presence.calm) this.afterglow.glide(by, now, toMs, eased);
    for (const chord of chords)
      for (const sphere of chord.spheres) this.afterglow.ring(sphere, timeOf(chord));
    this.#watch(position, Math.max(now, toMs));
    frames.request();

    const reports = chords.flatMap(({ spheres }) =>
      spheres.map((sphere): Report => ['game-note', { sphere, frequency: hertzOf(note(sphere)) }]),
    );
    progress.step({ position, moves: wholeTurns, reports, fleeting });
  }
}
