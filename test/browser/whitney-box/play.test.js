import { expect } from '@open-wc/testing';
import { centreOf, circle, click, keyboard, line, mouse, stroke, tap, touch } from '../../support/input.js';
import { atRest, buttonNamed, nextFrame, openPage, part, until } from '../../support/page.js';

async function open(attributes = '') {
  const page = await openPage(
    `<whitney-box view="flat" ${attributes}></whitney-box><div style="height: 3000px"></div>`,
  );
  return { ...page, crank: part(page.game, 'crank') };
}

describe('<whitney-box>', () => {
  it('is still and silent until it is cranked', async () => {
    const page = await open();
    await atRest(page);
    expect({ ...page.game.state }).to.eql({
      level: 0,
      won: false,
      spheres: 48,
      turns: 0.9,
      phase: 0.9 / 48,
      playing: false,
    });
    expect(page.heard('game-note')).to.eql([]);
  });

  for (const turns of [3, -3]) {
    it(`follows ${turns} circles of a finger, without scrolling, and a cancelled touch leaves it still`, async () => {
      const page = await open();
      const { game, crank, window, seen, heard } = page;
      await tap(crank);
      await touch(...stroke(circle(crank, turns, 12)), ['touchCancel', []]);
      await atRest(page);
      expect(game.state.turns).to.be.closeTo(0.9 + turns, 0.01);
      expect([window.scrollY, [...seen.vibrations], heard('game-move').map(({ moves }) => moves)]).to.eql([
        0,
        [5, 5, 5],
        [1, 2, 3],
      ]);
      expect((await open()).game.state.turns).to.be.closeTo(0.9 + turns, 0.01);
    });
  }

  it('shows its arrow until it is first turned, even back to where it began, and again after a reset', async () => {
    const { game } = await open('level="2"');
    const arrowAfter = async (act) => {
      act();
      await game.ready;
      return game.shadowRoot.querySelector('.arrow') !== null;
    };
    expect(await arrowAfter(() => {})).to.equal(true);
    expect(await arrowAfter(() => (game.turn(1), game.turn(-1)))).to.equal(false);
    expect(await arrowAfter(() => game.reset())).to.equal(true);
  });

  it('makes no jump when it is grabbed or the pointer crosses the axle', async () => {
    const { game, crank } = await open();
    const { x, y } = centreOf(crank);
    const [first, ...rest] = line({ x: x - 60, y }, { x: x + 60, y }, 5).map((point) => [
      'move',
      point.x,
      point.y,
    ]);
    await mouse(first, ['down'], ...rest, ['up']);
    expect(game.state.turns).to.be.closeTo(0.9, 0.005);
  });

  it('ignores a second finger', async () => {
    const { game, crank } = await open();
    const [resting, ...path] = circle(crank, 0.75, 8);
    const second = path.map((point) => [
      { ...resting, id: 0 },
      { ...point, id: 1 },
    ]);
    await touch(
      ['touchStart', [second[0][0]]],
      ['touchStart', second[0]],
      ...second.map((fingers) => ['touchMove', fingers]),
      ['touchEnd', []],
    );
    expect(game.state.turns).to.equal(0.9);
  });

  it('can be gripped again after the page took it from under a finger and put it back', async () => {
    const { game, crank } = await open();
    await touch(...stroke(circle(crank, 0.25, 12)));
    await until(() => game.state.turns > 1.14);
    const { parentNode } = game;
    game.remove();
    await touch(['touchMove', [{ x: 5, y: 200 }]], ['touchEnd', []]);
    parentNode.prepend(game);
    await game.ready;
    await touch(...stroke(circle(crank, 1, 12)), ['touchCancel', []]);
    expect(game.state.turns).to.be.closeTo(2.15, 0.01);
  });

  it('writes no minus sign before a nought', async () => {
    const { game, crank } = await open();
    game.turn(-0.901);
    await game.ready;
    expect(crank.ariaValueText).to.equal('0.00 of 48 turns');
  });

  it('coasts after a flick, and comes to rest', async () => {
    const page = await open();
    // The moves carry their own times, two turns a second, so that a busy machine cannot slow the flick.
    const start = Date.now() / 1000;
    const steps = [...stroke(circle(page.crank, 1, 25)), ['touchEnd', []]];
    await touch(...steps.map((step, index) => [...step, start + Math.min(index, 25) * 0.02]));
    await atRest(page);
    expect(page.game.state.turns).to.be.closeTo(0.9 + 1 + 0.49, 0.03);
  });

  it('turns 5 degrees at an arrow, smoothly while it is held, and a whole turn at a button', async () => {
    const page = await open();
    const { game, crank } = page;
    crank.focus();
    await keyboard(['down', 'ArrowRight']);
    expect(game.state.turns).to.be.closeTo(0.9 + 5 / 360, 1e-9);
    await keyboard(['down', 'ArrowRight']);
    await until(() => game.state.turns > 1.2);
    await keyboard(['up', 'ArrowRight']);
    await atRest(page);
    const { turns } = game.state;
    await click(buttonNamed(game, 'Turn backwards'));
    expect(game.state.turns).to.equal(turns - 1);
    expect(crank.ariaValueText).to.equal(`${(turns - 1).toFixed(2)} of 48 turns`);
  });

  it('stops within 1.5 s of the hardest flick', async () => {
    const page = await open();
    let now = page.window.performance.now();
    page.window.performance.now = () => now;
    const start = Date.now() / 1000;
    const steps = [...stroke(circle(page.crank, -2, 6)), ['touchEnd', []]];
    await touch(...steps.map((step, index) => [...step, start + Math.min(index, 12) * 0.01]));
    await nextFrame();
    await nextFrame();
    now += 1500;
    await until(() => page.game.state.turns < -2);
    const { turns } = page.game.state;
    now += 5000;
    await atRest(page);
    expect(page.game.state.turns).to.equal(turns);
  });

  it('runs its motor until the crank is touched, and owns up to it', async () => {
    const { game, crank, heard } = await open();
    expect(part(game, 'motor') === part(game, 'hint')).to.equal(true);
    await click(part(game, 'motor'));
    await until(() => game.state.turns > 1);
    await click(crank);
    expect(game.state.playing).to.equal(false);
    game.turn(48);
    expect(heard('game-win')[0]).to.include({ assisted: true, hints: 0 });
  });

  it('wins free play once at a whole cycle either way, with no dialog, and not again when restored', async () => {
    const { game, heard } = await open('grid-size="12"');
    game.turn(-12.89);
    expect(game.state.won).to.equal(false);
    game.turn(-0.01);
    const saved = game.save();
    game.turn(30);
    game.reset();
    game.restore(saved);
    game.turn(-12);
    await game.ready;
    const [{ seconds, ...win }, ...more] = heard('game-win');
    expect(win).to.eql({
      game: 'whitney-box',
      level: 0,
      puzzle: 'size-12-level-0',
      moves: 13,
      hints: 0,
      assisted: false,
    });
    expect([typeof seconds, more, game.state.won]).to.eql(['number', [], true]);
    expect(part(game, 'dialog') === null).to.equal(true);
  });

  it('follows its attributes while the motor runs', async () => {
    const { game, heard } = await open();
    const change = async (name, value) => {
      game.play();
      game.setAttribute(name, value);
      await game.ready;
      const { level, spheres, playing } = game.state;
      return [level, spheres, playing];
    };
    expect(await change('no-hints', '')).to.eql([0, 48, true]);
    expect(part(game, 'hint') === null).to.equal(true);
    expect(await change('tuning', 'minor')).to.eql([0, 48, true]);
    await until(() => heard('game-note').some(({ frequency }) => Math.round(frequency) === 4978));
    expect(await change('grid-size', '24')).to.eql([0, 24, false]);
    expect(await change('seed', 'daily')).to.eql([17, 48, false]);
    expect(await change('level', '5')).to.eql([5, 48, false]);
    expect(await change('last-level', '0')).to.eql([0, 24, false]);
  });

  it("draws its line pale on the dark, dark on an owner's light background, or in the owner's accent", async () => {
    const { game, window } = await open();
    const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    const green = (style) => {
      game.style.cssText = style;
      pen.fillStyle = window.getComputedStyle(game.shadowRoot.querySelector('.line')).stroke;
      pen.fillRect(0, 0, 1, 1);
      return pen.getImageData(0, 0, 1, 1).data[1];
    };
    expect(green('')).to.be.closeTo(0xe2, 2);
    expect(green('--game-background: ivory')).to.be.below(110);
    expect(green('--game-background: ivory; --game-accent: #0c0')).to.equal(0xcc);
  });

  it('reports each note, even when muted', async () => {
    const { game, heard } = await open('mute');
    game.turn(0.13);
    expect(heard('game-note').map(({ sphere, frequency }) => [sphere, Math.round(frequency)])).to.eql([
      [48, 4699],
      [47, 4699],
    ]);
  });
});
