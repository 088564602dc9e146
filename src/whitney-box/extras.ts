import { clamp } from '../core/numbers.js';
import { Afterglow } from './board/afterglow.js';
import { askStyles } from './board/ask.styles.js';
import { lightStyles } from './board/light.styles.js';
import { markStyles, renderMarks } from './board/marks.js';
import { renderStrands, strandsOf } from './board/strands.js';
import type { BoxView } from './board/view.js';
import * as momentum from './input/momentum.js';
import { PinBoard } from './pins/board.js';
import type { Effect } from './rules/moves.js';
import { goalOf } from './rules/rules.js';
import type { Voicing } from './rules/voicing.js';
import type * as Voices from './sounds/index.js';
import type { Wiring } from './wiring.js';

const VIBRATE_MS = 5;
/** The notes of a sample follow each other by this long. */
const SAMPLE_GAP_MS = 130;

/** Spheres that ring together, and when. */
interface Ringing {
  readonly atMs: number;
  readonly spheres: readonly number[];
}

/** What the crank turns without, and what loads as the box comes near: its notes and light, its momentum, a puzzle's marks and the pins. */
export class Extras {
  readonly afterglow = new Afterglow();
  readonly pins: PinBoard;
  readonly renderMarks = renderMarks;
  readonly #wiring: Wiring;
  #outlet?: Voices.Outlet;

  constructor(wiring: Wiring) {
    const { host, engine, driver, frames, sheets, stage } = (this.#wiring = wiring);
    this.pins = new PinBoard(wiring, this);
    for (const styles of [askStyles, lightStyles, markStyles]) sheets.add(styles);
    driver.crank.momentum = momentum;
    frames.add((now) => {
      const active = this.afterglow.activeAt(now);
      // Over a moving scene only marks need the DOM. The flat drawing catches up at rest, for print.
      if (!active || !stage.scene || engine.round?.position.puzzle || this.pins.marked) host.requestUpdate();
      return active;
    });
    if (engine.round) this.begin();
    host.requestUpdate();
  }

  /** The crank has been turned, and the browser has kept it silent. */
  get awaitsTap(): boolean {
    return this.#outlet?.awaitsTap ?? false;
  }

  /** The scene is moving in the place of the flat drawings. */
  get sceneMoves(): boolean {
    const { stage, presence } = this.#wiring;
    return stage.scene !== null && presence.visible && this.afterglow.activeAt(performance.now());
  }

  /** For a new round. */
  begin(): void {
    this.afterglow.clear(goalOf(this.#wiring.engine.position));
    this.pins.clear();
  }

  /** A figure has been found. */
  aim(): void {
    const { engine, presence } = this.#wiring;
    this.afterglow.aim(goalOf(engine.position), performance.now(), presence.calm);
  }

  ring({ move, chords, wholeTurns }: Effect & { type: 'turned' }): void {
    const { engine, sound, presence } = this.#wiring;
    const { by, fromMs, toMs } = move.sweep;
    const now = performance.now();
    const timed = chords.map(({ turns, spheres }) => ({
      atMs: toMs - (toMs - fromMs) * clamp((engine.position.turns - turns) / (by || 1), 0, 1),
      spheres,
    }));
    this.#strike(timed, move.voicing, Math.min(fromMs, now), now);
    if (wholeTurns > 0) sound.vibrate(VIBRATE_MS);
    this.afterglow.stir(now);
    if (toMs > now && !presence.calm) this.afterglow.glide(by, now, toMs, move.type === 'settle');
  }

  /** Lets the player hear some spheres in turn, unless the crank is already playing. They cross nothing, so it is no note. */
  sample(spheres: readonly number[]): void {
    const { engine, driver, sound } = this.#wiring;
    const now = performance.now();
    const timed = spheres.map((sphere, index) => ({ atMs: now + index * SAMPLE_GAP_MS, spheres: [sphere] }));
    sound.prepare();
    if (!engine.position.playing) this.#strike(timed, driver.voicing, now, now);
  }

  /** The light in the flat drawing. */
  renderLight(view: BoxView, turns: number, now: number): unknown {
    return renderStrands(strandsOf(view, turns, now), view.position.spheres);
  }

  #strike(timed: readonly Ringing[], voicing: Voicing, fromMs: number, now: number): void {
    const { host, engine, frames, sound, presence } = this.#wiring;
    const { voices, player } = sound;
    if (voices) {
      const count = engine.position.spheres;
      const strikes = timed.map(({ atMs, spheres }) => voices.strikeOf(atMs, spheres, count, voicing));
      (this.#outlet ??= new voices.Outlet(host, player!)).ring(strikes, fromMs, now);
    }
    for (const { atMs, spheres } of timed) this.afterglow.ring(spheres, atMs, presence.calm);
    frames.request();
  }
}
