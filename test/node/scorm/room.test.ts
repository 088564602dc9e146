/** What fits in suspend_data. The sizes in docs/performance.md are this file's diagnostics. */
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { answerOf, denseGrid, puzzleOf } from '../../support/crosswords.js';
import { PLAIN } from '../../support/engine.js';
import {
  attemptAt,
  boxGame,
  crosswordGame,
  crosswordOn,
  levelsOf,
  listOf,
  tilesGame,
} from '../../support/scorm.js';
import { ipuzOf } from '../../support/whole-puzzles.js';
import { WORD_LISTS } from '../../support/word-lists.js';
import { fit, ROOM_CHARACTERS } from '../../../integrations/scorm/fitting.js';
import { close, markOf, newScores } from '../../../integrations/scorm/scores.js';
import { SUBJECTS } from '../../../integrations/scorm/playable.js';
import { readSuspended, writeSuspended } from '../../../integrations/scorm/suspend-data.js';
import { upTo } from '../../../src/core/numbers.js';
import { pick, seededRandom } from '../../../src/core/random.js';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';
import { cellAt, withCells } from '../../../src/creepy-crossword/rules/position.js';
import { writePosition } from '../../../src/creepy-crossword/rules/save.js';
import { answerAt, placesIn } from '../../../src/puzzles/puzzle.js';

const LATIN = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const noise = (random, length: number) =>
  upTo(length)
    .map(() => pick(random, LATIN))
    .join('');

/** Fills every cell that is not locked, all at once, which is quicker than typing. */
function fill(game, cellFor) {
  const { position } = game.engine;
  const open = placesIn(position.cells).filter((place) => !cellAt(position, place).locked);
  const filled = withCells(position, open, (place) => cellFor(answerAt(position.puzzle, place)));
  game.restore(JSON.stringify({ ...JSON.parse(game.save()), position: writePosition(filled) }));
}

const solve = (game) => fill(game, (text) => ({ text, locked: true }));

/** Noise in every cell, some of it in pencil, is the most that a grid can ask to have kept. */
function scribble(game) {
  const random = seededRandom(`scribble ${game.state.level}`);
  fill(game, () => ({ text: noise(random, 1), locked: false, ...(random() < 0.3 && { mark: 'pencil' }) }));
}

/** Plays, suspends and reopens. The attempt hears of a change only by `note`, and of the last. */
function roundTrip(open, play) {
  const [first, second] = [open(), open()];
  const attempt = attemptAt(first);
  first.changed = () => {};
  play(first, () => attempt.note());
  attempt.note();
  const { data, partial } = attempt.suspend();
  expect(data.length).to.be.at.most(ROOM_CHARACTERS);
  expect(attemptAt(second, data).standing).to.eql(attempt.standing);
  return { first, second, size: data.length, partial };
}

/** A run of solved levels of tiles, each with its own figures. */
function run(levels: number) {
  const random = seededRandom('run');
  const below = (most: number) => Math.floor(most * random());
  return {
    sketches: ['aaaaa', 'bbbbb'],
    scores: { first: 1, closed: '1'.repeat(levels), earned: 9000 * levels, open: [] },
    rounds: [{ level: levels, tally: [2, 0, 9, 0, 0], sketch: 'bbbbb', work: [2, [1, 2], [], null] }],
    results: upTo(levels).map((index) => [
      index + 1,
      1 + below(3),
      10 + below(50),
      below(3),
      20 + below(300),
    ]),
  };
}

describe('suspend_data has room for', () => {
  const words = [...WORD_LISTS.animals, ...WORD_LISTS.science];
  for (const [name, file] of [
    ['a list of 200 words', listOf(words)],
    ['a 21×21 grid', ipuzOf(puzzleOf(denseGrid(21)))],
    ['a 30×30 grid', ipuzOf(puzzleOf(denseGrid(30)))],
  ]) {
    it(`${name}, solved or full of wrong letters`, async (t) => {
      const levels = await levelsOf(file);
      for (const [how, play] of Object.entries({ solved: solve, wrong: scribble })) {
        const { first, second, size, partial } = roundTrip(() => crosswordOn(levels), play);
        expect([second.state, partial]).to.eql([first.state, false]);
        t.diagnostic(`${name}, ${how}: ${size}`);
      }
    });
  }

  it('the thirteen graveyards, each handed in with mistakes', async (t) => {
    await loadBank();
    const open = () => crosswordOn(builtInLevels(PLAIN), { handIn: true, lastLevel: 13 });
    const { second, size } = roundTrip(open, (game, note) => {
      for (const level of upTo(13)) {
        if (level > 0) game.next();
        scribble(game);
        game.play({ type: 'submit' });
        note();
      }
    });
    expect(second.engine.unfinished).to.have.length(12);
    t.diagnostic(`13 graveyards: ${size}`);
  });

  it('the results of 500 levels', (t) => {
    expect(readSuspended(fit(run(500), SUBJECTS['the-black']).data)).to.eql(run(500));
    const most = upTo(200).findLast((tens) => writeSuspended(run(10 * tens)).length <= ROOM_CHARACTERS);
    t.diagnostic(`500 levels: ${writeSuspended(run(500)).length}; all is kept of ${10 * most}`);
  });
});

describe('where there is not room', () => {
  it('a run of 9,999 levels loses its oldest ratings, and keeps every level open and the board in play', () => {
    const whole = run(9999);
    const { data, partial } = fit(whole, SUBJECTS['the-black']);
    const { scores, rounds, results } = readSuspended(data);
    expect([data.length <= ROOM_CHARACTERS, partial, scores, rounds]).to.eql([
      true,
      false,
      whole.scores,
      whole.rounds,
    ]);
    expect([results.length, results[0], results.at(-1)]).to.eql([
      9999,
      [1],
      whole.results.at(-1).slice(0, 3),
    ]);
  });

  it('thousands of presses lose their undo, and leave the board as it was', () => {
    for (const variant of [undefined, 'shades']) {
      const random = seededRandom('presses');
      const { first, second, partial } = roundTrip(
        () => tilesGame({ variant, level: 20, lastLevel: 20 }),
        (game) => {
          const save = JSON.parse(game.save());
          const done = upTo(6000).map(() => pick(random, game.engine.position.board.grid.tiles));
          game.restore(JSON.stringify({ ...save, moves: done.length, position: { ...save.position, done } }));
        },
      );
      expect([second.state, partial]).to.eql([first.state, false]);
      expect(second.engine.round.history.undo.length).to.be.below(100);
    }
  });

  it('a long recording goes before a short one, and the pupil is told', () => {
    const drafts = [noise(seededRandom('take'), 9000)];
    const { first, second, partial } = roundTrip(
      () => boxGame({ level: 1, lastLevel: 2 }),
      (game) => (game.find(), game.engine.keep((belongings) => ({ ...belongings, take: 'short', drafts }))),
    );
    expect([second.state, second.engine.belongings.take, partial]).to.eql([first.state, 'short', true]);
  });

  it('the grids of finished levels go first, oldest first', async () => {
    const levels = await levelsOf({ levels: upTo(8).map(() => ({ entries: gridEntries(21) })) });
    const { first, second, partial } = roundTrip(
      () => crosswordOn(levels, { handIn: true }),
      (game, note) => {
        for (const level of upTo(8)) {
          if (level > 0) game.next();
          scribble(game);
          if (level > 0) game.play({ type: 'submit' });
          note();
        }
      },
    );
    const kept = second.engine.unfinished.map(({ level }) => level);
    expect([second.state, partial, kept[0], kept.includes(2)]).to.eql([first.state, false, 1, false]);
  });

  it('a giant grid loses its guesses and keeps its solved words, and the pupil is told', async () => {
    const game = () => crosswordGame(ipuzOf(puzzleOf(denseGrid(33))));
    const games = [await game(), await game()];
    const { first, second, partial } = roundTrip(
      () => games.pop(),
      (game) => (game.type(0, game.answers()[0]), scribble(game)),
    );
    expect([second.state.score, partial]).to.eql([first.state.score, true]);
    expect(second.state.score.solved).to.be.above(0);
  });

  it('whatever is left fits, and has the same mark', () => {
    const sizes = fc.tuple(fc.nat(9999), fc.nat(400), fc.nat(60), fc.nat(3000));
    const property = fc.property(sizes, fc.string(), ([levels, open, given, letters], seed) => {
      const random = seededRandom(seed);
      const keys = (count: number) => upTo(count).map(() => noise(random, 5));
      const accounts = upTo(open).map((index) => [index + 1, Math.floor(1e4 * random()), keys(given)]);
      const closed = upTo(levels).filter((index) => index >= open && random() < 0.5);
      const scores = closed.reduce((scores, index) => close(scores, [index + 1, 5000, []]), newScores(1));
      const work = [keys(letters / 5).join(''), noise(random, letters), noise(random, letters), '', 0, 0];
      const whole = {
        ...run(levels),
        scores: { ...scores, open: accounts },
        rounds: upTo(3).map((level) => ({ level, tally: [0, 0, 0, 0, 0], sketch: '', work })),
      };
      const { data } = fit(whole, SUBJECTS['creepy-crossword']);
      expect(data.length).to.be.at.most(ROOM_CHARACTERS);
      expect(markOf(readSuspended(data).scores, 9999)).to.equal(markOf(whole.scores, 9999));
    });
    fc.assert(property, { seed: 1313, numRuns: 10 });
  });
});

function gridEntries(side: number) {
  const puzzle = puzzleOf(denseGrid(side));
  return puzzle.entries.map((entry) => ({
    answer: answerOf(puzzle, entry),
    clue: 'A clue',
    ...entry.cells[0],
    direction: entry.direction,
  }));
}
