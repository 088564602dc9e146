import type { ReactiveElement } from 'lit';
import type { Sound } from '../../core/audio/sound.js';
import type { Engine } from '../../core/engine/engine.js';
import type { Frames } from '../../core/stage/frames.js';
import type { Types } from '../game.js';
import { voicingOf } from '../rules/belongings.js';
import type { Move, Sweep } from '../rules/moves.js';
import { bearingOf } from '../rules/rules.js';
import type { Voicing } from '../rules/voicing.js';
import type { Recorder } from '../studio/recorder.js';
import type { Replay } from '../studio/replay.js';
import { Crank } from './crank.js';
import { Hold } from './hold.js';

/** The crank takes this long to ease onto the exact point of a figure that has been found. */
const EASE_MS = 280;

export interface DriverOptions {
  readonly host: ReactiveElement & Voicing;
  readonly engine: Engine<Types>;
  readonly frames: Frames;
  readonly sound: Sound;
  /** The recorder has no room for more, and must be taken away. */
  full(): void;
}

/** Turns all that drives the crank into moves: the player's hand, the motor, a replay, and holding still on a figure. */
export class CrankDriver {
  readonly crank: Crank;
  recorder: Recorder | null = null;
  #replay: Replay | null = null;
  readonly #options: DriverOptions;
  readonly #hold = new Hold(() => {
    // A spinning crank may have left the answer since the last frame, and nobody would hear a removed box's win.
    if (!this.crank.spinning && this.#options.host.isConnected) this.#wait(performance.now());
  });

  constructor(options: DriverOptions) {
    const { host, engine, frames } = (this.#options = options);
    this.crank = new Crank(frames, {
      taken: () => this.stop(),
      sweep: (sweep) => this.sweep(sweep),
      rested: () => engine.settle(),
    });
    // A crank that is taken out of the page may never hear that its finger or key has lifted.
    host.addController({ hostDisconnected: () => this.crank.halt() });
    frames.add((now, elapsed) => this.#drive(now, elapsed));
    frames.add((now) => this.#wait(now));
  }

  /** A replay that is playing or paused. */
  get replay(): Replay | null {
    return this.#replay;
  }

  /** What is heard. A puzzle uses all of its spheres. */
  get voicing(): Voicing {
    const { engine, host } = this.#options;
    const own = voicingOf(engine.belongings, host);
    return this.#replay?.voicing ?? (engine.position.puzzle ? { ...own, pins: null } : own);
  }

  /** For a new round. */
  begin(): void {
    this.crank.halt();
    this.#replay = null;
    this.#hold.watch(null, 0);
    if (bearingOf(this.#options.engine.position)?.there) this.#options.frames.request();
  }

  /** Starts the motor: at its own speed, or as a replay says. */
  play(start: Move = { type: 'motor', on: true }, replay: Replay | null = this.#replay): void {
    const { engine, sound, frames } = this.#options;
    this.crank.halt();
    sound.prepare();
    frames.request();
    engine.dispatch(start);
    this.#replay = replay;
    this.#hold.watch(null, 0);
  }

  /** Stops the motor, and ends any replay. */
  stop(): void {
    if (this.#replay) this.#options.host.requestUpdate();
    this.#replay = null;
    this.pause();
  }

  pause(): void {
    const { engine } = this.#options;
    if (!engine.position.playing) return;
    engine.dispatch({ type: 'motor', on: false });
    this.#watch(performance.now());
  }

  sweep(sweep: Sweep): void {
    const { engine, full } = this.#options;
    // The crank may still be coasting when the owner's new settings leave nothing to play.
    if (sweep.by === 0 || !engine.round) return;
    const { voicing } = this;
    if (this.recorder?.add(sweep, voicing) === false) full();
    const by = this.recorder ? this.recorder.turns - engine.position.turns : sweep.by;
    const type = this.#replay ? 'listen' : 'turn';
    engine.dispatch({ type, sweep: { ...sweep, by }, voicing }, sweep.fleeting);
    this.#watch(Math.max(performance.now(), sweep.toMs));
  }

  #drive(now: number, elapsed: number): boolean {
    const { engine } = this.#options;
    if (!engine.round?.position.playing) return false;
    const by = (engine.belongings.speed * elapsed) / 1000;
    if (this.#replay) this.#replay.drive(this, engine, now, elapsed);
    else this.sweep({ by, fromMs: now - elapsed, toMs: now, fleeting: true });
    return true;
  }

  /** The motor's passing by does not count as holding. */
  #watch(at: number): void {
    const position = this.#options.engine.round?.position;
    this.#hold.watch(position && !position.playing ? bearingOf(position) : null, at);
  }

  #wait(now: number): boolean {
    this.#watch(now);
    const answer = this.#hold.heldAt(now);
    if (answer === null) return this.#hold.begun;

    const { engine } = this.#options;
    const { turns, found, puzzle } = engine.position;
    // A finger keeps its grip between one figure and the next.
    const gripped = this.crank.gripped && found + 1 < puzzle!.goals.length;
    const sweep = { by: answer - turns, fromMs: now, toMs: now + EASE_MS };
    this.crank.brake();
    engine.dispatch({ type: 'settle', sweep, voicing: this.voicing }, gripped);
    if (!gripped) this.crank.halt();
    this.#watch(sweep.toMs);
    return true;
  }
}
