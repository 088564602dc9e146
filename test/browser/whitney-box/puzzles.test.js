import { expect } from '@open-wc/testing';
import { nearestAnswer } from '../../support/figures.js';
import { centreOf, click, keyboard, mouse, press, tap } from '../../support/input.js';
import {
  atRest,
  buttonNamed,
  nextFrame,
  openPage,
  part,
  pixelAt,
  solid,
  stateOf,
  until,
} from '../../support/page.js';

const LEVELS = [...Array.from({ length: 16 }, (_, index) => index + 1), 17, 18, 19, 20, 21, 22, 23, 9999];

async function open(attributes = '') {
  const page = await openPage(`<whitney-box view="flat" ${attributes}></whitney-box>`);
  return { ...page, crank: part(page.game, 'crank') };
}

/** Stops the page's clock, so that a busy machine cannot turn a pass into a hold. Gives a way to let time go by. */
function stopClock({ window }) {
  let now = window.performance.now();
  window.performance.now = () => now;
  return async (milliseconds) => {
    now += milliseconds;
    await nextFrame();
    await nextFrame();
  };
}

/** Takes hold of the crank with the mouse, and gives a way to wind it to a position. */
async function grip({ game, crank }) {
  const { x, y } = centreOf(crank);
  const radius = 0.45 * crank.clientWidth;
  const at = (turns) => [
    'move',
    x + radius * Math.sin(2 * Math.PI * turns),
    y - radius * Math.cos(2 * Math.PI * turns),
  ];
  let hand = 0;
  await mouse(at(hand), ['down']);
  return async (to) => {
    const by = to - game.state.turns;
    const steps = Math.ceil(Math.abs(by) / 0.35);
    await mouse(...Array.from({ length: steps }, () => at((hand += by / steps))));
    expect(game.state.turns).to.be.closeTo(to, 0.005);
  };
}

/** Plays hot and cold from the slider's text alone. Each way to move is a pair: forwards, then backwards. */
async function feelTheWay({ crank }, ...ways) {
  const nearness = () =>
    /^Hold it there/.test(crank.ariaValueText) ? 100 : Number(/(\d+)%/.exec(crank.ariaValueText)[1]);
  for (const way of ways) {
    for (const [on, back] of [way, [...way].reverse()]) {
      for (let best = 0; nearness() >= best; await on()) if ((best = nearness()) === 100) return;
      await back();
    }
  }
  throw new Error(`Lost at: ${crank.ariaValueText}`);
}

const textOf = (game, selector) =>
  [...game.shadowRoot.querySelectorAll(selector)].map((each) => each.textContent.trim());

describe("<whitney-box>'s puzzles", () => {
  for (const level of LEVELS) {
    it(`level ${level} is won by cranking to its answer and holding, and by nothing less`, async () => {
      const page = await open(`level="${level}" grid-size="12" mute`);
      const { game, crank, heard } = page;
      const wait = stopClock(page);
      const expectNothingFound = async (words) => {
        const { turns } = game.state;
        await wait(2000);
        expect([game.state.won, game.state.turns]).to.eql([false, turns]);
        expect(crank.parentElement.ariaLabel).to.equal(words);
      };
      const windTo = await grip(page);
      let answer;
      for (let stage = 0; stage < 4 && !game.state.won; stage++) {
        const words = crank.parentElement.ariaLabel;
        await expectNothingFound(words);
        answer = nearestAnswer(words, game.state.turns);
        const { at, q, reach } = answer;
        const way = Math.sign(at - game.state.turns);

        // Through the answer in 400 ms, to rest just beyond its reach.
        for (const offset of [-0.8, 0.8]) {
          await windTo(at + way * offset * reach);
          await wait(200);
        }
        await windTo(at + way * (reach + 0.01));
        await expectNothingFound(words);

        // A simpler figure, such as two arms for four, puts the same spheres on the line and more.
        if (q > 1) {
          const simpler = 48 / ([2, 3].find((factor) => factor < q && q % factor === 0) ?? 1);
          const by = simpler - game.state.turns;
          game.turn(by);
          await expectNothingFound(words);
          game.turn(-by);
        }

        await windTo(at + way * 0.7 * reach);
        await wait(590);
        expect(crank.ariaValueText).to.match(/^Hold it there/);
        await wait(20);
        expect(game.state.turns).to.be.closeTo(at, 1e-9);
      }
      await mouse(['up']);
      expect(stateOf(game)).to.include({ won: true, spheres: 48 });
      expect(heard('game-win')).to.have.length(1);
      expect(heard('game-win')[0]).to.include({ level, hints: 0, assisted: false });
      const chord = Array.from({ length: Math.floor(48 / answer.q) }, (_, index) => (index + 1) * answer.q);
      expect(
        heard('game-note')
          .slice(-chord.length)
          .map(({ sphere }) => sphere),
      ).to.eql(chord);
    });
  }

  it("are each won by keyboard, from the slider's text alone", async () => {
    const page = await open('level="1" mute');
    const { game, crank, heard } = page;
    const wait = stopClock(page);
    const keys =
      (key, times = 1) =>
      () =>
        press(...Array(times).fill(key));
    crank.focus();
    const levels = LEVELS.slice(0, 17);
    for (const level of levels) {
      expect(game.state.level).to.equal(level);
      for (let stage = 0; stage < 4 && !game.state.won; stage++) {
        await feelTheWay(
          page,
          [keys('PageUp'), keys('PageDown')],
          [keys('ArrowUp', 5), keys('ArrowDown', 5)],
        );
        await wait(2000);
      }
      await press('Enter');
    }
    expect(heard('game-win').map(({ level }) => level)).to.eql(levels);
  });

  it('are won by single taps, down to the narrowest answer', async () => {
    const page = await open('level="16"');
    const wait = stopClock(page);
    const taps = (...names) => names.map((name) => () => tap(buttonNamed(page.game, name)));
    for (let stage = 0; stage < 4; stage++) {
      await feelTheWay(
        page,
        taps('Turn forwards', 'Turn backwards'),
        taps('Turn a little forwards', 'Turn a little backwards'),
      );
      await wait(2000);
    }
    expect(page.game.state.won).to.equal(true);
    expect(page.game.state.turns).to.be.closeTo((48 * 5) / 13, 1e-9);
  });

  it('are not won by a held key or the motor going by, and are won by waiting, in real time', async () => {
    const page = await open('level="2"');
    const { game, crank, heard } = page;
    game.turn(2.7);
    crank.focus();
    await keyboard(['down', 'ArrowRight'], ['down', 'ArrowRight']);
    await until(() => game.state.turns > 24.2);
    await keyboard(['up', 'ArrowRight']);
    game.turn(23.88 - game.state.turns);
    game.play();
    await until(() => game.state.turns > 24.2);
    game.pause();
    expect(game.state.won).to.equal(false);
    game.turn(24.1 - game.state.turns);
    await until(() => part(game, 'next'));
    await atRest(page);
    expect([game.state.turns, heard('game-win')[0].assisted]).to.eql([24, true]);
  });

  it('are won by waiting while off screen, figure after figure, and not under the motor', async () => {
    const { game, heard, seen } = await openPage(
      '<div style="height: 5000px"></div><whitney-box level="12"></whitney-box>',
    );
    for (const answer of [9.6, 12]) {
      game.turn(answer + 0.05 - game.state.turns);
      await until(() => Math.abs(game.state.turns - answer) < 1e-9);
    }
    game.play();
    game.turn(4.05);
    const since = performance.now();
    await until(() => performance.now() > since + 800);
    expect(game.state.won).to.equal(false);
    game.pause();
    await until(() => game.state.won);
    expect([game.state.turns, heard('game-win').length, seen.frames]).to.eql([16, 1, 0]);
  });

  it('keep their win for a box that was removed until it is put back', async () => {
    const { game, document, heard } = await open('level="2"');
    game.turn(3);
    game.remove();
    const since = performance.now();
    await until(() => performance.now() > since + 800);
    expect(game.state.won).to.equal(false);
    document.body.append(game);
    await until(() => heard('game-win').length === 1);
  });

  it('tell a screen reader the goal on the way in and at a new level, and at a step only how near it is', async () => {
    const { game, crank } = await open('level="2"');
    const news = () => textOf(game, '[aria-live]')[0];
    expect(crank.closest('[role="group"]').ariaLabel).to.equal('Form 2 straight arms');
    expect(crank.ariaValueText).to.equal('Cold · 50%. 21.00 turns.');
    await click(buttonNamed(game, 'Turn forwards'));
    expect(news()).to.equal('Warm · 59%. 22.00 turns.');
    game.goTo(3);
    await game.ready;
    await nextFrame();
    expect(news()).to.equal('Level 3 Form 3 straight arms.');
  });

  it('give a hint that tells the way, counted once a figure', async () => {
    const { game, crank, heard } = await open('level="3"');
    await click(part(game, 'hint'));
    expect(crank.ariaValueText).to.equal('Cold · 44% · Turn anticlockwise. 20.00 turns.');
    expect(game.shadowRoot.querySelector('.arrow.anticlockwise')).to.not.equal(null);
    game.turn(-5);
    expect(game.hint()).to.equal('clockwise');
    game.turn(1);
    await until(() => game.state.won);
    expect(heard('game-win')[0]).to.include({ hints: 1, assisted: true });
    expect(game.hint()).to.equal(null);
  });

  it('number the spheres that a goal names, and draw the star of its picture at the answer', async () => {
    const page = await open('level="13"');
    const { game } = page;
    expect(textOf(game, '.dial text')).to.have.members(['20', '30', '5', '2']);
    game.goTo(8);
    await game.ready;
    expect(textOf(game, '.dial text')).to.eql(['1', '2', '3', '4', '5']);
    expect(game.shadowRoot.querySelector('.picture').ariaLabel).to.match(/^5 arms.+goes 2 round/);
    const star = (where) =>
      game.shadowRoot
        .querySelector(`${where} .star`)
        .getAttribute('d')
        .match(/[-\d.e]+/g)
        .map((value) => Math.round(value) + 0);
    game.turn(28.8 - 14);
    await game.updateComplete;
    expect(star('.dial'), 'its mirror image').to.not.eql(star('.picture'));
    game.turn(-9.6);
    await game.updateComplete;
    expect(star('.dial')).to.eql(star('.picture'));
  });

  it('switch to free play and back to the puzzle reached, also on a later visit', async () => {
    const first = (await open()).game;
    await click(buttonNamed(first, 'Puzzles'));
    expect(stateOf(first)).to.include({ level: 1, turns: 46 });
    first.turn(2);
    await until(() => first.state.won);
    await press('Escape');
    await click(buttonNamed(first, 'Free play'));
    expect(stateOf(first)).to.include({ level: 0, turns: 0.9, won: false });
    const { game } = await open();
    await click(buttonNamed(game, 'Puzzles'));
    expect(game.state.level).to.equal(2);
    expect(buttonNamed((await open('last-level="0" storage="none"')).game, 'Puzzles')).to.equal(undefined);
  });

  it('play level 17 as the daily, and return to it from free play', async () => {
    const { game } = await open('seed="daily"');
    const [today, words] = [stateOf(game), textOf(game, '.goal')];
    await click(buttonNamed(game, 'Free play'));
    await click(buttonNamed(game, 'Puzzles'));
    expect([today.level, stateOf(game), textOf(game, '.goal')]).to.eql([17, today, words]);
  });

  it('reopen between two figures, from the sample of a save', async () => {
    const { save, state } = await (await fetch('/test/samples/whitney-box.puzzle-save.v1.json')).json();
    (await open()).game.restore(JSON.stringify(save));
    const { game, crank } = await open();
    expect(stateOf(game)).to.eql(state);
    expect(crank.ariaValueText).to.contain('Turn clockwise');
    expect(crank.parentElement.ariaLabel).to.equal('Ring 16 and 24 together, without 12 (2 of 4)');
  });

  it("keep the scene's crank on its axle when their buttons take a second row", async () => {
    const size = { width: 667, height: 375 };
    const page = await openPage('<whitney-box style="height: 100vh"></whitney-box>', { size });
    const { game } = page;
    const look = async () => {
      await game.ready;
      await atRest(page);
      const { x, y } = centreOf(part(game, 'crank'));
      const radius = part(game, 'crank').clientWidth / 2;
      const drawn = [-1.1, -0.7, 0.7, 1.1].map((down) => pixelAt(game, { x, y: y + down * radius })[3] > 200);
      expect(drawn).to.eql([false, true, true, false]);
      return y;
    };
    await solid(game);
    const before = await look();
    game.goTo(1);
    expect(await look()).to.be.below(before - 10);
  });

  for (const background of ['#111', 'ivory']) {
    it(`show nearness on ${background} as an arc that stands out from the rest of its ring`, async () => {
      const page = await openPage(
        `<whitney-box level="7" style="--game-background: ${background}"></whitney-box>`,
      );
      const { game } = page;
      await solid(game);
      await atRest(page);
      const dial = game.shadowRoot.querySelector('.dial');
      const { x, y } = centreOf(dial);
      const behind = background === 'ivory' ? 255 : 17;
      const greenAt = (degrees) => {
        const [radius, angle] = [(0.955 * dial.getBoundingClientRect().width) / 2, (degrees * Math.PI) / 180];
        const [, green, , alpha] = pixelAt(game, {
          x: x + radius * Math.sin(angle),
          y: y - radius * Math.cos(angle),
        });
        return behind + ((green - behind) * alpha) / 255;
      };
      // The lower half is lit. These angles lie between the rim's marks.
      const [lit, unlit] = [176, 26].map((degrees) => Math.abs(greenAt(degrees) - behind));
      expect(lit - unlit).to.be.above(70);
    });
  }

  it('leave the hidden flat drawing alone while the scene moves, and bring it up to date at rest', async () => {
    const page = await openPage('<whitney-box level="7" style="height: 400px"></whitney-box>');
    const { game } = page;
    await solid(game);
    await atRest(page);
    const angle = () => game.shadowRoot.querySelector('.crank .drawing g').getAttribute('transform');
    const number = () => game.shadowRoot.querySelector('.dial text').getAttribute('x');
    const [wait, before] = [stopClock(page), number()];
    game.turn(1);
    await wait(10);
    expect([angle(), number() === before]).to.eql(['rotate(3600)', false]);
    await wait(2000);
    expect(angle()).to.equal('rotate(3960)');
  });
});
