import { expect } from '@open-wc/testing';
import { press } from '../../support/input.js';
import { buttonNamed, nextFrame, stateOf, until } from '../../support/page.js';
import { choose, flat, lettersOf, move, openAt, settled, textOf, win, workOf } from '../../support/player.js';
import { WORD_LISTS } from '../../support/word-lists.js';

const listOf = (words) => words.map((word, index) => `${word}: Clue number ${index}`).join('\n');
const LIST = listOf(WORD_LISTS.animals.slice(0, 4));
const scriptOf = (run) => `<script>(${run})()</script>`;

/** Runs in the page: a server that the test speaks for, and timers that `time.wait` runs. */
function slowServer() {
  const timers = new Set();
  window.setTimeout = (run, delay) => {
    const timer = { run, at: window.time.ms + delay };
    timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => timers.delete(timer);
  window.time.wait = (milliseconds) => {
    window.time.ms += milliseconds;
    for (const timer of [...timers]) if (timer.at <= window.time.ms && timers.delete(timer)) timer.run();
  };
  window.requests = [];
  window.fetch = (_, { signal }) =>
    new Promise((resolve, reject) => {
      let body;
      const stream = new ReadableStream({ start: (controller) => void (body = controller) });
      signal.addEventListener('abort', () => (reject(signal.reason), body.error(signal.reason)));
      const send = (text) => (
        resolve(new Response(stream.locked ? null : stream)),
        body.enqueue(new TextEncoder().encode(text))
      );
      window.requests.push({ signal, send, end: () => body.close() });
    });
}

describe('a src', () => {
  async function open() {
    const page = await openAt('', { before: scriptOf(slowServer) });
    const { document, window } = page;
    document.body.insertAdjacentHTML('beforeend', flat('creepy-crossword', 'src="/weekly.txt"'));
    await until(() => window.requests.length === 1);
    const wait = async (seconds) => {
      await nextFrame();
      window.time.wait(seconds * 1000);
      await nextFrame();
    };
    return { ...page, game: document.body.lastChild, requests: window.requests, wait };
  }

  async function answer(game, requests, index) {
    await until(() => requests[index]);
    requests[index].send(LIST);
    requests[index].end();
    await game.ready;
  }

  it('that is silent for 15 seconds fails with network, and Try again loads it', async () => {
    const { game, requests, wait, heard } = await open();
    await wait(14.9);
    expect(textOf(game, '.message')).to.equal('Loading…');
    await wait(0.1);
    await game.ready;
    expect([heard('game-error').map(({ code }) => code), requests[0].signal.aborted]).to.eql([
      ['network'],
      true,
    ]);
    const retrying = choose(game, 'Try again');
    await until(() => textOf(game, '.message') === 'Loading…');
    await answer(game, requests, 1);
    await retrying;
    expect([game.error, game.state.entries.length, heard('game-start').length]).to.eql([null, 4, 1]);
  });

  it('that falls silent part-way fails too, while one that keeps trickling does not', async () => {
    const { game, requests, wait } = await open();
    for (const letter of 'OWL') {
      requests[0].send(letter);
      await wait(14);
    }
    expect(game.error).to.equal(null);
    await wait(1);
    expect(game.error?.code).to.equal('network');
  });

  it('that is tried again by keyboard leaves the focus in the game', async () => {
    const { game, requests, wait, window } = await open();
    await wait(15);
    await game.ready;
    window.focus();
    buttonNamed(game, 'Try again').focus();
    await press('Enter');
    await answer(game, requests, 1);
    expect(game.shadowRoot.activeElement?.getAttribute('part')).to.equal('cell');
  });

  it('is given up in silence when its element is removed, and asked for again on its return', async () => {
    const { game, requests, wait, document } = await open();
    const { ready } = game;
    game.remove();
    await ready;
    await wait(60);
    expect([requests[0].signal.aborted, game.error]).to.eql([true, null]);
    document.body.append(game);
    await answer(game, requests, 1);
    expect(game.state.entries.length).to.equal(4);
  });

  it('carries on when its element is only moved', async () => {
    const { game, requests, wait, document } = await open();
    document.body.prepend(game);
    await wait(1);
    await answer(game, requests, 0);
    expect([requests.length, game.state.entries.length]).to.eql([1, 4]);
  });

  it("is given up for another, whose game the first one's time limit leaves alone", async () => {
    const { game, requests, wait } = await open();
    game.src = '/other.txt';
    await answer(game, requests, 1);
    await wait(60);
    expect([requests[0].signal.aborted, game.error, game.state.entries.length]).to.eql([true, null, 4]);
  });
});

/**
 * Runs in the page. A layout's work is counted in the random numbers that it draws, each of which makes the page's
 * clock go on, so that every machine slices it alike.
 */
function countWork() {
  const work = (window.work = { total: 0, longest: 0 });
  const { imul } = Math;
  let inTask = 0;
  Math.imul = (a, b) => {
    if (b === 0xc2b2ae35) {
      if (inTask++ === 0) queueMicrotask(() => (inTask = 0));
      work.total++;
      work.longest = Math.max(work.longest, inTask);
      window.time.ms += 1;
    }
    return imul(a, b);
  };
}

describe('a layout', () => {
  const TWENTY = listOf(WORD_LISTS.science.slice(0, 20));
  const open = (attributes, content) =>
    openAt(flat('creepy-crossword', attributes, content), { before: scriptOf(countWork) });
  const forget = ({ window }) => Object.assign(window.work, { total: 0, longest: 0 });

  /** Waits until a hundred tasks go by with no work done. */
  async function workDone({ window: { work } }) {
    const { port1, port2 } = new MessageChannel();
    for (let quiet = 0, last; quiet < 100; last = work.total) {
      await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
      quiet = work.total === last ? quiet + 1 : 0;
    }
  }

  function expectSliced({ window: { work } }) {
    expect(work.total, 'work in all').to.be.above(0);
    expect(work.longest / work.total, `the most done in one task, of ${work.total}`).to.be.below(0.5);
  }

  for (const [what, attributes, content] of [
    ['a word list', '', TWENTY],
    ['an endless level', 'level="30"'],
    ['a daily', 'seed="daily"'],
  ]) {
    it(`of ${what} is done in slices, and not again for its saved grid`, async () => {
      const first = await open(attributes, content);
      expectSliced(first);
      await move(first.game);
      const state = stateOf(first.game);
      const { game, window } = await open(attributes, content);
      expect([stateOf(game), window.work.total]).to.eql([state, 0]);
      await choose(game, 'Reset', 'Reset');
      expect(window.work.total, 'at Reset').to.equal(0);
    });
  }

  it('in slices gives the same grid as one done at once', async () => {
    const letters = lettersOf((await open('level="30"')).game);
    const { game } = await open();
    game.goTo(30);
    expect(lettersOf(game)).to.eql(letters);
  });

  it('is done in slices for the level after a win', async () => {
    const page = await open('level="30"');
    forget(page);
    await win(page.game);
    await workDone(page);
    await choose(page.game, 'Next Graveyard');
    await until(() => page.game.state?.level === 31);
    expectSliced(page);
  });

  it('is done in slices for the level after a win that was reopened', async () => {
    await win((await open('level="30"')).game);
    const page = await open('level="30"');
    await workDone(page);
    await choose(page.game, 'Next Graveyard');
    await until(() => page.game.state?.level === 31);
    expectSliced(page);
  });

  it('is done in slices for a level chosen in the picker', async () => {
    (await open('level="30"')).game.next();
    const page = await open('level="30"');
    await choose(page.game, 'menu', 'Level 30');
    await until(() => page.game.state?.level === 30);
    expectSliced(page);
  });

  it('is done in slices after Start over', async () => {
    await move((await open('level="30"')).game);
    const page = await open('level="30"');
    await choose(page.game, 'menu', 'Start over', 'Start over');
    await until(() => !lettersOf(page.game).join().includes('Q'));
    expectSliced(page);
  });

  it('stops when its element is removed', async () => {
    const whole = (await open('', TWENTY)).window.work.total;
    const { document, window } = await openAt('', { before: scriptOf(countWork) });
    const { imul } = window.Math;
    window.Math.imul = (a, b) => {
      if (window.work.total > 0) document.querySelector('creepy-crossword')?.remove();
      return imul(a, b);
    };
    document.body.insertAdjacentHTML('beforeend', flat('creepy-crossword', '', TWENTY));
    const game = document.body.lastChild;
    await game.ready;
    await settled(game);
    expect(window.work.total).to.be.within(1, whole / 2);
  });
});

describe('an empty property', () => {
  for (const [tag, name, value] of [
    ['creepy-crossword', 'puzzle', LIST],
    ['creepy-crossword', 'src', '/test/samples/list.txt'],
    ['the-black', 'board', '0100/1110/0100/0000'],
    ['whitney-box', 'recording', 'wb1-MAAg3LghHfo8xg'],
  ]) {
    it(`${name} means none: it restarts nothing, and takes an earlier ${name} away`, async () => {
      const { game, heard, seen } = await openAt(flat(tag, `${name}=""`));
      await move(game);
      const work = workOf(game);
      for (const none of [null, '']) game[name] = none;
      await game.ready;
      expect(heard('game-start')).to.have.length(1);
      game[name] = value;
      await game.ready;
      expect(workOf(game)).to.not.eql(work);
      game[name] = '';
      await game.ready;
      expect([game[name], workOf(game), heard('game-error'), [...seen.warnings]]).to.eql([
        null,
        work,
        [],
        [],
      ]);
    });
  }

  it('puzzle gives way to src, and to the text inside the element', async () => {
    const { games } = await openAt(
      flat('creepy-crossword', 'puzzle="" src="/test/samples/owlet.xd"') +
        flat('creepy-crossword', 'puzzle=""', LIST),
    );
    expect([games[0].state.title, games[1].state.entries.length]).to.eql(['Night café', 4]);
  });
});
