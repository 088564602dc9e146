import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { circle, click, keyboard, mouse, press } from '../../support/input.js';
import {
  atRest,
  buttonNamed,
  nextFrame,
  openPage,
  part,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SCRIPT,
  stateOf,
  until,
} from '../../support/page.js';

const sample = await (await fetch('/test/samples/whitney-box.recording.v1.json')).json();
/** One turn in a minute. */
const OF_TWELVE_SPHERES = 'wb1-MAAg3LghHfo8xg';

const open = (attributes = '', options) =>
  openPage(`<whitney-box view="flat" ${attributes}></whitney-box>`, options);
const find = (game, selector) => game.shadowRoot.querySelector(selector);
const belongingsOf = (game) => JSON.parse(game.save()).position.belongings;
const notesIn = ({ heard }) =>
  heard('game-note').map(({ sphere, frequency }) => [sphere, Math.round(frequency)]);

async function choose(game, ...names) {
  for (const name of names) {
    const labelled = () =>
      [...game.shadowRoot.querySelectorAll('label')].find((label) => label.textContent.trim() === name);
    await until(() => buttonNamed(game, name) ?? labelled());
    await click(buttonNamed(game, name) ?? labelled());
  }
}

/** The pitch of the outermost sphere, which rings at each whole turn. */
function topPitch(page) {
  page.game.turn(1);
  return notesIn(page).findLast(([sphere]) => sphere === 48)[1];
}

async function replayed(page, start) {
  page.seen.events.length = 0;
  await start();
  await until(() => page.heard('game-note').length > 0 && !page.game.state.playing);
  return notesIn(page);
}

describe("<whitney-box>'s studio", () => {
  it("plays the owner's tuning until the player picks one, which lasts until the owner's changes", async () => {
    const page = await open('tuning="minor"');
    expect([page.game.tuning, topPitch(page)]).to.eql(['minor', 4978]);
    await choose(page.game, 'Studio', 'Major');
    expect([page.game.tuning, topPitch(page)]).to.eql(['minor', 4699]);
    page.game.goTo(3);
    const later = await open('tuning="minor"');
    expect(topPitch(later)).to.equal(4699);
    later.game.tuning = 'hirajoshi';
    later.game.turn(-20);
    expect(notesIn(later).find(([sphere]) => sphere === 3)).to.eql([3, 208]);
    later.game.tuning = 'lydian';
    expect([later.game.tuning, later.seen.warnings.length]).to.eql(['major', 1]);
  });

  it("sets the motor's speed by keyboard", async () => {
    const page = await open();
    const { game, window } = page;
    await choose(game, 'Studio', '1×');
    await press('ArrowRight', 'ArrowRight', 'Escape');
    let [now, frames] = [window.performance.now(), page.seen.frames];
    window.performance.now = () => now;
    game.play();
    await until(() => page.seen.frames > frames + 3);
    now += 1000;
    await until(() => game.state.turns > 1);
    expect(game.state.turns).to.be.closeTo(0.9 + 2, 1e-6);
  });

  it('records a hand, and replays the same notes there, on a later visit and from its share string', async () => {
    const page = await open('grid-size="36"');
    const { game } = page;
    game.turn(10.123456);
    await choose(game, 'Studio', 'Minor', 'Record');
    page.seen.events.length = 0;
    const crank = part(game, 'crank');
    const [first, ...rest] = [...circle(crank, 1, 12), ...circle(crank, -1.5, 8)].map(({ x, y }) => [
      'move',
      x,
      y,
    ]);
    await mouse(first, ['down'], ...rest, ['up']);
    await press('ArrowRight', 'PageUp');
    await choose(game, 'Stop');
    const [notes, { turns }, text] = [notesIn(page), game.state, find(game, 'textarea').value];
    expect(notes.length).to.be.above(50);
    expect(text).to.match(/^wb1-[\w-]{10,300}$/);

    expect(await replayed(page, () => choose(game, 'Play'))).to.eql(notes);
    expect(game.state.turns).to.be.closeTo(turns, 1e-9);
    await atRest(page);

    const later = (await open('grid-size="36"')).game;
    await choose(later, 'Studio', 'Last recording');
    expect(find(later, 'textarea').value).to.equal(text);

    const elsewhere = await open(`recording="${text}"`);
    await atRest(elsewhere);
    expect([elsewhere.game.state.spheres, notesIn(elsewhere)]).to.eql([36, []]);
    expect(await replayed(elsewhere, () => choose(elsewhere.game, 'Replay'))).to.eql(notes);
  });

  it('keeps a recording that a new level cuts short, until the player starts over', async () => {
    const { game } = await open();
    const take = () => belongingsOf(game).take;
    await choose(game, 'Studio', 'Record');
    game.turn(1);
    game.goTo(2);
    await game.ready;
    game.goTo(0);
    expect(take()).to.match(/^wb1-/);
    await choose(game, 'Studio', 'Record anew');
    game.turn(1);
    game.clearProgress();
    await game.ready;
    expect([take(), localStorage.length]).to.eql([null, 0]);
  });

  for (const [name, values] of [
    ['grid-size', ['24']],
    ['seed', ['other']],
    ['level', ['3']],
    ['recording', [OF_TWELVE_SPHERES]],
    ['recording', ['nonsense', sample.text]],
  ]) {
    it(`keeps the recording and scale when ${name} becomes ${values.join(', then ')} in the middle of it`, async () => {
      const { game } = await open();
      await choose(game, 'Studio', 'Minor', 'Record');
      game.turn(2);
      for (const value of values) {
        game.setAttribute(name, value);
        await game.ready;
      }
      const later = (await open(`${name}="${values.at(-1)}"`)).game;
      expect(belongingsOf(later)).to.eql(belongingsOf(game));
      expect(belongingsOf(later).tuning.chosen).to.equal('minor');
      later.recording = belongingsOf(later).take;
      await later.ready;
      later.replay();
      await until(() => !later.state.playing);
      expect(later.state.turns).to.be.closeTo(2.9, 1e-9);
    });
  }

  it('keeps a recording through settings that change one after another, with no storage', async () => {
    const { game } = await open('storage="none"');
    await choose(game, 'Studio', 'Record');
    game.turn(2);
    game.gridSize = 24;
    expect(game.state.spheres).to.equal(24);
    game.recording = sample.text;
    await game.ready;
    const { take } = belongingsOf(game);
    expect(take).to.match(/^wb1-/);
    game.level = 5;
    game.seed = 'other';
    await game.ready;
    game.lastLevel = 0;
    expect(belongingsOf(game).take).to.equal(take);
  });

  it('brings the last recording to settings whose save has none', async () => {
    const { game } = await open('grid-size="24"');
    game.turn(1);
    game.gridSize = 36;
    await choose(game, 'Studio', 'Record');
    game.turn(2);
    await choose(game, 'Stop');
    const { take } = belongingsOf(game);
    game.gridSize = 24;
    expect([game.state.turns, belongingsOf(game).take]).to.eql([1.9, take]);
  });

  it('saves what has been recorded so far when its page is hidden, and records on', async () => {
    const { game, window } = await open();
    await choose(game, 'Studio', 'Record');
    game.turn(2);
    Object.defineProperty(window.document, 'hidden', { value: true });
    window.document.dispatchEvent(new Event('visibilitychange'));
    await game.ready;
    expect(find(game, '.on-air') !== null).to.equal(true);
    expect(belongingsOf((await open()).game).take).to.match(/^wb1-/);
  });

  it('goes on recording through a save, and keeps the recording through a restore', async () => {
    const { game } = await open();
    await choose(game, 'Studio', 'Record');
    game.turn(1);
    const [saved, state] = [game.save(), stateOf(game)];
    game.turn(2);
    game.restore(saved);
    await game.ready;
    expect(stateOf(game)).to.eql(state);
    await choose(game, 'Studio', 'Last recording', 'Play');
    await until(() => !game.state.playing);
    expect(game.state.turns).to.be.closeTo(3.9, 1e-9);
  });

  it('ends a recording at five minutes, and says so of one with nothing in it', async () => {
    const { game, window } = await open();
    await choose(game, 'Studio', 'Record', 'Stop');
    expect(find(game, '.toast').textContent).to.match(/Nothing was recorded/);
    await choose(game, 'Studio', 'Record');
    for (const now of [0, 299_000, 301_000].map((ms) => ms + window.performance.now())) {
      window.performance.now = () => now;
      game.turn(1);
    }
    await game.ready;
    expect([find(game, '.title').textContent, game.state.turns]).to.eql(['Recording, 4:59', 3.9]);
  });

  it('shows how far the saving of a long WAV file has come', async () => {
    const { game, window } = await open();
    const files = [];
    window.HTMLAnchorElement.prototype.click = function () {
      files.push(this.download);
    };
    await choose(game, 'Studio', 'Record');
    const start = window.performance.now();
    for (let second = 0; second < 120; second++) {
      window.performance.now = () => start + 1000 * second;
      game.turn(0.5);
    }
    await choose(game, 'Stop');
    const [button, labels] = [buttonNamed(game, 'Save WAV'), new Set()];
    const about = game.shadowRoot.querySelector('.about');
    const widths = new Set([button.offsetWidth]);
    new MutationObserver(() => {
      labels.add(about.textContent.trim());
      widths.add(button.offsetWidth);
    }).observe(about, { characterData: true, subtree: true });
    await click(button);
    await until(() => labels.has('Celesta · Major'));
    expect(widths.size).to.equal(1);
    const percents = [...labels].slice(0, -1).map((label) => Number(/^Saving… (\d+)%$/.exec(label)[1]));
    expect(percents).to.have.length.above(3);
    expect(percents).to.eql([...percents].sort((a, b) => a - b));
    expect([percents[0], percents.at(-1) > 80, files]).to.eql([0, true, ['whitney-box.wav']]);
  });

  it('replays the sample of format 1 from a puzzle, and stops when the crank is touched', async () => {
    const page = await open(`level="4" recording="${sample.text}"`);
    const { game } = page;
    expect(await replayed(page, () => game.replay())).to.eql(sample.notes);
    page.window.performance.now = () => 0;
    game.replay();
    await click(part(game, 'crank'));
    expect(stateOf(game)).to.include({ level: 0, playing: false });
    game.recording = null;
    expect(() => game.replay()).to.throw(/no recording/);
  });

  it('shares a link, which the same page offers to replay', async () => {
    const page = await open();
    const { game, window } = page;
    let link;
    window.navigator.share = async ({ url }) => (link = url);
    await choose(game, 'Studio', 'Record');
    game.turn(0.5);
    await choose(game, 'Stop', 'Share', 'Close');
    const notes = notesIn(page);
    expect(buttonNamed(game, 'Replay') === undefined).to.equal(true);
    window.history.replaceState(null, '', link);
    game.reset();
    await until(() => buttonNamed(game, 'Play'));
    await press('Escape');
    expect(await replayed(page, () => choose(game, 'Replay'))).to.eql(notes);

    window.history.replaceState(null, '', link.slice(0, -2));
    game.reset();
    await until(() => /link is damaged/.test(find(game, '.toast')?.textContent));
    expect(game.error).to.equal(null);
  });

  it('gives a link to the box with no recording of its own, or else to the first', async () => {
    const own = `recording="${sample.text}" view="flat"`;
    const { games, window } = await openPage(
      `<whitney-box ${own}></whitney-box><whitney-box ${own}></whitney-box><whitney-box view="flat"></whitney-box>`,
    );
    const spheresReplayed = async (game) => {
      await until(() => buttonNamed(game, 'Replay'));
      buttonNamed(game, 'Replay').click();
      await until(() => game.state.playing);
      buttonNamed(game, 'Stop').click();
      return game.state.spheres;
    };
    const { spheres } = games[0].state;
    window.location.hash = `recording=${OF_TWELVE_SPHERES}`;
    expect(await spheresReplayed(games[2])).to.equal(12);
    expect([await spheresReplayed(games[0]), await spheresReplayed(games[1])]).to.eql([spheres, spheres]);
    games[2].remove();
    await Promise.all(games.slice(0, 2).map((game) => (game.reset(), game.ready)));
    expect([await spheresReplayed(games[0]), await spheresReplayed(games[1])]).to.eql([12, spheres]);
  });

  it("returns to the owner's number of spheres at Reset, after a replay with another", async () => {
    const page = await open(`grid-size="60" recording="${OF_TWELVE_SPHERES}"`);
    page.game.replay();
    expect(page.game.state.spheres).to.equal(12);
    await page.game.ready;
    expect(find(page.game, '.status').textContent).to.match(/^Replaying · 0:/);
    await choose(page.game, 'Stop');
    expect([page.game.state.playing, find(page.game, '.toast')?.textContent]).to.eql([false, undefined]);
    await choose(page.game, 'Reset');
    expect(stateOf(page.game)).to.include({ spheres: 60, turns: 0.9 });
  });

  it('plays on after a bad recording was set while the crank was turning by itself', async () => {
    const { game } = await open();
    part(game, 'crank').focus();
    await keyboard(['down', 'ArrowRight'], ['down', 'ArrowRight']);
    await until(() => game.state.turns > 0.95);
    // Not every browser tells a focused element that it has lost the focus by being removed.
    game.shadowRoot.addEventListener('blur', (event) => event.stopPropagation(), true);
    game.recording = 'nonsense';
    await game.ready;
    await nextFrame();
    await nextFrame();
    await keyboard(['up', 'ArrowRight']);
    game.recording = null;
    await game.ready;
    game.play();
    const { turns } = game.state;
    await until(() => game.state.turns > turns);
  });

  it('refuses a damaged or overlong recording by name, and plays once it is mended', async () => {
    const { game, heard } = await open(`recording="${sample.text.slice(0, -1)}"`);
    expect(part(game, 'message').textContent).to.match(/This recording is damaged: part of it is missing/);
    game.recording = sample.text.repeat(5000);
    await game.ready;
    expect(heard('game-error').map(({ code }) => code)).to.eql(['bad-recording', 'recording-too-long']);
    game.recording = sample.text;
    await game.ready;
    expect([game.error, game.state.level]).to.eql([null, 0]);
  });

  for (const size of [{ width: 280, height: 560 }, PHONE, PHONE_ON_ITS_SIDE]) {
    it(`has room for every button at ${size.width} px, and nothing for axe to find`, async () => {
      const page = await open(`recording="${sample.text}"`, { size, script: AXE + SCRIPT });
      const { game } = page;
      const check = async () => {
        await game.ready;
        expect(await violations(page)).to.eql([]);
        const frame = game.getBoundingClientRect();
        const within = find(game, '.dialog') ?? game.shadowRoot;
        for (const control of within.querySelectorAll('button, input, .crank')) {
          const { left, right, bottom, width, height } = control.getBoundingClientRect();
          const fits = left >= frame.left && right <= frame.right && bottom <= frame.bottom;
          expect([fits, Math.min(width, height) > 42], control.outerHTML.slice(0, 150)).to.eql([true, true]);
        }
      };
      await check();
      await choose(game, 'Studio', 'Major');
      await check();
      await choose(game, 'Record');
      game.turn(1);
      await choose(game, 'Stop');
      await check();
      for (const level of [13, 16]) {
        game.goTo(level);
        game.hint();
        await check();
      }
    });
  }
});
