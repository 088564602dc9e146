/** Long work that yields wherever it may be interrupted, and returns its result. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** Well under the 50 ms of a long task, on a phone that is several times slower too. */
const SLICE_MS = 8;

/** A message, unlike a timer, is not held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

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
