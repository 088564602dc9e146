import { expect } from '@open-wc/testing';
import { type } from '../../support/input.js';
import { openPage, part, SCRIPT, stateOf, until } from '../../support/page.js';
import { SMALL_CROSSWORD } from '../../support/play.js';

const MODULE = '<script type="module" src="/dist/cdn/creepy-crossword.js"></script>';
const JSON_TEXT = JSON.stringify(SMALL_CROSSWORD);
const LIST = 'black cat: Unlucky path-crosser\nbroom: A witch’s “ride”';
const LISTED = ['A witch’s “ride”', 'Unlucky path-crosser'];
const FARM = ['Mooer', 'Purrer'];

const open = (content = '', attributes = '', options) =>
  openPage(`<creepy-crossword view="flat" ${attributes}>${content}</creepy-crossword>`, options);
const cluesOf = (game) =>
  stateOf(game)
    ?.entries.map(({ clue }) => clue)
    .sort() ?? game.error.message;
const lettersIn = (game) =>
  stateOf(game)
    .cells.flat()
    .map((cell) => cell?.text)
    .join('');
const requests = ({ window }) => [...window.performance.getEntriesByType('resource')].map(({ name }) => name);

/** Gives the page a server of our own, which answers each request when it is told to. */
function holdRequests({ window }) {
  const held = [];
  window.fetch = (address, { signal }) =>
    new Promise((answer, fail) => held.push({ address: String(address), signal, answer, fail }));
  return held;
}

describe('the content of <creepy-crossword>', () => {
  for (const [form, content, clues = LISTED] of [
    ['indented lines', `\n\t\t${LIST.replace('\n', '\n\t\t')}\n\t`],
    ['a template, beside words for old browsers', `<template>\n${LIST}\n</template><p>Loading…</p>`],
    [
      'escaped lines in a template',
      '<template>tag: &lt;b&gt; &amp; co\ngo: "Now"</template>',
      ['"Now"', '<b> & co'],
    ],
    ['a JSON script', `<p><script type="application/json">${JSON_TEXT}</script></p>`, FARM],
    ['JSON whose quotes a CMS has curled', JSON_TEXT.replace(/"(\w+)"/g, '&#8220;$1&#8221;'), FARM],
    [
      'a CMS’s paragraphs, breaks, hard spaces and dashes',
      '<br />\n<p>black&nbsp;cat&nbsp;&#8211; Unlucky <em>path-crosser</em><br />\n<!-- x -->broom &#8212; A witch&#8217;s &#8220;ride&#8221;</p>\n<p>&nbsp;</p>',
    ],
    ['a list', '<ol><li><b>black cat</b>: Unlucky\n  path-crosser</li><li>broom: A witch’s “ride”</li></ol>'],
    [
      'a table',
      '<table>\n<tr><th>Clue</th> <th>Word</th></tr>\n<tr><td><p>Purrer</p></td>\n<td>cat</td></tr><tr><td>Mooer<td>cow</table>',
      FARM,
    ],
    [
      'a spreadsheet’s rows, with an empty first cell',
      '<template>\n\t\t\tWord\tClue\tLevel\n\t\tPets\tcat\tPurrer\t\n\t\t\tcow\tMooer\teasy\n\t</template>',
      FARM,
    ],
    [
      'a table with an empty first cell',
      '<table><tr><th>Topic<th>Word<th>Clue<th>Level<tr><td>Pets<td>cat<td>Purrer<td>easy<tr><td><td>cow<td>Mooer<td>easy</table>',
      FARM,
    ],
    ['a paragraph for each line', '<p>Cat: Purrer</p>\n<p>Cow: Mooer</p>', FARM],
    ['a list of definitions', '<dl><dt>cat</dt>\n<dd>Purrer</dd>\n<dt>cow</dt><dd>Mooer</dd></dl>', FARM],
  ]) {
    it(`is read from ${form}, with no graveyard first`, async () => {
      const { game, heard } = await open(content);
      expect([cluesOf(game), heard('game-start').length]).to.eql([clues, 1]);
    });
  }

  it('has the title that its markup marks or sets apart', async () => {
    const { game } = await open(LIST);
    for (const content of [
      '<h2>Farm</h2><p>cat: Purrer</p><p>cow: Mooer</p>',
      '<p>Farm</p>\n<p>cat: Purrer<br>\ncow: Mooer</p>',
      '<p>Farm</p><p>&nbsp;</p><p>cat: Purrer</p><p>cow: Mooer</p>',
      'Farm<br>\n<br>\ncat: Purrer<br>cow: Mooer',
      'Farm<ul><li>cat: Purrer<li>cow: Mooer</ul>',
      '<table><caption>Farm</caption><tr><td>cat<td>Purrer<tr><td>cow<td>Mooer</table>',
    ]) {
      game.innerHTML = content;
      await game.ready;
      expect([cluesOf(game), game.state?.title], content).to.eql([FARM, 'Farm']);
    }
  });

  it('is waited for while the document is being parsed', async () => {
    const pause = '<script src="data:text/javascript,"></script>';
    const { game, heard } = await open(`${pause}${LIST.replace('\n', `\n${pause}`)}`);
    expect([cluesOf(game), heard('game-start').length]).to.eql([LISTED, 1]);
  });

  it('may be given after the element is connected, and changed or taken away later', async () => {
    const { document, heard } = await openPage('');
    const game = document.body.appendChild(document.createElement('creepy-crossword'));
    Object.assign(game, { view: 'flat', textContent: LIST });
    await game.ready;
    expect([cluesOf(game), heard('game-start').length]).to.eql([LISTED, 1]);
    game.innerHTML = '<template>cat: Purrer</template>';
    await game.ready;
    game.firstChild.content.append('\ncow: Mooer');
    await game.ready;
    expect(cluesOf(game)).to.eql(FARM);
    game.replaceChildren();
    await game.ready;
    expect(game.state.title).to.equal('Boo Hill');
  });

  it('does not restart the game when it is written again unchanged, or is only space and comments', async () => {
    const { game } = await open(LIST, 'storage="none"');
    game.type('x');
    game.innerHTML = `<!---->${LIST}\n`;
    await game.ready;
    expect(lettersIn(game)).to.equal('X');
    const empty = await open('\n<!-- a --><p>&nbsp;</p><noscript>Turn scripts on</noscript>', 'src=""');
    expect(empty.game.state.title).to.equal('Boo Hill');
  });

  it('is typed to a win, with no next level', async () => {
    const { game, heard } = await open('cat: Purrer');
    part(game, 'cell').focus();
    await type('cat');
    await game.ready;
    expect([heard('game-win').length, part(game, 'next')]).to.eql([1, null]);
  });

  it('counts no hints at the end where none were allowed', async () => {
    const { game } = await open('cat: Purrer', 'no-hints');
    game.type('cat');
    await game.ready;
    expect([...part(game, 'dialog').querySelectorAll('dt')].map((each) => each.textContent)).to.eql(['Time']);
  });
});

describe('the src of <creepy-crossword>', () => {
  it('plays each format, from the classic script and from the module', async () => {
    for (const script of [SCRIPT, MODULE]) {
      const { game } = await open('', 'src="../test/samples/list.csv"', { script });
      expect(game.state.entries).to.have.length(6);
      for (const kind of ['puz', 'ipuz', 'jpz', 'zipped.jpz', 'xd']) {
        game.src = `/test/samples/owlet.${kind}`;
        await game.ready;
        expect([game.state.title, game.state.entries[0].clue]).to.eql(['Night café', 'One who says “Boo!”']);
      }
    }
  });

  it('loses to puzzle, and wins over the content', async () => {
    const { game } = await open(LIST, 'src="/test/samples/owlet.xd" puzzle="cat: Purrer"');
    expect(cluesOf(game)).to.eql(['Purrer']);
    game.puzzle = null;
    await game.ready;
    expect(game.state.title).to.equal('Night café');
    game.removeAttribute('src');
    await game.ready;
    expect(cluesOf(game)).to.eql(LISTED);
  });

  it('aborts the first of two, and plays the last although the first answers later', async () => {
    const page = await open();
    const { game, heard } = page;
    const held = holdRequests(page);
    for (const [index, src] of ['first.txt', 'second.txt'].entries()) {
      game.src = src;
      await until(() => held[index]);
    }
    expect(held.map(({ signal }) => signal.aborted)).to.eql([true, false]);
    held[1].answer(new Response(LIST));
    await game.ready;
    held[0].answer(new Response('cat: Purrer'));
    await game.ready;
    expect([cluesOf(game), heard('game-start').length, heard('game-error')]).to.eql([LISTED, 2, []]);
  });

  it('says that a file is missing, or is an HTML page', async () => {
    for (const [src, code, words] of [
      ['/test/samples/absent.puz', 'not-found', 'absent.puz was not found (HTTP 404)'],
      ['/plain/week.puz?html=Sign+in', 'html-page', 'an HTML page'],
    ]) {
      const { game, heard } = await open('', `src="${src}"`);
      expect([game.error.code, heard('game-error').length]).to.eql([code, 1]);
      expect(part(game, 'message').textContent).to.contain(words);
    }
  });

  it('says that a server refused, that CORS may be the cause, or that a file has no end', async () => {
    const page = await open();
    const held = holdRequests(page);
    let sent = 0;
    const endless = new ReadableStream({
      pull: (stream) => stream.enqueue(new Uint8Array(1e5).fill(++sent)),
    });
    const cases = [
      [({ answer }) => answer(new Response('', { status: 403 })), 'http-error', '403'],
      [({ fail }) => fail(new TypeError('Failed to fetch')), 'network', 'CORS'],
      [({ answer }) => answer(new Response(endless)), 'too-large', '5 MB'],
    ];
    for (const [index, [reply, code, words]] of cases.entries()) {
      page.game.src = `${code}.puz`;
      await until(() => held[index]);
      reply(held[index]);
      await page.game.ready;
      expect([page.game.error.code, page.game.error.message.includes(words)]).to.eql([code, true]);
    }
    expect(sent).to.be.below(60);
  });
});

describe("an owner's puzzle in <creepy-crossword>", () => {
  it('loads the readers only when there is one', async () => {
    const page = await open('', '', { script: MODULE });
    const hasReaders = () => requests(page).some((address) => address.includes('own-source'));
    expect(hasReaders()).to.equal(false);
    page.game.puzzle = LIST;
    await page.game.ready;
    await until(hasReaders);
  });

  it('keeps progress when a title or a clue is mended, and starts afresh when an answer is', async () => {
    (await open('# Frm\ncat: Purer\ncow: Moer')).game.type('x');
    const { game } = await open('# Farm\ncat: Purrer\ncow: Mooer');
    expect([game.state.title, cluesOf(game), lettersIn(game)]).to.eql(['Farm', FARM, 'X']);
    expect(part(game, 'clue').textContent).to.match(/Purrer|Mooer/);
    expect(lettersIn((await open('# Farm\ncat: Purrer\ncalf: Mooer')).game)).to.equal('');
  });

  it('reopens a word list in the grid that was saved, though it would now be laid out otherwise', async () => {
    const placesIn = (game) => JSON.stringify(stateOf(game).entries.map(({ cells }) => cells));
    const earlier = (
      await open('# Nite\nghost: Sheat\nbroom: Sweeper\ntomb: Vault\nwitch: Hag', 'seed="earlier"')
    ).game;
    earlier.type('x');
    const [saved, grid] = [earlier.save(), placesIn(earlier)];
    const today = (await open('# Nite\nghost: Sheat\nbroom: Sweeper\ntomb: Vault\nwitch: Hag')).game;
    expect(placesIn(today)).to.not.equal(grid);
    today.restore(saved);

    const { game } = await open('# Night\nwitch: Hag\ntomb: Vault\nbroom: Sweeper\nghost: Sheet');
    expect([placesIn(game), lettersIn(game), game.state.title]).to.eql([grid, 'X', 'Night']);
    game.reveal('puzzle');
    const { cells, entries } = stateOf(game);
    const answerTo = (entry) => entry.cells.map(({ row, col }) => cells[row][col].text).join('');
    expect(entries.map((entry) => `${answerTo(entry)} ${entry.clue}`).sort()).to.eql([
      'BROOM Sweeper',
      'GHOST Sheet',
      'TOMB Vault',
      'WITCH Hag',
    ]);
  });

  it('starts afresh when the owner moves a word of their own grid', async () => {
    const placed = (row) =>
      JSON.stringify([
        { grid_position: [0, 0], direction: 'down', clue: 'Look', answer: 'PEEP' },
        { grid_position: [row, 0], direction: 'across', clue: 'Sprite', answer: 'ELF' },
      ]);
    (await open(placed(1))).game.type('x');
    expect(lettersIn((await open(placed(1))).game)).to.equal('X');
    expect(lettersIn((await open(placed(2))).game)).to.equal('');
  });

  it('is laid out by seed and grid-size', async () => {
    const { game } = await open('poltergeist: Noisy', 'grid-size="9"');
    expect(game.error.code).to.equal('no-room');
    game.gridSize = null;
    game.src = '/test/samples/list.txt';
    const layouts = new Set();
    for (const seed of 'abcd') {
      game.seed = seed;
      await game.ready;
      layouts.add(JSON.stringify(game.state.cells));
    }
    expect(layouts.size).to.be.above(1);
  });

  it('shows markup in a title, a clue or an error as text, and loads and runs nothing', async () => {
    const page = await open();
    const { game, window } = page;
    const markup = '<img src=/x.png onerror=top.ran=1>';
    const sample = async (kind, text) =>
      (await (await fetch(`/test/samples/owlet.${kind}`)).text()).replace(/Night café|One who says/g, text);
    const shown = (name) => part(game, name).textContent;
    for (const puzzle of [
      { title: markup, entries: [{ answer_string: 'CAT', clue_text: markup }] },
      `# ${markup}\ncat: ${markup}`,
      await sample('ipuz', markup.replace('<', '&lt;')),
      await sample('jpz', markup.replace('<', '&lt;')),
      await sample('xd', markup),
    ]) {
      game.puzzle = puzzle;
      await game.ready;
      expect([game.state.title, shown('clue').includes(markup)]).to.eql([markup, true]);
      expect(game.shadowRoot.querySelector('img')).to.equal(null);
    }
    // In an .ipuz, a tag is markup.
    game.puzzle = await sample('ipuz', `${markup.replace('x.png', 'clue.png')}Hoot`);
    await game.ready;
    expect([game.state.title, shown('clue').includes('<')]).to.eql(['Hoot', false]);
    // Its picture is a picture clue, and keeps nothing of the tag but its address.
    for (const image of game.shadowRoot.querySelectorAll('img'))
      expect([...image.getAttributeNames()].sort()).to.eql(['alt', 'draggable', 'referrerpolicy', 'src']);
    await until(() => game.shadowRoot.querySelectorAll('img').length === 0);
    game.puzzle = [{ ...SMALL_CROSSWORD[0], direction: markup }];
    await game.ready;
    expect(shown('message')).to.contain(markup);
    expect([game.shadowRoot.querySelector('img'), window.top.ran]).to.eql([null, undefined]);
    expect(requests(page).filter((address) => address.includes('x.png'))).to.eql([]);
  });

  it('refuses a small zip that hides how much it unpacks to', async () => {
    const { game } = await open();
    const spaces = new Blob([new Uint8Array(2e7).fill(32)]).stream();
    const packed = await new Response(spaces.pipeThrough(new CompressionStream('deflate-raw'))).bytes();
    const file = await (await fetch('/test/samples/owlet.zipped.jpz')).bytes();
    // The sample's header and directory, round other data.
    const directoryAt = new DataView(file.buffer).getUint32(file.length - 6, true);
    const [header, directory] = [file.slice(0, 30 + 'owlet.xml'.length), file.slice(directoryAt)];
    const fields = new DataView(directory.buffer);
    new DataView(header.buffer).setUint32(18, packed.length, true);
    fields.setUint32(20, packed.length, true);
    fields.setUint32(directory.length - 6, header.length + packed.length, true);
    game.puzzle = new Blob([header, packed, directory]);
    await game.ready;
    expect(game.error.message).to.equal('The unzipped puzzle is over the limit of 5 MB.');
  });
});

describe('the reference crosswords', () => {
  it('are each typed to a win, or refused by name', async function () {
    const response = await fetch('/shared/crosswords/expected.json');
    if (response.status === 204) this.skip();
    const { game, heard } = await open('', 'storage="none" mute');
    for (const [name, { rows, refuse }] of Object.entries(await response.json())) {
      game.src = `/shared/crosswords/${name}`;
      await game.ready;
      if (refuse) {
        expect(game.error.message, name).to.contain(refuse);
        continue;
      }
      const wins = heard('game-win').length;
      const answers = rows.map((row) => row.match(/(?<=\[)\w+|[^[\]]/g));
      for (const { cells, direction } of stateOf(game).entries) {
        const open = cells.filter(({ row, col }) => !game.state.cells[row][col].locked);
        for (const { row, col } of open) {
          game.select(row, col, direction);
          game.type(answers[row][col]);
        }
      }
      expect([game.state.won, heard('game-win').length - wins], name).to.eql([true, 1]);
    }
  });
});
