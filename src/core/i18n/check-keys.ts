import { KEYS } from '../../languages/keys.js';
import { quote } from '../json.js';

/** Warns of an owner's strings that no game would use. One object may serve every game, so another game's keys pass. */
export function checkKeys(tag: string, strings: object): void {
  const { core, ...games } = KEYS;
  const known = Object.entries(games).flatMap(([game, own]) =>
    `${core} ${own}`.split(' ').flatMap((key) => [key, `${game}.${key}`]),
  );
  const unknown = Object.keys(strings).filter((key) => !known.includes(key));
  if (unknown.length > 0)
    console.warn(`<${tag}>: strings has a key that no game has: ${unknown.map(quote).join(', ')}.`);
}
