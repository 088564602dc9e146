import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { AXE, violations } from '../../support/axe.js';
import { tilesAsDrawn } from '../../support/drawn.js';
import { centreOf, press, tap } from '../../support/input.js';
import {
  atRest,
  clockAt,
  openPage,
  part,
  parts,
  pixelAt,
  solid,
  stateOf,
  until,
} from '../../support/page.js';
import { dialogTitle, find, flat, openAt, pass, textOf, choose, labelsOf } from '../../support/player.js';
import { fewestPresses, spokenTiles } from '../../support/variants.js';

/** Each has gaps. */
const LEVELS = { diagonal: 3, wrap: 4, shapes: 3, shades: 2 };
const MODULE = `${clockAt(2031, 0, 6, 12)}<script type="module" src="/dist/cdn/the-black.js"></script>`;

const buttonsFor = (game) => fewestPresses(game).map(({ button }) => button);
const winByMethods = (game) => fewestPresses(game).forEach(({ row, col }) => game.press(row, col));

/** Walks to a tile by the arrows, and presses it. */
async function pressByKeys(game, button) {
  const order = () =>
    [game.shadowRoot.activeElement, button].map((each) => parts(game, 'tile').indexOf(each));
  const [from, to] = order();
  await press(...Array(Math.abs(to - from)).fill(to > from ? 'ArrowRight' : 'ArrowLeft'), 'Enter');
}

for (const view of ['auto', 'flat']) {
  describe(`<the-black view="${view}">`, () => {
    for (const [variant, level] of Object.entries(LEVELS)) {
      it(`is won at par as ${variant}, from what a screen reader is told, by touch and by keys`, async () => {
        const { game, heard } = await openPage(
          `<the-black view="${view}" variant="${variant}" level="${level}" no-dialog mute></the-black>`,
          { size: { width: 320, height: 520 }, pixels: false },
        );
        if (view === 'auto') await solid(game);
        const buttons = buttonsFor(game);
        await tap(...buttons);
        game.reset();
        await game.ready;
        find(game, '.board [tabindex="0"]').focus();
        for (const button of buttons) await pressByKeys(game, button);
        expect(heard('game-win').map(({ moves, par, puzzle }) => [moves, par, puzzle])).to.eql(
          Array(2).fill([buttons.length, buttons.length, `${variant}-level-${level}`]),
        );
        expect(textOf(game, '[aria-live]')).to.match(/White tiles left: 0\..* Solved/);
      });
    }
  });
}

describe('a variant in 3D', () => {
  const open = async (attributes) => {
    const page = await openPage(`<the-black mute ${attributes}></the-black>`, {
      size: { width: 360, height: 560 },
    });
    await solid(page.game);
    return page;
  };

  it('shows three faces as the state has them, after presses and undoing', async () => {
    const page = await open('variant="shades" level="5"');
    const { game } = page;
    for (const [row, col] of [
      [1, 1],
      [1, 1],
      [1, 2],
      [3, 3],
    ])
      game.press(row, col);
    game.undo();
    await atRest(page);
    expect(tilesAsDrawn(game)).to.eql(stateOf(game).rows);
    expect(new Set(game.state.rows.join(''))).to.have.keys('0', '1', '2', '.');
  });

  it('engraves each tile with what it turns, whichever way it has rolled', async () => {
    const page = await open('variant="shapes" level="5"');
    const { game } = page;
    for (const [row, col] of [
      [1, 1],
      [3, 2],
      [2, 0],
      [2, 3],
    ])
      game.press(row, col);
    await atRest(page);
    const drawn = parts(game, 'tile').map((button, tile) => {
      const [{ x, y }, { width, height }] = [centreOf(button), button.getBoundingClientRect()];
      const shade = (down, right) => pixelAt(game, { x: x + right * width, y: y + down * height })[0];
      return [-1, 0, 1].flatMap((down) =>
        [-1, 0, 1].flatMap((right) =>
          (down || right) && Math.abs(shade(0.27 * down, 0.27 * right) - shade(0, 0)) > 60
            ? tile + 4 * down + right
            : [],
        ),
      );
    });
    expect(drawn).to.eql(stateOf(game).neighbours.flat());
  });

  it('has a slab that follows the background, and stands between the two faces on a dark one', async () => {
    const page = await open('board="010/111/010"');
    const { game } = page;
    const slab = async () => {
      await atRest(page);
      const [a, b] = [3, 4].map((tile) => centreOf(parts(game, 'tile')[tile]));
      return pixelAt(game, { x: a.x - 0.63 * (b.x - a.x), y: a.y })[0];
    };
    expect(await slab()).to.be.within(170, 215);
    game.style.setProperty('--game-background', '#111');
    await until(
      () =>
        pixelAt(game, centreOf(part(game, 'tile')))[3] &&
        getComputedStyle(find(game, '.frame')).backgroundColor === 'rgb(17, 17, 17)',
    );
    expect(await slab()).to.be.within(55, 100);
  });
});

describe('a variant', () => {
  it('that wraps sends a spark round the rim, from the tile pressed to the one across', async () => {
    const { game } = await openPage(flat('the-black', 'variant="wrap" level="7"'));
    const ends = async (row, col) => {
      game.press(row, col);
      await game.ready;
      return [...game.shadowRoot.querySelectorAll('.spark')].map((spark) => {
        expect(spark.getAnimations()).to.have.length(1);
        return [0, spark.getTotalLength()]
          .map((along) => spark.getPointAtLength(along))
          .map(({ x, y }) => [Math.floor(y), Math.floor(x)]);
      });
    };
    expect(await ends(1, 0)).to.eql([
      [
        [1, 0],
        [1, 4],
      ],
    ]);
    expect(await ends(4, 4)).to.eql([
      [
        [4, 4],
        [4, 0],
      ],
      [
        [4, 4],
        [0, 4],
      ],
    ]);
    expect(await ends(2, 2)).to.eql([]);
  });

  it("takes effect as it is assigned, on the owner's board too, with its own lesson", async () => {
    const { game } = await openPage(flat('the-black'));
    const lessons = new Set();
    for (const variant of ['classic', ...Object.keys(LEVELS)]) {
      game.variant = variant;
      expect(game.state.variant).to.equal(variant);
      await game.ready;
      lessons.add(textOf(game, '.lesson'));
    }
    game.board = '.2./222/.2./...';
    expect(lessons.size).to.equal(5);
    expect(stateOf(game)).to.include({ width: 3, height: 4, size: 4, par: 1 });
    game.variant = null;
    expect(game.error.message).to.contain('in the variant shades 2');
  });

  it('prints each of three faces in its own colour', async () => {
    const { game } = await openPage(flat('the-black', 'variant="shades" level="5"'));
    await emulateMedia({ media: 'print' });
    const printed = parts(game, 'tile').map((tile) => getComputedStyle(tile, '::before').backgroundColor);
    await emulateMedia({ media: 'screen' });
    const faces = printed.map((colour) => [0, 255, 128].indexOf(Number(/\d+/.exec(colour))));
    expect(faces.join('')).to.equal(game.state.rows.join('').replaceAll('.', '')).and.to.contain('2');
  });

  it('has nothing for axe to find, on the board or in the picker', async () => {
    const page = await openPage(AXE + flat('the-black', 'level="4"'));
    for (const variant of ['Wrap', 'Shapes', 'Shades']) {
      part(page.game, 'level').click();
      await page.game.ready;
      expect(await violations(page)).to.eql([]);
      parts(page.game, 'variant')
        .find((each) => each.textContent.includes(variant))
        .click();
      await page.game.ready;
      expect([page.game.state.variant, await violations(page)]).to.eql([variant.toLowerCase(), []]);
    }
  });
});

describe("the player's choice of variant", () => {
  const open = (attributes = '', options) => openAt(flat('the-black', attributes), options);
  const where = ({ state: { variant, level, moves } }) => `${variant} ${level} ${moves}`;

  /** Solves the first classic level, makes a move on the second, and then one in wrap. */
  async function playTwo(game) {
    winByMethods(game);
    game.next();
    game.press(0, 0);
    await choose(game, 'menu', 'Wrap');
    game.press(0, 0);
  }

  it('is remembered, and each variant keeps its own progress', async () => {
    await playTwo((await open()).game);
    const { game, heard } = await open('', { script: MODULE });
    expect([where(game), game.results.levels.length, game.variant]).to.eql(['wrap 1 1', 0, 'classic']);
    expect(heard('game-start').map(({ puzzle }) => puzzle)).to.eql(['wrap-level-1']);
    game.variant = 'classic';
    expect([where(game), game.results.levels.length]).to.eql(['classic 2 1', 1]);
  });

  it('is announced with its rule, leaves the keys on the board, and loses nothing without storage', async () => {
    const { game } = await open('storage="none"');
    await playTwo(game);
    await choose(game, 'menu', 'Classic');
    expect([where(game), dialogTitle(game), localStorage.length]).to.eql(['classic 2 1', null, 0]);
    expect(textOf(game, '[aria-live]')).to.contain('Classic, Level 2. Turn every tile black.');
    await press('Enter');
    expect(game.state.moves).to.equal(2);
  });

  it('is not offered where the owner has set a variant or a board', async () => {
    for (const [attributes, count] of [
      ['', 5],
      ['variant="classic"', 0],
      ['board="010/111/010"', 0],
    ]) {
      const { game } = await open(attributes);
      await choose(game, 'menu');
      expect(parts(game, 'variant'), attributes).to.have.length(count);
    }
  });

  it('lasts in an app that binds the level', async () => {
    const { game } = await open();
    game.addEventListener('game-start', ({ detail }) => (game.level = detail.level));
    await choose(game, 'menu', 'Shades');
    await game.ready;
    winByMethods(game);
    game.next();
    expect(where((await open('level="2"')).game)).to.equal('shades 2 0');
  });

  it('gives each variant its own daily and streak, and its name in what is shared', async () => {
    const { game, window } = await open('seed="daily"');
    const shared = [];
    window.navigator.share = async ({ text }) => shared.push(text);
    await choose(game, 'menu', 'Variants', 'Diagonal');
    winByMethods(game);
    await choose(game, 'Share');
    expect([game.state.par, game.results.streak.current]).to.eql([3, 1]);
    expect(shared[0]).to.match(/^The Black \(Diagonal\), Jan 6/);
    await choose(game, 'Calendar', 'Variants', 'Classic');
    expect([game.state.won, game.results.streak.current]).to.eql([false, 0]);
  });

  for (const attributes of ['', 'seed="daily" level="1"']) {
    it(`goes into a save with all the variants' progress, to a device that has yet to load them (${attributes})`, async () => {
      const first = (await open(attributes)).game;
      await playTwo(first);
      const saved = first.save();
      const { game } = await open(`${attributes} id="elsewhere" style="margin-top: 5000px"`, {
        script: MODULE,
      });
      game.restore(saved);
      await game.ready;
      expect(where(game)).to.equal('wrap 1 1');
      game.variant = 'classic';
      expect([where(game), game.results.levels.length]).to.eql(['classic 2 1', 1]);
      expect(() => game.restore(saved)).to.throw('of the variant "wrap", not "classic"');
    });
  }

  it('opens the sample of a save with variants, and takes nothing from a damaged one', async () => {
    const { save, state, others } = await (
      await fetch('/test/samples/the-black.variants.save.v1.json')
    ).json();
    const { game } = await open();
    for (const variants of [7, [['chess', '', save.variants[0][2]]], [['wrap', '', {}]]])
      expect(() => game.restore(JSON.stringify({ ...save, variants }))).to.throw(/damaged/);
    expect([where(game), localStorage.length]).to.eql(['classic 1 0', 0]);
    game.restore(JSON.stringify(save));
    expect(stateOf(game)).to.deep.include(state);
    for (const other of others) {
      game.variant = other.variant;
      expect(stateOf(game)).to.deep.include(other);
    }
  });

  it('starts over in one variant, and says so, while clearProgress forgets them all', async () => {
    const { game } = await open();
    await playTwo(game);
    await choose(game, 'menu', 'Start over');
    expect(textOf(game, '#dialog-body')).to.contain('progress in Wrap, and keeps');
    await choose(game, 'Start over', 'menu', 'Classic');
    expect(where(game)).to.equal('classic 2 1');
    await choose(game, 'menu', 'Wrap');
    expect(where(game)).to.equal('wrap 1 0');
    game.clearProgress();
    expect([where(game), localStorage.length]).to.eql(['classic 1 0', 0]);
  });

  it('leaves what version 1 stored to the classic', async () => {
    const { save } = await (await fetch('/test/samples/the-black.save.v1.json')).json();
    localStorage.setItem('parlour-games:["the-black","#old",1,null,"",null]', JSON.stringify(save));
    expect(where((await open('id="old" variant="wrap"')).game)).to.equal('wrap 1 0');
    expect(where((await open('id="old"')).game)).to.equal('classic 12 1');
  });
});

describe('the lesson', () => {
  const due = (game) => find(game, '.dialog [aria-label$="hint"]');
  const flounder = async (game, moves) => {
    while (game.state.moves < moves) game.press(0, 0);
    await game.ready;
  };

  it('is offered far over par, without moving the board, where its method wins and hints are allowed', async () => {
    const { game } = await openAt(flat('the-black', 'level="8"'));
    const before = centreOf(part(game, 'tile'));
    await flounder(game, 16);
    expect(parts(game, 'learn')).to.have.length(0);
    await flounder(game, 17);
    expect([labelsOf(game, '[part="learn"]'), centreOf(part(game, 'tile'))]).to.eql([
      ['Stuck? Learn a method'],
      before,
    ]);
    expect(textOf(game, '[aria-live]')).to.contain('Stuck?');
    for (const attributes of ['no-hints', 'variant="shapes"', 'board=".1./111/.1."']) {
      const { game } = await openAt(flat('the-black', `${attributes} storage="none"`));
      for (let move = 0; move < 30; move++) game.press(1, 0);
      await game.ready;
      expect([game.state.moves, parts(game, 'learn').length], attributes).to.eql([30, 0]);
    }
  });

  it("is played by touch and by keys, changes no game, and ends with a key that wins the player's board", async () => {
    const page = await openAt(AXE + '<the-black mute level="12"></the-black>', { pixels: false });
    const { game } = page;
    await solid(game);
    await choose(game, 'menu', 'Learn a method');
    pass(game, 1000);
    expect([getComputedStyle(due(game), '::before').display, await violations(page)]).to.eql(['block', []]);
    await tap(find(game, '.dialog .tile'));
    expect(textOf(game, '.note')).to.contain('Not that one');
    while (due(game)) {
      await tap(due(game), due(game));
      expect(textOf(game, '.note')).to.not.contain('Not that one');
    }
    expect(textOf(game, '.note')).to.contain('All black');
    const next = centreOf(find(game, '.dialog .action'));
    await tap(next, next);
    expect([textOf(game, '.note'), textOf(game, '.dialog .action')]).to.eql([
      'Chase this one down too.',
      'Skip',
    ]);

    // From here on, only what is spoken says where to go.
    due(game).focus();
    const notes = new Set();
    for (let said = [0, 2, 1]; said; said = /Press row (\d), column (\d)/.exec(textOf(game, '[aria-live]'))) {
      await press('ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
      await press(...Array(said[1] - 1).fill('ArrowDown'), ...Array(said[2] - 1).fill('ArrowRight'), 'Enter');
      notes.add(textOf(game, '.note').split(' ')[0]);
    }
    expect([...notes]).to.eql(['Go', 'White', 'Chase', 'That']);
    await press('Enter');
    expect([game.state.moves, await violations(page)]).to.eql([0, []]);

    const key = [...game.shadowRoot.querySelectorAll('.key [role="img"]')].map(({ ariaLabel }) =>
      ariaLabel.match(/\d/g).map((column) => column - 1),
    );
    await press('Enter');
    const chase = () => {
      for (const { row, col } of spokenTiles(game))
        if (game.state.rows[row - 1]?.[col] === '1') game.press(row, col);
    };
    chase();
    const bottom = game.state.rows[5];
    for (const [white, ...top] of key) if (bottom[white] === '1') top.forEach((col) => game.press(0, col));
    chase();
    expect([bottom.includes('1'), game.state.won]).to.eql([true, true]);
  });

  it('keeps its line clear of the sides of a phone', async () => {
    const { game } = await openPage(flat('the-black'));
    const range = game.ownerDocument.createRange();
    range.selectNodeContents(find(game, '.lesson'));
    expect(range.getBoundingClientRect().left).to.be.at.least(24);
  });
});
