/** A publisher's series of real files, on a real server. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { read } from '../support/manual.mjs';
import { pageOf, serveFolder } from '../support/site.mjs';
import { CLASSIC, hosting } from '../support/visit.mjs';

/* global window, document */

const host = hosting({ shell: true });
const sample = (name) => readFileSync(join(ROOT, 'test/samples', name));
const WEEKLY = [
  { date: '2031-02-01', src: 'week/5.jpz' },
  { date: '2031-01-04', src: 'week/1.puz', title: '<b>First</b>' },
  { date: '2031-01-11', src: '../lists/2.txt' },
  { date: '2031-01-18', src: 'week/gone.xd' },
  { date: '2031-01-25', src: 'week/4.ipuz', title: 'Fourth' },
];
const DECADE = Array.from({ length: 3653 }, (_, day) => ({
  date: new Date(Date.UTC(2021, 5, 1 + day)).toISOString().slice(0, 10),
  src: `week/1.puz?${day}`,
}));
const pageFor = (index) =>
  pageOf(`${CLASSIC}<creepy-crossword theme="paper" mute series="puzzles/${index}.json"></creepy-crossword>`);
const FILES = {
  ...Object.fromEntries(['index', 'decade', 'faulty'].map((index) => [`/${index}.html`, pageFor(index)])),
  '/saving.html': `${pageFor('index')}<script type="module">${/```js\n([^]*?)```/.exec(read('docs/dailies.md'))[1]}; window.synced = true;</script>`,
  '/puzzles/index.json': JSON.stringify(WEEKLY),
  '/puzzles/decade.json': JSON.stringify(DECADE),
  '/puzzles/faulty.json': JSON.stringify([WEEKLY[0], { date: '2031-13-01', src: 'a' }]),
  '/puzzles/week/1.puz': sample('owlet.puz'),
  '/lists/2.txt': 'cat: Purrer\ncow: Mooer',
  '/puzzles/week/4.ipuz': sample('owlet.ipuz'),
  '/puzzles/week/5.jpz': sample('owlet.jpz'),
};
const OWLET = {
  '1across': 'ghost',
  '4across': 'elves',
  '1down': 'grave',
  '2down': 'owlet',
  '3down': 'tombs',
};

let site;
before(async () => (site = await serveFolder(ROOT, FILES)));
after(() => site.close());

function setClock() {
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [window.location.search.slice(5)]));
    }
  };
  Object.defineProperty(window, 'game', { get: () => document.querySelector('creepy-crossword') });
}

async function reader() {
  const fetched = [];
  const page = await host.visit('', {
    viewport: { width: 390, height: 844 },
    prepare: (page) => page.evaluateOnNewDocument(setClock),
  });
  page.on(
    'request',
    (request) => request.resourceType() === 'fetch' && fetched.push(request.url().replace(site.origin, '')),
  );
  const now = () =>
    page.evaluate(async ({ game } = window) => {
      await game.ready;
      const heading = game.shadowRoot.querySelector('[part~="level"]')?.textContent.trim();
      return { heading, title: game.state?.title, error: game.error, ...game.results };
    });
  const click = async (selector) => {
    // A dialog takes a quick second click in one place for part of the first.
    await page.keyboard.press('Shift');
    await page.locator(`creepy-crossword >>> ${selector}`).click();
    return now();
  };
  return {
    page,
    fetched,
    click,
    // `ref` is no part of a page's name, so it can carry the time.
    come: async (time, index = 'index') => (
      await page.goto(`${site.origin}/${index}.html?ref=2031-${time}`),
      now()
    ),
    pick: async (date) => (await click('[part~="level"]'), click(`[data-date="2031-${date}"]`)),
    async solve() {
      for (const [index, entry] of (await page.evaluate(() => window.game.state.entries)).entries()) {
        if (await page.evaluate((index) => window.game.state.entries[index].solved, index)) continue;
        await page.evaluate(({ cells: [{ row, col }], direction }) => {
          window.game.select(row, col, direction);
          window.game.shadowRoot.querySelector('.board [tabindex="0"]').focus();
        }, entry);
        await page.keyboard.type(
          { Purrer: 'cat', Mooer: 'cow' }[entry.clue] ?? OWLET[entry.number + entry.direction],
        );
      }
      return now();
    },
  };
}

test('a series opens its newest issue, fetches no other, and is played from its calendar', async () => {
  const { page, come, pick, click, solve, fetched } = await reader();
  const newest = await come('01-31T23:59');
  assert.deepEqual(
    [newest.heading, newest.title, fetched],
    ['Jan 25', 'Fourth', ['/puzzles/index.json', '/puzzles/week/4.ipuz']],
  );
  await click('[part~="level"]');
  const days = await page.$$eval('creepy-crossword >>> [part~="day"]', (all) =>
    all.map(({ ariaLabel }) => ariaLabel),
  );
  assert.deepEqual(days, [
    'Saturday, January 4, 2031, <b>First</b>: Not played',
    'Saturday, January 11, 2031: Not played',
    'Saturday, January 18, 2031: Not played',
    'Saturday, January 25, 2031, Fourth: Not played',
  ]);
  assert.equal((await click('[data-date="2031-01-04"]')).title, '<b>First</b>');
  await solve();
  const gone = await pick('01-18');
  assert.deepEqual([gone.heading, gone.error.code, gone.days.length], ['Jan 18', 'not-found', 1]);
  await pick('01-11');
  await solve();
  await pick('01-25');
  const { days: solved, streak } = await solve();
  assert.deepEqual(
    solved.map(({ date, inStreak }) => [date.slice(5), inStreak]),
    [
      ['01-04', false],
      ['01-11', false],
      ['01-25', true],
    ],
  );
  assert.deepEqual(streak, { current: 1, best: 1 });
  assert.ok(!fetched.includes('/puzzles/week/5.jpz'));
  assert.equal((await pick('01-04')).complete, true);
});

test('a weekly streak is of issues, and a missing one does not end it', async () => {
  const { page, come, solve } = await reader();
  const streaks = [];
  for (const time of ['01-04T09:00', '01-17T22:00', '01-19T09:00', '01-26T09:00']) {
    const opened = await come(time);
    streaks.push(opened.error?.code ?? (await solve()).streak.current);
  }
  assert.deepEqual(streaks, [1, 2, 'not-found', 3]);
  assert.match(
    await page.$eval('creepy-crossword >>> .streak', ({ textContent }) => textContent),
    /Next puzzle on Feb 1/,
  );
  assert.deepEqual((await come('02-01T00:00')).streak, { current: 3, best: 3 });
});

test('an earlier issue that was left within the hour reopens, even while the newest is missing', async () => {
  const { page, come, pick } = await reader();
  await come('01-19T09:00');
  await pick('01-04');
  await page.evaluate(() => window.game.type('gh'));
  const { heading, error } = await come('01-19T09:30');
  assert.deepEqual([heading, error], ['Jan 4', null]);
  assert.equal(await page.evaluate(() => window.game.state.cells[0][1].text), 'H');
  assert.equal((await come('01-19T11:00')).error.code, 'not-found');
});

test('a faulty index names its entry, and one that has not begun says when it will', async () => {
  const { come, fetched } = await reader();
  assert.match((await come('02-02T12:00', 'faulty')).error.message, /entry 2 \("2031-13-01"\)/);
  assert.deepEqual((await come('01-03T12:00')).error, {
    code: 'no-issue',
    message: 'The first puzzle comes on 2031-01-04.',
  });
  assert.deepEqual(fetched, ['/puzzles/faulty.json', '/puzzles/index.json']);
});

test('offline, the calendar still leads back to an issue that has been open', async () => {
  const { page, come, pick } = await reader();
  await come('01-26T12:00');
  await page.evaluate(() => window.game.type('gh'));
  await page.setOfflineMode(true);
  const { heading, error } = await pick('01-11');
  assert.deepEqual([heading, error.code], ['Jan 11', 'network']);
  assert.equal((await pick('01-25')).title, 'Fourth');
  assert.equal(await page.evaluate(() => window.game.state.cells[0][1].text), 'H');
});

test("the manual's way of saving to a server keeps a streak through cleared storage, and loses no newer work", async () => {
  const { page, come, pick, solve } = await reader();
  const server = { save: null, down: false };
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (!request.url().endsWith('/my/progress')) return request.continue();
    if (request.method() !== 'PUT')
      return request.respond({ status: server.save ? 200 : 404, body: server.save ?? '' });
    if (!server.down) server.save = request.postData();
    return request.respond({ status: server.down ? 503 : 204 });
  });
  const sent = () => page.waitForResponse((response) => response.request().method() === 'PUT');
  const synced = () => page.waitForFunction(() => window.synced);
  const visit = async (time) => (await come(time, 'saving'), synced());

  await visit('01-11T09:00');
  await Promise.all([sent(), solve()]);
  await page.evaluate(() => window.localStorage.clear());
  assert.equal((await come('01-18T09:00', 'saving')).error.code, 'not-found');
  await pick('01-04');
  await synced();
  await Promise.all([sent(), page.evaluate(() => window.game.type('g'))]);

  server.down = true;
  await page.evaluate(() => window.game.type('ho'));
  await come('01-18T09:05', 'saving');
  await pick('01-04');
  await synced();
  const { state, results } = await page.evaluate(({ game } = window) => ({
    state: game.state,
    results: game.results,
  }));
  assert.deepEqual([state.cells[0].map(({ text }) => text).join(''), results.streak.best], ['GHO', 1]);
});

test('ten years of entries cost one file, and a calendar of one month', async () => {
  const { page, come, click, fetched } = await reader();
  assert.equal((await come('01-31T12:00', 'decade')).heading, 'Jan 31');
  await click('[part~="level"]');
  assert.deepEqual([fetched.length, (await page.$$('creepy-crossword >>> [part~="day"]')).length], [2, 31]);
});
