import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { puzzleOf } from '../../support/crosswords.js';
import { forAll } from '../../support/properties.js';
import { alphabetOf, matches } from '../../../src/puzzles/alphabet.js';
import { lettersOf } from '../../../src/puzzles/letters.js';

function keysFor(word) {
  const { rows, extras } = alphabetOf(puzzleOf([word]));
  return [...extras, ...rows.flat()];
}

describe("a puzzle's alphabet", () => {
  it('offers the same keys for different answers in one alphabet', () => {
    for (const words of [
      ['GHOST', 'CAFÉ'],
      ['R2D2', 'B52'],
      ['SPØK', 'BLÅ', 'TRÆ'],
      ['A$', 'B@'],
      ['ΦΩΣ', 'ΝΎΧΤΑ'],
      ['ЁЖ', 'НОЧЬ'],
      ['שלום', 'רוח'],
      ['شبح', 'أسد'],
    ]) {
      for (const word of words) expect(keysFor(word), word).to.eql(keysFor(words[0]));
    }
  });

  it('offers whole alphabets, and none that is not needed', () => {
    expect(['BOO', 'ΦΩΣ', 'НОЧЬ', 'רוח', 'BΩ'].map((word) => keysFor(word).length)).to.eql([
      26, 24, 32, 27, 50,
    ]);
    expect(keysFor('شبح')).to.include.members([...'ابتثجحخدذرزسشصضطظعغفقكلمنهوي']);
  });

  it('hides the letters of any other script among their neighbours', () => {
    expect(keysFor('ԱԲ')).to.include.members([...'ԱԲԳԴԵԶ']);
  });

  it('has one key, at least, that will do for each letter of any answer', () => {
    const letter = fc
      .oneof(fc.integer({ min: 0x30, max: 0x6ff }), fc.integer({ min: 0x900, max: 0xd7a3 }))
      .map((code) => lettersOf(String.fromCodePoint(code)));
    forAll(fc.array(letter, { minLength: 1, maxLength: 30 }), (letters) => {
      const answer = ['A', ...letters.flat()];
      const word = answer.map((each) => `[${each}]`).join('');
      const [puzzle, keys] = [puzzleOf([word]), keysFor(word)];
      expect(new Set(keys).size).to.equal(keys.length);
      for (const each of answer)
        expect(
          keys.some((key) => matches(puzzle, key, each)),
          each,
        ).to.equal(true);
    });
  });

  it('takes a plain letter for an accented one, but not for a letter in its own right', () => {
    const takes = ([word, typed, letter]) => matches(puzzleOf([word]), typed, letter);
    const same = [
      ['CAFÉ', 'E', 'É'],
      ['CAFE', 'É', 'E'],
      ['BÄR', 'A', 'Ä'],
      ['ΝΎΧΤΑ', 'Υ', 'Ύ'],
      ['ЁЖ', 'Е', 'Ё'],
      ['שלום', 'מ', 'ם'],
      ['أسد', 'ا', 'أ'],
    ];
    const different = [
      ['CAFÉ', 'È', 'É'],
      ['AÑO', 'N', 'Ñ'],
      ['AÑO', 'Ñ', 'N'],
      ['SPØK', 'O', 'Ø'],
      ['BLÅBÄR', 'A', 'Ä'],
      ['ЙОД', 'И', 'Й'],
      ['ŻÓŁW', 'O', 'Ó'],
    ];
    expect([same.filter((each) => !takes(each)), different.filter(takes)]).to.eql([[], []]);
  });
});
