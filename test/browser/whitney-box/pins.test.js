import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { centreOf, click, line, press, stroke, tap, touch } from '../../support/input.js';
import { buttonNamed, openPage, part, pixelAt, solid, until } from '../../support/page.js';
import { choose, find, flat, focusBoard, openAt, pass, run, savedOf, textOf } from '../../support/player.js';

const LONG_PAGE = '<div style="height: 3000px"></div>';
const open = (attributes, options) => openAt(flat('whitney-box', attributes) + LONG_PAGE, options);
const sphereOf = (game, sphere) => find(game, `[role="option"][aria-label="Sphere ${sphere}"]`);
const said = (game) => textOf(game, '[aria-live]');
const numbered = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** The spheres that ring in a whole cycle, which leaves the crank where it was. */
function ringing({ game, seen, heard }) {
  seen.events.length = 0;
  game.turn(game.state.spheres);
  return [...new Set(heard('game-note').map(({ sphere }) => sphere))].sort((a, b) => a - b);
}

function silent(page) {
  const heard = ringing(page);
  return numbered(page.game.state.spheres).filter((sphere) => !heard.includes(sphere));
}

async function tick(game, name) {
  pass(game, 1000);
  await click(
    [...game.shadowRoot.querySelectorAll('label')].find((label) => label.textContent.trim() === name),
  );
}

async function openStudio(game) {
  await choose(game, 'Studio');
  await until(() => find(game, 'fieldset'));
}

describe("<whitney-box>'s pins", () => {
  it('follow the attribute and the property at once, and leave a puzzle all of its spheres', async () => {
    const page = await open('pins=" 7,2  3, 5 5 200"');
    const { game, seen } = page;
    expect([game.pins, ringing(page), seen.warnings.length]).to.eql(['2 3 5 7 200', [2, 3, 5, 7], 0]);
    game.pins = [48, 1];
    expect(ringing(page)).to.eql([1, 48]);
    game.pins = 'none';
    expect(ringing(page)).to.eql([]);
    game.goTo(2);
    await game.ready;
    expect([silent(page), find(game, '[role="listbox"]') === null]).to.eql([[], true]);
    game.goTo(0);
    game.pins = 'lots';
    expect(silent(page)).to.eql([]);
    expect([...seen.warnings]).to.eql([
      '<whitney-box>: pins must be sphere numbers, such as "2 3 5 7", or "none", not "lots". Using the default.',
    ]);
  });

  it('are tapped off and on, by a finger that lands near, and kept until the owner gives others', async () => {
    const page = await open();
    const { game } = page;
    const { x, y } = centreOf(sphereOf(game, 40));
    await tap({ x: x + 20, y }, sphereOf(game, 25), sphereOf(game, 30));
    expect([said(game), textOf(game, '.mark')]).to.eql(['Sphere 30 is silent.', '30 is silent']);
    await tap(sphereOf(game, 25), { x: x + 280, y });
    expect([said(game), game.state.turns, page.seen.changes]).to.eql(['Sphere 25 rings.', 0.9, 4]);
    const hollow = [...game.shadowRoot.querySelectorAll('.sphere')].flatMap((each, index) =>
      getComputedStyle(each).fill === 'none' ? index + 1 : [],
    );
    expect([hollow, silent(page)]).to.eql([
      [30, 40],
      [30, 40],
    ]);
    const later = await open();
    expect(silent(later)).to.eql([30, 40]);
    later.game.pins = '30';
    expect(ringing(later)).to.eql([30]);
  });

  it('are tapped in 3D where they are drawn, and a silent one is an empty ring', async () => {
    const page = await openPage('<whitney-box mute pins="44"></whitney-box>');
    const { game } = page;
    await solid(game);
    const isFilled = (sphere) => pixelAt(game, centreOf(sphereOf(game, sphere)))[3] > 200;
    expect([44, 40].map(isFilled)).to.eql([true, false]);
    await tap(sphereOf(game, 44), sphereOf(game, 40));
    await until(() => !isFilled(44) && isFilled(40));
    expect(ringing(page)).to.eql([40]);
  });

  it('let a swipe scroll the page, and a finger that has rested slide to the sphere that it wants', async () => {
    const page = await open();
    const { game, window } = page;
    const [from, to] = [36, 44].map((sphere) => centreOf(sphereOf(game, sphere)));
    await touch(['touchStart', [from]]);
    await until(() => textOf(game, '.mark') === '36 rings');
    pass(game, 400);
    await touch(...stroke(line(from, to, 4)).slice(1));
    await until(() => textOf(game, '.mark') === '44 rings');
    await touch(['touchEnd', []]);
    expect([window.scrollY, said(game)]).to.eql([0, 'Sphere 44 is silent.']);

    await touch(...stroke(line(from, { ...from, y: from.y - 150 })), ['touchEnd', []]);
    await until(() => window.scrollY > 0);
    expect(silent(page)).to.eql([44]);
  });

  it('are set by keys, and by a screen reader, which is told of each', async () => {
    const page = await open('grid-size="24"', { before: AXE });
    const { game, window } = page;
    focusBoard(game);
    await press(
      'Tab',
      'Tab',
      'Tab',
      'ArrowRight',
      'Space',
      'PageDown',
      'ArrowDown',
      'Enter',
      'End',
      'ArrowLeft',
    );
    const list = find(game, '[role="listbox"]');
    const active = game.shadowRoot.getElementById(list.getAttribute('aria-activedescendant'));
    expect([active.ariaLabel, textOf(game, '.mark'), window.scrollY]).to.eql(['Sphere 23', '23 rings', 0]);
    sphereOf(game, 5).dispatchEvent(new window.MouseEvent('click'));
    await game.ready;
    expect([1, 2, 5, 13].map((sphere) => sphereOf(game, sphere).ariaSelected)).to.eql([
      'true',
      'false',
      'false',
      'false',
    ]);
    expect(await violations(page)).to.eql([]);
    expect(silent(page)).to.eql([2, 5, 13]);
  });

  it('take a press that a screen reader makes on a moving sphere for one press of that sphere', async () => {
    const { game } = await open();
    game.play();
    await run(game, 1);
    await click(sphereOf(game, 40));
    expect([said(game), sphereOf(game, 40).ariaSelected]).to.eql(['Sphere 40 is silent.', 'false']);
  });

  it('have presets and a large button each in the Studio, even at 280 px', async () => {
    const page = await open('', { before: AXE, size: { width: 280, height: 600 } });
    const { game } = page;
    await openStudio(game);
    await choose(game, 'Pins', 'Odds');
    expect(ringing(page)).to.eql(numbered(48).filter((sphere) => sphere % 2));
    await choose(game, 'Primes');
    expect([said(game), buttonNamed(game, 'Primes').ariaPressed]).to.eql([
      'Spheres that ring: 15 of 48.',
      'true',
    ]);
    await choose(game, 'Sphere 1');
    await press('ArrowDown', 'ArrowRight', 'Space', 'Tab');
    const { width, height } = buttonNamed(game, 'Sphere 7').getBoundingClientRect();
    expect([Math.min(width, height), game.shadowRoot.activeElement.textContent.trim()]).to.eql([44, 'Done']);
    expect(await violations(page)).to.eql([]);
    game.gridSize = 60;
    expect(ringing(page)).to.eql([1, 2, 3, 5, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59]);
  });
});

describe("<whitney-box>'s instrument, tuning and reverse", () => {
  const notesOf = ({ heard }) =>
    heard('game-note').map(({ sphere, frequency }) => [sphere, Math.round(frequency)]);

  it('take effect at once, from the owner or from the Studio', async () => {
    const page = await openAt('<whitney-box view="flat" tuning="harmonic" pins="48"></whitney-box>');
    const { game, seen } = page;
    /** The outermost sphere's pitch, and how many oscillators its instrument starts. */
    const next = () => {
      const before = seen.sources;
      pass(game, 2000);
      game.turn(1);
      return [notesOf(page).at(-1)[1], seen.sources - before];
    };
    await click(part(game, 'crank'));
    expect(next()).to.eql([3140, 2]);
    Object.assign(game, { tuning: 'chromatic', reverse: true, instrument: 'bells' });
    expect(next()).to.eql([196, 6]);
    await openStudio(game);
    const [sources, notes] = [seen.sources, notesOf(page).length];
    for (const name of ['Organ', 'Major', 'Low notes outside']) await tick(game, name);
    expect([seen.sources > sources, notesOf(page).length], 'a sample is heard').to.eql([true, notes]);
    expect([next(), game.instrument, game.reverse]).to.eql([[4699, 2], 'bells', true]);
    expect(savedOf((await open()).game).position.belongings).to.deep.include({
      instrument: { chosen: 'organ', over: 'bells' },
      reverse: { chosen: false, over: true },
    });
  });

  it('are kept in a recording, with each pin that was changed in the middle of it', async () => {
    const page = await open('instrument="marimba" tuning="harmonic" reverse');
    const { game } = page;
    await openStudio(game);
    await choose(game, 'Record');
    for (const sphere of [48, 47, 48]) {
      game.turn(1);
      pass(game, 3000);
      await until(() => centreOf(sphereOf(game, 48)).x < centreOf(find(game, '.dial')).x);
      sphereOf(game, sphere).dispatchEvent(new MouseEvent('click'));
    }
    game.tuning = 'minor';
    game.turn(1);
    await choose(game, 'Stop');
    const [notes, text] = [notesOf(page), find(game, 'textarea').value];
    expect([textOf(game, '.about'), notes.filter(([sphere]) => sphere === 48)]).to.eql([
      'Marimba · Harmonic',
      [
        [48, 65],
        [48, 196],
      ],
    ]);

    const friend = await open(`id="friend" pins="1" recording="${text}"`);
    friend.game.replay();
    await friend.game.ready;
    sphereOf(friend.game, 48).dispatchEvent(new MouseEvent('click'));
    await friend.game.ready;
    expect(textOf(friend.game, '.toast')).to.equal('A replay keeps its own pins');
    await run(friend.game, 30);
    expect([notesOf(friend), ringing(friend)]).to.eql([notes, [1]]);
  });
});
