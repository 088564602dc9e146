import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { entry, SMALL_CROSSWORD } from '../../../test/support/play.js';
import { forAll, mutations } from '../../../test/support/properties.js';
import { PuzzleError } from '../../core/errors.js';
import { readPuzzles } from './read.js';

const rowsOf = ({ cells }) => cells.map((row) => row.map((cell) => cell?.answer ?? '.').join('')).join('/');
const TEXT = JSON.stringify(SMALL_CROSSWORD);
const [CAT, COW] = SMALL_CROSSWORD;

describe('reading level JSON', () => {
  it('numbers the entries by their places, across before down', () => {
    const [puzzle] = readPuzzles([entry(0, 2, 'down', 'TOE'), entry(2, 0, 'across', 'WEE'), COW, CAT]);
    expect(rowsOf(puzzle)).to.equal('CAT/O.O/WEE');
    expect(puzzle.entries.map(({ number, direction }) => `${number} ${direction}`)).to.eql([
      '1 across',
      '3 across',
      '1 down',
      '2 down',
    ]);
  });

  it('takes each way of writing a position, counted from 0 or 1, in any letter case', () => {
    for (const place of [{ row: 1, col: 3 }, [1, 3], { x: 3, y: 1 }, { row: '1', col: '3' }]) {
      const data = [entry(1, 1, 'Across', 'cat'), { ...entry(0, 0, ' DOWN', 'Toe'), grid_position: place }];
      expect(rowsOf(readPuzzles(data)[0])).to.equal('CAT/..O/..E');
    }
  });

  it('gives spaces and hyphens no cell, and takes digits and any alphabet', () => {
    const read = (answer) =>
      readPuzzles([entry(0, 0, 'across', answer)]).map(
        (puzzle) => `${rowsOf(puzzle)} (${puzzle.entries[0].enumeration})`,
      )[0];
    expect(['black cat', 'jack-o’-lantern', 'R2D2', 'spøk', 'Spaß'].map(read)).to.eql([
      'BLACKCAT (5, 3)',
      'JACKOLANTERN (4, 1, 7)',
      'R2D2 (4)',
      'SPØK (4)',
      'SPASS (5)',
    ]);
  });

  it('reads text and bytes as Windows saves them', () => {
    const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (letter) => letter.charCodeAt(0)).buffer);
    const utf8 = new TextEncoder().encode(`\uFEFF${TEXT}\r\n`);
    for (const input of [
      `\uFEFF${TEXT}`,
      utf8,
      utf8.buffer,
      utf16(`\uFEFF${TEXT}`),
      utf16(TEXT),
      utf16(`\uFEFF${TEXT}`).map((_, index, all) => all[index ^ 1]),
    ]) {
      expect(rowsOf(readPuzzles(input)[0])).to.equal('CAT/O../W..');
    }
  });

  const refusals = [
    [[CAT, { ...COW, clue_text: undefined }], 'bad-entry', 'entry 2 ("COW") has no clue_text'],
    [
      [CAT, { ...COW, direction: 'up' }],
      'bad-entry',
      'entry 2 ("COW") needs "across" or "down" as its direction, not "up"',
    ],
    [[{ ...CAT, grid_position: { row: -1, col: 0 } }], 'bad-entry', 'entry 1 ("CAT") needs a row and a col'],
    [[CAT, { ...COW, answer_string: 'C' }], 'bad-entry', 'entry 2 ("C") needs two letters or more'],
    [[{ ...CAT, answer_string: 'C&T' }], 'bad-entry', 'has "&" in its answer_string'],
    [[CAT, null], 'bad-entry', 'entry 2 must be an object, not null'],
    [
      [CAT, entry(0, 0, 'down', 'DOG')],
      'bad-crossing',
      'entry 1 ("CAT") and entry 2 ("DOG") put C and D in the cell at row 0, col 0',
    ],
    [[CAT, entry(0, 1, 'across', 'ATE')], 'bad-crossing', 'both run across'],
    [[CAT, entry(1e9, 0, 'down', 'FAR')], 'too-large', 'entry 2 ("FAR") takes the grid past the limit of 50'],
    [[{ ...CAT, answer_string: 'A'.repeat(1e6) }], 'too-large', 'limit of 50'],
    [[{ ...CAT, clue_text: 'x'.repeat(2001) }], 'too-large', '2000 characters'],
    [' '.repeat(5_000_001), 'too-large', '5 MB'],
    [
      { levels: [{ entries: [CAT] }, { entries: [{}] }] },
      'bad-entry',
      'In level 2, entry 1 has no answer_string',
    ],
    [{ version: 2, levels: [] }, 'bad-version', 'version 2'],
    [[], 'empty', 'empty'],
    [TEXT.slice(0, -9), 'bad-json', 'not valid JSON'],
    ['<html>Not found', 'unknown-format', 'it begins "<html>'],
    [{ words: [] }, 'unknown-format', 'a list of entries'],
  ];
  for (const [input, code, message] of refusals) {
    it(`refuses with ${code}: ${message}`, () => {
      expect(() => readPuzzles(input))
        .to.throw(PuzzleError, message)
        .with.property('code', code);
    });
  }

  it('gives a puzzle or a PuzzleError, whatever it is given', () => {
    const cut = fc.nat(TEXT.length).map((length) => TEXT.slice(0, length));
    for (const inputs of [mutations(TEXT), cut, fc.anything(), fc.uint8Array()]) {
      forAll(inputs, (input) => {
        try {
          expect(readPuzzles(input)[0].entries).to.have.length.above(0);
        } catch (error) {
          expect(error).to.be.instanceOf(PuzzleError);
        }
      });
    }
  });
});
