/* global document, getComputedStyle, window */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { readGames } from '../../scripts/integrations/games.mjs';
import { chromium } from './support/browsers.mjs';
import { snippetsOf } from './support/manual.mjs';
import { keepPicture } from './support/pictures.mjs';
import { approach, crankCycle, hearWins, pressTiles, stateOf, typeAnswers } from './support/player.mjs';
import { until } from './support/processes.mjs';
import { FILES } from './support/puzzle-files.mjs';
import { startWordPress } from './support/wordpress.mjs';

const [TILES, BOX, CROSSWORD] = ['the-black', 'whitney-box', 'creepy-crossword'];
const manual = snippetsOf('cms.md');

/** Each clue is one that some filter of WordPress's would change. */
const CLUES = {
  CAT: `It's "black" -- or not...`,
  COW: 'Moo & <b>milk</b> :) 9x9',
  TOWN: 'Urban (tm) [gallery] café',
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

  it("speaks the site's language, or the one that a shortcode names", async () => {
    const link = await publish('[the-black view="flat" /] [creepy-crossword view="flat" lang="en" /]');
    await tab.goto(`${link}&site-locale=de_DE_formal`);
    await Promise.all([TILES, CROSSWORD].map((game) => approach(tab, game)));
    const statusOf = (tag) => tab.page.$eval(`${tag} >>> .status`, ({ textContent }) => textContent);
    assert.equal((await attributesOf(TILES)).lang, 'de-DE');
    assert.match(await statusOf(TILES), /Züge/);
    assert.match(await statusOf(CROSSWORD), /words/);
  });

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
      const written = [...attributes, { name: 'lang' }].map(({ name }) => ` ${name}="x"`).join('');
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
      lang: 'en-US',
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

  describe('in the block editor', () => {
    const click = (selector) => tab.page.locator(selector).click();

    async function startPostWith(title) {
      const { page } = tab;
      await page.setViewport({ width: 1280, height: 900 });
      await tab.goto(`${site.origin}/wp-login.php?redirect_to=/wp-admin/post-new.php`);
      await page.$eval('#user_login', (field, name) => (field.value = name), site.author.name);
      await page.$eval(
        '#user_pass',
        (field, password) => {
          field.value = password;
          field.form.requestSubmit();
        },
        site.author.password,
      );
      await click('.block-editor-default-block-appender__content');
      await page.waitForSelector('.wp-block-paragraph:focus');
      await tab.type(`/${title.slice(0, 6)}`);
      await click(`.components-autocomplete__result ::-p-text(${title})`);
    }

    async function publishPost() {
      await click('.editor-post-publish-panel__toggle');
      await click('.editor-post-publish-panel .editor-post-publish-button');
      const field = await tab.page.waitForSelector('.post-publish-panel__postpublish-post-address input');
      return field.evaluate(({ value }) => value);
    }

    async function visitSignedOut(address) {
      const browser = tab.page.browser();
      await browser.deleteCookie(...(await browser.cookies()));
      await tab.goto(address);
      assert.equal(await tab.evaluate(() => document.body.classList.contains('logged-in')), false);
    }

    const previewShows = (clues) =>
      until('the preview', async () => (await stateOf(tab, CROSSWORD))?.entries.length === clues.length).then(
        async () => assert.deepEqual(await cluesOf(CROSSWORD), clues.toSorted()),
      );

    it('lets an Author type a word list and see it, and a visitor win it', async () => {
      await startPostWith('Creepy Crossword');
      await click(labelled('Word list'));
      await tab.page.keyboard.sendCharacter(WORDS.join('\n'));
      await previewShows(Object.values(CLUES));
      await approach(tab, CROSSWORD);
      await keepPicture(tab, 'WordPress-editor');
      await click(labelled('No music'));
      await tab.page.locator(labelled('Grid size')).fill('12');
      const address = await publishPost();

      await tab.page.reload();
      await click(`[data-type="parlour-games/${CROSSWORD}"]`);
      const list = await tab.page.waitForSelector(labelled('Word list'));
      assert.equal(await list.evaluate(({ value }) => value), WORDS.join('\n'));

      await visitSignedOut(address);
      assert.deepEqual(await attributesOf(CROSSWORD), { 'grid-size': '12', 'no-music': '', lang: 'en-US' });
      await approach(tab, CROSSWORD);
      assert.deepEqual(await cluesOf(CROSSWORD), Object.values(CLUES).sort());
      const winsOf = await hearWins(tab);
      await typeAnswers(tab, CROSSWORD, answerTo);
      assert.equal((await winsOf(CROSSWORD)).length, 1);
    });

    it('has a block for each game, and lets an Author choose a file and a colour', async () => {
      const { id, source_url } = await upload('chosen.puz', FILES['farm.puz']);
      await startPostWith('Creepy Crossword');
      const blocks = await tab.evaluate(() => window.wp.blocks.getBlockTypes().map(({ name }) => name));
      for (const tag of [TILES, BOX]) assert.ok(blocks.includes(`parlour-games/${tag}`), tag);

      await click('button ::-p-text(Choose or upload a file)');
      await click('#menu-item-browse');
      await click(`.attachment[data-id="${id}"]`);
      await click('.media-button-select');
      await previewShows(['Purrer', 'Mooer']);
      await click('.block-editor-panel-color-gradient-settings button ::-p-text(Accent)');
      await click('.components-circular-option-picker__option[aria-label$="Primary"]');

      await visitSignedOut(await publishPost());
      assert.deepEqual(await attributesOf(CROSSWORD), {
        src: source_url,
        lang: 'en-US',
        style: '--game-accent: #9DFF20',
      });
    });
  });

  it('has caused no PHP notice', () => {
    assert.doesNotMatch(site.phpLog(), /parlour-games|Fatal|called <strong>incorrectly/);
  });
});
