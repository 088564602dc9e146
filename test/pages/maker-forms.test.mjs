/** Each form is taken out through the maker's own screens, and played to the end by real keys and clicks. */
import { strFromU8, unzipSync } from 'fflate';
import jsQR from 'jsqr';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/run.mjs';
import { readIndependently } from '../support/ipuz.mjs';
import { gameIn, startLms } from '../support/lms.mjs';
import { makerSite, SITE } from '../support/maker.mjs';
import { solveTiles } from '../support/play.js';
import { pagesIn } from '../support/printing.mjs';

/* global document, window, Image, OffscreenCanvas */

const site = makerSite({ shell: true });
const TITLE = `Noël "</title>" & <b>`;
const WORDS = {
  été: `Says "it's </script></template>" &amp; <b>1+1</b> <!-- 100% #1`,
  théière: 'Où l’on fait le thé, süß 👻',
  hiver: 'Il fait froid: brrr; très',
};
const ENDING = {
  heading: 'Très "bien" </h3>',
  text: 'Première ligne\n<i>seconde</i>',
  code: 'A&B-1',
  link: 'https://example.org/a?b=1&c=2',
};
const ROWS = [...Object.entries(WORDS), ['neige', 'Left for next week', 'out']];

async function made(options) {
  const maker = await site.openMaker(options);
  await maker.paste(['answer\tclue', ...ROWS.map((row) => row.slice(0, 2).join('\t'))].join('\n'));
  await maker.press('#row-4 [type="checkbox"]');
  await maker.fill('#title', TITLE);
  await maker.choose('#set-theme', 'paper');
  await maker.click('Another arrangement');
  await maker.page.waitForSelector('#preview[seed]');
  await maker.click('An ending');
  for (const [part, text] of Object.entries(ENDING)) await maker.fill(`#set-ending-${part}`, text);
  const { entries } = await maker.state();
  assert.deepEqual(entries.map(({ clue }) => clue).sort(), Object.values(WORDS).sort());
  return { ...maker, entries };
}

const answerTo = (clue) => Object.keys(WORDS).find((answer) => WORDS[answer] === clue);

/** Clicks each clue's first cell, and types its answer with no accents, as on any keyboard. */
async function solve(game, count = Infinity) {
  const { entries } = await game.evaluate((game) => game.state);
  await (await game.$('>>> [part~="cell"]')).click();
  for (const { clue, cells, direction } of entries.slice(0, count)) {
    for (const [at, letter] of [...answerTo(clue).normalize('NFD').replace(/\p{M}/gu, '')].entries()) {
      await game.evaluate((game, { row, col }, way) => game.select(row, col, way), cells[at], direction);
      await game.frame.page().keyboard.press(letter);
    }
  }
}

/** The game is the one that the preview showed, and is won, with the owner's ending. */
async function playToTheEnd(frame, { entries }, { ending = true } = {}) {
  const game = await gameIn(frame);
  assert.deepEqual(await game.evaluate(({ state }) => [state.title, state.entries]), [TITLE, entries]);
  await solve(game);
  await frame.waitForFunction((game) => game.state.won, {}, game);
  if (!ending) return;
  await frame.page().keyboard.press('Shift');
  await frame.waitForSelector('[slot="ending"] code', { visible: true });
  const shown = await frame.$$eval('[slot="ending"] > *', (parts) => parts.map(({ innerText }) => innerText));
  assert.deepEqual(shown, [ENDING.heading, ENDING.text, ENDING.code, ENDING.link.replace('https://', '')]);
}

async function opensAgain(path, { entries }) {
  const maker = await site.openMaker();
  await maker.fill('#title', 'Another game');
  await maker.open(path);
  assert.deepEqual([await maker.rows(), (await maker.state()).entries], [ROWS, entries]);
  assert.equal(await maker.page.$eval('#set-ending-code', ({ value }) => value), ENDING.code);
  await maker.click('Your games');
  await maker.page.waitForSelector('#drafts ::-p-text(Another game)');
}

test('one file, made from a disk, plays from a disk with no request, hides its answers and opens again', async () => {
  const maker = await made({ address: pathToFileURL(join(SITE, 'maker.html')).href });
  await maker.fill('#set-solution-word', 'THÉÈR');
  const { path, name, bytes } = await maker.download('Download the file');
  assert.equal(name, 'noël-title-b.html');
  assert.doesNotMatch(bytes.toString(), /\b(hiver|neige)\b|TH&#201;/i);
  assert.ok(
    bytes.every((byte) => byte < 128),
    'a course page may serve it with any charset',
  );

  const page = await site.newPage();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.setOfflineMode(true);
  await page.goto(pathToFileURL(path).href);
  assert.deepEqual(
    [await page.title(), await (await gameIn(page.mainFrame())).evaluate((game) => game.solutionWord)],
    [TITLE, 'THÉÈR'],
  );
  await playToTheEnd(page.mainFrame(), maker);
  assert.deepEqual(await page.evaluate(() => Object.keys(window.ParlourGames)), ['CreepyCrossword']);
  assert.deepEqual(
    asked.filter((address) => !address.startsWith('data:')),
    [pathToFileURL(path).href],
  );
  await opensAgain(path, maker);
});

test('the SCORM package gives part marks, resumes in a new window, is won, and opens again', async (context) => {
  const maker = await made();
  await maker.click('SCORM');
  await maker.fill('#course-pass-mark', '60');
  const { path, bytes } = await maker.download('Download the package');
  assert.match(strFromU8(unzipSync(bytes)['imsmanifest.xml']), /<title>Noël (&quot;|")&lt;\/title/);
  assert.deepEqual(
    Object.keys(unzipSync(bytes)).filter((name) => name.endsWith('.min.js')),
    ['creepy-crossword.min.js'],
  );
  const lms = await startLms(bytes);
  context.after(lms.close);

  const first = await site.newPage();
  const { game } = await lms.launch(first, 'ann');
  await (await game.waitForSelector('>>> button::-p-text(More)')).click();
  await game.waitForSelector('>>> [part="print"]', { visible: true });
  assert.equal(
    await (await game.$('>>> [part="print hint"]')).isVisible(),
    false,
    'the key cannot be printed',
  );
  await first.keyboard.press('Escape');
  await solve(game, 1);
  await game.evaluate((game) => game.check());
  await lms.committed('ann', ({ core }) => Math.round(core.score.raw) === 33);
  const second = await site.newPage({ beside: first });
  await first.close();
  const again = await lms.launch(second, 'ann');
  await again.frame.waitForFunction((game) => game.state.score.solved === 1, {}, again.game);
  await playToTheEnd(again.frame, { entries: maker.entries.with(0, { ...maker.entries[0], solved: true }) });
  const { core } = await lms.committed('ann', ({ core }) => core.score.raw === '100');
  assert.equal(core.lesson_status, 'passed');
  await opensAgain(path, maker);
});

test('the tiles go to a course once they are given an end, and are won there', async (context) => {
  const maker = await site.openMaker({ address: `${site.origin}/maker.html?game=the-black` });
  await maker.click('SCORM');
  await maker.click('Play levels 1 to 3');
  await maker.fill('#set-last-level', '1');
  const lms = await startLms((await maker.download('Download the package')).bytes);
  context.after(lms.close);
  const { game } = await lms.launch(await site.newPage(), 'ben');
  const tiles = await game.$$('>>> [part~="tile"]');
  for (const tile of solveTiles(await game.evaluate((game) => game.state.rows))) await tiles[tile].click();
  const { core } = await lms.committed('ben', ({ core }) => core.lesson_status === 'completed');
  assert.equal(core.score.raw, '100');
});

test('the music box plays from one file, which opens again as the box', async () => {
  const maker = await site.openMaker({ address: `${site.origin}/maker.html?game=whitney-box` });
  await maker.choose('#set-instrument', 'bells');
  const { path } = await maker.download('Download the file');
  const page = await site.newPage();
  await page.goto(pathToFileURL(path).href);
  const game = await gameIn(page.mainFrame());
  assert.deepEqual(await game.evaluate((game) => (game.turn(48), [game.instrument, game.state.won])), [
    'bells',
    true,
  ]);
  const other = await site.openMaker();
  await other.open(path);
  assert.equal(await other.page.$eval('#preview', (game) => game.instrument), 'bells');
});

test('the QR code holds the link, in which no answer can be read, and it plays', async () => {
  const maker = await made();
  await maker.click('Link');
  const link = await maker.text('#link');
  const packed = Buffer.from(link.split('#z=')[1], 'base64url').toString('latin1');
  assert.doesNotMatch(link + packed, /hiver|froid/i);

  const scan = async (png) => {
    const { pixels, side } = await maker.page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const side = Math.min(image.width, 500);
      const pen = new OffscreenCanvas(side, side).getContext('2d');
      pen.drawImage(image, 0, 0, side, side);
      return { side, pixels: pen.getImageData(0, 0, side, side).data.join() };
    }, Buffer.from(png).toString('base64'));
    return jsQR(Uint8ClampedArray.from(pixels.split(',')), side, side)?.data;
  };
  const code = await maker.page.$('#code');
  await code.evaluate((code) => code.scrollIntoView({ block: 'center' }));
  assert.equal(await scan(await code.screenshot()), link);
  assert.equal(await scan((await maker.download('Download the QR code')).bytes), link);

  const page = await site.newPage();
  await page.goto(link);
  await playToTheEnd(page.mainFrame(), maker);

  await maker.page.bringToFront();
  await maker.fill('#row-3 .clue', 'Mended');
  await page.goto('about:blank');
  await page.goto(await maker.text('#link'));
  const kept = await (
    await gameIn(page.mainFrame())
  ).evaluate(({ state }) => [state.won, state.entries.some(({ clue }) => clue === 'Mended')]);
  assert.deepEqual(kept, [true, true], 'a corrected link keeps the pupil’s letters');
});

test('a maker that only this computer can reach gives no link until it is told of a public copy', async () => {
  const maker = await site.openMaker({ address: `${site.local}/maker.html` });
  await maker.click('Link');
  assert.equal(await maker.page.$('#link'), null);
  assert.match(await maker.text('#home-remarks'), /only on this computer/);
  await maker.fill('#home', 'school.test/games/dist/');
  assert.equal(await maker.text('#link'), 'https://school.test/games/demo/embed.html?game=creepy-crossword');
});

test('the worksheet has the clues and the key has the answers, each alone on one sheet', async () => {
  const holdPrint = () =>
    (window.print = () => (window.printed = document.querySelector('parlour-sheet').shadowRoot.textContent));
  const maker = await made({ prepare: (page) => page.evaluateOnNewDocument(holdPrint) });
  await maker.click('Print');
  const sheets = [];
  for (const label of ['Print the worksheet', 'Print the key']) {
    await maker.page.evaluate(() => (window.printed = ''));
    await maker.click(label);
    sheets.push(await (await maker.page.waitForFunction(() => window.printed)).jsonValue());
    assert.equal(pagesIn(await maker.page.pdf()), 1);
  }
  for (const text of [TITLE, ...Object.values(WORDS)]) assert.ok(sheets[0].includes(text), text);
  assert.deepEqual(
    sheets.map((text) => /É/.test(text)),
    [false, true],
  );
});

test('the .ipuz is the same puzzle to our game and to another reader, and opens again', async () => {
  const maker = await made();
  await maker.click('.ipuz');
  const { path, bytes } = await maker.download('Download the .ipuz');
  assert.deepEqual(readIndependently(bytes.toString()), {
    title: TITLE,
    entries: maker.entries.map(({ number, direction, clue }) => ({
      number,
      direction,
      clue,
      answer: answerTo(clue).toUpperCase(),
    })),
  });
  site.pages['/week.ipuz'] = bytes;
  site.pages['/week.html'] =
    '<!doctype html><script src="/dist/parlour-games.min.js"></script><creepy-crossword src="/week.ipuz"></creepy-crossword>';
  const page = await site.newPage();
  await page.goto(`${site.origin}/week.html`);
  await playToTheEnd(page.mainFrame(), maker, { ending: false });
  await opensAgain(path, maker);
});

/** A page on a disk has no server to name its charset, and this one names none itself. */
async function pasteIntoPage(snippet) {
  const page = await site.newPage();
  const logged = [];
  page.on('console', (message) => logged.push(message));
  await page.goto(
    pathToFileURL(site.file('page.html', `<!doctype html><body style="margin: 0">${snippet}`)).href,
  );
  assert.notEqual(await page.evaluate(() => document.characterSet), 'UTF-8');
  const iframe = await page.$('iframe');
  return { frame: iframe ? await iframe.contentFrame() : page.mainFrame(), logged };
}

test('the HTML and iframe snippets are won on a page that declares no charset, and the listener hears it', async () => {
  const maker = await made();
  const [html, iframe] = [await maker.snippet('html'), await maker.snippet('iframe')];
  await playToTheEnd((await pasteIntoPage(html)).frame, maker);
  const { frame, logged } = await pasteIntoPage(iframe);
  await playToTheEnd(frame, maker);
  const heard = await Promise.all(
    logged.filter((message) => message.type() === 'log').map((message) => message.args()[0].jsonValue()),
  );
  assert.deepEqual(
    heard.map(({ game, assisted }) => [game, assisted]),
    [['creepy-crossword', false]],
  );
});

test('a setter’s file travels whole in the snippets and in one file', async () => {
  const maker = await site.openMaker();
  await maker.open(join(ROOT, 'test', 'samples', 'owlet.puz'));
  const expected = await maker.state();
  const { path } = await maker.download('Download the file');
  for (const snippet of [
    await maker.snippet('html'),
    await maker.snippet('iframe'),
    `<iframe src="${pathToFileURL(path)}"></iframe>`,
  ]) {
    const game = await gameIn((await pasteIntoPage(snippet)).frame);
    assert.deepEqual(await game.evaluate(({ state }) => state), expected);
  }
});

test('a snippet is copied, or selected where there is no clipboard', async () => {
  for (const [origin, said] of [
    [site.local, /^Copied/],
    [site.origin, /^Selected/],
  ]) {
    const maker = await site.openMaker({ address: `${origin}/maker.html?game=the-black` });
    if (origin === site.local)
      await maker.page
        .browserContext()
        .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    await maker.snippet('wordpress');
    await maker.click('Copy the snippet');
    await maker.page.waitForSelector('#take .news p');
    assert.match(await maker.text('#take .news'), said);
    assert.equal(
      await maker.page.evaluate(() => navigator.clipboard?.readText() ?? String(window.getSelection())),
      '[the-black /]',
    );
  }
});
