/** The crossword as an editor and a teacher would set it, on a real phone's and a real desktop's terms. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { moduleOf } from '../support/costs.mjs';
import { denseGrid, puzzleOf } from '../support/crosswords.js';
import { ROOT } from '../../scripts/run.mjs';
import { atRest, hosting, reach, twoFrames } from '../support/visit.mjs';
import { AMERICAN, CRYPTIC, ipuzOf, WORKSHEET } from '../support/whole-puzzles.js';

/* global document, window */

const phone = (width, height) => ({ width, height, hasTouch: true, isMobile: true });
const PHONE = phone(390, 844);
const DESKTOP = { width: 1280, height: 800 };
const HEADING = '<h1 style="height: 200px; margin: 0">Our puzzle</h1>';
const ARTICLE = '<div style="height: 3000px">Our article</div>';

const host = hosting({ shell: true });

/** A page with one crossword, and a player who has only the device's own input. */
async function visit(attributes, viewport, { text, before = '', after = '' } = {}) {
  const src = text ? `src="${host.site.add(text, 'text/plain; charset=utf-8')}"` : '';
  const markup = `<body style="margin: 0">${moduleOf('creepy-crossword')}${before}<creepy-crossword mute ${src} ${attributes}></creepy-crossword>${after}`;
  const page = await host.visit(markup, { viewport });
  await page.evaluate(async () => {
    await window.customElements.whenDefined('creepy-crossword');
    window.game = document.querySelector('creepy-crossword');
    window.all = (selector) =>
      [...window.game.shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    window.heard = [];
    for (const type of ['game-win', 'game-submit'])
      document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    await window.game.ready;
  });
  await twoFrames(page);
  const boxes = (selector) =>
    page.evaluate(
      (selector) => window.all(selector).map((each) => each.getBoundingClientRect().toJSON()),
      selector,
    );
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const point = (box) =>
    viewport.hasTouch ? page.touchscreen.tap(...middle(box)) : page.mouse.click(...middle(box));
  const press = async (selector, index = 0) => {
    await page.waitForFunction(
      (selector) =>
        window.all(selector).length > 0 &&
        window.all('.dialog').every((each) => each.getAnimations().length === 0),
      {},
      selector,
    );
    await point((await boxes(selector)).at(index));
    await twoFrames(page);
  };
  const type = async (letters) => {
    if (!viewport.hasTouch) return page.keyboard.type(letters.toLowerCase());
    const [names, keys] = [
      await page.evaluate(() => window.all('[part~="key"]').map(({ dataset }) => dataset.key)),
      await boxes('[part~="key"]'),
    ];
    for (const letter of letters.toUpperCase()) await point(keys[names.indexOf(letter)]);
  };
  const texts = (selector) =>
    page.evaluate(
      (selector) => window.all(selector).map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
      selector,
    );
  const state = () => page.evaluate(() => window.game.state);
  const heard = () => page.evaluate(() => window.heard);
  return { page, boxes, middle, press, type, texts, state, heard };
}

const isWithin = (box, { left = 0, top = 0, width, height }) =>
  box.left >= left - 1 &&
  box.top >= top - 1 &&
  box.right <= left + width + 1 &&
  box.bottom <= top + height + 1;
const overlap = (a, b) =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) + 1 &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 1;

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a cryptic with explanations is played to the end on paper, on a ${device}`, async () => {
    const { press, type, texts, state, heard } = await visit('theme="paper"', viewport, CRYPTIC);
    const explanations = () => texts('[part="explanation"], .why');
    await press('[part="clue"]');
    await type('fullhouse');
    assert.deepEqual([(await state()).score.solved, await explanations()], [0, []]);
    await press('[aria-label="Previous clue"]');
    await press(viewport.hasTouch ? '[aria-label="Help"]' : '[aria-label="Choose what to check"]');
    await press('.dialog .action', 1);
    assert.match((await explanations()).join(), /a poker hand, and every seat sold$/);
    await press('[aria-label="Next clue"]');
    await type(CRYPTIC.answers.slice(1).join(''));
    assert.deepEqual((await state()).score, { solved: 32, unaided: 32, total: 32 });
    assert.deepEqual([(await heard()).length, await texts('#dialog-title')], [1, ['Puzzle complete']]);
  });

  test(`an American 21×21 is played to the end on paper, on a ${device}`, async () => {
    const { press, type, state, heard } = await visit('theme="paper"', viewport, AMERICAN);
    await press('[part="clue"]');
    const { entries } = await state();
    await type(AMERICAN.answers.filter((_, index) => entries[index].direction === 'across').join(''));
    // The letters that no Across answer has.
    for (let now = await state(); !now.won; now = await state()) {
      const { row, col } = now.cursor;
      await type(AMERICAN.puzzle.cells[row][col].answer);
    }
    assert.deepEqual([(await state()).score.unaided, (await heard()).length], [entries.length, 1]);
  });

  test(`a French picture worksheet is played to the end and handed in, on a ${device}`, async () => {
    const { page, press, type, texts, state, heard } = await visit(
      `${WORKSHEET.attributes} view="flat"`,
      viewport,
      WORKSHEET,
    );
    assert.deepEqual(await texts('[part="word-bank"] li'), [
      'ARBRE',
      'ARC-EN-CIEL',
      'BATEAU',
      'ÉTOILE',
      'LUNE',
      'MAISON',
      'SOLEIL',
    ]);
    await press('.clue-bar img');
    assert.ok(await page.evaluate(() => window.all('.dialog img')[0].clientHeight > 250));
    await press('.dialog [aria-label="Close"]');
    await press('[part="clue"]');
    for (let word = 1; !(await state()).won; word++) {
      const [alt, drawn] = await page.evaluate(() =>
        window.all('.clue-bar img').flatMap((image) => [image.alt, image.naturalWidth > 0]),
      );
      assert.ok(drawn);
      await type(WORKSHEET.answers[alt].normalize('NFD').replace(/[^a-z]/g, ''));
      await twoFrames(page);
      assert.equal((await texts('[part="word-bank"] s')).length, word);
    }
    assert.equal((await texts('[part="solution-word"] b')).join(''), 'NATURE');
    await press('.dialog .primary');
    const [, submitted] = await heard();
    assert.deepEqual([submitted.type, submitted.score], ['game-submit', { solved: 7, unaided: 7, total: 7 }]);
    assert.match(submitted.rows.join(), /SOLEIL/);
  });
}

test('paper fetches no three, no scenery and no puns', async () => {
  const { page, press, type } = await visit('theme="paper"', PHONE, CRYPTIC);
  await press('[part="cell"]');
  await type('f');
  await page.waitForNetworkIdle();
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const code = fetched
    .filter((path) => path.startsWith('/dist/'))
    .map((path) => readFileSync(ROOT + path, 'utf8'))
    .join();
  assert.deepEqual(
    ['Check as I type', 'BOOBERRY', 'toadstool', 'gl_FragColor'].map((text) => code.includes(text)),
    [true, false, false, false],
  );
  assert.equal(await page.evaluate(() => window.seen.contexts.size), 0);
});

for (const theme of ['paper', 'fang-hollow']) {
  test(`on a desktop in ${theme} a 15×15 has cells of 38 px and no keys, and both lists follow the cursor`, async () => {
    const { page, boxes, press } = await visit(`theme="${theme}"`, DESKTOP, CRYPTIC);
    await reach(await page.$('creepy-crossword'), { flat: theme === 'paper' });
    await atRest(page);
    const [board] = await boxes('[part="board"]');
    const cells = await boxes('[part="cell"]');
    const pitch = (cells.at(-1).top - cells[0].top - 14 * (cells[1].top - cells[0].top)) / 14;
    assert.ok(pitch >= 38 && cells[0].width >= 38, `${cells[0].width} by ${pitch}`);
    assert.deepEqual([cells.every((cell) => isWithin(cell, board)), await boxes('[part="key"]')], [true, []]);
    await press('[part="cell"]', -1);
    const [lists, clues] = [await boxes('.clue-group'), await boxes('.current, .crossing')];
    assert.deepEqual(
      lists.map((list, index) => isWithin(list, DESKTOP) && isWithin(clues[index], list)),
      [true, true],
    );
  });
}

test('a phone shows four tools, and under a heading a tap brings the grid, the clue and every key into view', async () => {
  const viewport = phone(390, 664);
  const { page, boxes, press } = await visit('view="flat"', viewport, { before: HEADING, after: ARTICLE });
  const names = await page.evaluate(() => window.all('button:not(.key)').map(({ ariaLabel }) => ariaLabel));
  assert.deepEqual(names, ['Level 1: menu', 'Previous clue', 'Next clue', 'Clues', 'Pencil', 'Help', 'More']);
  const inView = async () =>
    (await boxes('[part="cell"], [part="clue"], [part="key"]')).every((box) => isWithin(box, viewport));
  assert.deepEqual([await inView(), await page.evaluate(() => window.scrollY)], [false, 0]);
  await press('[part="cell"]');
  assert.equal(await inView(), true);
});

test('a 15×15 on paper shows whole on a phone under its browser’s bars', async () => {
  const { boxes } = await visit('theme="paper"', phone(390, 664), CRYPTIC);
  const [[board], cells] = [await boxes('[part="board"]'), await boxes('[part="cell"]')];
  assert.ok(cells.every((cell) => isWithin(cell, board) && cell.height >= 24));
});

for (const [width, height, attributes, text] of [
  [802, 293, ''],
  [568, 270, 'hand-in'],
  [802, 293, 'answer-lang="sv"', 'älg: Elk\ngås: Goose'],
]) {
  test(`at ${width}×${height} ${attributes} every key and tool can be reached`, async () => {
    const { boxes } = await visit(`view="flat" ${attributes}`, phone(width, height), { text });
    const buttons = await boxes('button');
    assert.ok(buttons.length > 30);
    for (const [index, box] of buttons.entries())
      assert.ok(
        isWithin(box, { width, height }) &&
          box.height >= 44 &&
          !buttons.slice(0, index).some((other) => overlap(box, other)),
      );
    assert.ok((await boxes('[part="board"]'))[0].height >= 48);
  });
}

test('a thumb that slides within a key types it', async () => {
  const { page, boxes, middle, state } = await visit('view="flat"', PHONE, { after: ARTICLE });
  const [x, y] = middle((await boxes('[data-key="S"]'))[0]);
  await page.touchscreen.touchStart(x - 8, y - 10);
  await page.touchscreen.touchMove(x + 8, y + 10);
  await page.touchscreen.touchEnd();
  assert.equal((await state()).cells[1][3].text, 'S');
});

for (const [what, after, pans] of [
  ['with nothing to scroll, a swipe pans and a key types before any tap', '', true],
  ['that scrolls, neither is taken before a tap', ARTICLE, false],
]) {
  test(`on a page ${what}`, async () => {
    const { page, boxes, state } = await visit('theme="paper"', PHONE, { ...AMERICAN, after });
    const corner = async () => (await boxes('[part="cell"]'))[0].left;
    const before = await corner();
    await page.keyboard.press('q');
    assert.equal((await state()).cells[0][0].text, pans ? 'Q' : '');
    await page.evaluate(() => document.activeElement.blur());
    await page.touchscreen.touchStart(300, 400);
    for (let step = 1; step <= 6; step++) await page.touchscreen.touchMove(300 - 20 * step, 400 - 25 * step);
    await page.touchscreen.touchEnd();
    await twoFrames(page);
    assert.deepEqual(
      [(await corner()) < before - 80, await page.evaluate(() => window.scrollY > 0)],
      [pans, !pans],
    );
  });
}

for (const viewport of [PHONE, phone(844, 390), DESKTOP]) {
  test(`${viewport.width} wide, a message covers no tool, and the button after a win no cell`, async () => {
    const { page, boxes, press } = await visit('view="flat"', viewport);
    await page.evaluate(() => (window.game.type('sheexbooberrx'), window.game.check()));
    await page.waitForFunction(() => window.all('.toast').length > 0);
    const [toast] = await boxes('.toast');
    assert.deepEqual(
      (await boxes('.tools button, .switches button, .level')).filter((box) => overlap(box, toast)),
      [],
    );
    await page.emulateMediaType('print');
    assert.deepEqual(await boxes('.toast'), []);
    await page.emulateMediaType('screen');
    await page.evaluate(() => window.game.reveal('puzzle'));
    await press('.dialog [aria-label="Close"]');
    assert.equal(overlap((await boxes('[part="next"]'))[0], (await boxes('[part="board"]'))[0]), false);
  });
}

test('in forced colours, a message and the pencil that is in use can be read on paper', async () => {
  const { page, press } = await visit('theme="paper"', DESKTOP);
  const client = await page.createCDPSession();
  await client.send('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value: 'active' }] });
  await press('[part="pencil"]');
  await press('[part="check"]');
  await page.waitForFunction(() => window.all('.toast').length > 0);
  const inks = await page.evaluate(() =>
    window.all('.toast, [part="pencil"]').map((each) => window.getComputedStyle(each).color),
  );
  assert.deepEqual(inks, ['rgb(0, 0, 0)', 'rgb(0, 0, 0)']);
});

const pagesIn = (pdf) =>
  Buffer.from(pdf)
    .toString('latin1')
    .match(/\/Type\s*\/Page\b/g).length;

test('the menu prints a worksheet and its key without the page, and changes no game', async () => {
  const { page, press, type } = await visit(`${WORKSHEET.attributes} theme="paper"`, PHONE, {
    ...WORKSHEET,
    after: ARTICLE,
  });
  await page.evaluate(() => (window.print = () => (window.printed = (window.printed ?? 0) + 1)));
  await type('xy');
  const work = () => page.evaluate(() => [window.game.state, JSON.parse(window.game.save()).hints]);
  const before = await work();
  const sheets = [];
  for (const [index, name] of ['Print', 'Print the answers'].entries()) {
    await press('[aria-label="More"]');
    await press(`[aria-label="${name}"]`);
    await page.waitForFunction((count) => window.printed === count, {}, index + 1);
    sheets.push(
      await page.evaluate(() =>
        document.querySelector('parlour-sheet').shadowRoot.textContent.replace(/\s+/g, ' '),
      ),
    );
    assert.equal(pagesIn(await page.pdf({ format: 'a4' })), 1);
  }
  assert.deepEqual(
    sheets.map((text) => ['Name', 'ARC-EN-CIEL', 'Answer key', 'X'].filter((each) => text.includes(each))),
    [['Name', 'ARC-EN-CIEL'], ['Answer key']],
  );
  assert.deepEqual(await work(), before);
});

test('the browser’s own Print gives a 15×15 and its 78 clues one sheet', async () => {
  const grid = puzzleOf(denseGrid(15), { title: 'Tuesday' });
  const entries = grid.entries.map((entry, index) => ({
    ...entry,
    clue: 'What a clue of the usual length might say'.slice(0, 16 + (index % 26)),
  }));
  assert.ok(entries.length >= 78);
  for (const theme of ['paper', 'boo-hill']) {
    const { page } = await visit(`theme="${theme}" view="flat"`, DESKTOP, {
      text: ipuzOf({ ...grid, entries }),
    });
    const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
    for (const format of ['a4', 'letter']) assert.equal(pagesIn(await page.pdf({ format, margin })), 1);
  }
});
