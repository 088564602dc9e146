import { expect } from '@open-wc/testing';
import { readLevelData } from '../formats/level-json.js';
import { entriesAt, placesOf } from '../puzzle.js';
import { GRAVEYARDS } from './index.js';

describe('the graveyards', () => {
  GRAVEYARDS.forEach((graveyard, index) => {
    it(`${graveyard.title} is one piece, with no accidental word and no answer in its clue`, () => {
      const [puzzle] = readLevelData(graveyard);
      const reached = new Set([puzzle.entries[0]]);
      for (const { cells } of reached)
        for (const cell of cells) for (const entry of entriesAt(puzzle, cell)) reached.add(entry);
      expect(reached.size).to.equal(puzzle.entries.length);

      const columns = puzzle.cells[0].map((_, col) => puzzle.cells.map((row) => row[col]));
      const runs = [...puzzle.cells, ...columns].flatMap(
        (line) =>
          line
            .map((cell) => cell?.answer ?? ' ')
            .join('')
            .match(/\S{2,}/g) ?? [],
      );
      expect(runs).to.have.members(graveyard.entries.map((entry) => entry.answer_string));
      for (const entry of graveyard.entries)
        expect(entry.clue_text.toUpperCase()).to.not.contain(entry.answer_string);

      const crossings = placesOf(puzzle).filter((place) => entriesAt(puzzle, place).length > 1);
      if (index >= 2)
        expect(crossings.length, 'crossings, enough for a loop').to.be.at.least(puzzle.entries.length);
    });
  });

  it('repeat no answer, and begin with BOOBERRY within 9 by 9', () => {
    const answers = GRAVEYARDS.flatMap(({ entries }) => entries.map((entry) => entry.answer_string));
    const [{ width, height }] = readLevelData(GRAVEYARDS[0]);
    expect(new Set(answers).size).to.equal(answers.length);
    expect(GRAVEYARDS[0].entries.map((entry) => entry.answer_string)).to.include('BOOBERRY');
    expect(Math.max(width, height)).to.be.at.most(9);
  });
});
