import type { ReactiveElement } from 'lit';
import type { Sound } from '../../core/audio/sound.js';
import { hertzOf } from '../../core/audio/voice.js';
import type { Report } from '../../core/element/events.js';
import { clamp } from '../../core/numbers.js';
import type { Presence } from '../../core/element/presence.js';
import type { Progress } from '../../core/engine/progress.js';
import type { Frames } from '../../core/stage/frames.js';
import { Afterglow } from '../board/afterglow.js';
import { Chimes } from '../sounds/chimes.js';
import type { Outlet } from '../sounds/outlet.js';
import { Crank, type Sweep } from './crank.js';
import type { Chord } from '../rules/mechanism.js';
import { Hold } from './hold.js';
import { bearingOf, goalOf, settle, turn, tuningOf, type Position, type Turned } from '../rules/rules.js';
import type { Recorder } from '../studio/recorder.js';
import type { Replay } from '../studio/replay.js';
import { noteOf, type Tuning } from '../rules/tuning.js';

const VIBRATE_MS = 5;
/** The crank takes this long to ease onto the exact point of a figure that has been found. */
const EASE_MS = 280;

export interface DriverOptions {
  readonly host: ReactiveElement & { readonly tuning: Tuning; readonly mute: boolean };
  readonly progress: Progress<Position>;
  readonly frames: Frames;
  readonly sound: Sound;
  readonly presence: Presence;
  /** A figure has been found, and there is another to find. */
  found(): void;
  /** The crank has made its first whole cycle in free play. */
  cycled(): void;
  /** The recorder has no room for more, and must be taken away. */
  full(): void;
}

/** The works of the box. Every turn of the crank passes through here, to be rung, shown, recorded and reported. */
export class CrankDriver {
  readonly afterglow = new Afterglow();
  readonly crank: Crank;
  outlet?: Outlet;
  recorder: Recorder | null = null;
  #replay: Replay | null = null;
  readonly #chimes = new Chimes();
  readonly #options: DriverOptions;
  readonly #hold = new Hold(() => {
    // A spinning crank may have left the answer since the last frame, and nobody would hear a removed box's win.
    if (!this.crank.spinning && this.#options.host.isConnected) this.#wait(performance.now());
  });

  constructor(options: DriverOptions) {
    this.#options = options;
    if (globalThis.navigator?.maxTouchPoints) {
      import('../sounds/outlet.js').then(
        ({ Outlet }) => (this.outlet = new Outlet(options.host, options.sound)),
        () => {},
      );
    }
    this.crank = new Crank(options.frames, {
      taken: () => this.pause(),
      sweep: (sweep) => this.sweep(sweep),
      rested: () => options.progress.keep(),
    });
    // A crank that is taken out of the page may never hear that its finger or key has lifted.
    options.host.addController({ hostDisconnected: () => this.crank.halt() });
    options.frames.add((now, elapsed) => this.#drive(now, elapsed));
    options.frames.add((now) => this.#wait(now));
  }

  get replay(): Replay | null {
    return this.#replay;
  }

  /** The scale that is heard. */
  get tuning(): Tuning {
    return (
      this.#replay?.composition.tuning ?? tuningOf(this.#options.progress.position, this.#options.host.tuning)
    );
  }

  /** For a new round. */
  begin(position: Position): void {
    this.crank.halt();
    this.afterglow.clear(goalOf(position));
    this.#replay = null;
    this.#hold.watch(null, 0);
    if (bearingOf(position)?.there) this.#options.frames.request();
  }

  /** Starts the motor from this position: at its own speed, or as a replay says. */
  play(position: Position, replay: Replay | null = null): void {
    const { progress, sound, frames } = this.#options;
    this.#replay = replay;
    this.crank.halt();
    this.#hold.watch(null, 0);
    sound.prepare();
    frames.request();
    progress.step({ position: { ...position, playing: true }, assisted: true });
  }

  pause(): void {
    const { progress } = this.#options;
    const { position } = progress;
    this.#replay = null;
    if (!position.playing) return;
    const still = { ...position, playing: false };
    this.#watch(still, performance.now());
    progress.step({ position: still });
  }

  sweep(sweep: Sweep): void {
    // The crank may still be coasting when the owner's new settings leave nothing to play.
    if (sweep.by === 0 || !this.#options.progress.round) return;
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

  /** The motor's passing by does not count as holding. */
  #watch(position: Position | undefined, at: number): void {
    this.#hold.watch(position && !position.playing ? bearingOf(position) : null, at);
  }

  #wait(now: number): boolean {
    const before = this.#options.progress.round?.position;
    this.#watch(before, now);
    const answer = this.#hold.heldAt(now);
    if (!before || answer === null) return this.#hold.begun;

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
    const output = this.outlet ? this.outlet.open() : sound.openEffects();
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
