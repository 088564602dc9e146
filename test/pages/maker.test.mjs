/** Making a game in the maker, by real input. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { makerSite, PHONE } from '../support/maker.mjs';

/* global document, window, IDBObjectStore, Image, OffscreenCanvas */

const site = makerSite({ shell: true });
const sample = (name) => join(ROOT, 'test', 'samples', name);
const LIST = 'cat: It purrs\ncow: It moos\nowl: It hoots';
const PETS = LIST.split('\n').map((line) => line.split(': '));
const cluesIn = async (maker) => (await maker.state()).entries.map(({ clue }) => clue).sort();
const saved = ({ page }) =>
  page.waitForFunction(() => document.querySelector('#saved').textContent === 'Saved');

test('a 60-line vocabulary unit is playable after one tap on a phone, and Undo takes that back', async () => {
  const maker = await site.openMaker({ viewport: PHONE });
  await maker.paste(readFileSync(sample('unit.csv'), 'utf8'));
  assert.match(await maker.text('#words-news'), /60 rows.*divided at “;”/);
  assert.match(await maker.text('#tally'), /^10 rows to fix/);
  assert.match(await maker.text('#form'), /First fix the 10 rows/);

  await maker.click('Fix all');
  await maker.page.waitForFunction(() => document.querySelector('#tally').textContent.includes('56 words'));
  await maker.settled();
  const { title, entries } = await maker.state();
  assert.deepEqual([title, entries.length], ['Lektion 1: Erste Schritte', 56]);
  assert.match(await maker.text('#words-news'), /header: “Deutsch”.*Left out: “€”/);
  await maker.press('#undo');
  assert.equal((await maker.rows()).length, 60);
});

test('by keyboard alone, words are typed, fixed, ticked out and downloaded', async () => {
  const maker = await site.openMaker();
  const { page } = maker;
  const { keyboard } = page;
  const tabTo = async (pattern) => {
    for (let presses = 0; presses < 99; presses++) {
      const name = await page.evaluate(
        ({ activeElement: at } = document) =>
          at.ariaLabel ?? (at.matches('button, a') ? at.textContent.trim() : ''),
      );
      if (pattern.test(name)) return;
      await keyboard.press('Tab');
    }
    assert.fail(`Tab never reached ${pattern}`);
  };
  await tabTo(/^Answer 1$/);
  await keyboard.type('ein/e\nA or an\ncow\nIt moos\nowl\nIt hoots');
  await maker.settled();
  await keyboard.down('Shift');
  await tabTo(/^Use row 3$/);
  await keyboard.up('Shift');
  await keyboard.press('Space');
  await keyboard.down('Shift');
  await tabTo(/^Take the first form: ein$/);
  await keyboard.up('Shift');
  await keyboard.press('Enter');
  await page.waitForSelector('#row-1 [type="checkbox"]:focus');
  await maker.settled();
  assert.deepEqual(await maker.rows(), [
    ['ein', 'A or an'],
    ['cow', 'It moos'],
    ['owl', 'It hoots', 'out'],
  ]);
  assert.deepEqual(await cluesIn(maker), ['A or an', 'It moos']);
  await tabTo(/^Download the file$/);
  assert.equal((await maker.download(() => keyboard.press('Enter'))).name, 'creepy-crossword.html');
});

test('columns that are pasted one at a time make rows, and a mended row comes back in', async () => {
  const maker = await site.openMaker();
  await maker.paste('cat\ncow\nowl\nhen', '#row-1 .answer');
  await maker.paste(PETS.map(([, clue]) => clue).join('\n'), '#row-1 .clue', '.row.faulty');
  await maker.click('Leave it out');
  assert.deepEqual(await maker.rows(), [...PETS, ['hen', '', 'out']]);
  await maker.fill('#row-4 .clue', 'It clucks');
  assert.equal((await maker.state()).entries.length, 4);
});

test('words that are still in the paste box hold up a download, and so do too many', async () => {
  const maker = await site.openMaker();
  const lines = Array.from({ length: 203 }, (_, at) => `w${at}: Word number ${at}`);
  await maker.fill('#paste', lines.join('\n'));
  assert.doesNotMatch(await maker.text('#form'), /Download/);
  await maker.click('Add these words', '#form');
  await maker.page.waitForSelector('#form ::-p-text(at most 200 words)');
  await maker.click('Later rows');
  await maker.click('Later rows');
  assert.deepEqual(
    (await maker.rows()).map(([answer]) => answer),
    ['w200', 'w201', 'w202'],
  );
  await maker.click('Deal a few each day');
  assert.match(await maker.text('#form'), /Download/);
});

test('a double click fixes one row, and not the one that moves under the pointer', async () => {
  const maker = await site.openMaker();
  await maker.paste(`answer: clue\nI: Me\nA: One\n${LIST}`);
  const fix = await maker.page.$('.fixes button');
  await fix.click({ count: 2, delay: 60 });
  await maker.settled();
  assert.deepEqual((await maker.rows()).slice(0, 2), [
    ['I', 'Me', 'out'],
    ['A', 'One'],
  ]);
});

test('nothing typed is lost to a file, a bad file, a wrong click or a reload', async () => {
  const maker = await site.openMaker();
  await maker.paste(LIST);
  await maker.open(site.file('more.csv', 'answer,clue\nhen,It clucks'));
  const all = [...PETS, ['hen', 'It clucks']];
  assert.deepEqual(await maker.rows(), all);
  await maker.open(site.file('old.csv', Buffer.from('caf\xe9,Diner', 'latin1')));
  assert.match(await maker.text('#words-news'), /old\.csv was not opened.*UTF-8/);
  await maker.open(sample('owlet.puz'));
  assert.match((await maker.state()).title, /^Night caf/);
  await maker.click('Go back to my words');
  await maker.click('The Black');
  await maker.click('Creepy Crossword');
  assert.deepEqual(await maker.rows(), all);

  await maker.press('#row-2 .more');
  await maker.click('Delete the row');
  await saved(maker);
  await maker.reload();
  assert.equal((await maker.rows()).length, 3);
  await maker.press('#undo');
  assert.deepEqual(await maker.rows(), all);

  await maker.click('New');
  assert.deepEqual(await maker.rows(), []);
  await maker.click('Your games');
  await maker.press('[aria-label="Open cat, cow, owl"]');
  assert.deepEqual(await maker.rows(), all);
});

test('the drafts that version 1 left in a browser open whole, with their undo and what was not yet saved', async () => {
  const maker = await site.openMaker();
  await maker.page.evaluate(
    async ({ database, store, records, storage }) => {
      Object.assign(window.localStorage, storage);
      const opening = window.indexedDB.open(database);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(store, 'readwrite');
      for (const [id, record] of Object.entries(records)) writing.objectStore(store).put(record, id);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    JSON.parse(readFileSync(sample('maker.store.v1.json'))),
  );
  await maker.reload();
  await maker.click('Your games');
  await maker.page.waitForSelector('#drafts [aria-label="Open Rescued"]');
  await maker.press('#drafts [aria-label="Open Animales"]');
  assert.deepEqual(await maker.rows(), [
    ['Spanish', 'English'],
    ['búho', 'owl'],
    ['vaca', 'cow'],
    ['gato', 'cat', 'out'],
  ]);
  const titleAfter = async (step) => (
    await maker.click(step),
    maker.page.$eval('#title', ({ value }) => value)
  );
  assert.deepEqual(
    [await titleAfter('Undo'), await titleAfter('Redo'), await titleAfter('Redo')],
    ['Before', 'Animales', 'After'],
  );
});

test('text that is typed over comes back with Undo, and a wrong Undo outlasts a reload', async () => {
  const maker = await site.openMaker();
  const title = () => maker.page.$eval('#title', ({ value }) => value);
  await maker.page.type('#title', 'Week 3');
  await maker.fill('#title', 'x');
  await maker.press('#undo');
  assert.equal(await title(), 'Week 3');
  await maker.press('#undo');
  await saved(maker);
  await maker.reload();
  await maker.press('#redo');
  assert.equal(await title(), 'Week 3');
});

test('keys that the store had no time to take outlast a reload', async () => {
  const maker = await site.openMaker();
  await maker.paste(LIST);
  await saved(maker);
  // A transaction that never ends holds up every later write, as a slow disk would.
  await maker.page.evaluate(async () => {
    const opening = window.indexedDB.open('parlour-games-maker');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
    const hold = () => (store.get('').onsuccess = hold);
    hold();
  });
  await maker.page.type('#paste', 'half a li');
  assert.equal(await maker.text('#saved'), '');
  await maker.reload();
  assert.deepEqual(
    [await maker.rows(), await maker.page.$eval('#paste', ({ value }) => value)],
    [PETS, 'half a li'],
  );
});

test('a browser that stores nothing says so, and still keeps each game', async () => {
  const full = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const maker = await site.openMaker({ prepare: (page) => page.evaluateOnNewDocument(full) });
  await maker.paste(LIST);
  await maker.page.waitForSelector('.bar .problem');
  await maker.click('New');
  await maker.click('Your games');
  await maker.press('[aria-label="Open cat, cow, owl"]');
  assert.deepEqual(await maker.rows(), PETS);
  maker.page.once('dialog', (dialog) => dialog.accept());
  await maker.reload();
  assert.deepEqual([await maker.rows(), await maker.text('#saved')], [PETS, '']);
  assert.match(await maker.text('.bar .problem'), /not keeping your work/);
});

describe('in a browser whose tabs can be hidden', () => {
  const site = makerSite();

  test('two tabs that edit one game lose none of each other’s work', async () => {
    // A tab takes up the other's work when it comes to the front. This one is never told that it has.
    const deafen = () => {
      for (const type of ['focus', 'visibilitychange'])
        window.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    };
    const first = await site.openMaker({ prepare: (page) => page.evaluateOnNewDocument(deafen) });
    await first.paste(LIST);
    await saved(first);
    const second = await site.openMaker({ beside: first.page });
    assert.deepEqual(await second.rows(), PETS);
    await second.fill('#title', 'Second');
    await saved(second);
    await first.page.bringToFront();
    await first.fill('#title', 'First');
    await saved(first);
    await first.click('Your games');
    await first.page.waitForSelector('#drafts[open]');
    assert.deepEqual(await first.page.$$eval('.draft b', (names) => names.map((name) => name.textContent)), [
      'First',
      'Second',
    ]);

    await first.press('[aria-label="Open Second"]');
    await first.fill('#title', 'Third');
    await saved(first);
    await second.page.bringToFront();
    await second.page.waitForFunction(() => document.querySelector('#title').value === 'Third');
  });
});

test('a photograph is shrunk to fit, and becomes a clue once it is described', async () => {
  const maker = await site.openMaker();
  await maker.paste(LIST);
  const photo = await maker.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(3000, 2000);
    canvas.getContext('2d').fillRect(0, 0, 1500, 2000);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  await maker.fill('#row-1 .clue', '');
  await maker.press('#row-1 .more');
  await maker.open(site.file('notes.png', 'no picture'), 'Add a picture', '.extras .problem');
  await maker.open(site.file('cat.png', Buffer.from(photo)), 'Add a picture', '#row-alt');
  assert.match(await maker.text('#row-1 .remarks'), /no words for a player who cannot see it/);
  await maker.fill('#row-alt', 'A black cat');
  const shown = await maker.page.$eval('#preview', async (game) => {
    const { src, alt } = JSON.parse(game.save()).position.entries.find(({ picture }) => picture).picture;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [alt, image.width, image.height];
  });
  assert.deepEqual(shown, ['A black cat', 480, 320]);
});

test('Another arrangement lays the same words out anew', async () => {
  const maker = await site.openMaker();
  await maker.click('Try an example');
  await maker.page.waitForSelector('#rearrange');
  await maker.settled();
  const [before, clues] = [await maker.state(), await cluesIn(maker)];
  await maker.click('Another arrangement');
  await maker.page.waitForSelector('#preview[seed]');
  await maker.settled();
  assert.notDeepEqual((await maker.state()).entries, before.entries);
  assert.deepEqual(await cluesIn(maker), clues);
});

test('settings show live and keep the game, and a bad or a cancelled one is pointed out', async () => {
  const maker = await site.openMaker({ address: `${site.origin}/maker.html?game=the-black` });
  await maker.fill('#set-level', '7');
  await maker.press('#preview >>> [part~="tile"]');
  await maker.click('Colours');
  await maker.click('Baize');
  await maker.click('Your own wording');
  await maker.fill('[id="strings.reset"]', 'Encore');
  const live = await maker.page.$eval('#preview', ({ state, style, shadowRoot }) => [
    state.level,
    state.moves,
    style.getPropertyValue('--game-background'),
    shadowRoot.querySelector('[part~="reset"]').textContent.trim(),
    localStorage.length,
  ]);
  assert.deepEqual(live, [7, 1, '#12382f', 'Encore', 0]);

  await maker.fill('#set-last-level', '3');
  assert.match(await maker.text('#set-last-level-remarks'), /past its end/);
  await maker.click('More settings');
  await maker.fill('#set-grid-size', '12');
  assert.match(await maker.text('#set-grid-size-remarks'), /3 to 9/);
  assert.match(await maker.text('#form'), /Left out, for a mistake: “Tiles a side”/);
  assert.doesNotMatch(await maker.snippet('html'), /grid-size/);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { ...PHONE, width: 320, height: 640 },
])
  test(`it fits ${viewport.width} px, gives axe nothing to find, and asks nothing of another site`, async () => {
    const asked = [];
    const maker = await site.openMaker({
      viewport,
      prepare: (page) => page.on('request', (request) => asked.push(request.url())),
    });
    const { page } = maker;
    await page.evaluate(readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'));
    const check = async () => {
      const found = await page.evaluate(async ({ scrollWidth, clientWidth } = document.documentElement) => {
        const { violations } = await window.axe.run(
          { exclude: '#preview' },
          { preload: false, rules: { 'target-size': { enabled: true } } },
        );
        return [
          scrollWidth - clientWidth,
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        ];
      });
      assert.deepEqual(found, [0]);
    };
    await maker.paste(`${LIST}\nDonaudampfschifffahrtskapitän/in: A captain`);
    await maker.press('#row-1 .more');
    for (const fold of ['Colours', 'An ending', 'Your own wording', 'More settings']) await maker.click(fold);
    await maker.fill('#set-grid-size', '2');
    await page.evaluate(() => window.scrollTo(0, 0));
    await check();
    await maker.click('Leave it out');
    for (const fold of ['Colours', 'An ending', 'Your own wording', 'More settings']) await maker.click(fold);
    for (const form of ['Link', 'Snippet', 'Your games']) {
      await maker.click(form);
      await page.evaluate(() => window.scrollTo(0, 0));
      await check();
    }
    assert.deepEqual(
      asked.filter((address) => !address.startsWith(site.origin) && !address.startsWith('data:')),
      [],
    );
  });
