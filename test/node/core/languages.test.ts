import { describe, it } from 'node:test';
import { expect } from 'chai';
import { stringsOf } from '../../../scripts/reference/strings.mjs';
import { GAMES } from '../../../scripts/games.mjs';
import { ON_PAPER } from '../../../src/creepy-crossword/locales/en.js';
import { LANGUAGES } from '../../support/languages.mjs';

const formsOf = (text) =>
  typeof text === 'string'
    ? [text]
    : Object.entries(text).flatMap(([form, each]) => (form === 'by' ? [] : each));
const namesIn = (form) => [...new Set(form.match(/\{\w+\}/g))].sort();
const ENGLISH = Object.fromEntries(
  await Promise.all(
    ['core', ...GAMES].map(async (folder) => [
      folder,
      Object.fromEntries((await stringsOf(folder)).map(({ key, text }) => [key, text])),
    ]),
  ),
);

for (const [tag, games] of Object.entries(LANGUAGES)) {
  describe(`the language ${tag}`, () => {
    /** Each text, with its English. */
    function pairs() {
      const { common, paper } = games['creepy-crossword'];
      const sections = [
        ['core', common, ENGLISH.core],
        ['paper', paper, ON_PAPER],
        ...GAMES.map((game) => [game, games[game].own, ENGLISH[game]]),
      ];
      return sections.flatMap(([section, texts, english]) =>
        Object.entries(texts).map(([key, text]) => ({
          name: `${section}.${key}`,
          text,
          english: english[key],
        })),
      );
    }

    it('has the values that the English has, in every form', () => {
      const wrong = pairs().filter(({ text, english }) =>
        formsOf(text).some((form) => `${namesIn(form)}` !== `${namesIn(english.other ?? english)}`),
      );
      expect(wrong.map(({ name }) => name)).to.eql([]);
    });

    it('leaves no phrase in English', () => {
      const isPhrase = (text) => /\p{L} \p{L}/u.test(text.replace(/\{\w+\}/g, '#'));
      const same = pairs().filter(({ text, english }) => text === english && isPhrase(text));
      expect(same.map(({ name }) => name)).to.eql(['the-black.name']);
    });

    it('has, for a text with plurals, the form of every whole number', () => {
      const rules = new Intl.PluralRules(tag);
      const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
      const wrong = pairs().filter(
        ({ text }) =>
          text.other &&
          ([...needed].some((form) => !text[form]) || (text.by && !text.other.includes(`{${text.by}}`))),
      );
      expect(wrong.map(({ name }) => name)).to.eql([]);
    });

    it('has keyboards with no key twice, and a Latin one with all of A to Z', () => {
      for (const keyboard of games['creepy-crossword'].keyboards) {
        const keys = [...keyboard.replaceAll(' ', '')];
        expect(new Set(keys).size).to.equal(keys.length);
        expect(Math.max(...keyboard.split(' ').map(({ length }) => length))).to.be.at.most(12);
        if (keys.includes('Q')) expect(keys).to.include.members([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);
      }
    });
  });
}
