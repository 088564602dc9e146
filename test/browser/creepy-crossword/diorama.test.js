import { expect } from '@open-wc/testing';
import { upTo } from '../../../src/core/numbers.ts';
import { puzzleFor } from '../../../src/creepy-crossword/levels/graveyards/graveyard.ts';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.ts';
import { blankPosition, cursorOn, withCells } from '../../../src/creepy-crossword/rules/position.ts';
import { TILTED, usualScale, viewportNear } from '../../../src/creepy-crossword/board/viewport.ts';
import { callsTo, openGraveyard, unlike } from '../../support/graveyard.js';
import { click, type } from '../../support/input.js';
import { cellAt, DESKTOP, openPage, solid, until } from '../../support/page.js';

const SIDE = 240;
const puzzle = puzzleFor(GRAVEYARDS[0]);
const start = blankPosition(puzzle);
const framing = { grid: puzzle, box: { width: SIDE, height: SIDE }, basis: TILTED };
const VIEW = viewportNear(framing, { scale: usualScale(framing), origin: { x: Infinity, y: Infinity } });
const written = (position, { cells }, locked) => withCells(position, cells, () => ({ text: 'A', locked }));

/** A graveyard whose pictures can be taken with or without its slabs and its resident. */
function studio() {
  const graveyard = openGraveyard();
  const shot = (position, view, { slabs = true, resident = true } = {}) => {
    graveyard.show(position, { ...VIEW, ...view });
    const [scenery, stones] = graveyard.scene.world.children.at(-1).children;
    const parts = scenery.children[0].children;
    stones.visible = slabs;
    parts.forEach((part) => (part.visible = part === parts.at(-1) ? !!resident : resident !== 'alone'));
    return graveyard.photo();
  };
  return { ...graveyard, shot };
}
const LAND = { slabs: false, resident: false };
const RESIDENT = { slabs: false, resident: 'alone' };

/** The mean red, green and blue of a picture, or of the middle of some cells. */
function colourOf({ data }, cells) {
  const pixels = cells
    ? cells.map(({ row, col }) => {
        const [x, y] = ['x', 'y'].map((axis) =>
          Math.round(
            VIEW.origin[axis] +
              VIEW.scale * ((col + 0.85) * TILTED.across[axis] + (row + 0.5) * TILTED.down[axis]),
          ),
        );
        return y * SIDE + x;
      })
    : upTo(SIDE * SIDE);
  return upTo(3).map(
    (channel) => pixels.reduce((sum, at) => sum + data[4 * at + channel], 0) / pixels.length,
  );
}

describe('the diorama', () => {
  it('changes with each solved word, is another picture when all are, and goes back when the grid is emptied', () => {
    const { shot } = studio();
    let position = start;
    const pictures = [
      start,
      ...puzzle.entries.map((entry) => (position = written(position, entry, true))),
    ].map((each) => shot(each, {}, LAND).data);
    pictures
      .slice(1)
      .forEach((picture, step) =>
        expect(unlike(picture, pictures[step], 20), `word ${step + 1}`).to.be.above(0),
      );
    expect(unlike(pictures.at(-1), pictures[0], 20)).to.be.above(0.01);
    expect(unlike(shot(start, {}, LAND).data, pictures[0])).to.equal(0);
  });

  it('shows depth in a pan: the slabs keep their picture, and the scenery does not', () => {
    const { shot } = studio();
    const moved = (parts) => {
      const [here, there] = [0, 60].map((x) =>
        shot(start, { origin: { x: VIEW.origin.x + x, y: VIEW.origin.y } }, parts),
      );
      return (row, col) => unlike(here.greys(row, col, 0.3), there.greys(row, col, 0.3), 12);
    };
    expect(moved({})(3.5, 1.5)).to.equal(0);
    expect(Math.max(...upTo(5).map((col) => moved(LAND)(-1, col + 0.5)))).to.be.above(0.1);
  });

  it('is arranged anew for another shape of board, once that has kept its size', () => {
    const { shot, scene, gl, draw } = studio();
    shot(start);
    const uploads = (work) => callsTo(gl, ['bufferData'], () => (work(), draw())).length;
    const dragged = () => [300, 400, 500].forEach((width) => shot(start, { box: { width, height: 200 } }));
    expect(uploads(dragged)).to.equal(0);
    expect(uploads(() => expect(scene.advance(performance.now() + 500)).to.equal(false))).to.equal(16);
    expect(uploads(() => shot(start, { box: { width: 505, height: 200 } }))).to.equal(0);
    expect(scene.advance(performance.now())).to.equal(false);
  });

  it('takes the hue and the lightness of the owner’s background, which the slabs do not', () => {
    const { shot, dress } = studio();
    const [usual, teal, cream] = ['rgb(23, 18, 46)', 'rgb(18, 52, 59)', 'rgb(253, 246, 227)'].map(
      (background) => {
        dress({ background });
        return { land: colourOf(shot(start, {}, LAND)), slab: colourOf(shot(start), [{ row: 3, col: 1 }]) };
      },
    );
    expect(teal.land[1] - teal.land[0]).to.be.above(usual.land[1] - usual.land[0] + 15);
    expect(cream.land[1]).to.be.above(usual.land[1] + 50);
    expect([teal.slab, cream.slab]).to.eql([usual.slab, usual.slab]);
  });
});

describe('the resident', () => {
  it('watches the cursor, winces at a wrong word and is glad of a right one, under reduced motion too', () => {
    const { shot } = studio();
    const [entry] = puzzle.entries;
    const looks = [
      shot(start, {}, RESIDENT),
      shot({ ...start, ...cursorOn(puzzle.entries[3], 5) }, {}, RESIDENT),
      shot(written(start, entry, false), { wrong: [entry] }, RESIDENT),
      shot(written(start, entry, true), {}, RESIDENT),
    ].map(({ data }) => data);
    looks.forEach((look, index) =>
      looks.slice(0, index).forEach((other) => expect(unlike(look, other, 40)).to.be.above(0)),
    );
    expect(unlike(shot(start, {}, RESIDENT).data, looks[0])).to.equal(0);
  });

  it('moves at a wrong word, a right one and a win, and is still within five seconds', () => {
    const { shot, scene, photo } = studio();
    const [entry] = puzzle.entries;
    const won = puzzle.entries.reduce((position, each) => written(position, each, true), start);
    for (const [position, wrong] of [
      [written(start, entry, false), [entry]],
      [written(start, entry, true)],
      [won],
    ]) {
      shot(start);
      const before = shot(position, { wrong, calm: false }, RESIDENT).data;
      const now = performance.now();
      scene.advance(now + 1);
      expect(scene.advance(now + 4900)).to.equal(false);
      expect(unlike(photo().data, before)).to.equal(0);

      shot(start, {}, RESIDENT);
      shot(position, { wrong, calm: false }, RESIDENT);
      expect(scene.advance(performance.now() + 120)).to.equal(true);
      expect(unlike(photo().data, before, 40)).to.be.above(0.001);
      scene.advance(performance.now() + 4900);
    }
  });
});

describe('the slabs', () => {
  it('of a wrong word are red and askew, and those of a right one are neither', () => {
    const { shot } = studio();
    const entry = puzzle.entries[1];
    const [wrong, right] = [
      shot(written(start, entry, false), { wrong: [entry] }),
      shot(written(start, entry, true)),
    ];
    const redness = (photo) => colourOf(photo, entry.cells).reduce((red, other) => red - other / 2);
    expect(redness(wrong)).to.be.above(redness(right) + 60);
    expect(unlike(wrong.greys(3.5, 1.5, 0.5), right.greys(3.5, 1.5, 0.5), 25)).to.be.above(0.15);
  });

  it('raise dust as a letter is cut, which is gone in a second, but not for pencil or under reduced motion', () => {
    const { shot, scene, photo } = studio();
    const view = { scale: 60, origin: { x: 20, y: -60 } };
    const cut = (cell, calm) => {
      shot(start, view);
      shot(
        withCells(start, [{ row: 3, col: 1 }], () => ({ text: 'A', locked: false, ...cell })),
        { ...view, calm },
      );
      // The slab has stopped dipping by then.
      scene.advance(performance.now() + 210);
      const during = photo().data;
      expect(scene.advance(performance.now() + 1000)).to.equal(false);
      return unlike(during, photo().data, 40);
    };
    expect(cut({}, false)).to.be.above(0);
    expect([cut({ mark: 'pencil' }, false), cut({}, true)]).to.eql([0, 0]);
  });
});

describe('<creepy-crossword> in 3D', () => {
  it('shows a word as wrong for as long as it is, wherever the player types, but not with no-autocheck', async () => {
    const { game } = await openPage('<creepy-crossword mute no-save></creepy-crossword>', {
      size: DESKTOP,
      pixels: false,
    });
    await solid(game);
    let wrong;
    const show = game.stage.scene.show;
    game.stage.scene.show = function (view, ...rest) {
      wrong = view.wrong?.map(({ number }) => number) ?? [];
      show.call(this, view, ...rest);
    };
    const after = async (keys) => {
      wrong = undefined;
      await type(keys);
      await game.updateComplete;
      await until(() => wrong);
      return wrong;
    };
    await click(cellAt(game, 1, 4));
    game.select(1, 3, 'across');
    expect(await after('sheep')).to.eql(['3']);
    game.select(6, 2, 'across');
    expect(await after('x')).to.eql(['3']);
    game.select(1, 3, 'across');
    expect(await after('sheet')).to.eql([]);
    game.noAutocheck = true;
    game.select(6, 2, 'across');
    expect(await after('spirix')).to.eql([]);
  });

  it('draws back from a large grid to show all of it at the win, and closes in again for a new try', async () => {
    const markup =
      '<creepy-crossword mute no-save no-dialog level="13" style="height: 390px"></creepy-crossword>';
    const { game } = await openPage(markup, { size: { width: 844, height: 390 }, pixels: false });
    await solid(game);
    const boxOf = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect();
    const fits = () =>
      boxOf('.grid').top >= boxOf('.board').top && boxOf('.grid').bottom <= boxOf('.board').bottom;
    expect(fits()).to.equal(false);
    game.reveal('puzzle');
    await until(fits);
    game.reset();
    await until(() => !fits());
  });
});
