import { expect } from '@open-wc/testing';
import { openEmbed, pageViolations, sample } from '../../support/demo.js';
import { click, press } from '../../support/input.js';
import {
  buttonNamed,
  nextFrame,
  openPage,
  part,
  parts,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SCRIPT,
  solid,
  stateOf,
  TAGS,
  until,
} from '../../support/page.js';
import { solveTiles } from '../../support/play.js';

const TILES = '?game=the-black&view=flat';
const CROSSWORD = '?game=creepy-crossword&view=flat';
const cluesOf = (game) => stateOf(game).entries.map(({ clue }) => clue);

describe('The iframe page', () => {
  it('takes a language, for its document, title and heading too', async () => {
    const { game, document } = await openEmbed(`${CROSSWORD}&lang=de_AT`);
    await until(() => document.title !== 'Parlour Games');
    expect([document.documentElement.lang, document.title, document.querySelector('h1').textContent]).to.eql([
      'de-AT',
      ...Array(2).fill('Grusel-Kreuzwort'),
    ]);
    expect(part(game, 'clue').textContent).to.match(/waagerecht|senkrecht/);
  });

  it('folds the English of a refusal away under words in its language', async () => {
    const { document } = await openEmbed('?game=chess&lang=es');
    const notice = document.querySelector('[role="alert"]');
    expect(notice.innerText.trim()).to.equal('Algo ha salido mal.');
    expect(notice.querySelector('[lang="en"]').textContent).to.contain('"chess"');
  });

  it('fills its frame in 3D, and posts each event of a game won by mouse', async () => {
    const { game, posted, document } = await openEmbed('?game=the-black&level=2', {
      size: PHONE_ON_ITS_SIDE,
    });
    await solid(game);
    expect(game.getBoundingClientRect().toJSON()).to.include({ x: 0, y: 0, ...PHONE_ON_ITS_SIDE });
    expect(document.documentElement.scrollHeight).to.equal(PHONE_ON_ITS_SIDE.height);
    expect(document.title).to.equal('The Black');

    await click(part(game, 'mute'), ...solveTiles(game.state.rows).map((tile) => parts(game, 'tile')[tile]));
    await until(() => posted('game-win').length > 0);
    const detail = { game: 'the-black', level: 2, puzzle: 'level-2' };
    expect(posted('game-start')).to.eql([{ source: 'parlour-games', type: 'game-start', detail }]);
    expect(posted('game-mute').map((data) => data.detail)).to.eql([{ ...detail, mute: true }]);
    expect(posted('game-move').map((data) => data.detail.moves)).to.eql([1, 2, 3]);
    expect(posted('game-win')).to.have.length(1);
    expect(posted('game-win')[0].detail).to.include({ ...detail, moves: 3, par: 3 });
    const corners = [game, part(game, 'dialog')].map((each) =>
      parseFloat(getComputedStyle(each).borderRadius),
    );
    expect(corners.map((radius) => radius > 0)).to.eql([false, true]);
  });

  it("posts the music box's notes", async () => {
    const { game, posted, window } = await openEmbed('?game=whitney-box&view=flat');
    window.focus();
    part(game, 'crank').focus();
    await press('PageUp');
    await until(() => posted('game-note').length > 0);
    expect(posted('game-note')[0].detail).to.include({ game: 'whitney-box', sphere: 48 });
  });

  it('plays in a frame that is sandboxed to scripts alone', async () => {
    const { posted } = await openEmbed(TILES, { sandbox: 'allow-scripts' });
    await until(() => posted('game-start').length > 0);
    // The frame's own process may not take input until it has drawn.
    for (let clicks = 0; posted('game-move').length === 0; clicks++) {
      expect(clicks, 'clicks before a move').to.be.below(100);
      await click({ x: PHONE.width * 0.4, y: PHONE.height * 0.45 });
      await nextFrame();
    }
    expect(posted('game-move')[0].detail).to.include({ game: 'the-black', moves: 1 });
  });

  for (const tag of TAGS) {
    it(`takes every attribute of <${tag}>, and no other game's`, async () => {
      const { window } = await openEmbed(TILES);
      const observed = (each) => [...window.customElements.get(each).observedAttributes];
      const all = TAGS.flatMap(observed).map((name) => `&${name}=1`);
      const { attributes } = window.readAddress(`https://example.test/?game=${tag}${all.join('')}`);
      expect(Object.keys(attributes)).to.have.members(observed(tag));
    });
  }

  it('reads a bare name as true, "false" as false, and lets the fragment win', async () => {
    const { game } = await openEmbed(`${TILES}&no-hints&mute=false&level=2&grid-size=5#level=4`);
    expect([game.noHints, game.mute, game.level]).to.eql([true, false, 4]);
    expect(game.state.size).to.equal(5);
  });

  it('leaves out every parameter that is not listed', async () => {
    const { game } = await openEmbed(
      `${TILES}&onclick=alert(1)&style=color:red&class=x&hidden&is=x&__proto__=x&src=/x`,
    );
    expect([...game.getAttributeNames()]).to.have.members(['id', 'view']);
  });

  it('takes colours, with or without their "#"', async () => {
    const { game, window } = await openEmbed(`${TILES}&accent=%23ffb703&background=12343b`);
    expect(game.style.getPropertyValue('--game-accent')).to.equal('#ffb703');
    expect(window.getComputedStyle(game.shadowRoot.querySelector('.frame')).backgroundColor).to.equal(
      'rgb(18, 52, 59)',
    );
  });

  it('takes nothing but a colour as a colour', async () => {
    const { window } = await openEmbed(TILES);
    const accentOf = (accent) =>
      window.readAddress(`https://example.test/?${new URLSearchParams({ game: 'the-black', accent })}`)
        .colours.accent;
    for (const good of ['teal', 'rgb(1, 2, 3)', 'hsl(20deg 50% 40% / 0.5)', 'oklch(0.7 0.1 200)'])
      expect(accentOf(good)).to.equal(good);
    for (const bad of [
      '',
      'url(/x)',
      'red; top: 0',
      'red url(/x)',
      'var(--x)',
      'rgb(var(--x))',
      'inherit',
      'nocolour',
      '12345',
      '\\75rl(/x)',
    ])
      expect(accentOf(bad), bad).to.equal(undefined);
  });

  it('plays the text in #puzzle=, where markup stays text, and follows a new fragment', async () => {
    const clue = 'Says "<img src=x>" & 1+1 is 100%';
    const { game, window, document } = await openEmbed(
      `${CROSSWORD}#puzzle=${encodeURIComponent(`cat: ${clue}\ncow: Mooer`)}`,
    );
    expect(cluesOf(game)).to.have.members([clue, 'Mooer']);
    expect(game.shadowRoot.querySelectorAll('img').length).to.equal(0);

    window.location.hash = 'puzzle=bat:+Flier%0Aboo:+Shout';
    await until(() => !game.isConnected && document.querySelector('creepy-crossword').state);
    expect(cluesOf(document.querySelector('creepy-crossword'))).to.have.members(['Flier', 'Shout']);
  });

  it('plays the same puzzle file from src and from #file=', async () => {
    const fetched = stateOf((await openEmbed(`${CROSSWORD}&src=../test/samples/owlet.puz`)).game);
    const carried = await openEmbed(
      `${CROSSWORD}#file=${btoa(String.fromCharCode(...(await sample('owlet.puz'))))}`,
    );
    expect(fetched.title).to.match(/^Night caf/);
    expect(stateOf(carried.game)).to.eql(fetched);
  });

  it('opens a recording from the fragment', async () => {
    const recording = (await (await fetch('/test/samples/whitney-box.recording.v1.json')).json()).text;
    const { game } = await openEmbed(`?game=whitney-box&view=flat#recording=${recording}`);
    expect([game.recording, game.state.spheres]).to.eql([recording, 24]);
    // In a frame it is the owner's piece, and no gift.
    await until(() => buttonNamed(game, 'Replay'));
    await nextFrame();
    expect(part(game, 'dialog') === null).to.equal(true);
  });

  it("passes on the music box's sound", async () => {
    const { game } = await openEmbed(
      '?game=whitney-box&view=flat&instrument=organ&tuning=harmonic&reverse&pins=2+3,5',
    );
    expect([game.instrument, game.tuning, game.reverse, game.pins]).to.eql([
      'organ',
      'harmonic',
      true,
      '2 3 5',
    ]);
  });

  for (const [where, mark, said] of [
    ['a link', '#', ({ game }) => game.shadowRoot.querySelector('.toast')],
    ['the query', '&', ({ document }) => document.querySelector('[role="alert"]')],
  ]) {
    it(`says that a recording in ${where} is damaged, and lets the box play`, async () => {
      const page = await openEmbed(`?game=whitney-box&view=flat${mark}recording=wb1-YBvwD8Bg`);
      const { game, posted, window } = page;
      await until(() => /is damaged/.test(said(page)?.textContent) && posted('game-error').length > 0);
      await click(buttonNamed(game, 'Turn forwards'));
      expect([game.state.turns, game.error, posted('game-error').length]).to.eql([1.9, null, 1]);
      expect(game.getBoundingClientRect().bottom).to.equal(window.innerHeight);
    });
  }

  it("fetches src without the visitor's cookies", async () => {
    const spy =
      'asked = []; fetch = async (_, { credentials }) => new Response(asked.push(credentials) && "cat: A\\ncow: B")';
    const { window } = await openPage(
      `<h1></h1><div id="stage"></div><script>${spy}; history.replaceState(null, '', '${CROSSWORD}&src=/list.txt')</script>` +
        `${SCRIPT}<script src="/demo/embed/address.js"></script><script src="/demo/embed/embed.js"></script>`,
      { script: '' },
    );
    expect([...window.asked]).to.eql(['omit']);
  });

  it('tells only a parent of its own origin what was wrong with src', async () => {
    const messageFrom = async (options) => {
      const { posted } = await openEmbed(`${CROSSWORD}&src=/test/samples/absent.puz`, options);
      await until(() => posted('game-error').length > 0);
      return posted('game-error')[0].detail.message;
    };
    expect(await messageFrom()).to.contain('absent.puz');
    expect(await messageFrom({ sandbox: 'allow-scripts' })).to.equal(
      'The file at src cannot be played. The frame says why.',
    );
  });

  for (const [what, parameters, code, shown] of [
    ['no game', '', 'no-game', 'the-black, whitney-box, creepy-crossword'],
    ['an unknown game', '?game=script', 'unknown-game', '"script", which is no game'],
    ['markup for a game', '?game=<img src=x>', 'unknown-game', '"<img src=x>"'],
    ['a script for src', `${CROSSWORD}&src=%20Java%0AScript:alert(1)`, 'bad-src', 'http or https'],
    ['data for src', `${CROSSWORD}&src=data:,cat:A`, 'bad-src', 'http or https'],
    ['a file that is not base64', `${CROSSWORD}#file=***`, 'bad-file', 'base64'],
  ]) {
    it(`refuses ${what}, and says so to the player and the parent`, async () => {
      const { game, document, posted } = await openEmbed(parameters);
      const notice = document.querySelector('[role="alert"]');
      expect(game?.localName).to.equal(undefined);
      expect(notice.textContent).to.contain(shown);
      expect(notice.childElementCount).to.equal(0);
      await until(() => posted('game-error').length > 0);
      expect(posted('game-error')[0].detail).to.eql({
        game: null,
        level: null,
        puzzle: null,
        code,
        message: notice.textContent,
      });
    });
  }

  it('keeps progress apart by page, id and terms of play, and keeps it through a change of colour', async () => {
    const movesIn = async (more, path = 'one') => (await openEmbed(TILES + more, { path })).game.state.moves;
    for (const more of ['', '&id=quiz']) {
      const { game } = await openEmbed(TILES + more, { path: 'one' });
      await click(...parts(game, 'tile').slice(0, more ? 2 : 1));
    }
    expect(await movesIn('&accent=red')).to.equal(1);
    expect(await movesIn('', 'two')).to.equal(0);
    expect(await movesIn('&last-level=1')).to.equal(0);
    expect(await movesIn('&id=other')).to.equal(0);
    expect(await movesIn('&id=quiz', 'two')).to.equal(2);
  });

  it('gives axe nothing to find, with a game or with a refusal', async () => {
    expect(await pageViolations(await openEmbed(TILES))).to.eql([]);
    expect(await pageViolations(await openEmbed(''))).to.eql([]);
  });
});
