import { expect } from '@open-wc/testing';
import { circle, click, stroke, tap, touch } from '../../support/input.js';
import {
  DESKTOP,
  openPage,
  part,
  parts,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SCRIPT,
  until,
} from '../../support/page.js';

const ASK = 'Tap for sound';
const NARROW = { width: 280, height: 600 };

/** Runs in the page. As on iOS, only the end of a tap activates it, and only then can a context first start. */
function asOnIos() {
  const activation = { hasBeenActive: false, isActive: false };
  Object.defineProperty(navigator, 'userActivation', { value: activation });
  let dragged;
  addEventListener('touchstart', () => (dragged = false), true);
  addEventListener('touchmove', () => (dragged = true), true);
  addEventListener(
    'touchend',
    () => dragged || (activation.hasBeenActive = activation.isActive = true),
    true,
  );
  addEventListener('touchend', () => setTimeout(() => (activation.isActive = false)), true);

  window.AudioContext = class extends AudioContext {
    #allowed = false;
    #state = 'suspended';
    get state() {
      return this.#state;
    }
    become(state) {
      this.#state = state;
      this.#allowed &&= state !== 'interrupted';
      this.dispatchEvent(new Event('statechange'));
    }
    async resume() {
      if ((this.#allowed ||= activation.isActive)) setTimeout(() => this.become('running'));
    }
    async suspend() {
      this.become('suspended');
    }
  };
}

/** Runs in the page. Its context takes a second to start. */
function asOverBluetooth() {
  window.AudioContext = class extends AudioContext {
    state = 'suspended';
    async resume() {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      this.state = 'running';
      this.dispatchEvent(new Event('statechange'));
    }
  };
}

const box = (attributes = '') => `<whitney-box view="flat" ${attributes}></whitney-box>`;
const openAs = (browser, markup, size) =>
  openPage(markup, { size, script: `<script>(${browser})()</script>${SCRIPT}` });
const find = (game, selector) => game.shadowRoot.querySelector(selector);
const asks = (game) => find(game, '.status').textContent.includes(ASK);
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Half a turn by finger, which ends at rest. */
async function drag(game) {
  await touch(...stroke(circle(part(game, 'crank'), 0.5, 8)));
  await sleep(100);
  await touch(['touchEnd', []]);
}

describe("<whitney-box>'s ask for a tap", () => {
  for (const [when, hasBeenActive] of [
    ['on a page that was never tapped', false],
    ['long after a tap elsewhere', true],
  ]) {
    it(`outlasts drags ${when}, and goes when a tap on the crank starts the sound`, async () => {
      const { game, window, seen } = await openAs(asOnIos, box());
      window.navigator.userActivation.hasBeenActive = hasBeenActive;
      await drag(game);
      await until(() => asks(game));
      const waiting = seen.sources;
      await drag(game);
      expect([asks(game), seen.sources]).to.eql([true, waiting]);

      await tap(part(game, 'crank'));
      await until(() => !asks(game));
      expect(seen.audio[0].state).to.equal('running');
      game.turn(1);
      expect(seen.sources).to.be.above(waiting);
    });
  }

  it('does not return for a context that only slept, but does after a phone call', async () => {
    const { game, seen } = await openAs(asOnIos, box());
    await tap(part(game, 'crank'));
    await until(() => seen.audio[0].state === 'running');
    await until(() => seen.audio[0].state === 'suspended');
    await drag(game);
    await sleep(600);
    expect(asks(game)).to.equal(false);
    seen.audio[0].become('interrupted');
    await drag(game);
    await until(() => asks(game));
  });

  it('goes when the box is muted', async () => {
    const { game } = await openAs(asOnIos, box());
    await drag(game);
    await until(() => asks(game));
    game.mute = true;
    await game.updateComplete;
    expect(asks(game)).to.equal(false);
  });

  for (const [start, browser] of [
    ['at once', () => {}],
    ['slowly', asOverBluetooth],
  ]) {
    it(`never shows where the context starts ${start}`, async () => {
      const { game, seen } = await openAs(browser, box('level="3"'));
      let asked = false;
      const everything = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => (asked ||= asks(game))).observe(game.shadowRoot, everything);
      await tap(part(game, 'crank'));
      game.turn(1);
      await until(() => seen.audio[0].state === 'running');
      await sleep(600);
      expect(asked).to.equal(false);
    });
  }

  for (const size of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP, NARROW]) {
    it(`moves neither a puzzle's goal nor its board at ${size.width}×${size.height}`, async () => {
      const { game } = await openAs(asOnIos, box('level="8"'), size);
      const boxOf = (selector) => find(game, selector).getBoundingClientRect().toJSON();
      const places = () => [boxOf('.goal').top, boxOf('.goal').height, JSON.stringify(boxOf('.board'))];
      const before = places();
      await drag(game);
      await until(() => asks(game));
      expect(places()).to.eql(before);
      if (size !== NARROW) expect(boxOf('.ask').bottom).to.be.at.most(boxOf('.nearness').bottom + 1);
    });
  }
});

describe("<whitney-box>'s audio session", () => {
  async function open(markup, type = 'ambient') {
    const page = await openAs(`() => (navigator.audioSession = { type: '${type}' })`, markup, DESKTOP);
    return { ...page, session: page.window.navigator.audioSession };
  }
  const SIDE_BY_SIDE = 'style="float: left; width: 400px"';

  async function ring(game) {
    await click(part(game, 'crank'));
    game.turn(1);
  }

  it("is playback while notes ring, and then the page's own again", async () => {
    const { game, session } = await open(box());
    await click(part(game, 'crank'));
    expect(session.type).to.equal('ambient');
    game.turn(1);
    await sleep(1000);
    expect(session.type).to.equal('playback');
    await until(() => session.type === 'ambient');
    game.turn(1);
    expect(session.type).to.equal('playback');
  });

  it('is put back when the last of two boxes is muted or removed', async () => {
    const { games, session } = await open(box(SIDE_BY_SIDE).repeat(2));
    const types = [];
    for (const silence of [(game) => (game.mute = true), (game) => game.remove()]) {
      for (const game of games) game.mute = false;
      for (const game of games) await click(part(game, 'crank'));
      for (const game of games) game.turn(1);
      for (const game of games) {
        silence(game);
        await game.updateComplete;
        types.push(session.type);
      }
    }
    expect(types).to.eql(['playback', 'ambient', 'playback', 'ambient']);
  });

  it('leaves a page its microphone, and a type that it chooses while the box sounds', async () => {
    const { game, session } = await open(box(), 'play-and-record');
    await ring(game);
    expect(session.type).to.equal('play-and-record');
    session.type = 'auto';
    game.turn(1);
    session.type = 'transient';
    game.remove();
    await game.updateComplete;
    expect(session.type).to.equal('transient');
  });

  it('is untouched by a muted box and by another game', async () => {
    const markup = `${box(`mute ${SIDE_BY_SIDE}`)}<the-black view="flat" ${SIDE_BY_SIDE}></the-black>`;
    const { games, session, seen } = await open(markup);
    await ring(games[0]);
    await click(parts(games[1], 'tile')[0]);
    expect([seen.sources > 0, session.type]).to.eql([true, 'ambient']);
  });
});
