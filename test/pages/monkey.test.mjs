/** Random play. `MONKEY_STEPS=3000 MONKEY_SEED=2 node --test test/pages/monkey.test.mjs` is a long run. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../../scripts/typescript/register.mjs';
import { checkBoard, checkSaves, meddle, takePicture } from '../support/monkey.js';
import { atRest, CLASSIC, hosting, reach, TAGS } from '../support/visit.mjs';

/* global window, Element */

const { seededRandom } = await import('../../src/core/random.ts');
const { MONKEY_STEPS = 150, MONKEY_SEED = 1 } = process.env;
const STEPS_A_PICTURE = 75;
const WINDOW = { width: 360, height: 560, hasTouch: true };
const KEYS =
  `Tab Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Backspace Delete KeyA KeyS
  KeyB BracketRight`.split(/\s+/);

const host = hosting();

function actions(page, random) {
  const point = () => [random() * WINDOW.width, random() * WINDOW.height];
  const inPage = () => page.evaluate(meddle, random(), random());
  const key = () => page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
  const click = () => page.mouse.click(...point());
  const tap = () => page.touchscreen.tap(...point());
  async function drag() {
    await page.mouse.move(...point());
    await page.mouse.down();
    await page.mouse.move(...point(), { steps: 2 });
    if (random() < 0.3) await inPage();
    await page.mouse.up();
  }
  async function swipe() {
    const finger = await page.touchscreen.touchStart(...point());
    await finger.move(...point());
    if (random() < 0.3) await inPage();
    await finger.end();
  }
  return [inPage, inPage, inPage, key, key, key, click, click, tap, drag, swipe];
}

/** The scene that all that play has left must be the one that is built afresh from the state. */
async function checkPicture(page, game) {
  const playable = await game.evaluate(async (game) => {
    await game.ready;
    Object.assign(game, { hidden: false, view: 'auto' });
    if (game.state) game.pause?.();
    return game.state !== null;
  });
  if (!playable) return;
  await reach(game);
  await atRest(page);
  const played = await page.evaluateHandle(takePicture);
  // A game that is moved may have other colours, so it builds its scene again.
  await game.evaluate((game) => game.parentNode.append(game));
  await reach(game);
  await atRest(page);
  const fresh = await page.evaluateHandle(takePicture);
  const differing = await page.evaluate(
    (a, b) =>
      a.length === b.length ? a.filter((value, at) => Math.abs(value - b[at]) > 60).length : Infinity,
    played,
    fresh,
  );
  assert.ok(differing < 30, `${differing} colour values differ from a fresh scene's`);
}

for (const tag of TAGS) {
  test(`<${tag}> stands up to ${MONKEY_STEPS} random taps, drags, keys, calls, changes and removals`, async () => {
    const page = await host.visit(
      `${CLASSIC}<style>html { overscroll-behavior: none }</style><body style="margin: 0"><${tag}></${tag}>`,
      { viewport: WINDOW },
    );
    const game = await page.$(tag);
    await game.evaluate((game) => {
      window.game = game;
      // These would leave the page.
      Element.prototype.requestFullscreen = async () => {};
      window.HTMLAnchorElement.prototype.click = () => {};
    });
    const random = seededRandom(`${tag}/${MONKEY_SEED}`);
    const all = actions(page, random);
    for (let step = 1; step <= MONKEY_STEPS; step++) {
      await all[Math.floor(random() * all.length)]();
      assert.equal((await page.evaluate(checkSaves, random())) ?? (await page.evaluate(checkBoard)), null);
      if (step % STEPS_A_PICTURE === 0) await checkPicture(page, game);
    }
  });
}
