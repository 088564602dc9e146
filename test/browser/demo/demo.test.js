import { expect } from '@open-wc/testing';
import { openFramed, pageViolations, sample } from '../../support/demo.js';
import { click, press, type } from '../../support/input.js';
import { cellAt, DESKTOP, openPage, part, parts, stateOf, TAGS, until } from '../../support/page.js';

const CLUE = `Says "it's </script></template>" &amp; <b>1+1</b> is 100% #1`;
const ANSWERS = { [CLUE]: 'cat', Mooer: 'cow' };

/** The site, with its games flat: their scenes are not under test. */
async function openSite(size = DESKTOP) {
  const site = await openFramed('<iframe src="/demo/index.html" allow="clipboard-write"></iframe>', { size });
  const find = (selector) => site.document.querySelector(selector);
  for (const game of site.document.querySelectorAll(TAGS.join())) game.view = 'flat';
  // A scroll that is still gliding would carry a click's target away.
  site.document.documentElement.style.scrollBehavior = 'auto';
  const previewed = () => find('#preview > *');
  new MutationObserver(() => (previewed().view = 'flat')).observe(find('#preview'), { childList: true });

  async function use(target, text) {
    const element = typeof target === 'string' ? find(target) : target;
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    await click(element);
    if (text) await type(text);
  }
  async function snippet(kind) {
    await use(`[name="kind"][value="${kind}"]`);
    return find('#snippet').textContent;
  }
  function drop(name, content) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], name));
    find('#preview').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    return until(() => find('#file-status').textContent.includes(name));
  }
  return { ...site, find, previewed, use, snippet, drop };
}

async function paste(kind, snippet) {
  if (kind === 'html') {
    const page = await openPage(snippet, { script: '' });
    return { ...page, wins: () => page.heard('game-win') };
  }
  const page = await openFramed(snippet);
  return { ...page, wins: () => page.posted('game-win') };
}

describe('The demo', () => {
  it('shows the three games, and asks nothing of any other site', async () => {
    const { document, window } = await openSite();
    const games = [...document.querySelectorAll(`.gallery :is(${TAGS})`)];
    await until(() => games.every((game) => game.state));
    expect(games.map((game) => game.localName)).to.eql(TAGS);
    const origins = window.performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin);
    expect([...new Set(origins)]).to.eql([location.origin]);
  });

  it('offers every attribute of each game', async () => {
    const { document, window, find, use } = await openSite();
    for (const tag of TAGS) {
      await use(`[data-build="${tag}"]`);
      const names = [...document.querySelectorAll('.fields [name]')].map(({ name }) => name);
      const offered = new Set([...names, ...(find('#puzzle').hidden ? [] : ['puzzle'])]);
      // The music box has no background track to turn off.
      if (tag === 'whitney-box') offered.add('no-music');
      expect([...offered]).to.have.members([
        ...window.customElements.get(tag).observedAttributes,
        'id',
        'lang',
        'height',
      ]);
    }
  });

  it('shows options and colours live, logs the events, and keeps the game through a change of colour', async () => {
    const { find, previewed, use, snippet } = await openSite();
    await use('[name="level"]', '7');
    await use('[name="no-hints"]');
    await until(() => previewed().state.level === 7 && !part(previewed(), 'hint'));
    await use(parts(previewed(), 'tile')[0]);
    expect(find('#events li').textContent).to.equal(
      'game-move {"game":"the-black","level":7,"puzzle":"level-7","moves":1}',
    );
    await use('#palettes :nth-child(2)');
    expect(previewed().style.getPropertyValue('--game-background')).to.equal('#12382f');
    expect(previewed().state.moves).to.equal(1);
    expect(localStorage.length).to.equal(0);

    const snippets = { html: await snippet('html'), iframe: await snippet('iframe') };
    for (const [kind, code] of Object.entries(snippets)) {
      const { game } = await paste(kind, code);
      expect([game.localName, game.level, game.noHints]).to.eql(['the-black', 7, true]);
      expect(game.style.getPropertyValue('--game-background')).to.equal('#12382f');
    }
  });

  it('points out a bad option, and leaves it out of the snippet', async () => {
    const { find, use, snippet } = await openSite();
    await use('[name="grid-size"]', '12');
    await use('summary');
    await use('[name="strings"]', '{oops');
    expect(find('[name="grid-size"]').ariaInvalid).to.equal('true');
    expect(find('[name="grid-size"] ~ .problem').textContent).to.contain('3 to 9');
    expect(find('[name="strings"] ~ .problem').textContent).to.contain('JSON');
    expect(await snippet('html')).to.contain('<the-black></the-black>');
  });

  it('warns of a hosting address that visitors could not reach', async () => {
    const { find, use } = await openSite();
    const problemWith = async (address) => {
      find('#home').value = '';
      await use('#home', address);
      return find('#home-problem').textContent;
    };
    expect(find('#home-problem').textContent).to.contain('only on this computer');
    expect(await problemWith('example.test/games')).to.contain('https://');
    expect(await problemWith('https://example.test/games')).to.equal('');
    expect(await problemWith('/games')).to.equal('');
    expect(find('#snippet').textContent).to.contain('src="/games/dist/parlour-games.min.js"');
  });

  for (const kind of ['html', 'iframe']) {
    it(`gives an ${kind} snippet that is won in a blank page, with quotes and </script> in a clue`, async () => {
      const { use, snippet } = await openSite();
      await use('[name="game"][value="creepy-crossword"]');
      await use('#words', `cat: ${CLUE}\ncow: Mooer`);
      await use('summary');
      await use('label[for]:has(+ [name="view"])', 'F');

      const { game, wins } = await paste(kind, await snippet(kind));
      expect(game.view).to.equal('flat');
      expect(stateOf(game).entries.map(({ clue }) => clue)).to.have.members(Object.keys(ANSWERS));
      for (const { clue, cells, direction } of stateOf(game).entries) {
        await click(cellAt(game, cells[1].row, cells[1].col));
        await press(direction === 'across' ? 'ArrowLeft' : 'ArrowUp');
        expect(part(game, 'clue').textContent).to.contain(clue);
        await type(ANSWERS[clue]);
      }
      await until(() => wins().length > 0);
      expect(wins()).to.have.length(1);
    });
  }

  for (const name of ['owlet.puz', 'owlet.jpz']) {
    it(`carries a dropped ${name} inside the HTML and iframe snippets`, async () => {
      const { previewed, snippet, drop } = await openSite();
      await drop(name, await sample(name));
      await until(() => /^Night caf/.test(previewed().state?.title));
      const expected = stateOf(previewed());
      const snippets = { html: await snippet('html'), iframe: await snippet('iframe') };
      for (const [kind, code] of Object.entries(snippets)) {
        expect(stateOf((await paste(kind, code)).game), kind).to.eql(expected);
      }
    });
  }

  it('says what is wrong with a list or a file, and keeps the words', async () => {
    const { find, drop } = await openSite();
    await drop('forgotten.txt', 'dog: One\ncat');
    await until(() => /cat/i.test(find('#puzzle-problem').textContent));
    expect(find('#snippet-problem').textContent).to.contain('Visitors would see an error');
    await drop('huge.puz', new Uint8Array(400_000));
    expect(find('#file-status').textContent).to.contain('too large');
    expect(find('#words').value).to.equal('dog: One\ncat');
  });

  it('copies the snippet by keyboard, or selects it where there is no clipboard', async () => {
    const { find, use, window } = await openSite();
    const copied = [];
    window.navigator.clipboard.writeText = async (text) => copied.push(text);
    await use('[name="kind"]');
    await press('ArrowRight', 'ArrowRight', 'Tab', 'Tab', 'Enter');
    expect(copied).to.eql(['[the-black /]']);
    expect(find('#copied').textContent).to.equal('Copied.');

    window.navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    await press('Enter');
    expect(String(window.getSelection())).to.equal('[the-black /]');
  });

  for (const size of [DESKTOP, { width: 320, height: 640 }]) {
    it(`fits ${size.width} px and gives axe nothing to find, with every field on show`, async () => {
      const site = await openSite(size);
      await site.use('[name="game"][value="creepy-crossword"]');
      await site.use('[name="grid-size"]', '2');
      await site.use('summary');
      await until(() => site.previewed().state);
      const { scrollWidth, clientWidth } = site.document.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
      expect(await pageViolations(site)).to.eql([]);
    });
  }
});
