import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { answerOf, HEBREW, LINKED, MARKED, puzzleOf } from '../../support/crosswords.js';
import { entry, SMALL_CROSSWORD } from '../../support/play.js';
import { forAll, mutations } from '../../support/properties.js';
import { NO_RESULTS } from '../../../src/core/engine/results.js';
import { newRound } from '../../../src/core/engine/round.js';
import { readSave, writeSave } from '../../../src/core/engine/save.js';
import {
  select,
  selectEntry,
  stepCell,
  stepEntry,
  switchDirection,
  tapOnto,
} from '../../../src/creepy-crossword/rules/cursor.js';
import { readLevelData } from '../../support/level-data.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';
import {
  blankPosition,
  cellAt,
  hasLetters,
  isComplete,
  isSolved,
} from '../../../src/creepy-crossword/rules/position.js';
import { answerAt, placesIn } from '../../../src/puzzles/puzzle.js';
import { readLetter } from '../../../src/creepy-crossword/rules/rebus.js';
import { check, clear, erase, reveal, typeLetter } from '../../../src/creepy-crossword/rules/rules.js';

const start = (data) => blankPosition(readLevelData(data)[0]);
const small = start(SMALL_CROSSWORD);
function typed(position, text, autocheck = true) {
  let readings = [];
  for (const letter of text)
    [{ position }] = readings = readLetter(position, readings, letter, { autocheck });
  return position;
}
const picture = ({ cells }) =>
  cells
    .map((row) =>
      row.map((cell) => (cell ? (cell.locked ? cell.text : cell.text.toLowerCase() || '_') : '.')).join(''),
    )
    .join('/');
const saved = (position) =>
  writeSave(creepyCrossword, { rounds: [newRound(1, position)], results: NO_RESULTS });
const where = ({ cursor: { row, col, direction } }) => `${row},${col} ${direction}`;

const actions = fc.oneof(
  fc.constantFrom(...'ABOSTEX').map((letter) => (position) => typeLetter(position, letter).position),
  fc.constantFrom(
    erase,
    clear,
    switchDirection,
    (position) => stepEntry(position, -1),
    (position) => reveal(position, 'letter').position,
  ),
  fc.constantFrom([0, 1], [1, 0], [0, -1], [-1, 0]).map(
    ([row, col]) =>
      (position) =>
        stepCell(position, { row, col }),
  ),
);
const PUZZLES = [...GRAVEYARDS.slice(0, 4).map((data) => start(data).puzzle), MARKED, LINKED, HEBREW];
const games = fc.tuple(fc.nat(PUZZLES.length - 1), fc.array(actions, { maxLength: 80, size: 'max' }));
const played = ([level, steps]) =>
  steps.reduce((position, act) => act(position), blankPosition(PUZZLES[level]));

describe('writing in the crossword', () => {
  it('locks a right word, and goes to the next unsolved one', () => {
    expect([picture(typed(small, 'CA')), where(typed(small, 'CA'))]).to.eql(['ca_/_../_..', '0,2 across']);
    expect([picture(typed(small, 'CAT')), where(typed(small, 'CAT'))]).to.eql(['CAT/_../_..', '0,0 down']);
  });

  it('steps through a locked cell, which keeps its letter', () => {
    expect(picture(typed(small, 'CATXOW'))).to.equal('CAT/O../W..');
  });

  it('locks a word that a crossing completes, and stays in the word being typed', () => {
    const { position, solved } = typeLetter(
      selectEntry(typed(select(small, { row: 1, col: 0 }), 'OW'), small.puzzle.entries[0]),
      'C',
    );
    expect([picture(position), where(position), solved.length]).to.eql(['C__/O../W..', '0,1 across', 1]);
  });

  it('judges a wrong word at its last gap, at its last cell and on Check, but not during a correction', () => {
    const wrong = typeLetter(typed(small, 'XX'), 'X');
    expect([wrong.wrong.length, picture(wrong.position)]).to.eql([1, 'xxx/_../_..']);
    const correcting = selectEntry(wrong.position, small.puzzle.entries[0]);
    expect(['', 'C', 'CA'].map((text) => typeLetter(typed(correcting, text), 'Y').wrong.length)).to.eql([
      0, 0, 1,
    ]);
    expect(check(correcting).wrong).to.have.length(1);
    expect(typeLetter(typed(select(small, { row: 0, col: 1 }), 'XX'), 'X').wrong).to.have.length(1);
  });

  it('erases the letter under the cursor, or else the one before, but never a locked one', () => {
    expect(picture(erase(typed(small, 'CAX')))).to.equal('ca_/_../_..');
    expect([picture(erase(typed(small, 'CA'))), where(erase(typed(small, 'CA')))]).to.eql([
      'c__/_../_..',
      '0,1 across',
    ]);
    expect(picture(erase(erase(erase(typed(small, 'CATCO')))))).to.equal('CAT/_../_..');
  });

  it('takes a plain letter for an accented one, and then shows the accent', () => {
    expect(picture(typed(start([entry(0, 0, 'across', 'Fe\u0301e')]), 'FEE'))).to.equal('FÉE');
  });

  it('reveals a letter, a word or the puzzle', () => {
    const revealed = ['letter', 'word', 'puzzle'].map((scope) =>
      picture(reveal(typed(small, 'X'), scope).position),
    );
    expect(revealed).to.eql(['xA_/_../_..', 'CAT/_../_..', 'CAT/O../W..']);
  });

  it('judges a word whose last gap a reveal fills, and no word that was full before', () => {
    const gapped = selectEntry(typed(select(small, { row: 0, col: 1 }), 'XX'), small.puzzle.entries[0]);
    const { position, wrong } = reveal(gapped, 'letter');
    expect([picture(position), wrong.length]).to.eql(['Cxx/_../_..', 1]);
    expect(reveal(position, 'letter').wrong).to.eql([]);
    expect(reveal(gapped, 'letter', false).wrong).to.eql([]);
  });

  it('after any play, locked cells are right, and typing whole answers still wins', () => {
    forAll(games, (game) => {
      let position = played(game);
      const { puzzle } = position;
      expect(position.entry.direction).to.equal(position.cursor.direction);
      for (const place of placesIn(puzzle.cells)) {
        if (cellAt(position, place).locked)
          expect(cellAt(position, place).text).to.equal(answerAt(puzzle, place));
      }
      puzzle.entries.forEach((each) => {
        position = typed(selectEntry(position, each), answerOf(puzzle, each));
        expect(isSolved(position, each)).to.equal(true);
      });
      expect(isComplete(position)).to.equal(true);
    });
  });

  it('the sample of a save with every mark opens whole', () => {
    const text = readFileSync(
      new URL('../../samples/creepy-crossword-marks.save.v1.json', import.meta.url),
      'utf8',
    );
    expect(readSave(creepyCrossword, text).rounds[0].position).to.eql(typed(blankPosition(MARKED), 'S'));
  });

  it('a save reopens whole, and a damaged one is refused or can be played', () => {
    forAll(games, (game) => {
      const position = played(game);
      expect(readSave(creepyCrossword, saved(position)).rounds[0].position).to.eql({
        ...position,
        leaptFrom: undefined,
      });
    });
    const saves = [typed(small, 'CATCX'), typed(blankPosition(MARKED), 'SP')].map(saved);
    forAll(fc.oneof(...saves.map(mutations)), (text) => {
      try {
        expect(
          isComplete(
            reveal(typed(readSave(creepyCrossword, text).rounds[0].position, 'A'), 'puzzle').position,
          ),
        ).to.equal(true);
      } catch (error) {
        expect(error.message).to.match(/^This save is/);
      }
    });
  });
});

describe('a crossword without autocheck', () => {
  const three = blankPosition(puzzleOf(['CAT', 'O#E', 'W#N']));

  it('neither locks nor judges a word, and leaves a wrong one as it does a right one', () => {
    const [right, wrong] = ['T', 'R'].map((last) =>
      typeLetter(typed(three, 'CA', false), last, { autocheck: false }),
    );
    expect([picture(right.position), right.solved, wrong.wrong]).to.eql(['cat/_._/_._', [], []]);
    expect([where(right.position), where(wrong.position)]).to.eql(['0,0 down', '0,0 down']);
  });

  it('locks the right words and names the wrong ones on Check', () => {
    const { position, solved, wrong } = check(typed(three, 'CATCOX', false));
    expect([picture(position), solved.length, wrong.length]).to.eql(['CAT/o._/x._', 1, 1]);
  });

  it('judges every word once the grid is full, and is won by the correction', () => {
    const { position, wrong } = typeLetter(typed(three, 'CATCOXTE', false), 'N', { autocheck: false });
    expect([picture(position), wrong.length, where(position)]).to.eql(['CAT/o.E/x.N', 1, '0,0 down']);
    expect(isComplete(typed(position, 'COW', false))).to.equal(true);
  });

  it('a revealed letter locks nothing else', () => {
    expect(picture(reveal(typed(three, 'CA', false), 'letter', false).position)).to.equal('caT/_._/_._');
  });
});

describe('given letters, rebus cells and linked clues', () => {
  it('a given letter starts locked, and is no work to lose', () => {
    const position = blankPosition(MARKED);
    expect([picture(position).slice(0, 4), hasLetters(position)]).to.eql(['___T', false]);
  });

  it('a rebus cell grows as it is spelt out, or takes its first letter alone', () => {
    const position = blankPosition(puzzleOf(['A[HEART]ED']));
    const pictures = ['AH', 'AHEA', 'AHEARTE', 'AHEARTED', 'AHED', 'AXE'].map((text) =>
      picture(typed(position, text)),
    );
    expect(pictures).to.eql(['ah__', 'ahea__', 'ahearte_', 'AHEARTED', 'AHEARTED', 'axe_']);
  });

  it('the rest of a rebus that ends a word does not spill into the next', () => {
    const position = blankPosition(puzzleOf(['A[HEART]#EAGLE']));
    expect(['AHEART', 'AHEAG'].map((text) => picture(typed(position, text)))).to.eql([
      'AHEART._____',
      'AHEART.eag__',
    ]);
  });

  it('any run of words is won in one breath, each rebus typed in full or by its first letter', () => {
    const cell = fc.tuple(fc.stringMatching(/^[AB]{1,3}$/), fc.boolean());
    const word = fc.array(cell, { minLength: 2, maxLength: 4 });
    forAll(fc.array(word, { minLength: 1, maxLength: 4 }), fc.boolean(), (words, autocheck) => {
      const text = words.map((cells) => cells.map(([answer]) => `[${answer}]`).join('')).join('#');
      let [position, readings] = [blankPosition(puzzleOf([text])), []];
      for (const [index, cells] of words.entries()) {
        // The rest of a rebus may happen to spell the next word, which a player would then see solved.
        if (isSolved(position, position.puzzle.entries[index])) continue;
        for (const letter of cells.map(([answer, inFull]) => (inFull ? answer : answer[0])).join('')) {
          const locked = placesIn(position.puzzle.cells).filter((place) => cellAt(position, place).locked);
          [{ position }] = readings = readLetter(position, readings, letter, { autocheck });
          for (const place of locked) expect(cellAt(position, place).locked).to.equal(true);
        }
      }
      expect(isComplete(position)).to.equal(true);
    });
  });

  it('a linked answer is typed straight through, round corners and across itself', () => {
    const linked = select(blankPosition(LINKED), { row: 2, col: 0 }, 'across');
    expect([where(typed(linked, 'BAN')), where(typed(linked, 'BANTEN'))]).to.eql([
      '0,2 across',
      '0,0 across',
    ]);
    expect(picture(typed(linked, 'BANTENCAT'))).to.equal('CAT/_.E/BAN');
    expect(where(erase(typed(linked, 'BAN')))).to.equal('2,2 across');
  });

  it('switching goes through every entry at a cell, two across among them', () => {
    const turns = [1, 2, 3].map((count) =>
      Array.from({ length: count }).reduce(switchDirection, blankPosition(LINKED)),
    );
    expect(turns.map(({ entry }) => LINKED.entries.indexOf(entry))).to.eql([1, 2, 0]);
  });
});

describe("the crossword's cursor", () => {
  const hill = start(GRAVEYARDS[0]);

  it('switches direction only where two words cross', () => {
    expect(where(switchDirection(small))).to.equal('0,0 down');
    expect(switchDirection(hill)).to.equal(hill);
  });

  it('takes the one word that starts at a tapped cell, and otherwise keeps its direction', () => {
    const down = select(hill, { row: 0, col: 0 });
    expect(where(tapOnto(down, { row: 3, col: 0 }))).to.equal('3,0 across');
    expect(where(tapOnto(down, { row: 3, col: 5 }))).to.equal('3,5 down');
  });

  it('jumps gaps under the arrows, and stops at the edge', () => {
    expect(where(stepCell(hill, { row: 0, col: -1 }))).to.equal('1,0 down');
    expect(where(stepCell(hill, { row: -1, col: 0 }))).to.equal(where(hill));
  });

  it('follows the arrows as they are seen in a grid that runs right to left', () => {
    expect(where(stepCell(blankPosition(HEBREW), { row: 0, col: -1 }))).to.equal('0,1 across');
  });

  it('passes over solved words, and wraps round', () => {
    expect(where(stepEntry(typed(hill, 'SHEET'), -1))).to.equal('2,2 down');
  });
});
