import { expect } from '@open-wc/testing';
import { press } from '../../support/input.js';
import { until } from '../../support/page.js';
import {
  choose,
  dialogTitle,
  find,
  flat,
  labelsOf,
  lookAway,
  move,
  openAt,
  pass,
  record,
  run,
  savedOf,
  workOf,
} from '../../support/player.js';

const open = (attributes) => openAt(flat('whitney-box', attributes));

/** The share strings that the Studio offers, by their buttons. */
async function offered(game) {
  const found = {};
  await choose(game, 'Studio');
  await until(() => dialogTitle(game) === 'Studio');
  const names = labelsOf(game, '.actions button').filter((name) => name.endsWith(' recording'));
  await choose(game, 'Close');
  for (const name of names) {
    await choose(game, 'Studio', name);
    found[name] = find(game, 'textarea').value;
    await choose(game, 'Close');
  }
  return found;
}

async function recordTwice() {
  const { game } = await open();
  const first = await record(game, 1);
  await choose(game, 'Close');
  return { game, first, second: await record(game, 2) };
}

describe("<whitney-box>'s second recording", () => {
  it('waits beside the first until the player chooses, through Escape and a reload', async () => {
    const { game, first, second } = await recordTwice();
    await press('Escape');
    const both = { 'Last recording': first, 'Other recording': second };
    expect(await offered(game)).to.eql(both);
    expect(await offered((await open()).game)).to.eql(both);
  });

  for (const [choice, kept] of [
    ['Keep this one', 'second'],
    ['Keep earlier', 'first'],
  ]) {
    it(`leaves only the ${kept} after "${choice}"`, async () => {
      const made = await recordTwice();
      await choose(made.game, choice);
      expect(await offered((await open()).game)).to.eql({ 'Last recording': made[kept] });
    });
  }

  for (const [how, interrupt] of Object.entries({
    'the page is closed': () => {},
    'the tab is hidden, and the player goes on': (game) => lookAway(game, 1000).then(() => move(game)),
    'the player leaves for a puzzle': (game) => game.goTo(1),
  })) {
    it(`costs neither recording when ${how} in the middle of it`, async () => {
      const { game } = await open();
      const first = await record(game, 1);
      await choose(game, 'Close', 'Studio', 'Record anew');
      await move(game);
      pass(game, 1000);
      await interrupt(game);
      const { take, drafts } = savedOf((await open()).game).position.belongings;
      expect([take, drafts?.length]).to.eql([first, 1]);
    });
  }
});

describe("<whitney-box>'s replay", () => {
  /** A recording that passes turn 48, made in some other browser. */
  let passing;
  before(async () => {
    const { game } = await open('storage="none"');
    game.turn(46);
    passing = await record(game, 3);
  });

  async function listen(game) {
    await choose(game, 'Replay');
    await until(() => game.state.playing);
    await run(game, 20);
    expect(game.state).to.include({ playing: false, level: 0 });
    expect(game.state.turns).to.be.above(49);
  }

  it('past turn 48 is no move, no change and no win, and leaves a new visitor with nothing stored', async () => {
    const { game, heard, seen } = await open(`recording="${passing}"`);
    await listen(game);
    expect([heard('game-move'), heard('game-win'), seen.changes, game.state.won]).to.eql([[], [], 0, false]);
    await open();
    expect(Object.keys(localStorage)).to.eql([]);
  });

  it("leaves the player's own crank and figures for a reload", async () => {
    const { game } = await open(`recording="${passing}"`);
    await move(game);
    const { moves, assisted, position } = savedOf(game);
    await listen(game);
    expect(savedOf((await open(`recording="${passing}"`)).game)).to.deep.include({
      moves,
      assisted,
      position,
    });
  });

  it('leaves a puzzle as it was, for the Puzzles button to return to', async () => {
    const { game } = await open(`level="4" recording="${passing}"`);
    await move(game);
    const work = workOf(game);
    await listen(game);
    await choose(game, 'Puzzles');
    expect([dialogTitle(game), workOf(game)]).to.eql([null, work]);
  });
});

describe("<whitney-box>'s Free play and Puzzles buttons", () => {
  it('return to the work in each, even below the highest puzzle reached and after a reload', async () => {
    const { game } = await open();
    await move(game);
    const free = workOf(game);
    game.goTo(6);
    game.goTo(3);
    await move(game);
    const puzzle = workOf(game);
    await choose(game, 'Free play');
    expect([dialogTitle(game), workOf(game)]).to.eql([null, free]);
    const later = (await open()).game;
    await choose(later, 'Puzzles');
    expect(workOf(later)).to.eql(puzzle);
  });
});
