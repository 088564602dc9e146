import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stringsOf } from '../../scripts/reference/strings.mjs';
import { moduleOf } from '../support/costs.mjs';
import { LANGUAGES } from '../support/languages.mjs';
import { crampedTexts, textsShown } from '../support/reading.js';
import { tour, TOURS } from '../support/tours.mjs';
import { CLASSIC, hosting, TAGS } from '../support/visit.mjs';

/* global document, window */

const host = hosting({ shell: true });
const NARROW = { width: 280, height: 640, hasTouch: true };

const wordsIn = (texts) =>
  texts
    .join(' ')
    .toLowerCase()
    .match(/[a-z\u00c0-\u024f]{2,}/g) ?? [];
const valuesIn = (value) =>
  typeof value === 'string' ? [value.replace(/\{\w+\}/g, ' ')] : Object.values(value).flatMap(valuesIn);

/** What `Intl` adds to a language's own texts. */
function intlTexts(tag) {
  const days = Array.from({ length: 365 }, (_, day) => new Date(2031, 0, day));
  const formats = [
    { dateStyle: 'full' },
    { dateStyle: 'medium' },
    { month: 'long' },
    { day: 'numeric', month: 'short' },
  ].map((each) => new Intl.DateTimeFormat(tag, each));
  return [
    ...formats.flatMap((format) => days.map((day) => format.format(day))),
    ...['conjunction', 'disjunction'].map((type) => new Intl.ListFormat(tag, { type }).format(['1', '2'])),
  ];
}

async function open(markup, tag) {
  const page = await host.visit(`<body style="margin: 0">${markup}`, {
    viewport: NARROW,
    prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
  });
  await page.evaluate((tag) => {
    document.documentElement.lang = tag;
    window.shared = [];
    window.wins = new Set();
    navigator.share = async ({ text }) => window.shared.push(text);
    document.addEventListener('game-win', ({ detail }) => window.wins.add(detail.game));
  }, tag);
  return page;
}

/** Names, values and descriptions, less those that are marked as English and the text that they make up. */
async function spokenTexts(page, session) {
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const english = await page.evaluate(() =>
    [...window.game.shadowRoot.querySelectorAll('[lang="en"], textarea')].map(
      (each) => each.value ?? each.textContent,
    ),
  );
  return nodes
    .filter(({ role }) => !['InlineTextBox', 'RootWebArea'].includes(role.value))
    .flatMap(({ name, value, description }) =>
      [name, value, description].map((each) => `${each?.value ?? ''}`),
    )
    .map((text) => english.reduce((rest, each) => rest.replaceAll(each, ' '), text));
}

for (const [tag, games] of Object.entries(LANGUAGES)) {
  test(`in ${tag}, each game is won with no English shown, spoken or shared, and no text is cramped at 280 px`, async () => {
    const known = new Set(wordsIn([...valuesIn(games), ...intlTexts(tag)]));
    const page = await open(CLASSIC, tag);
    const session = await page.createCDPSession();
    const [texts, cramped] = [[], new Set()];
    const look = async () => {
      texts.push(...(await page.evaluate(textsShown)), ...(await spokenTexts(page, session)));
      for (const fault of await page.evaluate(crampedTexts)) cramped.add(fault);
    };
    for (const game of TAGS)
      for (const steps of TOURS[game])
        await tour(page, game, steps, { ...games[game].common, ...games[game].own }, look);

    const [shared, wins] = await page.evaluate(() => [window.shared, [...window.wins]]);
    const [clue] = shared.splice(-2, 1);
    assert.deepEqual([wins, shared.length], [TAGS, 6]);
    assert.ok(clue.includes(games['creepy-crossword'].own.sharedClue.split('{')[0]));
    assert.deepEqual(
      [...new Set(wordsIn([...texts, ...shared]))].filter((word) => !known.has(word)),
      [],
    );
    assert.deepEqual([...cramped], []);
  });
}

test('a language that cannot be fetched leaves the game in English, and a part that cannot is told of in the language', async () => {
  const visit = (blocked) =>
    host.visit(`${moduleOf('whitney-box')}<whitney-box lang="de" view="flat"></whitney-box>`, {
      async prepare(page) {
        await page.setRequestInterception(true);
        page.on('request', (request) =>
          request.url().includes(blocked) ? request.abort() : request.continue(),
        );
      },
    });
  const waitFor = (page, selector) =>
    page.waitForFunction(
      (selector) => document.querySelector('whitney-box').shadowRoot?.querySelector(selector),
      {},
      selector,
    );
  await waitFor(await visit('chunks/de-'), '[aria-label="Turn forwards"]');
  const page = await visit('chunks/studio-');
  await (await waitFor(page, '[aria-label="Studio"]')).click();
  const toast = await waitFor(page, '.toast');
  assert.equal(
    await toast.evaluate(({ textContent }) => textContent),
    LANGUAGES.de['whitney-box'].failures.passing,
  );
});

test('in English no text is cramped at 280 px, and the same search does find English and text that is', async () => {
  const page = await open(CLASSIC, 'en');
  const [texts, cramped] = [[], []];
  for (const game of TAGS) {
    const english = [...(await stringsOf('core')), ...(await stringsOf(game))].map(({ key, text }) => [
      key,
      text,
    ]);
    for (const steps of TOURS[game])
      await tour(page, game, steps, Object.fromEntries(english), async () => {
        texts.push(...(await page.evaluate(textsShown)));
        cramped.push(...(await page.evaluate(crampedTexts)));
      });
  }
  assert.deepEqual([cramped, wordsIn(texts).includes('across')], [[], true]);
  await page.evaluate(() => ((window.game.strings = { handedIn: 'W'.repeat(30) }), window.game.ready));
  assert.match((await page.evaluate(crampedTexts)).join(), /is broken/);
});
