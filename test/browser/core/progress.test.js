import { expect } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { buttonNamed, clockAt, openPage, part, stateOf, TAGS } from '../../support/page.js';
import { PLAYS, SMALL_CROSSWORD } from '../../support/play.js';
import { onShow } from '../../support/player.js';

const tiles = (attributes = '', options) =>
  openPage(`<the-black view="flat" ${attributes}></the-black>`, options);

for (const tag of TAGS) {
  const { move, win } = PLAYS[tag];
  const open = (attributes = '') => openPage(`<${tag} view="flat" ${attributes}></${tag}>`);

  describe(`saved progress in <${tag}>`, () => {
    it('is not written before the player acts, and reopens mid-level', async () => {
      const { game } = await open();
      expect(localStorage).to.have.length(0);
      move(game);
      const left = stateOf(game);
      expect(stateOf((await open()).game)).to.eql(left);
    });

    it('reopens a won game with no game-win', async () => {
      win((await open()).game);
      const { game, heard } = await open();
      expect([game.state.won, heard('game-win')]).to.eql([true, []]);
    });

    it('goes where the storage attribute says', async () => {
      move((await open('storage="none"')).game);
      expect([localStorage.length, sessionStorage.length]).to.eql([0, 0]);
      move((await open('storage="session"')).game);
      expect([localStorage.length, sessionStorage.length]).to.eql([0, 1]);
    });

    it('refuses a damaged, foreign or newer save by name, and loses nothing', async () => {
      const { game } = await open();
      move(game);
      const [saved, before] = [game.save(), game.state];
      const altered = (fields) => JSON.stringify({ ...JSON.parse(saved), ...fields });
      expect(() => game.restore(saved.slice(0, -20))).to.throw(/damaged/);
      expect(() => game.restore(altered({ position: {} }))).to.throw(/damaged/);
      expect(() => game.restore(altered({ version: 2 }))).to.throw(/newer version/);
      expect(() => game.restore(altered({ game: 'chess' }))).to.throw(/for "chess"/);
      game.restore(saved);
      expect(game.state).to.equal(before);
    });

    it('opens the sample of format 1 whole', async () => {
      const { save, state } = await (await fetch(`/test/samples/${tag}.save.v1.json`)).json();
      const { game } = await open();
      game.restore(JSON.stringify(save));
      expect(stateOf(game)).to.deep.include(state);
    });
  });
}

describe('saved progress', () => {
  it('reopens from the sample of what version 1 left in storage, keys and all', async () => {
    const { storage, games } = await (await fetch('/test/samples/storage.v1.json')).json();
    Object.assign(localStorage, storage);
    const clock = clockAt(2031, 0, 6, 12);
    for (const { markup, state } of games) {
      const { game } = await openPage(clock + markup);
      expect(stateOf(game), markup).to.deep.include(state);
      expect([game.mute, part(game, 'music')?.ariaPressed ?? 'false']).to.eql([true, 'false']);
    }
    expect(games).to.have.length(8);
  });

  it('wins over the starting level', async () => {
    (await tiles('level="2"')).game.goTo(7);
    expect((await tiles('level="2"')).game.state.level).to.equal(7);
  });

  describe('in an app that binds level to the level being played', () => {
    const BIND = `<script>addEventListener('game-start', ({ target, detail }) => (target.level = detail.level))</script>`;
    async function bound(level) {
      const { game } = await openPage(`${BIND}<the-black view="flat" level="${level}"></the-black>`);
      await game.ready;
      return game;
    }
    async function reachThird() {
      const game = await bound(1);
      for (const level of [2, 3]) {
        PLAYS['the-black'].win(game);
        game.next();
        expect([game.level, game.state.level]).to.eql([level, level]);
      }
      return game;
    }
    const resultsOf = (game) => JSON.parse(game.save()).results.map(([level]) => level);

    it('reopens mid-level whether the app comes back with the first level or the latest', async () => {
      await reachThird();
      expect(resultsOf(await bound(3))).to.eql([1, 2, 3]);
      const again = await bound(1);
      again.press(0, 0);
      const left = stateOf(again);
      expect([left.level, left.moves, stateOf(await bound(1)), stateOf(await bound(3))]).to.eql([
        3,
        1,
        left,
        left,
      ]);
    });

    it('starts over from the first level, and leaves nothing stored', async () => {
      await reachThird();
      const game = await bound(1);
      game.clearProgress();
      await game.ready;
      expect([game.level, game.state.level, resultsOf(game), localStorage.length]).to.eql([1, 1, [1], 0]);
    });
  });

  it('is cleared without touching that of a game with another starting level', async () => {
    (await tiles('level="2"')).game.press(0, 0);
    const { game } = await tiles();
    game.next();
    game.clearProgress();
    expect([game.state.level, (await tiles('level="2"')).game.state.moves]).to.eql([1, 1]);
  });

  it('never counts below no moves, whatever a save claims', async () => {
    const { game } = await tiles();
    game.press(0, 0);
    game.restore(JSON.stringify({ ...JSON.parse(game.save()), moves: 0 }));
    game.undo();
    expect((await tiles()).game.state.moves).to.equal(0);
    expect(game.state.moves).to.equal(0);
  });

  it('keeps the undo history', async () => {
    const first = (await tiles()).game;
    const fresh = stateOf(first);
    first.press(0, 0);
    first.press(1, 1);
    first.undo();
    const { game } = await tiles();
    game.redo();
    expect(game.state.moves).to.equal(2);
    game.undo();
    game.undo();
    expect(stateOf(game)).to.eql(fresh);
  });

  it('is kept apart by id or path, level, size, seed and board', async () => {
    (await tiles()).game.press(0, 0);
    (await tiles('id="a"')).game.press(0, 0);
    for (const other of ['id="b"', 'level="2"', 'grid-size="4"', 'seed="x"', 'board="010/111/010"']) {
      expect((await tiles(other)).game.state.moves, other).to.equal(0);
    }
    expect((await tiles('', { path: 'elsewhere' })).game.state.moves).to.equal(0);
    expect((await tiles('id="a"', { path: 'elsewhere' })).game.state.moves).to.equal(1);
  });

  it("does not reopen last week's crossword in this week's", async () => {
    const own = (data) =>
      openPage(`<creepy-crossword view="flat" puzzle='${JSON.stringify(data)}'></creepy-crossword>`);
    (await own(SMALL_CROSSWORD)).game.type('c');
    expect((await own(SMALL_CROSSWORD.slice(0, 1))).game.state.cells[0][0].text).to.equal('');
    expect((await own(SMALL_CROSSWORD)).game.state.cells[0][0].text).to.equal('C');
  });

  it('gives one daily puzzle a day, and keeps the days gone by', async () => {
    const on = (day) => {
      const clock = clockAt(2031, 0, day, 23, 30);
      return openPage(`${clock}<the-black view="flat" seed="daily"></the-black>`);
    };
    const monday = (await on(6)).game;
    const { rows } = stateOf(monday);
    expect(part(monday, 'level').textContent.trim()).to.equal('Jan 6');
    monday.press(0, 0);
    monday.next();
    expect([monday.state.level, (await on(6)).game.state.moves]).to.eql([8, 1]);

    const tuesday = (await on(7)).game;
    expect(stateOf(tuesday).rows).to.not.eql(rows);
    tuesday.press(0, 0);
    expect(Object.keys(localStorage).map((key) => /\d+-\d+-\d+/.exec(key)[0])).to.have.members([
      '2031-01-06',
      '2031-01-07',
    ]);
    expect(rows).to.eql(['1011', '1110', '1110', '0100']);
    const seeded = stateOf((await tiles('seed="2031-01-06" level="8"')).game);
    expect(seeded.rows).to.eql(['11011', '00010', '10000', '01000', '11110']);
  });

  it('sets a damaged or newer save aside, and never overwrites it', async () => {
    (await tiles()).game.press(0, 0);
    const [key] = Object.keys(localStorage);
    const unreadable = ['{"version":1,"ga', '{"version":99}'];
    for (const text of unreadable) {
      localStorage.setItem(key, text);
      const { game } = await tiles();
      expect([game.state.moves, localStorage.getItem(key)]).to.eql([0, text]);
      game.press(1, 1);
    }
    expect(Object.values(localStorage)).to.include.members(unreadable);
    expect((await tiles()).game.state.moves).to.equal(1);
  });

  it('costs only the saving when storage is blocked or full', async () => {
    const blocked = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })`;
    const full = `Storage.prototype.setItem = () => { throw new Error('full'); }`;
    for (const script of [blocked, full]) {
      const { game, heard } = await openPage(`<script>${script}</script><the-black view="flat"></the-black>`);
      await click(part(game, 'mute'));
      PLAYS['the-black'].win(game);
      expect([heard('game-win').length, localStorage.length]).to.eql([1, 0]);
    }
  });

  it("remembers the player's silence for the whole site, but not the owner's", async () => {
    await tiles('mute');
    const { game } = await tiles();
    expect(game.mute).to.equal(false);
    await click(part(game, 'music'), part(game, 'mute'));
    const other = (await openPage('<creepy-crossword view="flat"></creepy-crossword>', { path: 'elsewhere' }))
      .game;
    expect([other.mute, part(other, 'music').ariaPressed]).to.eql([true, 'false']);
    await click(await onShow(other, () => buttonNamed(other, 'Mute')));
    expect((await tiles()).game.mute).to.equal(false);
  });
});
