import assert from 'node:assert/strict';
import { test } from 'node:test';
import { moduleOf } from '../support/costs.mjs';
import { CLASSIC, hosting } from '../support/visit.mjs';

/* global window, document */

const host = hosting({ shell: true });
const SCRIPT = moduleOf('creepy-crossword');
const crossword = (attributes = '', content = '') =>
  `<creepy-crossword id="puns" view="flat" mute ${attributes}>${content}</creepy-crossword>`;

/** Opens a page whose server holds the bank back until `send` or `refuse`. `run` calls a function with the game. */
async function visit(markup, context) {
  let answer;
  let answered = new Promise((resolve) => (answer = resolve));
  let ask;
  const bank = { requests: 0, asked: new Promise((resolve) => (ask = resolve)) };
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (!request.url().includes('/endless-')) return request.continue();
      ask(++bank.requests);
      return (await answered) ? request.continue() : request.abort();
    });
  };
  const page = await host.visit(markup, { prepare, context });
  const game = await page.$('creepy-crossword');
  const run = (action, ...more) => game.evaluate(action, ...more);
  return Object.assign(bank, {
    page,
    run,
    send: () => answer(true),
    refuse: () => answer(false),
    mend: () => (answered = true),
    started: () => page.waitForFunction((game) => game.state, {}, game),
    level: () => run(async (game) => (await game.ready, game.state?.level)),
    shows: (text) =>
      page.waitForFunction((game, text) => game.shadowRoot.textContent.includes(text), {}, game, text),
  });
}

async function started(attributes, context) {
  const bank = await visit(SCRIPT + crossword(attributes), context);
  await bank.started();
  return bank;
}

async function pressNext({ page, run }) {
  await run((game) => game.reveal('puzzle'));
  await (
    await page.waitForSelector('creepy-crossword >>> [part="dialog"] [part~="next"]')
  ).evaluate((next) => next.click());
}

test('the thirteen start without the bank, which follows unasked, and ready waits for it', async () => {
  const bank = await started();
  await bank.asked;
  await bank.run((game) => void game.ready.then(() => (game.goTo(9999), (window.atOnce = game.state.level))));
  assert.equal(await bank.run((game) => (game.goTo(13), game.state.level)), 13);
  assert.equal(await bank.run(() => window.atOnce), undefined);
  bank.send();
  await bank.page.waitForFunction(() => window.atOnce === 9999);
  assert.equal(await bank.run((game) => ((game.seed = 'daily'), game.state.level)), 14);
});

test('far below the fold, the bank waits until ready is asked for', async () => {
  const bank = await visit(`${SCRIPT}<div style="height: 5000px"></div>${crossword()}`);
  bank.send();
  await bank.started();
  await bank.page.waitForNetworkIdle();
  assert.equal(bank.requests, 0);
  assert.equal(await bank.run(async (game) => (await game.ready, game.goTo(14), game.state.level)), 14);
});

for (const [what, act, level] of [
  ['goTo', (game) => game.goTo(20), 20],
  ['next', (game) => game.next(), 14],
  ['the level attribute', (game) => (game.level = 30), 30],
  ['a seed', (game) => ((game.seed = 'owl'), (game.level = 5)), 5],
  ['goTo and then reset', (game) => (game.goTo(20), game.reset()), 20],
  ['goTo twice', (game) => (game.goTo(20), game.goTo(21)), 21],
  ['goTo and then one of the thirteen', (game) => (game.goTo(20), game.goTo(2)), 2],
  ['a level that is set and taken back', (game) => ((game.level = 30), (game.level = 13)), 13],
  [
    'goTo and then restore',
    (game) => {
      const save = game.save();
      game.goTo(2);
      game.goTo(20);
      game.restore(save);
    },
    13,
  ],
]) {
  test(`${what}, before the bank has come, ends on level ${level}`, async () => {
    const bank = await started('level="13"');
    await bank.run(act);
    bank.send();
    assert.equal(await bank.level(), level);
  });
}

test('a level that does not exist is refused at once, before the bank has come', async () => {
  const bank = await started('last-level="20"');
  for (const level of [21, 14.5, '15'])
    await assert.rejects(
      bank.run((game, level) => game.goTo(level), level),
      /level/,
    );
});

test('Next Graveyard waits for the bank', async () => {
  const bank = await started('level="13"');
  await pressNext(bank);
  await bank.shows('Loading…');
  bank.send();
  assert.equal(await bank.level(), 14);
});

test('without the bank the thirteen play, and the player is told why the next does not, until it comes', async () => {
  const bank = await started('level="12"');
  bank.refuse();
  assert.equal(await bank.level(), 12);
  await pressNext(bank);
  await pressNext(bank);
  await bank.shows('The puzzles could not be loaded.');
  assert.deepEqual([await bank.level(), await bank.run((game) => game.error)], [13, null]);
  bank.mend();
  await bank.run((game) => game.next());
  assert.equal(await bank.level(), 14);
  assert.equal(
    await bank.run(async (game) => (await game.updateComplete, !!game.shadowRoot.querySelector('.toast'))),
    false,
  );
});

test('without the bank a daily fails with network, and Try again opens it', async () => {
  const bank = await visit(SCRIPT + crossword('seed="daily"'));
  bank.refuse();
  await bank.shows('Try again');
  assert.equal(await bank.run((game) => game.error.code), 'network');
  bank.mend();
  await bank.page.click('creepy-crossword >>> button.primary');
  await bank.started();
});

for (const [what, attributes, level] of [
  ['level 20', '', 20],
  ['daily', 'seed="daily"', 14],
]) {
  test(`a stored ${what} opens without the bank`, async () => {
    const first = await visit(SCRIPT + crossword(attributes));
    first.send();
    await first.level();
    const state = await first.run((game, level) => (game.goTo(level), game.type('x'), game.state), level);
    const second = await visit(SCRIPT + crossword(attributes), first.page.browserContext());
    second.refuse();
    await second.level();
    assert.deepEqual(await second.run((game) => game.state), state);
  });
}

test('an owner’s puzzle fetches no puns, and the classic script has them all', async () => {
  const own = await visit(SCRIPT + crossword('', 'owl: Night bird\nwolf: Howler'));
  await own.level();
  await own.page.waitForNetworkIdle();
  const scripts = await own.run(() => performance.getEntriesByType('resource').map(({ name }) => name));
  for (const script of scripts) assert.doesNotMatch(await (await fetch(script)).text(), /booberry/i);

  const listener = () =>
    document.addEventListener(
      'game-start',
      ({ target }) => (target.goTo(14), (window.atOnce = target.state.level)),
      { once: true },
    );
  const classic = await visit(`<script>(${listener})()</script>${CLASSIC}${crossword()}`);
  await classic.level();
  assert.deepEqual([await classic.run(() => window.atOnce), classic.requests], [14, 0]);
});
