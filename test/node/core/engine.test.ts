import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { memoryStore, openTab, PLAIN } from '../../support/engine.js';
import { forAll } from '../../support/properties.js';
import { theBlack } from '../../../src/the-black/game.js';
import { levelsFor } from '../../../src/the-black/levels/levels.js';
import { solve } from '../../../src/the-black/rules/solver.js';
import { whitneyBox } from '../../../src/whitney-box/game.js';
import { PLAIN_VOICING } from '../../support/voicing.js';
import { levelsFor as boxLevels } from '../../../src/whitney-box/levels/levels.js';

const tiles = (...rest) => openTab(theBlack, levelsFor(PLAIN, null), ...rest);
const box = (...rest) => openTab(whitneyBox, boxLevels(PLAIN), ...rest);
const press = ({ engine }, tile) => engine.dispatch({ type: 'press', tile });
const win = (tab) => solve(tab.engine.position.board).forEach((tile) => press(tab, tile));
const crank = ({ engine }, by, streaming = false, type = 'turn') =>
  engine.dispatch({ type, sweep: { by, fromMs: 0, toMs: 0 }, voicing: PLAIN_VOICING }, streaming);
const typesIn = ({ events }) => events.map(({ type }) => type.slice(5)).filter((type) => type !== 'note');

describe('the engine', () => {
  it('reports a move, then its win, then one change', () => {
    const tab = tiles();
    win(tab);
    expect(typesIn(tab)).to.eql(['start', 'move', 'change', 'move', 'win', 'change']);
  });

  it('undoes and redoes with a change but no move, and a new move ends the redoing', () => {
    forAll(fc.array(fc.nat(35), { maxLength: 8 }), (presses) => {
      const tab = tiles(undefined, { level: 40 });
      const { engine } = tab;
      presses.forEach((tile) => press(tab, tile));
      const before = engine.round;
      press(tab, 4);
      const after = engine.round;
      tab.events.length = 0;
      engine.step('undo');
      expect([engine.position, engine.round.moves]).to.eql([before.position, before.moves]);
      engine.step('redo');
      engine.step('redo');
      expect([engine.round, typesIn(tab)]).to.eql([after, ['change', 'change']]);
      engine.step('undo');
      press(tab, 0);
      expect(engine.round.history.redo).to.eql([]);
    });
  });

  it('makes one change of a stream, and undoes it as a whole', () => {
    const counter = {
      ...theBlack,
      apply: (position, to) => ({ position: to, undo: position }),
      isWon: () => false,
      write: ({ position }) => ({ position }),
    };
    const tab = openTab(counter, { deal: () => 0 });
    for (const to of [0, 1, 2, 3]) tab.engine.dispatch(to, true);
    expect(tab.heard('game-change')).to.have.length(0);
    tab.engine.settle();
    expect(tab.heard('game-change')).to.have.length(1);
    tab.engine.step('undo');
    expect(tab.engine.position).to.equal(0);
  });

  it('changes and stores nothing when it is only read', () => {
    const store = memoryStore();
    const [one, other] = [tiles(store), tiles(store)];
    press(other, 0);
    const [round, stored] = [one.engine.round, [...store.texts]];
    for (const name of ['position', 'won', 'results', 'unfinished', 'lastLevel', 'belongings'])
      void one.engine[name];
    one.engine.save();
    expect([one.engine.round === round, [...store.texts]]).to.eql([true, stored]);
  });

  it('times play from the first touch, while it is seen, and keeps the time on leaving', () => {
    const tab = tiles();
    const { engine, clock, store } = tab;
    clock.now += 9000;
    press(tab, 0);
    clock.now += 2000;
    engine.setVisible(false);
    clock.now += 9000;
    expect(tiles(store).engine.round.milliseconds).to.equal(2000);
    engine.setVisible(true);
    clock.now += 500;
    engine.visit(2);
    engine.visit(1);
    expect(engine.round.milliseconds).to.equal(2500);
  });

  it('keeps a hint, and does not charge for it again', () => {
    const first = tiles();
    first.engine.dispatch({ type: 'hint' });
    const { engine } = tiles(first.store);
    engine.dispatch({ type: 'hint' });
    expect([engine.position.hinted, engine.round.hints]).to.eql([first.engine.position.hinted, 1]);
  });

  it('fixes a result at the win, and still counts later moves to the page', () => {
    const tab = box();
    crank(tab, 48);
    tab.clock.now += 5000;
    crank(tab, 2);
    const { moves, milliseconds } = tab.engine.round;
    expect([moves, milliseconds, tab.heard('game-move').at(-1).moves]).to.eql([48, 0, 50]);
  });

  it('takes a replay for no move, and gives the player their own crank back', () => {
    const tab = box();
    crank(tab, 5);
    const [saved, stored] = [tab.engine.save(), [...tab.store.texts]];
    tab.events.length = 0;
    tab.engine.dispatch({ type: 'cue', spheres: 12, turns: 10 });
    crank(tab, 5, true, 'listen');
    tab.engine.dispatch({ type: 'motor', on: false });
    expect([tab.engine.position.turns, typesIn(tab), tab.engine.save(), [...tab.store.texts]]).to.eql([
      15,
      [],
      saved,
      stored,
    ]);
    crank(tab, 1);
    expect(tab.engine.won).to.equal(false);
  });

  it('keeps each level’s unfinished work, in storage and in a save, but goTo starts afresh', () => {
    const first = tiles();
    press(first, 0);
    first.engine.visit(2);
    const elsewhere = tiles();
    elsewhere.engine.restore(first.engine.save());
    for (const { engine } of [tiles(first.store), elsewhere]) {
      engine.visit(1);
      expect(engine.round.moves).to.equal(1);
      engine.goTo(1);
      expect(engine.round.moves).to.equal(0);
    }
  });

  it('keeps the work that a store refused, says so, and stores it when it can', () => {
    const tab = tiles();
    tab.store.failing = true;
    press(tab, 0);
    tab.engine.visit(2);
    tab.store.failing = false;
    press(tab, 0);
    const { engine } = tiles(tab.store);
    expect([tab.unsaved > 0, engine.round.moves, engine.unfinished[0].moves]).to.eql([true, 1, 1]);
  });
});

describe('two engines on one store', () => {
  it('each take up the other’s work before they act', () => {
    const store = memoryStore();
    const [one, other] = [tiles(store), tiles(store)];
    for (const tab of [one, other, one, other]) press(tab, 0);
    expect(tiles(store).engine.round.moves).to.equal(4);
  });

  it('do not lose a recording to a turn in the older', () => {
    const store = memoryStore();
    const [older, newer] = [box(store), box(store)];
    crank(older, 1, true);
    newer.engine.keep((belongings) => ({ ...belongings, take: 'wb1-' }));
    crank(older, 1, true);
    older.engine.settle();
    expect(box(store).engine.belongings.take).to.equal('wb1-');
  });

  const action = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant('press'), fc.nat(15)) },
    { weight: 3, arbitrary: fc.tuple(fc.constant('visit'), fc.integer({ min: 1, max: 4 })) },
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom('win', 'undo', 'hint', 'reset', 'goTo')) },
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom('reload', 'hide', 'show', 'fail', 'mend', 'mend')) },
  );
  const plays = fc.array(fc.tuple(fc.nat(1), action), { minLength: 20, maxLength: 80, size: 'max' });

  /** Plays on two tabs, and calls `check` after each step that could write, with the tab and the levels that it dropped. */
  function play(steps, failures, check) {
    const [store, clock] = [memoryStore(), { now: 0 }];
    const open = () => tiles(store, {}, clock);
    const tabs = [open(), open()];
    for (const [index, [name, value]] of steps) {
      const tab = tabs[index];
      const { engine } = tab;
      clock.now += 700;
      ({
        press: () => press(tab, value),
        visit: () => engine.visit(value),
        win: () => (engine.refresh(), win(tab)),
        undo: () => engine.step('undo'),
        hint: () => engine.dispatch({ type: 'hint' }),
        reset: () => engine.reset(),
        goTo: () => engine.goTo(engine.round.level),
        reload: () => (engine.setVisible(false), (tabs[index] = open())),
        hide: () => engine.setVisible(false),
        show: () => (engine.setVisible(true), engine.refresh(true)),
        fail: () => (store.failing = failures),
        mend: () => (store.failing = false),
      })[name]();
      check({ name, tab: tabs[index], store, stored: open().engine });
    }
  }
  const scoreOf = (best) => (best ? 1000 * best.rating - best.moves : -Infinity);

  it('never lose finished work, through random moves, reloads and failed writes', () => {
    forAll(plays, (steps) => {
      const best = new Map();
      const won = new WeakMap();
      play(steps, true, ({ name, tab, store, stored }) => {
        // A result is safe once its tab has changed something while the store worked.
        const changes = tab.heard('game-change').length;
        const wrote = !store.failing && changes > (won.get(tab) ?? 0);
        won.set(tab, changes);
        for (const { level, moves, hints, par } of tab.heard('game-win')) {
          const score = scoreOf({ rating: moves <= par && !hints ? 3 : moves <= 2 * par ? 2 : 1, moves });
          expect(scoreOf(tab.engine.results.get(level)), `in its tab after ${name}`).to.be.at.least(score);
          if (wrote) best.set(level, Math.max(score, best.get(level) ?? -Infinity));
        }
        for (const [level, score] of best)
          expect(scoreOf(stored.results.get(level)), `level ${level} after ${name}`).to.be.at.least(score);
      });
    });
  });

  it('play as one game would: every level holds the presses last made on it, in either tab', () => {
    forAll(plays, (steps) => {
      const expected = new Map();
      play(steps, false, ({ name, tab: { engine }, stored }) => {
        const { level, moves, begun } = engine.round;
        const before = expected.get(level);
        if (name === 'press' && before !== undefined) expect(moves).to.equal(before + 1);
        if (name === 'visit' && before !== undefined) expect(moves).to.equal(before);
        if (['press', 'visit', 'win', 'undo', 'hint', 'reset', 'goTo'].includes(name)) {
          if (begun && !engine.won) expected.set(level, moves);
          else expected.delete(level);
        }
        for (const [each, presses] of expected) {
          const round = [stored.round, ...stored.unfinished].find(({ level }) => level === each);
          expect(round?.moves, `level ${each} after ${name}`).to.equal(presses);
        }
      });
    });
  });
});
