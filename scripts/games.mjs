import { readdirSync } from 'node:fs';

/** The games' tags. Every folder of `src` but these three is a game, and is named after its tag. */
export const GAMES = readdirSync(new URL('../src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !['core', 'languages', 'puzzles'].includes(entry.name))
  .map(({ name }) => name)
  .sort();
