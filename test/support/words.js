import { Wording } from '../../src/core/i18n/wording.js';

/** A game's `words` in English, with no element. */
export function wordsFor(tag, strings) {
  const wording = new Wording({ strings: null, addController() {} }, tag, strings);
  return Object.assign((key, values) => wording.say(key, values), { wording });
}
