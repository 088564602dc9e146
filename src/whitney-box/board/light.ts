/** Nothing brightens more than three times a second, however fast it rings. */
export const FLASH_GAP_MS = 340;
const RIPPLE_MS = 950;
const THREAD_MS = 1900;
/** Past this many, a sphere leaves no ripple. */
const MOST_RIPPLES = 96;

/** Light that a ringing has left. Its `age` runs from 0 to 1. */
export interface Trace {
  readonly spheres: readonly number[];
  readonly age: number;
}

interface Left {
  readonly spheres: readonly number[];
  readonly at: number;
}

function alive(all: readonly Left[], now: number, life: number): Trace[] {
  return all
    .map(({ spheres, at }) => ({ spheres, age: (now - at) / life }))
    .filter(({ age }) => age >= 0 && age < 1);
}

/** What ringing leaves behind: a ripple where each sphere met the line, and a thread through the spheres of a chord. */
export class Light {
  #ripples: Left[] = [];
  #threads: Left[] = [];
  /** When the last of it will have gone. */
  darkAt = 0;

  /** Of a chord, only those spheres ripple that are `flaring`, which is no oftener than the flash limit allows. */
  leave(chord: readonly number[], flaring: readonly number[], at: number): void {
    if (flaring.length > 0) {
      this.#ripples = this.#ripples.filter((each) => at - each.at < 2 * RIPPLE_MS);
      const showing = alive(this.#ripples, at, RIPPLE_MS).flatMap(({ spheres }) => spheres);
      if (showing.length < MOST_RIPPLES) this.#ripples.push({ spheres: flaring, at });
      this.darkAt = Math.max(this.darkAt, at + RIPPLE_MS);
    }
    if (chord.length < 2 || at - (this.#threads.at(-1)?.at ?? -Infinity) < FLASH_GAP_MS) return;
    this.#threads = [...this.#threads.filter((each) => at - each.at < 2 * THREAD_MS), { spheres: chord, at }];
    this.darkAt = Math.max(this.darkAt, at + THREAD_MS);
  }

  clear(): void {
    [this.#ripples, this.#threads, this.darkAt] = [[], [], 0];
  }

  ripplesAt(now: number): Trace[] {
    return alive(this.#ripples, now, RIPPLE_MS);
  }

  threadsAt(now: number): Trace[] {
    return alive(this.#threads, now, THREAD_MS);
  }
}
