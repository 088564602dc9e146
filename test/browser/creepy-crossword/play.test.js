import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { centreOf, chord, click, mouse, press, tap, type } from '../../support/input.js';
import {
  atRest,
  buttonNamed,
  cellAt,
  DESKTOP,
  openPage,
  part,
  parts,
  solid,
  stateOf,
} from '../../support/page.js';
import { ANSWERS, entry, SMALL_CROSSWORD } from '../../support/play.js';
import { onShow } from '../../support/player.js';

const where = ({ state: { cursor } }) => `${cursor.row},${cursor.col} ${cursor.direction}`;
const lettersIn = ({ state }) =>
  state.cells
    .flat()
    .map((cell) => cell?.text)
    .join('');

for (const view of ['auto', 'flat']) {
  async function open(attributes = '') {
    const page = await openPage(
      `<creepy-crossword view="${view}" ${attributes}></creepy-crossword><button>After</button>`,
      { pixels: false },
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
  });
}

describe('<creepy-crossword>', () => {
  const open = (attributes = '', size) =>
    openPage(`<creepy-crossword view="flat" ${attributes}></creepy-crossword><button>After</button>`, {
      size,
    });
  const keyFor = (game, key) => parts(game, 'key').find(({ dataset }) => dataset.key === key);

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
    expect(game.shadowRoot.activeElement.matches('[part="board"] *')).to.equal(false);
  });

  it('types where a screen reader has put the focus', async () => {
    const { game } = await open();
    cellAt(game, 6, 3).focus();
    await type('p');
    expect(game.state.cells[6][3].text).to.equal('P');
  });

  it('is won by the on-screen keys alone, with a vibration at each and no text field', async () => {
    const { game, heard, seen } = await open();
    const letters = [...ANSWERS[0].join('')];
    await tap(...['Backspace', ...letters.slice(0, 5)].map((key) => keyFor(game, key)));
    expect([seen.vibrations.length, game.shadowRoot.activeElement.role]).to.eql([6, 'gridcell']);
    expect(game.shadowRoot.querySelectorAll('input, textarea, [contenteditable]').length).to.equal(0);
    await tap(...letters.slice(5).map((key) => keyFor(game, key)));
    expect(heard('game-win')).to.have.length(1);
  });

  it('locks a right word against Backspace, Delete and other letters', async () => {
    const { game } = await open();
    await tap(...[...'SHEET'].map((key) => keyFor(game, key)));
    const last = game.state.entries[0].cells.at(-1);
    await click(cellAt(game, last.row, last.col));
    await press('Delete', 'Backspace', 'Backspace', 'x');
    await tap(keyFor(game, 'Backspace'));
    expect([lettersIn(game), game.state.entries[0].solved]).to.eql(['SHEET', true]);
  });

  it('shakes once at a wrong word and keeps its letters, but holds still under reduced motion', async () => {
    for (const [reducedMotion, shakes] of [
      ['no-preference', true],
      ['reduce', false],
    ]) {
      await emulateMedia({ reducedMotion });
      const page = await open('storage="none"');
      const { game, window } = page;
      // Time stands still but for the frames, so that a slow machine cannot step over the shake.
      window.performance.now = () => page.seen.frames * 20;
      const grid = game.shadowRoot.querySelector('[role="grid"]');
      const movesAt = async (text) => {
        await atRest(page);
        const places = new Set([grid.style.transform]);
        const observer = new MutationObserver(() => places.add(grid.style.transform));
        observer.observe(grid, { attributeFilter: ['style'] });
        game.type(text);
        await atRest(page);
        observer.disconnect();
        return places.size > 1;
      };
      expect([await movesAt('shee'), await movesAt('p'), lettersIn(game)]).to.eql([false, shakes, 'SHEEP']);
      expect(part(game, 'clue').textContent).to.contain('Not quite');
      const [{ row, col }] = game.state.entries[0].cells;
      game.select(row, col, 'across');
      expect(await movesAt('shoo'), 'during a correction').to.equal(false);
    }
  });

  it('loses no letter when the page is closed mid-word', async () => {
    const first = await open();
    await tap(...[...'SHEETBOX'].map((key) => keyFor(first.game, key)));
    const left = stateOf(first.game);
    expect(stateOf((await open()).game)).to.eql(left);
    expect(lettersIn({ state: left })).to.equal('SHEETBOX');
  });

  it('with no-autocheck gives nothing away until Check, which is no hint', async () => {
    const { game } = await open('no-autocheck', DESKTOP);
    const told = () => [
      game.state.entries.filter(({ solved }) => solved).length,
      game.shadowRoot.querySelectorAll('.clue-list .doubt').length,
    ];
    await click(part(game, 'clue'));
    await type('sheetbooberrx');
    expect(told()).to.eql([0, 0]);
    await click(part(game, 'check'));
    expect(told()).to.eql([1, 1]);
    expect(game.shadowRoot.querySelector('.toast').textContent).to.equal(
      `${game.state.entries[1].number} Across is not right.`,
    );
    game.select(3, 7, 'across');
    await type('z');
    expect([told(), JSON.parse(game.save()).hints]).to.eql([[1, 0], 0]);
  });

  it('shares a clue and a result, with no letter of an answer', async () => {
    const { game, window } = await open();
    const shared = [];
    window.navigator.share = async ({ text }) => shared.push(text);
    game.type('shee');
    await game.ready;
    await click(await onShow(game, () => buttonNamed(game, 'Share this clue')));
    game.reveal('puzzle');
    await game.ready;
    buttonNamed(game, 'Share').click();
    const { number, clue } = game.state.entries[0];
    expect(shared[0]).to.equal(`Can you solve this one? ${number} Across: ${clue} (5)`);
    expect(shared[1]).to.match(/^Creepy Crossword · Boo Hill\nSolved in 0:\d\d\. Hints: 1\.$/);
  });

  it('starts with its keyboard folded away for a mouse, and gives the board the room', async () => {
    const { game } = await open('', DESKTOP);
    const folded = part(game, 'board').clientHeight;
    expect(parts(game, 'key').length).to.equal(0);
    await click(buttonNamed(game, 'Keyboard'));
    await click(keyFor(game, 'S'));
    expect(part(game, 'board').clientHeight).to.be.below(folded - 130);
    await click(buttonNamed(game, 'Keyboard'));
    await type('h');
    expect([parts(game, 'key').length, lettersIn(game)]).to.eql([0, 'SH']);
  });

  it('asks before a reset loses letters', async () => {
    const { game } = await open('', DESKTOP);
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
    const { game, heard } = await open('', DESKTOP);
    for (const scope of ['Letter', 'Word', 'Puzzle']) {
      await click(part(game, 'hint'));
      await click(buttonNamed(game, scope));
    }
    expect(heard('game-win')[0]).to.include({ hints: 3, assisted: true, moves: 0 });
  });

  it('resets without asking when nothing would be lost', async () => {
    const { game, heard } = await open('', DESKTOP);
    await click(part(game, 'reset'));
    expect([parts(game, 'dialog').length, heard('game-start').length]).to.eql([0, 2]);
  });

  it('has a key part for each letter in QWERTY order, and then backspace', async () => {
    const keys = parts((await open()).game, 'key');
    expect(keys.map((key) => key.ariaLabel ?? key.textContent).join('')).to.equal(
      'QWERTYUIOPASDFGHJKLZXCVBNMBackspace',
    );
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
      expect([game.puzzle, heard('game-win').length, parts(game, 'next').length]).to.eql([puzzle, 1, 0]);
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

  it('is headed by its title or the game’s name when alone, and by its level among several', async () => {
    const titled = { title: 'Pets', entries: SMALL_CROSSWORD };
    const headings = [];
    for (const puzzle of [titled, SMALL_CROSSWORD, { levels: [titled, titled] }]) {
      const { game } = await given(puzzle);
      headings.push(part(game, 'level').parentElement.textContent.replace(/\s+/g, ' ').trim());
    }
    expect(headings).to.eql([
      'Pets 0 of 2 words',
      'Creepy Crossword 0 of 2 words',
      'Level 1 Pets 0 of 2 words',
    ]);
  });

  it('shows the whole of the game’s name and of the tally at 280 px', async () => {
    const { game } = await given(SMALL_CROSSWORD);
    game.style.width = '280px';
    const name = part(game, 'level').querySelector('span');
    expect(name.scrollWidth).to.be.at.most(name.clientWidth);
    expect(name.scrollHeight).to.be.below(name.clientHeight + 4);
    const long = { title: 'A title that goes on and on and on and on', entries: SMALL_CROSSWORD };
    game.puzzle = { levels: [long, long] };
    await game.ready;
    const tally = game.shadowRoot.querySelector('.status span').getBoundingClientRect();
    expect(tally.right).to.be.below(game.getBoundingClientRect().right);
  });

  it('takes the space between an answer’s words as typing, and any other as a turn', async () => {
    const { game } = await given([entry(0, 0, 'across', 'BOO BOO'), entry(0, 3, 'down', 'BAT')]);
    cellAt(game, 0, 0).focus();
    await type('boo ');
    expect(where(game)).to.equal('0,3 across');
    await press('Space');
    expect(where(game)).to.equal('0,3 down');
    game.select(0, 0);
    await type('boo boobat');
    expect(game.state.won).to.equal(true);
  });

  it('replaces a game whose list of clues or of levels is open', async () => {
    for (const opener of [(game) => buttonNamed(game, 'Clues'), (game) => part(game, 'level')]) {
      const { game } = await given(null);
      await click(opener(game));
      game.puzzle = '[{';
      await game.ready;
      expect([parts(game, 'dialog').length, parts(game, 'message').length]).to.eql([0, 1]);
    }
  });

  it('says that a spelling list’s clue is to be unscrambled, and no other', async () => {
    const told = [];
    for (const puzzle of ['vampire\nmummy', 'cat: O T T\ncow: Moo']) {
      const { game } = await given(puzzle);
      for (const each of [part(game, 'clue'), game.shadowRoot.getElementById('cursor-clues')])
        told.push(each.textContent.includes('unscramble'));
    }
    expect(told).to.eql([true, true, false, false]);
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
    const [puzzle] = heard('game-error')[0].puzzle.match(/^\w+$/);
    expect(heard('game-error')).to.eql([
      { game: 'creepy-crossword', level: 1, puzzle, code: 'bad-entry', message },
    ]);
    expect([part(game, 'message').textContent.trim(), game.error.message, game.state]).to.eql([
      message,
      message,
      null,
    ]);
    expect(() => game.type('a')).to.throw(/entry 2/);
    game.puzzle = null;
    await game.ready;
    expect([game.state.title, game.error, parts(game, 'message').length]).to.eql(['Boo Hill', null, 0]);
  });

  it('goes from 3D to an error and back', async () => {
    const { game } = await openPage('<creepy-crossword></creepy-crossword>');
    await solid(game);
    game.puzzle = '[{';
    await game.ready;
    expect([game.error.code, game.shadowRoot.querySelectorAll('canvas').length]).to.eql(['bad-json', 0]);
    game.puzzle = SMALL_CROSSWORD;
    await solid(game);
    await tap(cellAt(game, 2, 0));
    expect(where(game)).to.equal('2,0 down');
  });
});
