import type * as Endless from './graveyards/endless.js';

/** The bank of puns and what deals from it, once they have been fetched. */
export let bank: typeof Endless | undefined;

export const NO_PUZZLES = 'The puzzles could not be loaded.';

/** Settles when the bank is here or has failed to come. After a failure it asks again. */
export async function loadBank(): Promise<void> {
  bank ??= await import('./graveyards/endless.js').catch(() => bank);
}
