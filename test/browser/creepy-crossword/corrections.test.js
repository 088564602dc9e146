import { expect } from '@open-wc/testing';
import { answerOf, denseGrid, puzzleOf } from '../../support/crosswords.js';
import { type } from '../../support/input.js';
import { stateOf } from '../../support/page.js';
import { entry } from '../../support/play.js';
import { choose, flat, focusBoard, lettersOf, move, openAt, savedOf, textOf } from '../../support/player.js';
import { WORD_LISTS } from '../../support/word-lists.js';

const GRID = denseGrid(15);
const WORDS = WORD_LISTS.animals.slice(0, 10);
const clueFor = (word) => `Beast number ${WORD_LISTS.animals.indexOf(word)}`;
const listOf = (words, clue = clueFor) => words.map((word) => `${word}: ${clue(word)}`).join('\n');

function levelOf(rows, options) {
  const puzzle = puzzleOf(rows, options);
  const entries = puzzle.entries.map((each) =>
    entry(each.cells[0].row, each.cells[0].col, each.direction, answerOf(puzzle, each), each.clue),
  );
  return { title: options?.title ?? 'Weekly', entries };
}

/** The rows with the next letter of the alphabet in each cell that `changes`. */
function altered(rows, changes) {
  const next = (letter) => String.fromCharCode(65 + ((letter.charCodeAt(0) - 64) % 26));
  return rows.map((text, row) =>
    text.replace(/[A-Z]/g, (letter, col) => (changes(row, col) ? next(letter) : letter)),
  );
}

const CORRECTED = altered(GRID, (row, col) => row === 0 && col === 2);

async function open(puzzle, attributes = '') {
  const page = await openAt('');
  const holder = page.document.body.appendChild(page.document.createElement('div'));
  holder.innerHTML = flat('creepy-crossword', attributes);
  const game = Object.assign(holder.firstChild, { puzzle });
  await game.ready;
  expect(game.error?.message).to.equal(undefined);
  return { ...page, game };
}

function typeAnswer(game, clue, text) {
  const { cells, direction } = game.state.entries.find((each) => each.clue === clue);
  game.select(cells[0].row, cells[0].col, direction);
  game.type(text);
}

const wordAt = ({ state }, clue) =>
  state.entries
    .find((each) => each.clue === clue)
    .cells.map(({ row, col }) => state.cells[row][col].text || '.')
    .join('');

const countLetters = (game) => lettersOf(game).join('').replace(/[.#]/g, '').length;

/** Solves the top row, and leaves a wrong letter in the next. */
async function begin(game) {
  focusBoard(game);
  await type(`${GRID[0]}z`);
  return stateOf(game).cells;
}

describe('a corrected grid', () => {
  it('keeps every letter, and unlocks only the one that is no longer right', async () => {
    const cells = await begin((await open(levelOf(GRID))).game);
    expect(cells[0][2]).to.eql({ text: 'C', locked: true });
    cells[0][2].locked = false;
    const { game } = await open(levelOf(CORRECTED));
    expect(stateOf(game).cells).to.eql(cells);
    expect([game.state.entries[0].solved, savedOf(game).moves]).to.eql([false, 16]);
    game.select(0, 2, 'across');
    game.type('d');
    expect((await open(levelOf(CORRECTED))).game.state.entries[0].solved).to.equal(true);
  });

  it('keeps the letters when it arrives under the player, and when it is corrected again or taken back', async () => {
    const { game } = await open(levelOf(GRID));
    await begin(game);
    for (const rows of [CORRECTED, altered(CORRECTED, (row) => row === 9), GRID]) {
      const letters = lettersOf(game);
      game.puzzle = levelOf(rows);
      await game.ready;
      expect(lettersOf(game)).to.eql(letters);
      await move(game);
    }
  });

  it('keeps the letters when a block has moved', async () => {
    const { game } = await open(levelOf(GRID));
    await begin(game);
    const letters = lettersOf(game).slice(0, 2);
    const moved = GRID.with(13, GRID[13].replace('#', 'E'));
    expect(lettersOf((await open(levelOf(moved))).game).slice(0, 2)).to.eql(letters);
  });

  it('reopens a solved puzzle at the corrected cell', async () => {
    await choose((await open(levelOf(GRID))).game, 'Help', 'Reveal: Puzzle');
    const { game } = await open(levelOf(CORRECTED));
    expect([game.state.won, lettersOf(game)]).to.eql([false, GRID]);
    game.select(0, 2);
    game.type('d');
    expect(game.state.won).to.equal(true);
  });

  it('lets Check win for a player whose letter was right all along', async () => {
    const [mistaken, right] = [
      ['CAT', 'O#O', 'WIN'],
      ['CAT', 'O#O', 'WON'],
    ];
    const first = (await open(levelOf(mistaken))).game;
    const puzzle = puzzleOf(right);
    for (const each of puzzle.entries) typeAnswer(first, each.clue, answerOf(puzzle, each));
    const { game, heard } = await open(levelOf(right));
    expect(lettersOf(game)).to.eql(right);
    await choose(game, 'Help', 'Check: Grid');
    expect(heard('game-win')).to.have.length(1);
  });

  for (const [what, changes] of Object.entries({
    'every answer': () => true,
    'a third of its answers': (row) => row >= 10,
  })) {
    it(`is not next week's with ${what} new, which opens empty and leaves this week's whole`, async () => {
      const cells = await begin((await open(levelOf(GRID))).game);
      const { game } = await open(levelOf(altered(GRID, changes)));
      expect(countLetters(game)).to.equal(0);
      await move(game);
      expect(stateOf((await open(levelOf(GRID))).game).cells).to.eql(cells);
    });
  }

  it("keeps a file's solved levels when the level being played is replaced", async () => {
    const fileWith = (rows) => ({ version: 1, levels: [levelOf(['CAT', 'O#O', 'WON']), levelOf(rows)] });
    const first = (await open(fileWith(['DOG', 'I#U', 'MEN']))).game;
    await choose(first, 'Help', 'Reveal: Puzzle', 'Next Graveyard');
    const { game } = await open(fileWith(['FIX', 'L#Y', 'UPS']));
    expect(savedOf(game).results[0]).to.eql([1, 0, 0, 1, 1000]);
  });
});

describe('a corrected word list', () => {
  async function solveSome(puzzle = listOf(WORDS)) {
    const { game } = await open(puzzle);
    for (const word of ['TIGER', 'PENGUIN']) typeAnswer(game, clueFor(word), word);
    return game;
  }

  for (const [what, words] of Object.entries({
    'a word added': [...WORDS, 'WALRUS'],
    'a word removed': WORDS.slice(0, -1),
    'a fifth of its words changed': [...WORDS.slice(0, -2), 'CAMEL', 'FOX'],
    'its words in another order': WORDS.toReversed(),
  })) {
    it(`keeps the solved words with ${what}`, async () => {
      await solveSome();
      const { game } = await open(listOf(words));
      const solved = [...game.state.entries].filter(({ solved }) => solved).map(({ clue }) => clue);
      expect(solved).to.have.members(['TIGER', 'PENGUIN'].map(clueFor));
    });
  }

  it('keeps the letters of a word whose spelling was mended, and no longer calls it solved', async () => {
    await solveSome();
    const { game } = await open(listOf(WORDS).replace('PENGUIN', 'PINGUIN'));
    expect(wordAt(game, clueFor('PENGUIN'))).to.match(/^P.NGUIN$/);
    expect(game.state.entries.filter(({ solved }) => solved).length).to.equal(1);
  });

  it("is not next week's list that shares half its words", async () => {
    await solveSome();
    const { game } = await open(listOf([...WORDS.slice(0, 5), ...WORD_LISTS.animals.slice(20, 25)]));
    expect(countLetters(game)).to.equal(0);
  });

  it('is not another list on the same page, however alike', async () => {
    const markup = [WORDS, [...WORDS, 'WALRUS', 'CAMEL']].map((words) =>
      flat('creepy-crossword', '', listOf(words)),
    );
    const easy = (await openAt(markup.join(''))).games[0];
    typeAnswer(easy, clueFor('TIGER'), 'TIGER');
    const { games } = await openAt(markup.join(''));
    expect(games.map(countLetters)).to.eql([5, 0]);
  });
});

describe('restore() after a correction', () => {
  it("shows a grid's current clue and title, with the saved letters", async () => {
    const { game } = await open(levelOf(GRID, { title: 'Wekly', clues: { '1 across': 'A mistaek' } }));
    await move(game);
    const [text, letters] = [game.save(), lettersOf(game)];
    const later = (await open(levelOf(GRID, { clues: { '1 across': 'A mistake' } }), 'storage="none"')).game;
    later.restore(text);
    later.select(0, 1, 'across');
    await later.ready;
    expect([later.state.title, lettersOf(later)]).to.eql(['Weekly', letters]);
    expect(textOf(later, '[part~="clue"]')).to.contain('A mistake');
  });

  it("shows a list's current clues in the saved grid", async () => {
    const { game } = await open(listOf(WORDS));
    await move(game);
    const [text, letters] = [game.save(), lettersOf(game)];
    const reworded = listOf(WORDS, (word) => `${clueFor(word)}, mended`);
    const later = (await open(reworded, 'storage="none" seed="another"')).game;
    later.restore(text);
    expect(lettersOf(later)).to.eql(letters);
    expect(later.state.entries.filter(({ clue }) => clue.endsWith('mended')).length).to.equal(WORDS.length);
  });

  it('unlocks a letter that is no longer right', async () => {
    const { game } = await open(levelOf(GRID));
    await begin(game);
    const text = game.save();
    const later = (await open(levelOf(CORRECTED), 'storage="none"')).game;
    later.restore(text);
    expect(stateOf(later).cells[0].slice(1, 3)).to.eql([
      { text: 'B', locked: true },
      { text: 'C', locked: false },
    ]);
  });
});

describe("an owner's puzzle", () => {
  const stored = () => Object.entries(localStorage).join();

  it('is left out of storage, where a solved 21×21 takes a 365th of 250,000 characters at most', async () => {
    const { game } = await open(levelOf(denseGrid(21)));
    focusBoard(game);
    await type('q');
    expect(stored()).to.not.contain('Clue for');
    await choose(game, 'Help', 'Reveal: Puzzle', 'Reveal');
    const later = (await open(levelOf(denseGrid(21)))).game;
    expect([later.state.won, lettersOf(later)]).to.eql([true, denseGrid(21)]);
    expect(stored().length).to.be.within(1, 250_000 / 365);
  });

  for (const [kind, puzzle] of Object.entries({ grid: levelOf(GRID), list: listOf(WORDS) })) {
    it(`that is a ${kind} is whole in save(), for a page that has neither the file nor storage`, async () => {
      const { game } = await open(puzzle);
      await move(game);
      const [text, state] = [game.save(), stateOf(game)];
      const elsewhere = (await open(null, 'storage="none"')).game;
      elsewhere.restore(text);
      expect(stateOf(elsewhere)).to.eql(state);
    });
  }
});
