import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allPlay,
  atRest,
  boxOf,
  CLASSIC,
  games,
  gamesIn,
  hosting,
  isDrawn,
  MODULES,
  plays,
  reach,
  TAGS,
  twoFrames,
} from '../support/visit.mjs';

/* global document, window, getComputedStyle */

const host = hosting({ shell: true });

/** Where each visible thing in each game is, and how its text is set. */
async function looks(page) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await atRest(page);
  return page.$$eval(TAGS.join(), (all) =>
    all.map((game) => {
      const outer = game.getBoundingClientRect();
      return [...game.shadowRoot.querySelectorAll('.frame, .frame *')]
        .filter((each) => each.checkVisibility())
        .map((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          const { color, font, letterSpacing, wordSpacing, textTransform, textShadow, textAlign } =
            getComputedStyle(each);
          const box = [x - outer.x, y - outer.y, width, height].map(Math.round);
          return [
            each.className,
            box,
            color,
            font,
            letterSpacing,
            wordSpacing,
            textTransform,
            textShadow,
            textAlign,
          ].join();
        });
    }),
  );
}

test("a page's root font size, inherited styles and direction change nothing inside", async () => {
  const markup = CLASSIC + games('view="flat"');
  const expected = await looks(await host.visit(markup));
  const style = `html { font-size: 10px } body { color: red; font: italic 700 31px/3 serif; letter-spacing: 4px;
    word-spacing: 9px; text-transform: uppercase; text-shadow: 0 0 3px red; text-align: right; text-indent: 9px; white-space: pre }`;
  assert.deepEqual(await looks(await host.visit(`<style>${style}</style>${markup}`)), expected);
  assert.deepEqual(await looks(await host.visit(`<body dir="rtl">${markup}`)), expected);
});

for (const [how, style] of [
  ['scaled by a transform', 'transform: scale(0.8) translateX(20px)'],
  ['scaled by zoom', 'zoom: 0.75'],
  ['scrolled in a box', 'height: 560px; margin: 30px 10px; overflow: auto'],
]) {
  test(`${how}, taps land on the right piece`, async () => {
    await allPlay(
      await host.visit(`${CLASSIC}<div style="${style}">${games('style="max-height: 540px"')}</div>`),
    );
  });
}

for (const [where, wrap, show] of [
  [
    'display: none',
    (inner) => `<div id="box" style="display: none">${inner}</div>`,
    (box) => (box.style.display = ''),
  ],
  ['a closed details', (inner) => `<details id="box">${inner}</details>`, (box) => (box.open = true)],
  [
    'a closed dialog',
    (inner) => `<dialog id="box" style="padding: 0">${inner}</dialog>`,
    (box) => box.showModal(),
  ],
]) {
  test(`shown after ${where}, each game draws at the right size`, async () => {
    const page = await host.visit(CLASSIC + wrap(games()));
    await twoFrames(page);
    await page.$eval('#box', show);
    for (const game of await gamesIn(page)) {
      await reach(game);
      const fits = ({ shadowRoot, clientWidth }) => {
        const canvas = shadowRoot.querySelector('canvas');
        return (
          clientWidth >= 280 && canvas.width === canvas.clientWidth && canvas.height === canvas.clientHeight
        );
      };
      await page.waitForFunction(fits, {}, game);
      assert.ok(await isDrawn(game));
    }
  });
}

test('in flex and grid, from 280 to 1600 px and back, the games fit and do not grow', async () => {
  const page = await host.visit(`${CLASSIC}<body style="margin: 0"><main>${games()}</main>`);
  const sizes = () =>
    page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - window.innerWidth,
      boxes: [...document.querySelector('main').children].map(({ offsetWidth, offsetHeight }) => [
        offsetWidth,
        offsetHeight,
      ]),
    }));
  for (const game of await gamesIn(page)) await reach(game);
  for (const layout of [
    'display: flex; flex-wrap: wrap',
    'display: flex; flex-direction: column; align-items: center',
    'display: grid',
  ]) {
    await page.$eval('main', (main, layout) => (main.style.cssText = layout), layout);
    const seen = [];
    for (const [width, height] of [
      [280, 500],
      [1600, 400],
      [500, 280],
      [280, 500],
    ]) {
      await page.setViewport({ width, height });
      await twoFrames(page);
      const settled = await sizes();
      await twoFrames(page);
      assert.deepEqual(await sizes(), settled);
      assert.ok(settled.overflow <= 0, `${layout} overflows at ${width}`);
      for (const [wide, high] of settled.boxes)
        assert.ok(
          wide === width && high <= Math.max(height, 420),
          `${wide} by ${high} at ${width} by ${height}`,
        );
      seen.push(settled);
    }
    assert.deepEqual(seen.at(-1), seen[0]);
  }
});

test('in a long article on a phone, nothing moves or takes the focus, and a swipe over a board scrolls', async () => {
  const text = '<p style="height: 900px">Words</p>';
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.shifts = [];
      new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
        type: 'layout-shift',
      });
    });
  const page = await host.visit(`${MODULES}<input autofocus>${text}${games()}${text}`, {
    viewport: { width: 360, height: 640, hasTouch: true, isMobile: true },
    prepare,
  });
  await page.waitForFunction((tags) => tags.every((tag) => document.querySelector(tag).state), {}, TAGS);
  assert.deepEqual(await page.evaluate(() => [window.scrollY, document.activeElement.localName]), [
    0,
    'input',
  ]);
  const heights = () => page.$$eval(TAGS.join(), (all) => all.map(({ offsetHeight }) => offsetHeight));
  const before = await heights();

  for (const game of await gamesIn(page)) {
    await reach(game);
    const [from, state] = await game.evaluate((game) => [window.scrollY, game.state]);
    const { x, y, height } = await boxOf(game, 'board');
    const finger = await page.touchscreen.touchStart(x, y - height / 8);
    for (let step = 1; step <= 6; step++) await finger.move(x, y - height / 8 - step * 12);
    await page.waitForFunction((from) => window.scrollY > from, {}, from);
    await finger.end();
    assert.deepEqual(await game.evaluate((game) => game.state), state);
  }
  assert.deepEqual(await heights(), before);
  assert.deepEqual(await page.evaluate(() => [window.shifts.length, document.activeElement.localName]), [
    0,
    'input',
  ]);
});

test('in forced colours the games play flat, and at 200% zoom they still fit', async () => {
  const prepare = async (page) => {
    const client = await page.createCDPSession();
    await client.send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
  };
  // A 1280 by 800 window at 200%.
  const page = await host.visit(CLASSIC + games(), {
    prepare,
    viewport: { width: 640, height: 400, deviceScaleFactor: 2 },
  });
  for (const game of await gamesIn(page)) {
    await plays(game, { flat: true });
    const cut = await game.evaluate((game) => {
      const outer = game.getBoundingClientRect();
      const outside = ({ left, top, right, bottom }) =>
        left < outer.left || top < outer.top || right > outer.right + 1 || bottom > outer.bottom + 1;
      const controls = [...game.shadowRoot.querySelectorAll('button, [part~="clue"]')].filter(
        (each) => each.checkVisibility() && !each.closest('.clue-list'),
      );
      return controls
        .filter((each) => outside(each.getBoundingClientRect()))
        .map((each) => each.ariaLabel ?? each.textContent);
    });
    assert.deepEqual(cut, []);
  }
  assert.equal(await page.evaluate(() => window.seen.contexts.size), 0);
});
