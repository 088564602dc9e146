import { nextTask } from './next-task.js';

/** Long work that yields wherever it may be interrupted, and returns its result. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** Well under the 50 ms of a long task, on a phone that is several times slower too. */
const SLICE_MS = 8;

/** Work that is done a slice at a time, or whose remainder is done at once when its result cannot wait. */
export class Job<Result> {
  readonly #steps: Steps<Result>;
  #last?: IteratorResult<void, Result>;

  constructor(steps: Steps<Result>) {
    this.#steps = steps;
  }

  finish(): Result {
    while (!this.#last?.done) this.#last = this.#steps.next();
    return this.#last.value;
  }

  async run(signal?: AbortSignal): Promise<void> {
    while (!this.#last?.done) {
      await nextTask();
      signal?.throwIfAborted();
      const end = performance.now() + SLICE_MS;
      // The count ends a slice on a page whose clock is stopped or coarse.
      for (let count = 0; count < 1000 && !this.#last?.done && performance.now() < end; count++)
        this.#last = this.#steps.next();
    }
  }
}

/** As `map`, with a pause after every hundred items. */
export function* mapping<Item, Result>(
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) if (results.push(change(item, index)) % 100 === 0) yield;
  return results;
}

/** The result of some work that is done a slice at a time. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  const job = new Job(steps);
  await job.run();
  return job.finish();
}
