import { expect } from '@open-wc/testing';
import { zlibSync } from 'fflate';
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
import { PLAYS, solveTiles } from '../../support/play.js';

const TILES = '?game=the-black&view=flat';
const CROSSWORD = '?game=creepy-crossword&view=flat';
const cluesOf = (game) => stateOf(game).entries.map(({ clue }) => clue);
const manifest = await (await fetch('/custom-elements.json')).json();
const declared = (tag) =>
  manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);

const base64url = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
const pack = (parameters) => base64url(zlibSync(new TextEncoder().encode(new URLSearchParams(parameters))));
const PACKED = pack({ puzzle: '# Tiere & Töne\ncat: Schnurrt\ncow: Muht' });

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
      await Promise.all(TAGS.map(window.defineGame));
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
      window.readAddress(`https://example.test/?${new URLSearchParams({ game: 'the-black', accent })}`).styles
        .accent;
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

  for (const tag of TAGS) {
    it(`takes every CSS property of <${tag}>, and no other game's`, async () => {
      const propertiesOf = (each) => declared(each).cssProperties.map(({ name }) => name);
      const valueOf = (name) => ({ '--game-font': 'Georgia', '--game-radius': '3px' })[name] ?? 'teal';
      const all = TAGS.flatMap(propertiesOf).map(
        (name) => `&${name.replace('--game-', '')}=${valueOf(name)}`,
      );
      const { style } = (await openEmbed(`?game=${tag}&view=flat${all.join('')}`)).game;
      expect([...style].map((name) => [name, style.getPropertyValue(name)])).to.have.deep.members(
        propertiesOf(tag).map((name) => [name, valueOf(name)]),
      );
    });
  }

  it('takes nothing but families as a font, and lengths as a radius', async () => {
    const { window } = await openEmbed(TILES);
    const styleOf = (name, value) =>
      window.readAddress(`https://example.test/${TILES}&${new URLSearchParams({ [name]: value })}`).styles[
        name
      ];
    for (const good of ['serif', 'Comic Sans MS, cursive', `"Source Sans 3", 'Noto Sans', serif`, 'メイリオ'])
      expect(styleOf('font', good)).to.equal(good);
    expect(['0', '12', '1.5rem', '8 0 2em 50%'].map((good) => styleOf('radius', good))).to.eql([
      '0px',
      '12px',
      '1.5rem',
      '8px 0px 2em 50%',
    ]);
    const bad = [
      '',
      'url(/x)',
      'var(--x)',
      'serif; top: 0',
      '1px; top: 0',
      '\\75rl(/x)',
      'inherit',
      '"open',
      '-1',
      '1 2 3 4 5',
    ];
    for (const name of ['font', 'radius'])
      for (const value of bad) expect(styleOf(name, value), `${name}=${value}`).to.equal(undefined);
  });

  it('rounds the game by radius', async () => {
    const { game, window, document } = await openEmbed(`${TILES}&radius=24`);
    expect(window.getComputedStyle(game).borderRadius).to.equal('24px');
    expect(
      [document.elementFromPoint(2, 2), document.elementFromPoint(24, 2)].map((each) => each === game),
    ).to.eql([false, true]);
  });

  it("plays what z holds, in its language and under the puzzle's title, and lets a plain parameter win", async () => {
    const z = pack({
      puzzle: '# Tiere & Töne\ncat: Schnurrt\ncow: Muht',
      lang: 'de',
      theme: 'paper',
      accent: 'red',
      view: 'auto',
    });
    const { game, document } = await openEmbed(`${CROSSWORD}#z=${z}&accent=teal`);
    expect(cluesOf(game)).to.have.members(['Schnurrt', 'Muht']);
    expect([game.theme, game.view, game.style.getPropertyValue('--game-accent')]).to.eql([
      'paper',
      'flat',
      'teal',
    ]);
    expect([document.documentElement.lang, document.title]).to.eql(['de', 'Tiere & Töne']);
  });

  it('unpacks z in a sandboxed frame', async () => {
    const { posted } = await openEmbed(`${TILES}#z=${pack({ level: 4 })}`, { sandbox: 'allow-scripts' });
    await until(() => posted('game-start').length > 0);
    expect(posted('game-start')[0].detail.level).to.equal(4);
  });

  it('leaves a z within z packed', async () => {
    const { game } = await openEmbed(`${TILES}#z=${pack({ 'grid-size': 5, z: pack({ level: 4 }) })}`);
    expect([game.gridSize, game.level]).to.eql([5, 1]);
  });

  it('unpacks the largest puzzle, and refuses more without reading to its end', async () => {
    const { window } = await openEmbed(TILES);
    const largest = { puzzle: 'é'.repeat(2_500_000) };
    expect((await window.unpack(pack(largest))).length).to.equal(`${new URLSearchParams(largest)}`.length);
    // Its end is missing, which reading that far would report.
    const { code, message } = await window
      .unpack(base64url(zlibSync(new Uint8Array(40_000_000))).slice(0, -40))
      .catch((thrown) => thrown);
    expect([code, message]).to.eql([
      'bad-link',
      'This link holds too much to open. A puzzle may be up to 5 MB.',
    ]);
  });

  for (const [what, z] of [
    ['a packed fragment', pack({ level: 4 })],
    ['a damaged one', '***'],
  ]) {
    it(`does not let ${what} overtake the fragment that follows it`, async () => {
      const { window, document } = await openEmbed(TILES);
      const { unpack } = window;
      const { promise: held, resolve: release } = Promise.withResolvers();
      let unpacking;
      window.unpack = (given) => (unpacking = held.then(() => unpack(given)));
      window.location.hash = `z=${z}`;
      await until(() => unpacking);
      window.location.hash = 'level=2';
      await until(() => document.querySelector('the-black').level === 2);
      release();
      await Promise.allSettled([unpacking]);
      await nextFrame();
      expect(document.querySelector('the-black')?.level).to.equal(2);
    });
  }

  it("shows an ending's words as text at the last win, with a live link", async () => {
    const ending = new URLSearchParams({
      'ending-heading': '<b>Well done</b>',
      'ending-text': 'One line\nAnother',
      'ending-code': 'A&B',
      'ending-link': 'https://name@example.org/shop?a=1',
    });
    const page = await openEmbed(`${TILES}&last-level=1&${ending}`);
    const slotted = page.game.querySelector('[slot="ending"]');
    expect(slotted.checkVisibility()).to.equal(false);
    PLAYS['the-black'].win(page.game);
    await until(() => slotted.checkVisibility({ opacityProperty: true }));
    expect([...slotted.querySelectorAll('*')].map(({ localName }) => localName).join()).to.equal(
      'h3,p,p,code,p,a',
    );
    expect([...slotted.children].map(({ innerText }) => innerText)).to.eql([
      '<b>Well done</b>',
      'One line\nAnother',
      'A&B',
      'example.org/shop?a=1',
    ]);
    const { href, target, rel } = slotted.querySelector('a');
    expect([href, target, rel]).to.eql([
      'https://name@example.org/shop?a=1',
      '_blank',
      'noopener noreferrer',
    ]);
  });

  it('shows the whole of a campaign’s ending on a phone on its side, and its link without the tags', async () => {
    const link = 'https://tienda.example/ofertas/primavera?utm_source=juego&utm_medium=web';
    const ending = new URLSearchParams({
      'ending-heading': '¡Tu café te espera!',
      'ending-text': 'Un 20 % de descuento en tu próximo pedido, hasta el 31 de marzo.',
      'ending-code': 'SOL-20',
      'ending-link': link,
    });
    const { game } = await openEmbed(`${TILES}&last-level=2&level=1&${ending}`, PHONE_ON_ITS_SIDE);
    PLAYS['the-black'].win(game);
    game.next();
    await until(() => game.state.level === 2);
    PLAYS['the-black'].win(game);
    const anchor = game.querySelector('a');
    await until(() => anchor.checkVisibility());
    expect([anchor.textContent, anchor.href]).to.eql(['tienda.example/ofertas/primavera', link]);
    const body = part(game, 'dialog').querySelector('.body');
    expect(body.scrollHeight).to.equal(body.clientHeight);
  });

  it('gives no ending for empty words', async () => {
    const { game } = await openEmbed(`${TILES}&ending-text=+&ending-link=`);
    expect(game.childElementCount).to.equal(0);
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
        SCRIPT +
        ['games', 'address', 'script', 'embed']
          .map((name) => `<script src="/demo/embed/${name}.js"></script>`)
          .join(''),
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
    ['no game', '', 'no-game', 'creepy-crossword, the-black, whitney-box'],
    ['an unknown game', '?game=script', 'unknown-game', '"script", which is no game'],
    ['markup for a game', '?game=<img src=x>', 'unknown-game', '"<img src=x>"'],
    ['a script for src', `${CROSSWORD}&src=%20Java%0AScript:alert(1)`, 'bad-src', 'http or https'],
    ['data for src', `${CROSSWORD}&src=data:,cat:A`, 'bad-src', 'http or https'],
    ['a file that is not base64', `${CROSSWORD}#file=***`, 'bad-file', 'base64'],
    [
      'a script for the ending link',
      `${TILES}&ending-link=javascript:alert(1)`,
      'bad-src',
      'ending-link must be',
    ],
    ['a z that is cut short', `${CROSSWORD}#z=${PACKED.slice(0, -4)}`, 'bad-link', 'cut short'],
    ['a z that is cut off whole', `${CROSSWORD}#z=`, 'bad-link', 'cut short'],
    [
      'a z with a wrong letter',
      `${CROSSWORD}#z=${PACKED.slice(0, 20)}A${PACKED.slice(21)}`,
      'bad-link',
      'damaged',
    ],
    ['a z that is not base64', `${CROSSWORD}#z=***`, 'bad-link', 'damaged'],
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
