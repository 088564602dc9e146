/* global document, getComputedStyle, window */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { readGames } from '../../scripts/integrations/games.mjs';
import { chromium } from './support/browsers.mjs';
import { installLanguagePack, PACK_LOCALE } from './support/language-pack.mjs';
import { snippetsOf } from './support/manual.mjs';
import { keepPicture } from './support/pictures.mjs';
import { approach, crankCycle, hearWins, pressTiles, stateOf, typeAnswers } from './support/player.mjs';
import { until } from './support/processes.mjs';
import { FILES, SAVED_FILES } from './support/puzzle-files.mjs';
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
const gameBlock = (tag, attributes) => `<!-- wp:parlour-games/${tag} ${JSON.stringify(attributes)} /-->`;
const textAt = async (address) => (await fetch(address)).text();
const PICTURE = Buffer.from('R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=', 'base64');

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
  async function publish(content, fields) {
    const post = await asAuthor(
      'posts',
      new URLSearchParams({ title: 'A game', status: 'publish', content, ...fields }),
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

  it("strips an Author's script and tag, and loads a game's script only on a page that shows it", async () => {
    const pageOf = async (content) => (await fetch(await publish(content))).text();
    const without = await pageOf('<script src="/mine.js"></script><the-black></the-black> No game');
    assert.match(without, /No game/);
    assert.doesNotMatch(without, /mine\.js|<the-black|parlour-games/);
    const withTwo = await pageOf('[the-black] [whitney-box] [the-black]');
    assert.deepEqual(withTwo.match(/(?<=<script[^>]*plugins\/parlour-games\/)[\w.-]+/g), [
      'the-black.min.js',
      'whitney-box.min.js',
    ]);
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

  it('takes lists and JSON as people save them, and plays them', async () => {
    const addresses = [];
    for (const [name, bytes] of Object.entries(SAVED_FILES)) {
      const { source_url, message } = await upload(name, bytes);
      assert.equal(source_url?.split('/').pop(), name.toLowerCase(), `${name}: ${message}`);
      addresses.push(source_url);
    }
    await visit(
      addresses.map((src, index) => `[${CROSSWORD} src="${src}" id=g${index} view=flat /]`).join(''),
    );
    for (const [index, name] of Object.keys(SAVED_FILES).entries()) {
      await approach(tab, `#g${index}`);
      assert.deepEqual(await cluesOf(`#g${index}`), ['Mooer', 'Purrer'], name);
    }
  });

  it("refuses a web page or a binary file under a list's name, and stores other markup as plain text", async () => {
    const page = '<!doctype html><html><body>Not a list</body></html>';
    for (const [name, bytes] of Object.entries({
      'page.csv': page,
      'page.txt': page,
      'spaced.tsv': `\uFEFF \r\n${page}`,
      'wide.tsv': Buffer.from(`\uFEFF${page}`, 'utf16le'),
      'picture.tsv': PICTURE,
      'list.html': 'cat,Purrer\n',
    }))
      assert.match((await upload(name, bytes)).message ?? '', /not allowed to upload/, name);
    assert.match((await upload('bold.csv', '<b>Not a list</b>')).source_url, /bold\.csv\.txt$/);
  });

  describe('where a post is retold', () => {
    const list = 'quagga: Striped\nquokka: Smiling';
    const pair = `[${CROSSWORD} ending-code=PRIZE]\n${list}\n[/${CROSSWORD}]`;
    const SECRETS = /quagga|quokka|striped|PRIZE/i;
    const links = [];
    before(async () => {
      const fields = { title: 'Retold' };
      const [first, last] = ['Before', 'after'].map((text) => block('paragraph', `<p>${text}</p>`));
      const game = gameBlock(CROSSWORD, { words: list, 'ending-code': 'PRIZE' });
      links.push(await publish(`Before ${pair} after`, fields));
      links.push(await publish([first, game, last].join('\n'), fields));
      links.push(
        await publish(`Before [${CROSSWORD} puzzle="${list}" /] after`, {
          ...fields,
          excerpt: `Before ${pair} after`,
        }),
      );
    });

    it('gives RSS and Atom a link to the post, in the content and the excerpt, and no answer or ending', async () => {
      for (const [query, fields] of Object.entries({
        rss2: ['description', 'content:encoded'],
        'rss2&excerpts': ['description'],
        atom: ['summary', 'content'],
        'atom&excerpts': ['summary'],
      })) {
        const feed = await textAt(`${site.origin}/?feed=${query}`);
        assert.doesNotMatch(feed, SECRETS, query);
        assert.doesNotMatch(feed, /<(creepy-crossword|the-black|template)/, query);
        const items = feed.split(/<(?:item|entry)>/);
        for (const link of links) {
          const item = items.find((each) => each.includes(`>${link}</`));
          for (const field of fields) {
            const [, text] = new RegExp(`<${field}\\b[^>]*><!\\[CDATA\\[(.*?)]]>`, 's').exec(item);
            assert.match(text, /Before.*after/s);
            assert.deepEqual(text.match(/<a .*?<\/a>/g), [`<a href="${link}">Play Creepy Crossword</a>`]);
          }
        }
      }
    });

    it("leaves the game out of excerpts, a theme's teasers, search results and a list of posts", async () => {
      const plain = (html) =>
        html
          .replace(/<[^>]*>/g, '')
          .replace(/\s+/g, ' ')
          .trim();
      for (const link of links) {
        const { excerpt } = JSON.parse(
          await textAt(`${site.origin}/?rest_route=/wp/v2/posts/${link.split('=')[1]}`),
        );
        const teasers = JSON.parse(await textAt(`${link}&teasers`));
        assert.deepEqual([excerpt.rendered, ...teasers].map(plain), Array(3).fill('Before after'));
      }
      for (const kind of ['snippets', 'in-full']) {
        const found = JSON.parse(await textAt(`${site.origin}/?s=Retold&${kind}`));
        assert.deepEqual(found.map(plain), Array(3).fill('Before Play Creepy Crossword after'), kind);
      }
      const results = await textAt(`${site.origin}/?s=Retold`);
      assert.match(plain(results), /Before (Play Creepy Crossword )?after/);
      assert.doesNotMatch(results, SECRETS);
      const latest = (await textAt(`${site.origin}/?latest`)).replace(/<(creepy-crossword).*?<\/\1>/gs, '');
      assert.match(latest, /Before/);
      assert.doesNotMatch(latest, SECRETS);
    });
  });

  describe('an ending', () => {
    const endings = () =>
      tab.page.$$eval('[slot=ending]', (all) =>
        all.map((each) => [each.parentNode.localName, each.outerHTML]),
      );

    it("shows the manual's to a visitor who wins, in the dialog's colour", async () => {
      await visit(manual.text[4].replace(' ', ' view=flat background=#12343b '));
      await approach(tab, TILES);
      const shown = () =>
        tab.page.$eval(
          '[slot=ending]',
          (each) => each.checkVisibility({ opacityProperty: true }) && each.innerText,
        );
      assert.equal(await shown(), false);
      await pressTiles(tab, TILES);
      const lines = (await until('the ending', shown)).split(/\n+/);
      assert.deepEqual(lines, ['Well played', 'Your code is', 'TILES-20', 'example.com/shop']);
      const colours = await tab.page.$$eval('[slot=ending], [slot=ending] *', (all) =>
        all.map((each) => getComputedStyle(each).color),
      );
      assert.equal(new Set(colours).size, 1, colours.join(' '));
      await keepPicture(tab, 'WordPress-ending');
      assert.deepEqual(tab.problems, []);
    });

    it('shows when the maker’s shortcode is won, whether its words are lines or JSON', async () => {
      const { draftOf, planFor } = await import('../support/drafts.mjs');
      const { wordpressSnippet } = await import('../../demo/maker/snippets/wordpress.js');
      const code = `A"&'</script>é`;
      for (const explanation of ['', 'Says "so" \\ </script>']) {
        const rows = Object.entries(CLUES).map((row) => [...row, { explanation }]);
        const { design } = await planFor(draftOf(rows, { view: 'flat', 'ending-code': code }));
        assert.equal(design.puzzle.startsWith('{'), explanation !== '');
        await visit(block('shortcode', wordpressSnippet(design)));
        await approach(tab, CROSSWORD);
        assert.deepEqual(await cluesOf(CROSSWORD), Object.values(CLUES).sort());
        await typeAnswers(tab, CROSSWORD, answerTo);
        const shown = await tab.page.waitForSelector('[slot=ending] code', { visible: true });
        assert.equal(await shown.evaluate(({ textContent }) => textContent), code);
      }
    });

    it('stays text and inside its game, from a block or from a shortcode in a paragraph', async () => {
      const text = `<b>It's</b> -- & :) 100%s`;
      const values = {
        'ending-heading': asHtml(text),
        'ending-text': asHtml(text),
        'ending-code': '0',
        'ending-link': 'HTTP://example.com/é?a=1&amp;b=2',
      };
      const written = Object.entries(values)
        .map(([name, value]) => `${name}="${value}"`)
        .join(' ');
      const link = await publish(
        block(
          'paragraph',
          `<p>Try [${CROSSWORD} view=flat ${written}]${lines.join('<br>')}[/${CROSSWORD}] now</p>`,
        ) + gameBlock(BOX, { view: 'flat', ...values }),
      );
      const markup =
        `<div slot="ending" hidden=""><h3>${asHtml(text)}</h3><p>${asHtml(text)}</p><p><code>0</code></p>` +
        '<p><a href="HTTP://example.com/é?a=1&amp;b=2">example.com/é?a=1&amp;b=2</a></p></div>';
      for (const query of ['', '&late-paragraphs']) {
        await tab.goto(link + query);
        const found = (await endings()).map(([tag, html]) => [tag, html.replaceAll('\n', '')]);
        assert.deepEqual(found, [
          [CROSSWORD, markup],
          [BOX, markup],
        ]);
        await approach(tab, CROSSWORD);
        assert.deepEqual(await cluesOf(CROSSWORD), Object.values(CLUES).sort());
      }
    });

    it('drops a link that is not to the web, and is not there without a value', async () => {
      const others = [
        'javascript:void(0)//https://a.test',
        'mailto:a@example.test',
        '//a.test',
        '/shop',
        'https://',
        'https://a b',
        ' ',
      ];
      const games = others.map((link) => `[${TILES} ending-link="${link}" ending-text="" /]`);
      const page = await textAt(
        await publish(`${games.join('')}[${BOX} ending-link=ftp://a.test ending-code=A /]`),
      );
      assert.equal(page.split(`<${TILES} lang="en&#x2D;US"></${TILES}>`).length - 1, others.length);
      assert.deepEqual(page.match(/<div slot=.*?<\/div>/g), [
        '<div slot="ending" hidden><p><code>A</code></p></div>',
      ]);
    });
  });

  it("has the plugin directory's readme, which agrees with the plugin's header", () => {
    const [readme, header] = ['readme.txt', 'parlour-games.php'].map((name) =>
      readFileSync(join(site.folder, 'wp-content', 'plugins', 'parlour-games', name), 'utf8'),
    );
    const field = (text, name) => new RegExp(`^(?: \\* )?${name}: (.+)$`, 'm').exec(text)[1];
    assert.ok(readme.startsWith(`=== ${field(header, 'Plugin Name')} ===\n`));
    for (const name of ['Requires at least', 'Requires PHP', 'License'])
      assert.equal(field(readme, name), field(header, name));
    assert.equal(field(readme, 'Stable tag'), field(header, 'Version'));
    assert.match(field(readme, 'Stable tag'), /^\d+\.\d+\.\d+/);
    assert.match(field(readme, 'Tested up to'), /^\d+\.\d$/);
    assert.ok(field(readme, 'Tags').split(',').length <= 5);
    assert.match(readme.split('\n\n')[1], /^.{1,150}$/, 'the short description');
    assert.equal(field(header, 'Text Domain'), 'parlour-games');
  });

  it("plays the manual's snippet for other CMSs", async () => {
    await tab.goto(await publish('Nothing here'));
    await tab.page.setContent(manual.html[0].replace('/games/', '/wp-content/plugins/parlour-games/'));
    await approach(tab, CROSSWORD);
    assert.equal((await cluesOf(CROSSWORD))[0], "A witch's slow cooker");
  });

  describe('in the block editor', () => {
    const click = (selector) => tab.page.locator(selector).click();

    async function openEditor(query = '') {
      const { page } = tab;
      await page.setViewport({ width: 1280, height: 900 });
      await tab.goto(`${site.origin}/wp-login.php?redirect_to=/wp-admin/post-new.php${query}`);
      await page.$eval('#user_login', (field, name) => (field.value = name), site.author.name);
      await page.$eval(
        '#user_pass',
        (field, password) => {
          field.value = password;
          field.form.requestSubmit();
        },
        site.author.password,
      );
    }

    async function startPostWith(title) {
      await openEditor();
      await click('.block-editor-default-block-appender__content');
      await tab.page.waitForSelector('.wp-block-paragraph:focus');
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
      await click('.components-panel__body-toggle::-p-text(Ending)');
      await tab.page.locator(labelled('Code')).fill('<A&B>');
      const address = await publishPost();

      await tab.page.reload();
      await click(`[data-type="parlour-games/${CROSSWORD}"]`);
      const list = await tab.page.waitForSelector(labelled('Word list'));
      assert.equal(await list.evaluate(({ value }) => value), WORDS.join('\n'));

      await visitSignedOut(address);
      assert.deepEqual(await attributesOf(CROSSWORD), { 'grid-size': '12', 'no-music': '', lang: 'en-US' });
      assert.equal(
        await tab.page.$eval(`${CROSSWORD} > [slot=ending] code`, (code) => code.textContent),
        '<A&B>',
      );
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

    describe('in another language', () => {
      before(async () => {
        await installLanguagePack(site.folder);
        await openEditor(`?site-locale=${PACK_LOCALE}`);
        await tab.page.waitForSelector('.block-editor-default-block-appender__content');
      });

      /** Adds a game's block, and opens each panel of its sidebar. */
      async function showSidebar(tag) {
        await tab.evaluate((name) => {
          const { blocks, data } = window.wp;
          data.dispatch('core/block-editor').insertBlocks(blocks.createBlock(name, { view: 'flat' }));
        }, `parlour-games/${tag}`);
        await tab.page.waitForSelector('.block-editor-block-inspector .components-toggle-control');
        await tab.page.$$eval(
          '.block-editor-block-inspector [aria-expanded=false].components-panel__body-toggle',
          (all) => all.forEach((toggle) => toggle.click()),
        );
      }

      it("translates all of a block's sidebar, and the link in feeds, with texts that can be extracted", async () => {
        await showSidebar(CROSSWORD);
        const texts = await tab.page.$eval('.block-editor-block-inspector', (sidebar) =>
          [...sidebar.querySelectorAll('*')]
            .flatMap(({ childNodes }) => [...childNodes])
            .flatMap(({ nodeType, data }) => (nodeType === window.Node.TEXT_NODE && data.trim()) || []),
        );
        for (const text of ['Creepy Crossword', 'Word list', 'Grid size', 'Accent', 'session', 'Ending'])
          assert.ok(texts.includes(`«${text}»`), text);
        // What is left is WordPress's own.
        assert.deepEqual(
          texts.filter((text) => !/^«.*»$/.test(text)),
          [
            'Advanced',
            'Additional CSS class(es)',
            'Separate multiple classes with spaces.',
            'Skip to the selected block',
          ],
        );
        await publish(`[${TILES}]`);
        assert.match(
          await textAt(`${site.origin}/?feed=rss2&site-locale=${PACK_LOCALE}`),
          />«Play «The Black»»</,
        );
      });

      // This WordPress is too old to warn, so the props are read from React's tree.
      it('opts each control into the spacing and size that later editors warn of', async () => {
        const found = await tab.page.$$eval(
          '.block-editor-block-inspector :is(input, select, textarea, .is-secondary)',
          (fields) => {
            const names = [
              'BaseControl',
              'Button',
              'SelectControl',
              'TextareaControl',
              'TextControl',
              'ToggleControl',
            ];
            const isOurs = ({ label, children }) => /^«/.test(label ?? children?.props?.children ?? children);
            return fields.flatMap((field) => {
              const controls = [];
              const start = field[Object.keys(field).find((key) => key.startsWith('__reactFiber'))];
              for (let fiber = start; fiber; fiber = fiber.return) {
                const { elementType, memoizedProps: props } = fiber;
                const name = names.find((each) => window.wp.components[each] === elementType);
                if (name && isOurs(props) && (name !== 'BaseControl' || !props.id))
                  controls.push(
                    [
                      name,
                      ...Object.keys(props)
                        .filter((key) => key.startsWith('__next') && props[key])
                        .sort(),
                    ].join(' '),
                  );
              }
              return controls;
            });
          },
        );
        assert.deepEqual([...new Set(found)].sort(), [
          'BaseControl __nextHasNoMarginBottom',
          'Button __next40pxDefaultSize',
          'SelectControl __next40pxDefaultSize __nextHasNoMarginBottom',
          'TextControl __next40pxDefaultSize __nextHasNoMarginBottom',
          'TextareaControl __nextHasNoMarginBottom',
          'ToggleControl __nextHasNoMarginBottom',
        ]);
      });

      it('previews a relative file, series and picture in a blob: frame, as 6.3 to 6.7 have', async () => {
        const pathOf = async (...file) => new URL((await upload(...file)).source_url).pathname;
        const src = await pathOf('relative.csv', FILES['farm.csv']);
        const series = await pathOf(
          'index.json',
          JSON.stringify([{ date: '2020-01-04', src: 'relative.csv' }]),
        );
        const picture = await pathOf('dot.gif', PICTURE);
        // The post is at the site's root, and the editor is not.
        const words = `answer,clue,image\ncat,Purrer,${picture.slice(1)}?cat\ncow,Mooer,${picture}?cow`;
        const settings = [{ src }, { src: src.slice(1) }, { series }, { words }];
        // This WordPress has a frame only for a tablet's preview, whose `srcdoc` is here made a blob.
        await tab.evaluate(
          (name, settings) => {
            const { blocks, data } = window.wp;
            window.HTMLIFrameElement.prototype.setAttribute = function (key, value) {
              if (key.toLowerCase() === 'srcdoc')
                this.src = URL.createObjectURL(new Blob([value], { type: 'text/html' }));
              else window.Element.prototype.setAttribute.call(this, key, value);
            };
            // The editor crashes if a selected block is taken from under its toolbar.
            data.dispatch('core/block-editor').clearSelectedBlock();
            data.dispatch('core/edit-post').__experimentalSetPreviewDeviceType('Tablet');
            data
              .dispatch('core/block-editor')
              .resetBlocks(settings.map((each) => blocks.createBlock(name, { view: 'flat', ...each })));
          },
          `parlour-games/${CROSSWORD}`,
          settings,
        );
        const frame = await tab.page.waitForSelector('iframe[name=editor-canvas]');
        const previews = await until('the previews', () =>
          frame.evaluate(({ contentDocument }, tag) => {
            const games = [...contentDocument.querySelectorAll(tag)];
            const shown = games.map(
              ({ error, state }) => error?.message ?? state?.entries.map(({ clue }) => clue).sort(),
            );
            return games.length > 0 && shown.every(Boolean) && shown;
          }, CROSSWORD),
        );
        assert.match(await frame.evaluate(({ contentDocument }) => contentDocument.baseURI), /^blob:/);
        assert.deepEqual(previews, Array(settings.length).fill(['Mooer', 'Purrer']));
        const pictures = await frame.evaluate(async ({ contentDocument }, tag) => {
          const game = [...contentDocument.querySelectorAll(tag)].at(-1);
          const images = [...game.shadowRoot.querySelectorAll('img')];
          await Promise.all(images.map((image) => Object.assign(image, { loading: 'eager' }).decode()));
          return [...new Set(images.map(({ src, naturalWidth }) => `${src} ${naturalWidth}`))].sort();
        }, CROSSWORD);
        assert.deepEqual(pictures, [`${site.origin}${picture}?cat 1`, `${site.origin}${picture}?cow 1`]);
      });
    });
  });

  it('has caused no PHP notice', () => {
    assert.doesNotMatch(site.phpLog(), /parlour-games|Fatal|called <strong>incorrectly/);
  });
});
