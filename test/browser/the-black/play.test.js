import { expect } from '@open-wc/testing';
import { tilesAsDrawn } from '../../support/drawn.js';
import {
  centreOf,
  chord,
  click,
  keyboard,
  line,
  mouse,
  press,
  stroke,
  tap,
  touch,
} from '../../support/input.js';
import { atRest, openPage, part, parts, pixelAt, solid, stateOf, until } from '../../support/page.js';
import { PLAYS, solveTiles } from '../../support/play.js';

/** One press in the middle wins. */
const CROSS = 'board="010/111/010"';

for (const view of ['auto', 'flat']) {
  async function open(markup) {
    const page = await openPage(markup.replace('<the-black', `<the-black view="${view}"`), { pixels: false });
    if (view === 'auto') await solid(page.game);
    return { ...page, tiles: parts(page.game, 'tile') };
  }
  const pressed = (game) => JSON.parse(game.save()).position.done;

  describe(`touching <the-black view="${view}">`, () => {
    it('a tap in a gap or just past the edge presses the nearer tile, once', async () => {
      const { game, tiles, seen } = await open('<the-black level="4"></the-black>');
      const [a, b] = [tiles[4], tiles[5]].map(centreOf);
      const along = (share) => ({ x: a.x + (b.x - a.x) * share, y: a.y });
      await tap(along(0.48), along(0.52), along(-0.62));
      expect([pressed(game), [...seen.vibrations]]).to.eql([
        [4, 5, 4],
        [10, 10, 10],
      ]);
    });

    it('a swipe scrolls the page and presses nothing', async () => {
      const { game, tiles, window } = await open('<the-black></the-black><div style="height: 3000px"></div>');
      await touch(...stroke(line(centreOf(tiles[13]), centreOf(tiles[1]))), ['touchEnd', []]);
      await until(() => window.scrollY > 0);
      expect(game.state.moves).to.equal(0);
    });

    it('taps land on the right tile when the page scales the element', async () => {
      const { game, tiles } = await open(
        '<div style="transform: scale(0.7) translate(40px, 30px)"><the-black level="4"></the-black></div>',
      );
      await click(tiles[0], tiles[7], tiles[14]);
      expect(pressed(game)).to.eql([0, 7, 14]);
    });

    it('tiles are at least 24 px each way at 9 by 9 in the narrowest element', async () => {
      const { tiles } = await open('<the-black grid-size="9" style="width: 280px"></the-black>');
      const sides = tiles
        .map((tile) => tile.getBoundingClientRect())
        .flatMap(({ width, height }) => [width, height]);
      expect(Math.min(...sides)).to.be.at.least(24);
    });

    it('the winning tap does not also press the dialog that opens under it', async () => {
      const { game, tiles } = await open('<the-black board="000/010/111"></the-black>');
      const { top, bottom } = tiles[7].getBoundingClientRect();
      await tap({ x: centreOf(tiles[7]).x, y: top + (bottom - top) * 0.05 });
      await tap(part(game, 'mute'));
      await until(() => game.mute);
      expect(game.state.won).to.equal(true);
    });
  });
}

describe('<the-black> in 3D', () => {
  it('counts thirty taps sent as fast as they can be, and ends up showing its state', async () => {
    const page = await openPage('<the-black level="40"></the-black>');
    const { game } = page;
    await solid(game);
    const order = Array.from({ length: 30 }, (_, index) => ((index >> 1) * 7 + (index % 3)) % 36);
    await tap(...order.map((tile) => parts(game, 'tile')[tile]));
    await atRest(page);
    expect([JSON.parse(game.save()).position.done, page.seen.vibrations.length]).to.eql([order, 30]);
    expect(tilesAsDrawn(game)).to.eql(stateOf(game).rows);
  });

  it('dots the tiles that would turn under a mouse, and shrinks one that is held down', async () => {
    const page = await openPage(`<the-black ${CROSS}></the-black>`);
    const { game } = page;
    await solid(game);
    const corner = parts(game, 'tile')[0];
    const { x, y } = centreOf(corner);
    await mouse(['move', x, y]);
    await atRest(page);
    expect(tilesAsDrawn(game)).to.eql(['100', '011', '010']);

    const edge = { x: x + corner.getBoundingClientRect().width * 0.425, y };
    expect(pixelAt(game, edge)[0]).to.be.below(80);
    await mouse(['down']);
    await atRest(page);
    expect([pixelAt(game, edge)[0] > 80, game.state.moves]).to.eql([true, 0]);
  });

  for (const [face, board, accent] of [
    ['white', '010/111/010', '#fff'],
    ['black', '000/101/110', '#111'],
  ]) {
    it(`shows a hint on a ${face} tile when the accent is ${face} too`, async () => {
      const page = await openPage(
        `<the-black board="${board}" style="--game-accent: ${accent}"></the-black>`,
      );
      const { game } = page;
      await solid(game);
      const { row, col } = game.hint();
      await atRest(page);
      const tile = parts(game, 'tile')[row * 3 + col];
      const { x, y } = centreOf(tile);
      const shades = Array.from(
        { length: 30 },
        (_, step) => pixelAt(game, { x: x + (tile.getBoundingClientRect().width * step) / 100, y })[0],
      );
      expect(tile.ariaLabel).to.contain(face);
      expect(Math.max(...shades) - Math.min(...shades)).to.be.above(150);
    });
  }

  it('ends up showing a level of another size', async () => {
    const page = await openPage('<the-black level="5"></the-black>');
    await solid(page.game);
    page.game.next();
    await atRest(page);
    expect(tilesAsDrawn(page.game)).to.eql(stateOf(page.game).rows);
  });
});

describe('<the-black>', () => {
  const open = (attributes = '') => openPage(`<the-black view="flat" ${attributes}></the-black>`);

  it("takes a screen reader's click, and announces the move", async () => {
    const { game } = await open(CROSS);
    parts(game, 'tile')[0].click();
    await game.ready;
    expect(stateOf(game).rows).to.eql(['100', '011', '010']);
    expect(parts(game, 'tile')[1].ariaLabel).to.equal('Row 1, column 2, black');
    expect(game.shadowRoot.querySelector('[aria-live]').textContent).to.contain(
      'Moves: 1. White tiles left: 4.',
    );
  });

  it("gives a tile's row and column in its name alone, and not again as a table's", async () => {
    const { game } = await open('level="7"');
    const roles = [...part(game, 'board').querySelectorAll('[role]')].map(({ role }) => role);
    expect(roles).to.eql(['toolbar']);
    expect(parts(game, 'tile')[1].ariaLabel).to.match(/^Row 1, column 2, (white|black)$/);
  });

  it('is won from what a screen reader is told alone', async () => {
    const { game } = await open('level="7"');
    const spoken = parts(game, 'tile').map((button) => {
      const [, row, col, colour] = /^Row (\d), column (\d), (white|black)$/.exec(button.ariaLabel);
      return { button, row: row - 1, col: col - 1, digit: colour === 'white' ? '1' : '0' };
    });
    const rows = [];
    for (const { row, col, digit } of spoken) (rows[row] ??= [])[col] = digit;
    for (const tile of solveTiles(rows.map((row) => row.join('')))) {
      spoken.find(({ row, col }) => row * rows.length + col === tile).button.focus();
      await press('Enter');
    }
    expect(game.shadowRoot.querySelector('[aria-live]').textContent).to.contain(
      'White tiles left: 0. Solved',
    );
    expect(part(game, 'dialog').querySelector('[role="img"]').ariaLabel).to.equal('3 of 3 marks');
    expect(game.shadowRoot.activeElement.textContent.trim()).to.equal('Next level');
  });

  it('ignores a held key, undoes and redoes by keyboard, and keeps its keys from the page', async () => {
    const { game, document } = await open('level="4"');
    const leaked = [];
    for (const type of ['keydown', 'keyup']) document.addEventListener(type, ({ key }) => leaked.push(key));
    parts(game, 'tile')[5].focus();
    await keyboard(['down', 'Enter'], ['down', 'Enter'], ['down', 'Enter'], ['up', 'Enter']);
    await press('ArrowRight', 'Space', 'q');
    expect(JSON.parse(game.save()).position.done).to.eql([5, 6]);
    expect(leaked).to.eql(['q', 'q']);
    await chord(['Control'], 'z');
    expect(game.state.moves).to.equal(1);
    await chord(['Control', 'Shift'], 'KeyZ');
    expect(game.state.moves).to.equal(2);
  });

  it('undoes by the Z key of a keyboard with no Latin letters, but not by another Latin letter there', async () => {
    const { game, window } = await open('level="4"');
    const movesAfter = (key) => {
      const init = { key, code: 'KeyZ', ctrlKey: true, bubbles: true };
      part(game, 'tile').dispatchEvent(new window.KeyboardEvent('keydown', init));
      return game.state.moves;
    };
    game.press(0, 0);
    expect([movesAfter('y'), movesAfter('\u044f')]).to.eql([1, 0]);
  });

  it('goes from the Hint button to the hinted tile by an arrow key', async () => {
    const { game } = await open(CROSS);
    part(game, 'hint').focus();
    await press('Enter', 'ArrowUp', 'Enter');
    expect(game.state.won).to.equal(true);
  });

  it("calls the owner's board by the game's name, in its heading and in a shared result", async () => {
    const { game, window } = await open(CROSS);
    const shared = [];
    window.navigator.share = async ({ text }) => shared.push(text);
    expect(part(game, 'level').textContent.trim()).to.equal('The Black');
    await click(parts(game, 'tile')[4]);
    await click(
      [...part(game, 'dialog').querySelectorAll('button')].find((each) => each.innerText === 'Share'),
    );
    expect(shared).to.eql(['The Black: \u25a0\u25a0\u25a0 solved. Moves: 1. Par: 1.']);
  });

  it('shows a high level whole, and keeps its board still as the count grows, at 280 px', async () => {
    const { game } = await open('level="128" style="width: 280px"');
    const name = part(game, 'level').querySelector('span');
    const before = centreOf(part(game, 'tile'));
    for (let move = 0; move < 100; move++) game.press(0, 0);
    await game.ready;
    expect(name.scrollWidth).to.be.at.most(name.clientWidth);
    expect(centreOf(part(game, 'tile'))).to.eql(before);
  });

  it('keeps the button of a closed win dialog off the board', async () => {
    for (const size of ['width: 280px', 'width: 780px; height: 700px', 'width: 780px; height: 390px']) {
      const { game } = await open(`style="${size}" storage="none"`);
      PLAYS['the-black'].win(game);
      game.next();
      PLAYS['the-black'].win(game);
      await game.ready;
      part(game, 'next').focus();
      await press('Escape');
      const [button, board] = ['next', 'board'].map((name) => part(game, name).getBoundingClientRect());
      expect(button.top >= board.bottom || button.right <= board.left, size).to.equal(true);
    }
  });

  it('undoes, redoes and resets by its buttons', async () => {
    const { game } = await open('level="4"');
    const fresh = stateOf(game);
    await click(...parts(game, 'tile').slice(0, 3), part(game, 'undo'));
    expect(game.state.moves).to.equal(2);
    await click(part(game, 'redo'));
    expect(game.state.moves).to.equal(3);
    await click(part(game, 'reset'));
    expect(stateOf(game)).to.eql(fresh);
  });

  it('shows the rule, until the first move, to a player who has solved nothing', async () => {
    const { game } = await open('level="3"');
    const shown = async () => (
      await game.ready,
      game.shadowRoot.querySelector('.lesson')?.checkVisibility({ visibilityProperty: true })
    );
    expect(await shown()).to.equal(true);
    PLAYS['the-black'].win(game);
    expect(await shown()).to.equal(false);
    game.next();
    expect(await shown()).to.equal(undefined);
  });

  it('shows long translations of its buttons whole on a phone', async () => {
    const { game } = await open(
      `style="width: 374px" strings='{"undo": "Annuler", "reset": "Recommencer", "the-black.hint": "Indice"}'`,
    );
    const labels = ['undo', 'reset', 'hint'].map((name) => part(game, name).querySelector('span'));
    expect(labels.map((label) => label.scrollWidth <= label.clientWidth && label.innerText)).to.eql([
      'Annuler',
      'Recommencer',
      'Indice',
    ]);
  });

  it('fires no second game-win through undo and redo', async () => {
    const { game, heard } = await open();
    PLAYS['the-black'].win(game);
    game.undo();
    expect(game.state.won).to.equal(false);
    game.redo();
    expect([game.state.won, heard('game-win').length, heard('game-move').length]).to.eql([true, 1, 2]);
  });

  it('counts a hint once until it is acted on, and reports the help', async () => {
    const { game, heard } = await open(CROSS);
    await click(part(game, 'hint'));
    expect({ ...game.hint() }).to.eql({ row: 1, col: 1 });
    game.press(1, 1);
    expect(heard('game-win')[0]).to.include({ hints: 1, assisted: true, par: 1 });
  });

  it('says why a board cannot be played, and recovers when given another', async () => {
    const { game, heard } = await open('board="01000/00100/11000/00100/01110"');
    expect([game.state, game.error.code]).to.eql([null, 'unsolvable']);
    const [puzzle] = heard('game-error')[0].puzzle.match(/^\w+$/);
    expect(heard('game-error')).to.eql([{ game: 'the-black', level: 1, puzzle, ...game.error }]);
    expect(() => game.press(0, 0)).to.throw(/no solution/);
    game.board = null;
    expect([game.state.size, game.error]).to.eql([4, null]);
  });
});
