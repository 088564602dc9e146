import { GAMES } from '../../scripts/games.mjs';
import '../../scripts/typescript/register.mjs';

/** Each language but English, by its tag: every game's module for it, by the game's. */
export const LANGUAGES = {};
for (const game of GAMES)
  for (const [tag, load] of Object.entries((await import(`../../src/${game}/locales/index.ts`)).LANGUAGES))
    (LANGUAGES[tag] ??= {})[game] = await load();
