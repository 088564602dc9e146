import { Job, type Steps } from '../../core/job.js';

export { Job, type Steps };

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
