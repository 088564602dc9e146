/** Random play. With `MONKEY_LENGTH=30 MONKEY_SEED=2` in the environment it is another run, 30 times as long. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../src/core/random.ts';
import {
  approach,
  checkBoard,
  checkSaves,
  findControl,
  hadNearSize,
  meddle,
  prepare,
  rampage,
  standing,
  takePicture,
  watchBoard,
} from '../support/monkey.js';
import { sample } from '../support/puzzle-files.mjs';
import { atRest, classicOf, hosting, reach, TAGS, twoFrames } from '../support/visit.mjs';

const { MONKEY_LENGTH = 1, MONKEY_SEED = 1 } = process.env;
const STEPS_A_PICTURE = 60;
/** In pixels. A graveyard keeps its arrangement through a smaller resize, so as not to jump about. */
const LEAST_RESIZE = 12;
const STEPS_A_TURN = 3;
const STEPS_A_BURST = 12;
const TURNS = 2 * MONKEY_LENGTH;
const WINDOW = { width: 360, height: 560, hasTouch: true };
const KEYS =
  `Tab Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Backspace Delete KeyA KeyS
  KeyB BracketRight Slash Home End`.split(/\s+/);

const host = hosting();

const LONG_LIST = Array.from(
  { length: 24 },
  (_, at) => `ea${'bcdfghjklmnpqrstvwxzaiou'[at]}e: Word ${at}`,
).join('\n');
/** The tag, attributes and content of each game that is played in two tabs, and a letter that it takes. */
const IN_TWO_TABS = {
  'the tiles, with their variants and lesson': ['the-black', 'level="11" last-level="13"'],
  'a tile daily': ['the-black', 'seed="daily"'],
  'the box, with its studio and pins': ['whitney-box', ''],
  "a box with a friend's recording": ['whitney-box', 'recording="wb1-MAAg3LghHfo8xg" last-level="2"'],
  'the graveyards, with their map': ['creepy-crossword', 'level="12"'],
  'an exercise in another alphabet': [
    'creepy-crossword',
    'theme="paper" hand-in word-bank solution-word="ні"',
    'кіт: Cat\nкінь: Horse\nніч: Night',
    'ж',
  ],
  'a daily list': ['creepy-crossword', 'theme="paper" seed="daily"', LONG_LIST],
  'a series': ['creepy-crossword', 'theme="paper" series="/own/series"'],
};

/** A series of which the third issue is missing. */
function addSeries({ add }) {
  const files = [
    add(sample('owlet.puz'), 'text/plain'),
    add(sample('pictures.csv'), 'text/plain'),
    '/gone',
    add(sample('owlet.ipuz'), 'text/plain'),
  ];
  const dates = ['2031-01-03', '2031-01-06', '2031-01-08', '2031-01-09'];
  return add(JSON.stringify(dates.map((date, at) => ({ date, src: files[at] }))), 'application/json');
}

/** Gives a way to open tabs of one page, in one browser. */
function tabsOf(tag, attributes = '', content = '') {
  const series = addSeries(host.site);
  const address = host.site.addPage(
    `${classicOf(tag)}<style>html { overscroll-behavior: none }</style><body style="margin: 0">
    <${tag} data-game ${attributes.replace('/own/series', series)}>${content}<p slot="ending" hidden>The end</p></${tag}>`,
  );
  return (beside) =>
    host.visit(address, {
      viewport: WINDOW,
      context: beside?.browserContext(),
      prepare: async (page) => {
        await page.evaluateOnNewDocument([meddle, findControl, checkBoard].join(';'));
        await page.evaluateOnNewDocument(prepare, series);
      },
    });
}

function actions(page, random, sameProgress) {
  const point = () => [random() * WINDOW.width, random() * WINDOW.height];
  const inPage = () => page.evaluate(meddle, random(), random(), sameProgress);
  const key = () => page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
  const click = () => page.mouse.click(...point());
  const tap = () => page.touchscreen.tap(...point());
  async function control() {
    const found = await page.evaluate(findControl, random());
    // A dialog takes a quick second click in one place for part of the first.
    await page.keyboard.press('Shift');
    if (found) await page.mouse.click(found.x, found.y);
  }
  /** Real input waits for frames. This goes many screens deep in the same time. */
  const burst = async () =>
    assert.equal(
      await page.evaluate(rampage, Array.from({ length: 3 * STEPS_A_BURST }, random), sameProgress),
      null,
    );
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
  const all = [
    control,
    control,
    control,
    inPage,
    inPage,
    ...Array(sameProgress ? 5 : 1).fill(burst),
    key,
    key,
    key,
    click,
    tap,
    drag,
    swipe,
  ];
  return async () => {
    const action = all[Math.floor(random() * all.length)];
    await action();
    assert.equal(await page.evaluate(checkBoard), null);
  };
}

/** The scene that all that play has left must be the one that is built afresh from the state. */
async function checkPicture(page, game, tag) {
  const playable = await game.evaluate(async (game) => {
    await game.ready;
    Object.assign(game, { hidden: false, view: 'auto' });
    if (game.theme === 'paper') game.removeAttribute('theme');
    if (game.state) game.pause?.();
    return game.state !== null;
  });
  if (!playable) return;
  await reach(game);
  await atRest(page);
  if (tag === 'creepy-crossword' && (await page.evaluate(hadNearSize, LEAST_RESIZE))) {
    // It may rightly be arranged for that other size, so a real resize has it arranged for this one.
    for (const width of ['200px', await game.evaluate(({ style }) => style.width)]) {
      await game.evaluate(({ style }, width) => (style.width = width), width);
      await atRest(page);
    }
  }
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
  test(`<${tag}> stands up to random taps, drags, keys, calls, changes and removals`, async () => {
    const page = await tabsOf(tag)();
    const game = await page.$(tag);
    await page.evaluate(watchBoard);
    const random = seededRandom(`${tag}/${MONKEY_SEED}`);
    const act = actions(page, random);
    for (let step = 1; step <= STEPS_A_PICTURE * MONKEY_LENGTH; step++) {
      await act();
      assert.equal(await page.evaluate(checkSaves, random()), null);
      if (step % STEPS_A_PICTURE === 0) await checkPicture(page, game, tag);
    }
  });
}

/** Escape leads out of any dialog, and then a key makes a move. Says whether there was a move to make. */
async function moveOn(page, tag, letter) {
  const hasDialog = () =>
    page.$eval(tag, async (game) => {
      await game.ready;
      const dialog = game.shadowRoot.querySelector('[part~="dialog"]');
      if (dialog && !dialog.matches(':focus-within')) dialog.querySelector('button').focus();
      return dialog && dialog.textContent;
    });
  for (let presses = 0, text; (text = await hasDialog()); presses++) {
    assert.ok(presses < 3, `Escape does not close: ${text}`);
    await page.keyboard.press('Escape');
  }
  await page.$eval(tag, (game) => game.state && game.pause?.());
  if (!(await page.evaluate(approach))) return false;
  const before = await page.evaluate(standing);
  if (tag === 'creepy-crossword') {
    const session = await page.createCDPSession();
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key: letter, text: letter });
    await session.detach();
  } else await page.keyboard.press(tag === 'the-black' ? 'Enter' : 'PageUp');
  assert.notDeepEqual((await page.evaluate(standing)).work, before.work, 'A key makes a move.');
  return true;
}

const pass = (tab, minutes) =>
  tab.evaluate((minutes) => (localStorage.minutes = Number(localStorage.minutes ?? 0) + minutes), minutes);

/** Storage reaches another tab a little later, and in order. */
async function turnTo(tab, from) {
  await tab.bringToFront();
  const mark = await from.evaluate(() => (localStorage.mark = `${Math.random()}`));
  await tab.waitForFunction((mark) => localStorage.mark === mark, { polling: 20 }, mark);
  await twoFrames(tab);
}

for (const [name, [tag, attributes, content, letter = 'q']] of Object.entries(IN_TWO_TABS)) {
  test(`in two tabs, random play of ${name} never sticks, and loses no work and no win`, async () => {
    const open = tabsOf(tag, `view="flat" mute ${attributes}`, content);
    const older = await open();
    const tabs = [await open(older), older];
    const random = seededRandom(`${name}/${MONKEY_SEED}`);
    /** What has been solved, by variant. */
    let wins = {};
    async function look(tab) {
      const now = await tab.evaluate(standing);
      if (now.startedOver) wins = {};
      if (!now.puzzle) return now;
      const lost = (wins[now.variant] ?? []).filter((each) => !now.solved.includes(each));
      assert.deepEqual(lost, [], 'Wins were lost.');
      wins[now.variant] = now.solved;
      return now;
    }

    for (let turn = 0; turn < TURNS; turn++) {
      const [tab, other] = tabs;
      const act = actions(tab, random, true);
      for (let steps = 1 + 2 * STEPS_A_TURN * random(); steps >= 1; steps--) {
        await act();
        await look(tab);
      }
      // Days are told apart by the minute of their last move.
      await pass(tab, 1);
      const moved = await moveOn(tab, tag, letter);
      const left = await look(tab);
      const choice = random();
      await turnTo(other, tab);
      if (choice < 0.4) await other.reload();
      const found = await look(other);
      // A tab that stayed open may keep to another day. A reload goes to the last move, in the variant last chosen.
      if (moved && ((choice < 0.4 && found.variant === left.variant) || found.puzzle === left.puzzle))
        assert.deepEqual([found.puzzle, found.work], [left.puzzle, left.work]);
      if (choice > 0.85) await pass(other, 24 * 60);
      tabs.reverse();
    }
  });
}
