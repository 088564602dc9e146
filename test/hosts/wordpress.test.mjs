/* global document, getComputedStyle, window */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { readGames } from '../../scripts/integrations/games.mjs';
import { chromium } from './support/browsers.mjs';
import { snippetsOf } from './support/manual.mjs';
import { keepPicture } from './support/pictures.mjs';
import { approach, crankCycle, hearWins, pressTiles, stateOf, typeAnswers } from './support/player.mjs';
import { until } from './support/processes.mjs';
import { startWordPress } from './support/wordpress.mjs';
import { FILES } from './wordpress/files.mjs';

const [TILES, BOX, CROSSWORD] = ['the-black', 'whitney-box', 'creepy-crossword'];
const manual = snippetsOf('cms.md');

/** Each clue is one that some filter of WordPress's would change. */
const CLUES = {
  CAT: `It's "black" -- or not...`,
  COW: 'Moo & <b>milk</b> :) 9x9',
  TOWN: 'Wordpress (tm) [gallery] café',
};
const WORDS = Object.entries(CLUES).map(([answer, clue]) => `${answer.toLowerCase()}: ${clue}`);
const asHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const answerTo = ({ clue }) => Object.keys(CLUES).find((answer) => CLUES[answer] === clue);
const labelled = (label) => `::-p-xpath(//*[@id=//label[.="${label}"]/@for])`;
const block = (name, html) => `<!-- wp:${name} -->${html}<!-- /wp:${name} -->`;

describe('WordPress', () => {
  let wordpress, site, tab;
  before(async () => {
    wordpress = startWordPress();
    site = await wordpress.ready;
    tab = await chromium();
  });
  after(() => Promise.all([tab?.close(), wordpress.stop()]));

  async function asAuthor(route, body, headers) {
    const authorization = `Basic ${btoa(`${site.author.name}:${site.author.key}`)}`;
    const request = { method: 'POST', body, headers: { authorization, ...headers } };
    return (await fetch(`${site.origin}/?rest_route=/wp/v2/${route}`, request)).json();
  }
  const upload = (name, bytes) =>
    asAuthor('media', bytes, {
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="${name}"`,
    });
  async function publish(content) {
    const post = await asAuthor(
      'posts',
      new URLSearchParams({ title: 'A game', status: 'publish', content }),
    );
    assert.ok(post.link, post.message);
    return post.link;
  }
  async function visit(content) {
    tab.problems.length = 0;
    await tab.goto(await publish(content));
  }
  const attributesOf = (tag) =>
    tab.page.$eval(tag, ({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );
  const cluesOf = async (game) => (await stateOf(tab, game)).entries.map(({ clue }) => clue).sort();

  it("strips an Author's script and tag, and loads our script only on a page with a game", async () => {
    const pageOf = async (content) => (await fetch(await publish(content))).text();
    const without = await pageOf('<script src="/mine.js"></script><the-black></the-black> No game');
    assert.match(without, /No game/);
    assert.doesNotMatch(without, /mine\.js|<the-black|parlour-games/);
    const withTwo = await pageOf('[the-black] [whitney-box]');
    assert.equal(withTwo.match(/<script[^>]*parlour-games\.min\.js/g).length, 1);
  });

  it("lets a visitor win each game from an Author's shortcodes, as the manual writes them", async () => {
    await visit(manual.text.slice(0, 3).join('\n').replace('grid-size="24"', 'grid-size="12"'));
    const winsOf = await hearWins(tab);
    await approach(tab, TILES);
    const looks = (game) => [
      game.noHints,
      game.offsetHeight,
      getComputedStyle(game).getPropertyValue('--game-accent'),
    ];
    assert.deepEqual(await tab.page.$eval(TILES, looks), [true, 520, '#ffb703']);
    assert.deepEqual(await tab.page.$eval(BOX, ({ strings }) => strings), { reset: 'Recommencer' });
    await keepPicture(tab, 'WordPress-post');

    const answers = { Unlucky: 'BLACKCAT', A: 'CAULDRON', Sweeping: 'BROOM' };
    const type = (tab, game) => typeAnswers(tab, game, ({ clue }) => answers[clue.split(' ')[0]]);
    for (const [tag, win, level] of [
      [TILES, pressTiles, 3],
      [BOX, crankCycle, 0],
      [CROSSWORD, type, 1],
    ]) {
      await approach(tab, tag);
      await win(tab, tag);
      assert.deepEqual(
        (await winsOf(tag)).map((win) => [win.game, win.level]),
        [[tag, level]],
      );
    }
    assert.deepEqual(tab.problems, []);
  });

  it('passes on every attribute in the manifest', async () => {
    for (const { tagName, attributes } of readGames()) {
      const written = attributes.map(({ name }) => ` ${name}="x"`).join('');
      const page = await (await fetch(await publish(`[${tagName}${written}]`))).text();
      assert.ok(page.includes(`<${tagName}${written}></${tagName}>`), tagName);
    }
  });

  it('keeps values as text, and drops other attributes and any CSS that is not a plain value', async () => {
    const seed = `"> <i>it's</i> & [1] \\`;
    const written = `&quot;&gt; &lt;i&gt;it's&lt;/i&gt; & &#91;1&#93; &#92;`;
    const strays =
      'onclick="void 0" onfocus style="color: red" accent="red; position: fixed" background="url(/x)"';
    await visit(
      `[the-black view=flat MUTE no-music="false" seed="${written}" ${strays} font="'Gill Sans', serif" id="a"]`,
    );
    assert.deepEqual(await attributesOf(TILES), {
      view: 'flat',
      mute: '',
      'no-music': 'false',
      seed,
      id: 'a',
      style: "--game-font: 'Gill Sans', serif",
    });
    assert.deepEqual(tab.problems, []);
  });

  const [opening, lines, closing] = [
    '[creepy-crossword view=flat]',
    WORDS.map(asHtml),
    '[/creepy-crossword]',
  ];
  for (const [editor, content] of Object.entries({
    'the classic editor': [opening, lines[0], '', lines[1], lines[2], closing].join('\r\n'),
    'a shortcode block': block('shortcode', [opening, ...lines, closing].join('\n')),
    'one paragraph block': block('paragraph', `<p>${[opening, ...lines, closing].join('<br>')}</p>`),
    'a paragraph block for each line': [opening, ...lines, closing]
      .map((line) => block('paragraph', `<p>${line}</p>`))
      .join('\n\n'),
  })) {
    it(`keeps every character of a word list from ${editor}`, async () => {
      await visit(content);
      await approach(tab, CROSSWORD);
      assert.deepEqual(await cluesOf(CROSSWORD), Object.values(CLUES).sort());
    });
  }

  it('takes each kind of puzzle file from an Author, and plays it', async () => {
    const addresses = [];
    for (const [name, bytes] of Object.entries(FILES)) {
      const { source_url, message } = await upload(name, bytes);
      assert.equal(source_url?.split('/').pop(), name === 'plain.jpz' ? 'plain.jpz.txt' : name, message);
      addresses.push(source_url);
    }
    await visit(
      addresses
        .map((src, index) => manual.text[3].replace(/src=".*?"/, `src="${src}" id=g${index} view=flat`))
        .join('\n'),
    );
    for (const [index, name] of Object.keys(FILES).entries()) {
      await approach(tab, `#g${index}`);
      assert.deepEqual(await cluesOf(`#g${index}`), ['Mooer', 'Purrer'], name);
    }
  });

  it("refuses a web page under a puzzle file's name, or stores it as plain text", async () => {
    const page = '<!doctype html><html><body>Not a puzzle</body></html>';
    for (const name of ['page.puz', 'page.ipuz', 'page.jpz', 'page.json'])
      assert.match((await upload(name, page)).message, /not allowed to upload/, name);
    assert.match((await upload('page.xd', page)).source_url, /\.txt$/);
  });

  it("plays the manual's snippet for other CMSs", async () => {
    await tab.goto(await publish('Nothing here'));
    await tab.page.setContent(manual.html[0].replace('/games/', '/wp-content/plugins/parlour-games/'));
    await approach(tab, CROSSWORD);
    assert.equal((await cluesOf(CROSSWORD))[0], "A witch's slow cooker");
  });

  it('lets an Author make a crossword block with its controls, and a visitor win it', async () => {
    const { page } = tab;
    await page.setViewport({ width: 1280, height: 900 });
    await tab.goto(`${site.origin}/wp-login.php?redirect_to=/wp-admin/post-new.php`);
    await page.$eval('#user_login', (field, name) => (field.value = name), site.author.name);
    await page.$eval('#user_pass', (field, password) => (field.value = password), site.author.password);
    await page.click('#wp-submit');
    await page.locator('.block-editor-default-block-appender__content').click();
    const blocks = () => window.wp.blocks.getBlockTypes().map(({ name }) => name);
    assert.deepEqual(
      (await tab.evaluate(blocks)).filter((name) => name.startsWith('parlour-games/')).sort(),
      [CROSSWORD, TILES, BOX].map((tag) => `parlour-games/${tag}`),
    );

    await tab.type('/creepy');
    await page.locator('.components-autocomplete__result ::-p-text(Creepy Crossword)').click();
    await page.locator(labelled('Word list')).click();
    await page.keyboard.sendCharacter(WORDS.join('\n'));
    await page.locator(labelled('No music')).click();
    await page.locator(labelled('Grid size')).fill('12');
    await until('the preview', async () => (await stateOf(tab, CROSSWORD))?.entries.length === WORDS.length);
    await approach(tab, CROSSWORD);
    assert.deepEqual(await cluesOf(CROSSWORD), Object.values(CLUES).sort());
    await keepPicture(tab, 'WordPress-editor');

    await page.locator('.editor-post-publish-panel__toggle').click();
    await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const field = await page.waitForSelector('.post-publish-panel__postpublish-post-address input');
    const address = await field.evaluate(({ value }) => value);
    await page.reload();
    await page.locator(`[data-type="parlour-games/${CROSSWORD}"]`).click();
    const list = await page.waitForSelector(labelled('Word list'));
    assert.equal(await list.evaluate(({ value }) => value), WORDS.join('\n'));

    await page.browser().deleteCookie(...(await page.browser().cookies()));
    await tab.goto(address);
    assert.equal(await tab.evaluate(() => document.body.classList.contains('logged-in')), false);
    assert.deepEqual(await attributesOf(CROSSWORD), { 'grid-size': '12', 'no-music': '' });
    await approach(tab, CROSSWORD);
    assert.deepEqual(await cluesOf(CROSSWORD), Object.values(CLUES).sort());
    const winsOf = await hearWins(tab);
    await typeAnswers(tab, CROSSWORD, answerTo);
    assert.equal((await winsOf(CROSSWORD)).length, 1);
  });

  it('has caused no PHP notice', () => {
    assert.doesNotMatch(site.phpLog(), /parlour-games|Fatal|called <strong>incorrectly/);
  });
});
