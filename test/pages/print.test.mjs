import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { denseGrid, puzzleOf } from '../support/crosswords.js';
import { drawingsIn, pagesIn, printingScript } from '../support/printing.mjs';
import { newspaper, sheetOf, SHEETS } from '../support/sheets.mjs';
import { launchChromium, startSite } from '../support/site.mjs';

/* global document, window, getComputedStyle, printFrom */

const GAME = '<div id="game"></div>';
const PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';

let browser, site, script;
/** A file with this body is never answered. */
const STALLED = 'never sent';
before(async () => {
  browser = await launchChromium({ shell: true });
  site = await startSite((file) => (file.body === STALLED ? new Promise(() => {}) : file));
  script = `<script src="${site.add(await printingScript(), 'text/javascript')}"></script>`;
});
after(async () => {
  await browser?.close();
  site?.close();
});

/** Opens a page whose `print()` only counts its calls, and fires the `events` that a browser would within it. */
async function open(t, markup = GAME, { headers, events = [], viewport } = {}) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  if (viewport) await page.setViewport(viewport);
  await page.goto(site.addPage(markup + script, headers));
  await page.evaluate((events) => {
    window.calls = 0;
    window.print = () => {
      window.calls++;
      for (const type of events) window.dispatchEvent(new Event(type));
    };
  }, events);
  return page;
}

const print = (page, sheet) =>
  page.evaluate((sheet) => printFrom(document.querySelector('#game'), sheet), sheet);
const textsOf = (page, selector) =>
  page.$$eval(`parlour-sheet >>> ${selector}`, (all) =>
    all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
  );
const valuesOf = (page, selector, name) =>
  page.$$eval(
    `parlour-sheet >>> ${selector}`,
    (all, name) => all.map((each) => each.getAttribute(name)),
    name,
  );
/** How many sheets and style sheets the document holds. */
const traces = (page) =>
  page.evaluate(() => [
    document.querySelectorAll('parlour-sheet').length,
    document.adoptedStyleSheets.length,
  ]);
const drawn = async (page) =>
  drawingsIn(await page.pdf({ format: 'a4', printBackground: true, tagged: false }));

/** A cell's side in millimetres, the clues' type in points, and how many clues the grid overlaps. */
const measures = (page, { puzzle }) =>
  page.$eval(
    'parlour-sheet',
    ({ shadowRoot }, width) => {
      const grid = shadowRoot.querySelector('.grid').getBoundingClientRect();
      const clues = [...shadowRoot.querySelectorAll('.clue')];
      const boxes = clues.map((clue) => clue.getBoundingClientRect());
      return {
        cell: (grid.width / width / 96) * 25.4,
        type: Math.round(parseFloat(getComputedStyle(clues[0]).fontSize) * 7.5) / 10,
        overlaps: boxes.filter(
          (box) =>
            box.left < grid.right && box.right > grid.left && box.top < grid.bottom && box.bottom > grid.top,
        ).length,
      };
    },
    puzzle.width,
  );

for (const [name, clues, leastCell, leastType] of [
  ['daily', 78, 8, 8.5],
  ['sunday', 140, 5, 8],
  ['cryptic', 28, 8, 9],
  ['crypticKey', 28, 6, 8],
  ['list', 30, 6, 8],
  ['wideList', 30, 5.5, 8],
  ['pictures', 12, 9, 9],
  ['marked', 5, 19, 14],
]) {
  test(`the ${name} sheet fills one page of A4 or Letter, with its ${clues} clues in order`, async (t) => {
    const page = await open(t);
    const sheet = SHEETS[name];
    for (const format of ['a4', 'letter']) {
      await print(page, sheet);
      const { cell, type, overlaps } = await measures(page, sheet);
      assert.ok(cell >= leastCell && type >= leastType, `${cell} mm and ${type} pt`);
      assert.equal(overlaps, 0);
      const numbers = await textsOf(page, '.clue > b');
      assert.equal(numbers.length, clues);
      assert.deepEqual(
        numbers,
        sheet.puzzle.entries.map(({ number }) => number),
      );
      assert.equal(pagesIn(await page.pdf({ format })), 1, format);
    }
  });
}

test('a bigger puzzle runs on, with the whole grid on the first page', async (t) => {
  const page = await open(t);
  await print(page, newspaper(denseGrid(27), 'Jumbo'));
  const pages = await drawn(page);
  assert.equal(pages.length, 3);
  // Only the grid has lines to points at whole hundreds.
  const cells = pages.map((drawing) => (drawing.match(/^\d*00 \d*00 l$/gm) ?? []).length > 0);
  assert.deepEqual(cells, [true, false, false]);
});

test('a puzzle shows its credits, marks and givens, and no other letter', async (t) => {
  const page = await open(t);
  await print(page, SHEETS.marked);
  assert.deepEqual(await textsOf(page, ':is(h1, header p, footer)'), [
    'Marked',
    'By A. Setter',
    'One cell holds a whole word.',
    '© The setter',
  ]);
  assert.deepEqual(await textsOf(page, '.grid text'), ['1', '2', 'T', '3', '4']);
  assert.deepEqual(await valuesOf(page, 'rect', 'fill'), ['#ffe680', '#204080']);
  assert.deepEqual(await valuesOf(page, 'circle', 'class'), ['rule', 'rule']);
  assert.deepEqual(await valuesOf(page, '.bar', 'd'), ['M0 0h100', 'M0 100h100']);
  assert.deepEqual(await textsOf(page, '.clue :is(sub, strong)'), ['2', 'not']);
});

test('an author who is given with "by" gets no second one', async (t) => {
  const page = await open(t);
  await print(page, sheetOf(puzzleOf(['AB'], { author: 'by A. Setter' })));
  assert.deepEqual(await textsOf(page, '.masthead p'), ['By A. Setter']);
});

test('a key has the letters, the solution word and the explanations, but no name line or bank', async (t) => {
  const page = await open(t);
  await print(page, { ...SHEETS.markedKey, worksheet: true, bank: ['SPOT'] });
  assert.deepEqual(await textsOf(page, 'h2'), ['Answer key', 'Solution word', 'Across', 'Down']);
  assert.equal(
    (await textsOf(page, '.grid text:not([class])')).join(' '),
    'S P O T H W A O HEART L A X P S E',
  );
  assert.deepEqual(await textsOf(page, '.solution svg'), ['1S', '2A', '3X']);
  assert.deepEqual(await textsOf(page, '.pupil'), []);

  const clues = { '1 across': { enumeration: '1-2, 1', explanation: 'A pun' } };
  const sheet = sheetOf(puzzleOf(['ABCD'], { clues }));
  await print(page, { ...sheet, kind: 'key' });
  assert.deepEqual(await textsOf(page, '.clue p'), ['A-BC D A pun']);
  await print(page, sheet);
  assert.deepEqual(await textsOf(page, '.clue'), ['1 Clue for 1 across (1-2, 1)']);
  assert.deepEqual(await valuesOf(page, ':is(.hyphen, .break)', 'd'), ['M-12 50h24', 'M0 0v100']);
});

test('a worksheet has a name line, a bank and numbered boxes', async (t) => {
  const page = await open(t);
  await print(page, SHEETS.pictures);
  assert.deepEqual(await textsOf(page, '.pupil span'), ['Name', 'Date']);
  assert.deepEqual(await textsOf(page, '.bank bdi'), SHEETS.pictures.bank);
  assert.deepEqual(await textsOf(page, '.solution svg'), ['1', '2', '3', '4']);
  assert.deepEqual(await textsOf(page, '.grid .index'), ['2', '4', '1', '3']);
});

test('a right-to-left grid starts at the right', async (t) => {
  const page = await open(t);
  await print(page, SHEETS.hebrew);
  assert.deepEqual(await valuesOf(page, 'g:has(.number)', 'transform'), [
    'translate(300 0)',
    'translate(0 0)',
  ]);
  assert.deepEqual(await valuesOf(page, '.number', 'text-anchor'), ['end', 'end']);
});

test('a puzzle’s text stays text, in the owner’s font', async (t) => {
  const page = await open(t, '<div id="game" style="--game-font: monospace"></div>');
  const text = '<u>x</u> &amp;';
  const clues = { '1 across': text };
  await print(
    page,
    sheetOf(puzzleOf(['AB'], { title: text, notes: text, copyright: text, clues }), { bank: [text] }),
  );
  assert.deepEqual(await textsOf(page, ':is(h1, .notes, bdi, .wording, footer)'), Array(5).fill(text));
  const fonts = await page.$$eval('parlour-sheet >>> :is(h1, .clue, .number)', (all) =>
    all.map((each) => getComputedStyle(each).fontFamily),
  );
  assert.deepEqual(fonts, Array(3).fill('monospace'));
});

test('a picture is fetched with no referrer, and one that fails or stalls gives way to its alt', async (t) => {
  const page = await open(t);
  const [good, stalled] = [PIXEL, STALLED].map((body) => site.add(body, 'image/svg+xml'));
  const referrers = [];
  page.on('request', (request) => request.url() === good && referrers.push(request.headers().referer || ''));
  const clues = {
    '1 across': { clue: '', picture: { src: good, alt: 'A dot' } },
    '1 down': { clue: '', picture: { src: '/missing.png', alt: 'A cow' } },
    '2 down': { clue: '', picture: { src: stalled, alt: 'A snail' } },
  };
  await print(page, sheetOf(puzzleOf(['CAT', 'O#E'], { clues })));
  assert.deepEqual(await valuesOf(page, 'img', 'src'), [good]);
  assert.deepEqual(await textsOf(page, 'figure'), ['', 'A cow', 'A snail']);
  assert.deepEqual(referrers, ['']);
  assert.equal(await page.evaluate('calls'), 1);
});

const HOSTS = {
  'a dark, right-to-left app': [
    `<html dir="rtl"><style>
      html { font-size: 10px; color-scheme: dark; background: #111; letter-spacing: 3px; padding: 50px; display: flex }
      html, body { height: 100vh; overflow: hidden }
      body { background: #222; color: #eee }
      :not(:defined) { display: none }
      *::before { content: 'Host' }
    </style>${GAME}`,
  ],
  'a page with print styles': [
    `<style>
      @page { size: A5 landscape; margin: 40mm; @top-center { content: 'Host' } }
      @page :first { margin: 60mm }
      @media print { * { visibility: hidden; color: red !important } html body { display: block !important } }
    </style><p>Host</p>${GAME}`,
  ],
  'an open modal dialog': [
    `<dialog>Host${GAME}</dialog>`,
    () => document.querySelector('dialog').showModal(),
  ],
  'a game in full screen': [
    '<div id="game">Host</div>',
    () => document.querySelector('#game').requestFullscreen(),
  ],
  'a page in full screen': [`Host${GAME}`, () => document.documentElement.requestFullscreen()],
};
for (const [name, [markup, prepare = () => {}]] of Object.entries(HOSTS)) {
  test(`${name} prints the very sheet that a blank page does`, async (t) => {
    const blank = await open(t);
    await print(blank, SHEETS.daily);
    const expected = await drawn(blank);
    const page = await open(t, markup);
    await page.evaluate(prepare);
    await print(page, SHEETS.daily);
    const actual = await drawn(page);
    assert.equal(actual.length, 1);
    assert.ok(actual[0] === expected[0], `${actual[0].slice(0, 300)}\nfor\n${expected[0].slice(0, 300)}`);
  });
}

test('a strict policy is not violated', async (t) => {
  const policy =
    "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
  const page = await open(t, GAME, { headers: { 'content-security-policy': policy } });
  await page.evaluate(() => {
    window.violations = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  await print(page, SHEETS.list);
  assert.ok((await measures(page, SHEETS.list)).cell >= 6);
  assert.equal((await drawn(page)).length, 1);
  assert.deepEqual(await page.evaluate('violations'), []);
});

test('the sheet is never seen or heard, and the page is left as it was and prints as it did', async (t) => {
  const page = await open(
    t,
    `<body style="height: 4000px"><div style="height: 900px"></div><button>Print</button>${GAME}
    <div id="box" style="height: 50px; overflow: auto"><p style="height: 500px">Host</div>`,
  );
  await page.evaluate(() => {
    document.querySelector('button').focus();
    document.querySelector('#box').scrollTop = 120;
    window.scrollTo(0, 800);
  });
  const look = async () => ({
    picture: await page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
    spoken: JSON.stringify(await page.accessibility.snapshot(), ['role', 'name', 'children']),
    state: await page.evaluate(() => {
      const { scrollWidth, scrollHeight, scrollTop } = document.documentElement;
      return [
        scrollWidth,
        scrollHeight,
        scrollTop,
        document.querySelector('#box').scrollTop,
        document.activeElement.localName,
      ];
    }),
  });
  const own = await drawn(page);
  const [first, markup] = [await look(), await page.content()];
  assert.deepEqual(first.state.slice(2), [800, 120, 'button']);

  await print(page, SHEETS.daily);
  assert.deepEqual(await look(), first);
  assert.equal((await drawn(page)).length, 1);
  assert.deepEqual(await traces(page), [0, 0]);
  assert.deepEqual(await look(), first);
  assert.equal(await page.content(), markup);
  assert.deepEqual(await drawn(page), own);
});

test('a dialog that blocks, and is printed or cancelled, leaves nothing', async (t) => {
  const page = await open(t, GAME, { events: ['beforeprint', 'afterprint'] });
  await print(page, SHEETS.marked);
  assert.deepEqual(await traces(page), [0, 0]);
});

test('on a phone the sheet outlasts afterprint, until the page is touched', async (t) => {
  const viewport = { width: 390, height: 700, isMobile: true, hasTouch: true };
  const page = await open(t, GAME, { events: ['beforeprint', 'afterprint'], viewport });
  await print(page, SHEETS.daily);
  for (const format of ['a4', 'letter']) assert.equal(pagesIn(await page.pdf({ format })), 1);
  assert.deepEqual(await traces(page), [1, 1]);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 390);
  await page.touchscreen.tap(50, 50);
  assert.deepEqual(await traces(page), [0, 0]);
});

test('where no event comes, the Ctrl of Ctrl+P clears the sheet', async (t) => {
  const page = await open(t);
  await print(page, SHEETS.marked);
  assert.deepEqual(await traces(page), [1, 1]);
  await page.keyboard.press('Control');
  assert.deepEqual(await traces(page), [0, 0]);
});

test('of two games that ask at once, the later prints', async (t) => {
  const page = await open(t, `${GAME}<p></p>`);
  await page.evaluate(
    (first, second) => {
      const inner = document
        .querySelector('p')
        .attachShadow({ mode: 'closed' })
        .appendChild(document.createElement('div'));
      return Promise.all([printFrom(document.querySelector('#game'), first), printFrom(inner, second)]);
    },
    SHEETS.pictures,
    SHEETS.marked,
  );
  assert.deepEqual(await textsOf(page, 'h1'), ['Marked']);
  assert.deepEqual([await page.evaluate('calls'), await traces(page)], [1, [1, 1]]);
});

test('a game in another document prints that document', async (t) => {
  const page = await open(t, `<iframe src="${site.addPage(GAME)}"></iframe>`);
  const frame = page.frames()[1];
  await frame.evaluate('window.print = () => (window.calls = 1)');
  await page.evaluate(
    (sheet) => printFrom(window.frames[0].document.querySelector('#game'), sheet),
    SHEETS.pictures,
  );
  assert.deepEqual([await page.evaluate('calls'), await traces(page)], [0, [0, 0]]);
  assert.deepEqual([await frame.evaluate('calls'), await traces(frame)], [1, [1, 1]]);
  assert.equal((await valuesOf(frame, 'img', 'alt')).length, 12);
  assert.ok((await measures(frame, SHEETS.pictures)).cell >= 9);
});

test('a sandbox that ignores print(), or a print() that throws, leaves nothing', async (t) => {
  const page = await open(
    t,
    `${GAME}<iframe sandbox="allow-scripts" src="${site.addPage(GAME + script)}"></iframe>`,
  );
  await print(page.frames()[1], SHEETS.marked);
  assert.deepEqual(await traces(page.frames()[1]), [0, 0]);

  await page.evaluate('window.print = () => { throw new Error("No printer") }');
  await assert.rejects(print(page, SHEETS.marked), /No printer/);
  assert.deepEqual(await traces(page), [0, 0]);
});
