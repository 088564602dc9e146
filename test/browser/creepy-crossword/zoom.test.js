import { expect } from '@open-wc/testing';
import { denseGrid, load, puzzleOf } from '../../support/crosswords.js';
import { centreOf, click, keyboard, line, mouse, press, stroke, tap, touch } from '../../support/input.js';
import {
  atRest,
  buttonNamed,
  cellAt,
  DESKTOP,
  openPage,
  part,
  parts,
  PHONE,
  PHONE_ON_ITS_SIDE,
  solid,
  stateOf,
  until,
} from '../../support/page.js';
import { onShow } from '../../support/player.js';

async function open(side, size, view = 'flat') {
  const page = await openPage(
    `<creepy-crossword view="${view}" storage="none" mute></creepy-crossword><div style="height: 3000px"></div>`,
    { size, pixels: false },
  );
  await load(page.game, puzzleOf(denseGrid(side)));
  if (view === 'auto') await solid(page.game);
  await atRest(page);
  return page;
}

const firstCell = (game) => parts(game, 'cell')[0].getBoundingClientRect();
const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

function isOnBoard(game, cell) {
  const [board, box] = [part(game, 'board'), cell].map((each) => each.getBoundingClientRect());
  return (
    box.left >= board.left && box.right <= board.right && box.top >= board.top && box.bottom <= board.bottom
  );
}

/** The cell nearest the middle of the board, of those where two words cross. */
function middleCell(game) {
  const middle = centreOf(part(game, 'board'));
  const { entries, cursor } = stateOf(game);
  const keys = entries.flatMap(({ cells }) => cells.map(({ row, col }) => `${row},${col}`));
  const gap = (cell) => Math.hypot(centreOf(cell).x - middle.x, centreOf(cell).y - middle.y);
  return parts(game, 'cell')
    .map((cell) => ({ cell, key: cell.dataset.cell, gap: gap(cell) }))
    .sort((a, b) => a.gap - b.gap)
    .find(({ key }) => key !== `${cursor.row},${cursor.col}` && keys.indexOf(key) !== keys.lastIndexOf(key));
}

async function expectTapLands(page, point = tap) {
  await atRest(page);
  const { cell, key } = middleCell(page.game);
  await point(cell);
  const { row, col } = page.game.state.cursor;
  expect(`${row},${col}`).to.equal(key);
  await atRest(page);
  return cell;
}

/** The finger rests before it lifts, so that the page is not flung. */
function swipe(from, right, down) {
  const path = stroke(line(from, shifted(from, right, down), 4));
  const now = Date.now() / 1000;
  return touch(...path.map((step) => [...step, now]), ['touchEnd', [], now + 0.5]);
}

function pinch(centre, from, to) {
  const fingers = (gap) => [-1, 1].map((side, id) => ({ id, ...shifted(centre, (side * gap) / 2, 0) }));
  const moves = [1, 2, 3].map((step) => ['touchMove', fingers(from + ((to - from) * step) / 3)]);
  return touch(['touchStart', fingers(from)], ...moves, ['touchEnd', []]);
}

const wheel = ({ x, y }, deltaY) => mouse(['move', x, y], ['wheel', { deltaY }]);

for (const view of ['auto', 'flat']) {
  for (const size of [PHONE, PHONE_ON_ITS_SIDE]) {
    describe(`a 21 by 21 crossword, view="${view}", at ${size.width} by ${size.height}`, () => {
      it('a tap selects, a second switches, one finger pans, two zoom, and a tap after each lands', async () => {
        const page = await open(21, size, view);
        const { game, window } = page;
        const middle = centreOf(part(game, 'board'));
        expect(firstCell(game).height).to.be.at.least(24);

        const cell = await expectTapLands(page);
        const { direction } = game.state.cursor;
        await tap(cell);
        expect(game.state.cursor.direction).to.not.equal(direction);
        await atRest(page);

        const [cursor, before] = [stateOf(game).cursor, firstCell(game)];
        await swipe(shifted(middle, 30, 30), -50, -60);
        await atRest(page);
        expect(before.top - firstCell(game).top).to.be.within(55, 65);
        expect([stateOf(game).cursor, window.scrollY]).to.eql([cursor, 0]);
        await expectTapLands(page);

        const chosen = stateOf(game).cursor;
        await pinch(middle, 80, 160);
        await atRest(page);
        expect(firstCell(game).width / before.width).to.be.within(1.9, 2.1);
        expect(stateOf(game).cursor).to.eql(chosen);
        await expectTapLands(page);

        await pinch(middle, 300, 30);
        await atRest(page);
        expect(parts(game, 'cell').every((each) => isOnBoard(game, each))).to.equal(true);
      });
    });
  }
}

describe("a crossword's camera", () => {
  it('leaves a swipe and the wheel to the page until the game is tapped', async () => {
    const { game, window } = await open(21, PHONE);
    const offset = () => firstCell(game).top - game.getBoundingClientRect().top;
    const [before, { width }] = [offset(), firstCell(game)];
    await wheel(centreOf(part(game, 'board')), 40);
    await until(() => window.scrollY === 40);
    await swipe(centreOf(part(game, 'board')), 0, -80);
    await until(() => window.scrollY > 80);
    expect([offset(), firstCell(game).width]).to.eql([before, width]);
  });

  it('leaves them to the page whenever the whole grid fits, but still takes a pinch', async () => {
    const page = await open(9, PHONE);
    const { game, window } = page;
    await expectTapLands(page);
    const { width } = firstCell(game);
    await wheel(centreOf(part(game, 'board')), 40);
    await until(() => window.scrollY === 40);
    await swipe(centreOf(part(game, 'board')), 0, -80);
    await until(() => window.scrollY > 80);
    expect(firstCell(game).width).to.equal(width);
    await pinch(centreOf(part(game, 'board')), 80, 160);
    await until(() => firstCell(game).width > width * 1.9);
  });

  it('zooms by the wheel about the pointer, and pans by a drag, without scrolling the page', async () => {
    const page = await open(35, DESKTOP);
    const { game, window } = page;
    const cell = await expectTapLands(page, click);
    const [spot, { width }] = [centreOf(cell), firstCell(game)];
    await wheel(spot, -100);
    await until(() => firstCell(game).width > width * 1.2);
    expect(centreOf(cell).y).to.be.closeTo(spot.y, 1);
    const before = firstCell(game);
    await mouse(['down'], ['move', spot.x, spot.y - 90, { steps: 3 }], ['up']);
    await atRest(page);
    expect(before.top - firstCell(game).top).to.be.closeTo(90, 1);
    await expectTapLands(page, click);
    expect(window.scrollY).to.equal(0);
  });

  it("takes a trackpad's pinch, which is the wheel with Control", async () => {
    const page = await open(9, DESKTOP);
    const cell = await expectTapLands(page, click);
    const { width } = firstCell(page.game);
    await keyboard(['down', 'Control']);
    await wheel(centreOf(cell), -20);
    await keyboard(['up', 'Control']);
    await until(() => firstCell(page.game).width > width * 1.1);
  });

  it('zooms by its buttons within bounds, and a tap on a grid too small to work in zooms back', async () => {
    const page = await open(35, PHONE);
    const { game } = page;
    const button = (name) => onShow(game, () => buttonNamed(game, name));
    const usual = firstCell(game).width;
    game.select(20, 20);
    const zoomIn = await button('Zoom in');
    await click(zoomIn, zoomIn, zoomIn, zoomIn, zoomIn);
    await atRest(page);
    expect([Math.round(firstCell(game).width), zoomIn.ariaDisabled]).to.eql([96, 'true']);
    expect(isOnBoard(game, cellAt(game, 20, 20))).to.equal(true);
    await click(await button('Zoom out'), buttonNamed(game, 'Close'));
    await expectTapLands(page);
    expect(firstCell(game).width).to.be.closeTo(96 / 1.4, 0.1);
    await click(await button('Fit the grid'));
    const zoomOut = await button('Zoom out');
    await atRest(page);
    expect([parts(game, 'cell').every((each) => isOnBoard(game, each)), zoomOut.ariaDisabled]).to.eql([
      true,
      'true',
    ]);
    await press('Escape');
    const cell = await expectTapLands(page, click);
    expect([Math.round(firstCell(game).width), isOnBoard(game, cell)]).to.eql([Math.round(usual), true]);
  });

  it('keeps the whole active word in view', async () => {
    const page = await open(21, PHONE_ON_ITS_SIDE);
    const { game } = page;
    await expectTapLands(page);
    game.select(17, 17, 'down');
    await press('[');
    await atRest(page);
    const active = parts(game, 'cell').filter((cell) => cell.matches('.active'));
    expect(active.map((cell) => isOnBoard(game, cell)))
      .to.include(true)
      .and.not.include(false);
  });

  it('a double-click that moves the camera still switches its own cell', async () => {
    const page = await open(35, PHONE);
    const { game } = page;
    const cell = parts(game, 'cell').findLast(
      (each) => each.dataset.cell.startsWith('8,') && isOnBoard(game, each),
    );
    const before = centreOf(cell);
    await mouse(['move', before.x, before.y], ['down'], ['up']);
    const { cursor } = stateOf(game);
    await atRest(page);
    expect(before.x - centreOf(cell).x).to.be.above(30);
    await mouse(['down', { clickCount: 2 }], ['up', { clickCount: 2 }]);
    expect(stateOf(game).cursor).to.eql({
      ...cursor,
      direction: cursor.direction === 'down' ? 'across' : 'down',
    });
  });
});
