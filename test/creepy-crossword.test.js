import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { centreOf, chord, click, line, mouse, press, stroke, tap, touch, type } from './support/input.js';
import {
  atRest,
  buttonNamed,
  cellAt,
  openPage,
  part,
  parts,
  PHONE_ON_ITS_SIDE,
  solid,
  stateOf,
  until,
} from './support/page.js';
import { entry, SMALL_CROSSWORD } from './support/play.js';

const where = ({ state: { cursor } }) => `${cursor.row},${cursor.col} ${cursor.direction}`;
const lettersIn = ({ state }) =>
  state.cells
    .flat()
    .map((cell) => cell?.text)
    .join('');

for (const view of ['auto', 'flat']) {
  async function open(attributes = '', size) {
    const page = await openPage(
      `<creepy-crossword view="${view}" ${attributes}></creepy-crossword><button>After</button>`,
      { size },
    );
    if (view === 'auto') await solid(page.game);
    return page;
  }

  describe(`touching <creepy-crossword view="${view}">`, () => {
    it('a tap on each cell selects that cell, and a second tap switches at a crossing', async () => {
      const { game } = await open();
      const places = stateOf(game).cells.flatMap((cells, row) =>
        cells.flatMap((cell, col) => (cell ? [{ row, col }] : [])),
      );
      for (const [index, place] of places.entries()) {
        await tap(parts(game, 'cell')[index]);
        expect(stateOf(game).cursor).to.include(place);
      }
      await tap(cellAt(game, 3, 5));
      expect(where(game)).to.equal('3,5 across');
      await tap(cellAt(game, 3, 5));
      expect(where(game)).to.equal('3,5 down');
      expect(part(game, 'clue').textContent.replace(/\s+/g, ' ')).to.match(/2 Down Small dog .* \(7\)/);
    });

    it('a double-click switches exactly once, on a new cell or on the selected one', async () => {
      const { game } = await open();
      const { x, y } = centreOf(cellAt(game, 3, 5));
      await mouse(['click', x, y, { count: 2 }]);
      expect(where(game)).to.equal('3,5 down');
      await mouse(['click', x, y, { count: 2 }]);
      expect(where(game)).to.equal('3,5 across');
    });

    it('in landscape the grid zooms in, follows the cursor and pans, and a tap still lands', async () => {
      const page = await open('level="3"', PHONE_ON_ITS_SIDE);
      const { game } = page;
      const board = part(game, 'board').getBoundingClientRect();
      const shows = (row, col) =>
        centreOf(cellAt(game, row, col)).y > board.top && centreOf(cellAt(game, row, col)).y < board.bottom;
      expect([shows(0, 0), shows(8, 6)]).to.eql([true, false]);
      await tap(cellAt(game, 0, 1));
      await touch(...stroke(line(centreOf(cellAt(game, 6, 1)), centreOf(cellAt(game, 0, 1)))), [
        'touchEnd',
        [],
      ]);
      await atRest(page);
      expect([where(game), shows(8, 6)]).to.eql(['0,1 across', true]);
      await tap(cellAt(game, 8, 6));
      expect(where(game)).to.equal('8,6 down');
      game.select(0, 0);
      await until(() => shows(0, 0));
    });
  });
}

describe('<creepy-crossword>', () => {
  const open = (attributes = '') =>
    openPage(`<creepy-crossword view="flat" ${attributes}></creepy-crossword><button>After</button>`);

  it('moves by the keys of a newspaper’s app, lets shortcuts through, and lets Tab out', async () => {
    const { game, document } = await open();
    const leaked = [];
    document.addEventListener('keydown', ({ key }) => leaked.push(key));
    part(game, 'board').querySelector('[tabindex="0"]').focus();
    const trail = [];
    for (const key of ['Enter', 'Space', 'ArrowUp', ']', '[', 'ArrowDown']) {
      await press(key);
      trail.push(where(game));
    }
    expect(trail).to.eql(['3,0 across', '3,0 down', '2,0 down', '0,5 down', '0,0 down', '1,0 down']);
    await type('xyz');
    await press('Backspace', 'ArrowUp', 'Delete');
    await chord(['Control'], 'a');
    expect([lettersIn(game), leaked]).to.eql(['X', ['Control', 'a']]);
    await press('Tab');
    expect(game.shadowRoot.activeElement.closest('[part="board"]')).to.equal(null);
  });

  it('types where a screen reader has put the focus', async () => {
    const { game } = await open();
    cellAt(game, 6, 3).focus();
    await type('p');
    expect(game.state.cells[6][3].text).to.equal('P');
  });

  it('shakes at a wrong word and keeps its letters, but holds still under reduced motion', async () => {
    for (const [reducedMotion, shakes] of [
      ['no-preference', true],
      ['reduce', false],
    ]) {
      await emulateMedia({ reducedMotion });
      const page = await open('storage="none"');
      await atRest(page);
      const before = page.seen.frames;
      page.game.type('sheep');
      await atRest(page);
      expect([page.seen.frames > before, lettersIn(page.game)]).to.eql([shakes, 'SHEEP']);
      expect(part(page.game, 'clue').textContent).to.contain('Not quite');
    }
  });

  it('asks before a reset loses letters', async () => {
    const { game } = await open();
    game.type('sh');
    await game.ready;
    await click(part(game, 'reset'));
    await click(buttonNamed(game, 'Cancel'));
    expect(lettersIn(game)).to.equal('SH');
    await click(part(game, 'reset'));
    await click(buttonNamed(game, 'Reset'));
    expect(lettersIn(game)).to.equal('');
  });

  it('counts each reveal as a hint', async () => {
    const { game, heard } = await open();
    for (const scope of ['Letter', 'Word', 'Puzzle']) {
      await click(part(game, 'hint'));
      await click(buttonNamed(game, scope));
    }
    expect(heard('game-win')[0]).to.include({ hints: 3, assisted: true, moves: 0 });
  });

  it('goes to a clue chosen from the list, ready for typing', async () => {
    const { game } = await open();
    await click(buttonNamed(game, 'Clues'));
    await click(
      [...part(game, 'dialog').querySelectorAll('button')].find((button) =>
        button.textContent.includes('panda'),
      ),
    );
    await type('bamboo');
    expect(game.state.entries[3].solved).to.equal(true);
  });
});

describe("an owner's crossword", () => {
  async function given(puzzle) {
    const page = await openPage('<creepy-crossword view="flat"></creepy-crossword>');
    page.game.puzzle = puzzle;
    await page.game.ready;
    return page;
  }
  const text = JSON.stringify(SMALL_CROSSWORD);

  it('plays from data, text, bytes or a Blob, as one level', async () => {
    for (const puzzle of [SMALL_CROSSWORD, text, new TextEncoder().encode(text), new Blob([text])]) {
      const { game, heard } = await given(puzzle);
      game.type('cat cow');
      await game.ready;
      expect([game.puzzle, heard('game-win').length, part(game, 'next')]).to.eql([puzzle, 1, null]);
      game.clearProgress();
    }
  });

  it('is not restarted by an equal copy, and the last of two puzzles wins', async () => {
    const { game } = await given(SMALL_CROSSWORD);
    game.storage = 'none';
    game.type('c');
    game.puzzle = SMALL_CROSSWORD.map((each) => Object.fromEntries(Object.entries(each).reverse()));
    expect(lettersIn(game)).to.equal('C');
    game.puzzle = new Blob([text]);
    const slow = game.ready;
    expect(game.state).to.equal(null);
    game.puzzle = {
      levels: [
        { title: 'One', entries: SMALL_CROSSWORD },
        { title: 'Two', entries: SMALL_CROSSWORD },
      ],
    };
    await slow;
    game.next();
    expect(game.state.title).to.equal('Two');
  });

  it('gains the keys that its answers need', async () => {
    const { game } = await given([entry(0, 0, 'across', 'Spøk2')]);
    await tap(
      ...[...'SPØK2'].map((letter) => parts(game, 'key').find((key) => key.textContent.trim() === letter)),
    );
    expect(game.state.won).to.equal(true);
  });

  it('shows a message that names a bad entry, as text, and fires game-error', async () => {
    const { game, heard } = await given([SMALL_CROSSWORD[0], entry(0, 0, '<img src=x>', 'COW')]);
    const message =
      'In the puzzle, entry 2 ("COW") needs "across" or "down" as its direction, not "<img src=x>".';
    expect(heard('game-error')).to.eql([{ game: 'creepy-crossword', level: 1, code: 'bad-entry', message }]);
    expect([part(game, 'message').textContent.trim(), game.error.message, game.state]).to.eql([
      message,
      message,
      null,
    ]);
    expect(() => game.type('a')).to.throw(/entry 2/);
    game.puzzle = null;
    await game.ready;
    expect([game.state.title, game.error, part(game, 'message')]).to.eql(['Boo Hill', null, null]);
  });

  it('goes from 3D to an error and back', async () => {
    const { game } = await openPage('<creepy-crossword></creepy-crossword>');
    await solid(game);
    game.puzzle = '[{';
    await game.ready;
    expect([game.error.code, game.shadowRoot.querySelector('canvas')]).to.eql(['bad-json', null]);
    game.puzzle = SMALL_CROSSWORD;
    await solid(game);
    await tap(cellAt(game, 2, 0));
    expect(where(game)).to.equal('2,0 down');
  });
});
