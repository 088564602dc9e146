import { KEYS } from '../../languages/keys.js';
import { quote } from '../json.js';
import { markOf } from './key-mark.js';

/** Warns of an owner's strings that no game would use. One object may serve every game, so another game's keys pass. */
export function checkKeys(tag: string, strings: object): void {
  const { core, ...games } = KEYS;
  const isKnown = (key: string): boolean =>
    Object.entries(games).some(([game, own]) =>
      (core + own).match(/.../g)!.includes(markOf(key.replace(`${game}.`, ''))),
    );
  const unknown = Object.keys(strings).filter((key) => !isKnown(key));
  if (unknown.length > 0)
    console.warn(`<${tag}>: strings has a key that no game has: ${unknown.map(quote).join(', ')}.`);
}
