import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { puzzleOf } from '../../support/crosswords.js';
import { memoryStore, openTab, PLAIN } from '../../support/engine.js';
import { forAll } from '../../support/properties.js';
import { ipuzOf } from '../../support/whole-puzzles.js';
import { solutionCells } from '../../../src/creepy-crossword/aids/solution-word.js';
import { bankOf, usedIn } from '../../../src/creepy-crossword/aids/word-bank.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { Moves } from '../../../src/creepy-crossword/input/moves.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';
import { GRAVEYARD_NAMES } from '../../../src/creepy-crossword/levels/names.js';
import { ownLevels } from '../../../src/creepy-crossword/levels/own-puzzle.js';
import { readSavedPuzzle, writeSavedPuzzle } from '../../../src/creepy-crossword/rules/save-puzzle.js';
import { ENGLISH } from '../../../src/puzzles/english.js';
import { answerAt, entriesAt, placesIn } from '../../../src/puzzles/puzzle.js';

/** Its entries are CAT and WON across, and COW and TEN down. */
const RING = puzzleOf(['CAT', 'O#E', 'WON']);
const SIGNS = { pencil: '~', revealed: '^', wrong: '!' };

/** A game as a player has it. Its picture has capitals for locked letters, and a sign after each that is marked. */
async function play({ text = ipuzOf(RING), store = memoryStore(), contest = false, ...chosen } = {}) {
  const levels = await ownLevels(text, { ...PLAIN, contest });
  const tab = openTab(creepyCrossword, levels, store);
  const { engine } = tab;
  const preferences = { has: (name) => ({ autocheck: true, ...chosen })[name] ?? false };
  const quiet = () => {};
  const moves = new Moves({
    engine,
    preferences,
    sound: { vibrate: quiet },
    language: { typing: ENGLISH },
    acted: quiet,
    pencilToggled: quiet,
  });
  const show = (cell) =>
    (cell.locked ? cell.text : cell.text.toLowerCase() || '_') + (SIGNS[cell.mark] ?? '');
  return Object.assign(tab, {
    moves,
    type: (letters) =>
      [...letters].forEach((letter) => (letter === '/' ? moves.togglePencil() : moves.type(letter))),
    at: (entry, step = 0) => moves.make({ type: 'select', entry, step }),
    ask: (type, scope?) => moves.make({ type, scope }),
    picture: () =>
      engine.position.cells.map((row) => row.map((cell) => (cell ? show(cell) : '.')).join('')).join(' '),
    cursor: () => [engine.position.puzzle.entries.indexOf(engine.position.entry), engine.position.step],
    score: () => creepyCrossword.describe(engine.round).score,
  });
}

describe('pencil', () => {
  it('neither locks nor counts until it is typed over or inked', async () => {
    const game = await play();
    game.type('/CATWON/');
    game.ask('check', 'puzzle');
    expect([game.picture(), game.engine.round.moves, game.score().solved]).to.eql([
      'c~a~t~ _._ w~o~n~',
      0,
      0,
    ]);
    game.at(0);
    game.type('CAT');
    expect(game.picture()).to.equal('CAT _._ w~o~n~');
    game.ask('ink');
    expect([game.picture(), game.engine.round.moves]).to.eql(['CAT _._ WON', 6]);
  });

  it('leaves the ink in a crossing that agrees with it', async () => {
    const game = await play({ autocheck: false });
    game.type('CAT');
    game.at(2);
    game.type('/CO');
    expect(game.picture()).to.equal('cat o~._ ___');
  });

  it('does not win a full grid, or have its words called wrong', async () => {
    const game = await play({ autocheck: false });
    game.type('CATWONCOW');
    game.at(3, 1);
    game.type('/E');
    expect([game.picture(), game.engine.won]).to.eql(['cat o.e~ won', false]);
  });
});

describe('a full word that is wrong', () => {
  it('is mended by typing it again', async () => {
    const game = await play();
    game.type('DOGCAT');
    expect(game.picture()).to.equal('CAT _._ ___');
  });

  for (const autocheck of [true, false]) {
    it(`loses its last letter to Backspace, though the cursor has left that (autocheck ${autocheck})`, async () => {
      const game = await play({ autocheck });
      game.type('CAR');
      expect(game.cursor()).to.eql([autocheck ? 0 : 1, 0]);
      game.moves.rubOut('erase');
      expect([game.picture(), game.cursor()]).to.eql(['ca_ _._ ___', [0, 2]]);
    });
  }
});

describe('skipping filled cells', () => {
  it('takes only the missing letters, from word to word', async () => {
    const game = await play({ skip: true });
    game.type('CATWONOE');
    expect([game.engine.won, game.engine.round.moves]).to.eql([true, 8]);
  });

  it('still steps through a full word that is being corrected', async () => {
    const game = await play({ skip: true });
    game.type('DOGCAT');
    expect(game.picture()).to.equal('CAT _._ ___');
  });
});

describe('a check', () => {
  for (const [scope, picture] of [
    ['letter', 'cat _._ x!xn'],
    ['word', 'cat _._ x!x!n'],
    ['puzzle', 'CAT _._ x!x!n'],
  ]) {
    it(`of the ${scope} marks its wrong letters and no others, and is no hint`, async () => {
      const game = await play({ autocheck: false });
      game.type('CATXXN');
      game.at(1);
      game.ask('check', scope);
      expect([game.picture(), game.engine.round.hints]).to.eql([picture, 0]);
      game.type('Y');
      expect(game.picture()).to.match(/ yx/);
    });
  }
});

describe('the score', () => {
  it('counts as unaided no word with a revealed letter, and every word whose letters were right already', async () => {
    const game = await play({ autocheck: false });
    game.type('CATWOX');
    game.ask('reveal', 'puzzle');
    expect([game.picture(), game.score()]).to.eql(['CAT O^.E^ WON^', { solved: 4, unaided: 1, total: 4 }]);
  });
});

const actions = fc.array(
  fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .constantFrom(...'CATWONE/', 'CAT', 'WON', 'COW')
        .map((letters) => (game) => game.type(letters)),
    },
    fc.constantFrom('erase', 'clear', 'ink').map((type) => (game) => game.ask(type)),
    fc.tuple(fc.nat(3), fc.nat(2)).map((spot) => (game) => game.at(...spot)),
  ),
  { maxLength: 14 },
);
const anything = fc.array(
  fc.oneof(
    actions.map((list) => (game) => list.slice(0, 4).forEach((act) => act(game))),
    fc.constantFrom('undo', 'undo', 'redo').map((step) => (game) => game.moves.step(step)),
    fc
      .tuple(fc.constantFrom('check', 'reveal'), fc.constantFrom('letter', 'word'))
      .map((asked) => (game) => game.ask(...asked)),
  ),
  { maxLength: 20 },
);
const forAllGames = (list, holds) =>
  fc.assert(
    fc.asyncProperty(list, fc.boolean(), fc.boolean(), async (acts, autocheck, skip) =>
      holds(await play({ autocheck, skip }), acts),
    ),
    { seed: 16, numRuns: 300 },
  );

describe('undo and redo', () => {
  it('take back a letter, the lock that it made and its move, and put the cursor where it was typed', async () => {
    const game = await play();
    game.type('CAT');
    game.moves.step('undo');
    expect([game.picture(), game.cursor(), game.engine.round.moves]).to.eql(['ca_ _._ ___', [0, 2], 2]);
    game.moves.step('redo');
    expect([game.picture(), game.cursor(), game.heard('game-move').length]).to.eql([
      'CAT _._ ___',
      [1, 0],
      3,
    ]);
  });

  it('pass over letters that a hint has since settled, in one press', async () => {
    const game = await play();
    game.at(1, 1);
    game.type('X');
    game.at(0);
    game.type('CX');
    game.ask('reveal', 'word');
    game.moves.step('undo');
    expect([game.picture(), game.engine.round.hints, game.moves.stepsTo('undo')]).to.eql([
      'CA^T^ _._ ___',
      1,
      0,
    ]);
  });

  it('lead back to the empty grid and forward again, whatever was typed', () =>
    forAllGames(actions, (game, acts) => {
      acts.forEach((act) => act(game));
      const end = [game.picture(), game.engine.round.moves];
      const all = (step) => {
        while (game.moves.stepsTo(step)) game.moves.step(step);
      };
      all('undo');
      expect([game.picture().toLowerCase(), game.engine.round.moves]).to.eql(
        game.engine.won ? ['cat o.e won', end[1]] : ['___ _._ ___', 0],
      );
      all('redo');
      expect([game.picture(), game.engine.round.moves]).to.eql(end);
    }));

  it('take back no hint and no part of a revealed word, and lock no wrong letter', () =>
    forAllGames(anything, (game, acts) => {
      const { engine } = game;
      const [held, { puzzle }] = [new Set(), engine.position];
      const { ask } = game;
      game.ask = (type, scope) => {
        const [{ entry, cursor }, hints] = [engine.position, engine.round.hints];
        ask(type, scope);
        if (engine.round.hints > hints)
          for (const place of scope === 'word' ? entry.cells : [cursor]) held.add(place);
      };
      for (const act of acts) {
        const { hints } = engine.round;
        act(game);
        const { cells } = engine.position;
        expect(engine.round.hints).to.be.at.least(hints);
        for (const { row, col } of held) expect(cells[row][col].locked).to.equal(true);
        for (const place of placesIn(cells).filter(({ row, col }) => cells[row][col].locked))
          expect(cells[place.row][place.col].text).to.equal(answerAt(puzzle, place));
      }
    }));
});

describe('marks', () => {
  it('come back from storage and from a save', () =>
    forAllGames(anything, async (game, acts) => {
      acts.forEach((act) => act(game));
      const [reloaded, elsewhere] = [await play({ store: game.store }), await play()];
      elsewhere.engine.restore(game.engine.save());
      expect([reloaded.picture(), elsewhere.picture()]).to.eql([game.picture(), game.picture()]);
    }));

  it('open from the sample of a save that has each, and was handed in', async () => {
    const game = await play();
    game.engine.restore(
      readFileSync(new URL('../../samples/creepy-crossword-handed-in.save.v1.json', import.meta.url), 'utf8'),
    );
    expect([game.picture(), game.engine.position.handedIn]).to.eql(['C^AT _._ x!o~_', true]);
  });

  it('follow a list’s words to another grid, and go from a letter that a correction has made right', async () => {
    const list = (last) => `cat: Purrer\ncow: Mooer\ntop: Spinner\n${last}: Cup`;
    const game = await play({ text: list('pot'), autocheck: false });
    const cup = ({ engine }) => engine.position.puzzle.entries.findIndex(({ clue }) => clue === 'Cup');
    game.at(cup(game));
    game.type('PI/T/');
    game.ask('check', 'puzzle');
    const { engine } = await play({ text: list('pit'), store: game.store });
    const { cells, puzzle } = engine.position;
    const now = puzzle.entries[cup({ engine })].cells.map(({ row, col }) => cells[row][col]);
    expect([game.picture().includes('i!'), now.map(({ text, mark }) => text + (mark ?? ''))]).to.eql([
      true,
      ['P', 'I', 'Tpencil'],
    ]);
  });
});

describe('handing in', () => {
  it('marks the grid, reports once, and ends the attempt, in another tab too', async () => {
    const game = await play({ autocheck: false });
    const other = await play({ store: game.store });
    game.type('CATX/O/');
    for (const type of ['submit', 'submit', 'erase']) game.ask(type);
    game.ask('reveal', 'puzzle');
    game.moves.step('undo');
    other.type('Q');
    expect([game.picture(), other.picture()]).to.eql(['CAT _._ x!o~_', 'CAT _._ x!o~_']);
    expect(game.heard('game-submit')).to.eql([
      {
        type: 'game-submit',
        level: 1,
        puzzle: game.heard('game-start')[0].puzzle,
        score: { solved: 1, unaided: 1, total: 4 },
        rows: ['CAT', '.#.', 'X..'],
      },
    ]);
  });

  const contest = (clue) =>
    ipuzOf(
      puzzleOf(['CAT', 'O#E', 'WON'], {
        clues: Object.fromEntries(
          RING.entries.map(({ number, direction }) => [
            `${number} ${direction}`,
            `${clue} ${number} ${direction}`,
          ]),
        ),
      }),
      { contest: true },
    );

  it('of a contest gives its rows and no score, and nothing there is ever marked', async () => {
    const game = await play({ text: contest('May'), contest: true });
    game.type('CATWONCOWTEN');
    game.ask('check', 'puzzle');
    game.ask('reveal', 'puzzle');
    game.ask('submit');
    expect([game.picture(), game.engine.round.hints, game.heard('game-win')]).to.eql(['cat o.e won', 0, []]);
    expect(game.heard('game-submit')[0]).to.deep.include({ score: null, rows: ['CAT', 'O#E', 'WON'] });
  });

  it('keeps a contest’s letters from the next one in the same grid, and for its published solution', async () => {
    const { store, type } = await play({ text: contest('May'), contest: true });
    type('CAX');
    const solved = JSON.stringify({
      ...JSON.parse(contest('May')),
      solution: JSON.parse(ipuzOf(RING)).solution,
    });
    const pictures = [];
    for (const text of [contest('May'), contest('June'), solved])
      pictures.push((await play({ text, store, contest: true })).picture());
    expect(pictures).to.eql(['cax _._ ___', '___ _._ ___', 'cax _._ ___']);
  });
});

describe('a solution word', () => {
  it('is spelled by different cells, in any case and with any spaces', () => {
    forAll(fc.shuffledSubarray([...'CATOEWON'], { minLength: 1 }), fc.nat(8), (letters, cut) => {
      const written = `${letters.slice(0, cut).join('')} ${letters.slice(cut).join('').toLowerCase()}`;
      const cells = solutionCells(RING, written).flat();
      expect(cells.map((place) => answerAt(RING, place))).to.eql(letters);
      expect(new Set(cells.map(({ row, col }) => 3 * row + col)).size).to.equal(letters.length);
    });
  });

  it('lies in as many entries as it can', () => {
    const puzzle = puzzleOf(['ABAB', '####', 'ABAB']);
    expect(
      new Set(solutionCells(puzzle, 'AB')[0].flatMap((place) => entriesAt(puzzle, place))).size,
    ).to.equal(2);
  });

  for (const [word, named] of [
    ['HOT', 'lacks: "H".'],
    ['TÖN', 'lacks: "Ö".'],
    ['TOOT', 'lacks: "T" (it has 1 of 2).'],
    ['?!', 'has no letters'],
    ['O'.repeat(41), 'may have 40'],
  ]) {
    it(`such as ${word.slice(0, 5)} is refused with its cause`, () => {
      expect(() => solutionCells(RING, word))
        .to.throw(named)
        .with.property('code', 'bad-solution-word');
    });
  }
});

describe('a word bank', () => {
  it('is in the order of its language, with spaces and hyphens', async () => {
    const { engine } = await play({ text: 'zèbre: a\nécole: b\narc-en-ciel: c\nfer à cheval: d' });
    expect(bankOf(engine.position.puzzle).map(({ answer }) => answer)).to.eql([
      'ARC-EN-CIEL',
      'ÉCOLE',
      'FER À CHEVAL',
      'ZÈBRE',
    ]);
  });

  it('keeps apostrophes and other punctuation, from a list or level JSON, and through a save', async () => {
    const answers = ["aujourd'hui", 'l’école', '¿qué tal?'];
    const list = answers.map((answer, index) => `${answer}${index === 1 ? ' (f.)' : ''}: Clue ${index}`);
    const json = JSON.stringify(answers.map((answer) => ({ answer, clue: 'Clue' })));
    for (const text of [list.join('\n'), json]) {
      const { puzzle } = (await play({ text })).engine.position;
      for (const each of [puzzle, readSavedPuzzle(JSON.parse(JSON.stringify(writeSavedPuzzle(puzzle))))])
        expect(bankOf(each).map(({ answer }) => answer)).to.have.members([
          'AUJOURD’HUI',
          'L’ÉCOLE',
          '¿QUÉ TAL?',
        ]);
    }
  });

  it('strikes a word that is inked anywhere, once', async () => {
    const game = await play({ autocheck: false });
    game.type('WON/TEN');
    const bank = bankOf(game.engine.position.puzzle);
    expect([...usedIn(game.engine.position, bank, ENGLISH)].map(({ answer }) => answer)).to.eql(['WON']);
  });
});

it('each graveyard’s name as a theme is its title', () => {
  expect(GRAVEYARD_NAMES).to.eql(
    GRAVEYARDS.map(({ title }) => title.toLowerCase().replace('’', '').replaceAll(' ', '-')),
  );
});
