import { Group, Tween } from '@tweenjs/tween.js';

/** The scene's short movements. */
export class Motions {
  readonly #tweens = new Group();
  readonly #running = new WeakMap<object, Tween>();

  /** Calls `pose` with a share that runs from 0 to 1. It takes over from any motion of the same subject. */
  start(subject: object, milliseconds: number, delay: number, pose: (share: number) => void): void {
    this.stop(subject);
    const tween = new Tween({ share: 0 })
      .to({ share: 1 }, milliseconds)
      .onUpdate(({ share }) => pose(share))
      .onComplete(() => this.#tweens.remove(tween))
      .start(performance.now() + delay);
    this.#running.set(subject, tween);
    this.#tweens.add(tween);
  }

  stop(subject: object): void {
    const tween = this.#running.get(subject);
    if (tween) this.#tweens.remove(tween);
  }

  /** Says whether any goes on. */
  advance(now: number): boolean {
    this.#tweens.update(now);
    return !this.#tweens.allStopped();
  }
}

/** The height, from 0 to 1, of something thrown that is this far through its flight. */
export function arc(share: number): number {
  return 4 * share * (1 - share);
}
