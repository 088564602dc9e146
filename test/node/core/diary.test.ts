import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { memoryStore, openTab } from '../../support/engine.js';
import { solveTiles } from '../../support/play.js';
import { forAll, mutations } from '../../support/properties.js';
import { Diary } from '../../../src/core/dailies/diary.js';
import { EVERY_DAY, scheduleOf } from '../../../src/core/dailies/schedule.js';
import { statisticsOf } from '../../../src/core/dailies/statistics.js';
import { rowsOf } from '../../../src/the-black/rules/board.js';
import { theBlack } from '../../../src/the-black/game.js';
import { levelsFor } from '../../../src/the-black/levels/levels.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';

await loadBank();

const dateOf = (day) => new Date(Date.UTC(2031, 0, day)).toISOString().slice(0, 10);

/** A visitor with one browser, whose clock is set by local time in a zone. */
function visitor({
  schedule = EVERY_DAY,
  store = memoryStore(),
  game = theBlack,
  zone = 'Europe/London',
} = {}) {
  process.env.TZ = zone;
  let now;
  const self = {
    store,
    at(local, to) {
      if (to) process.env.TZ = to;
      now = new Date(local);
      return self;
    },
    open(date) {
      const address = {
        seed: date,
        gridSize: game === theBlack ? 3 : 9,
        daily: true,
        single: true,
        level: game.dailyLevel,
      };
      const levels = game === theBlack ? levelsFor(address, null) : builtInLevels(address);
      const tab = openTab(game, levels, store, address, { now: now - Date.UTC(2031, 0, 1) });
      const { engine, progress } = tab;
      const source = {
        progress,
        schedule,
        get slot() {
          return progress.slot;
        },
      };
      const press = (tile) => engine.dispatch({ type: 'press', tile });
      return Object.assign(tab, {
        diary: new Diary(game, source, () => now),
        begin: () => (press(0), press(0), tab),
        solve: () => (solveTiles(rowsOf(engine.position.board)).forEach(press), tab),
      });
    },
    solve: (date, time = '12:00') => self.at(`${date}T${time}`).open(date).solve().diary.streak,
  };
  return self;
}

describe('a streak', () => {
  it('is the run of days solved on the day, whatever else is played', () => {
    const ways = fc.constantFrom('solved', 'solved', 'solved', 'begun', 'skipped', 'later');
    forAll(fc.array(ways, { minLength: 1, maxLength: 12 }), (days) => {
      const player = visitor();
      days.forEach((way, index) => {
        const [date, next] = [dateOf(index + 1), dateOf(index + 2)];
        if (way === 'solved') player.solve(date);
        else if (way !== 'skipped') player.at(`${date}T12:00`).open(date).begin();
        if (way === 'later') player.at(`${next}T09:00`).open(date).solve();
      });
      const runs = days
        .map((way) => +(way === 'solved'))
        .join('')
        .split('0');
      const { diary } = player.at(`${dateOf(days.length + 1)}T10:00`).open(dateOf(days.length + 1));
      expect(diary.streak).to.eql({
        current: runs.at(-1).length,
        best: Math.max(...runs.map(({ length }) => length)),
      });
      expect(statisticsOf(diary.days, 'moves')).to.include({
        played: days.filter((way) => way !== 'skipped').length,
        solved: days.filter((way) => way === 'solved' || way === 'later').length,
      });
    });
  });

  it('takes a finish within an hour of midnight, but only of a puzzle begun before it', () => {
    const streakAfter = (begun, finished, zone) => {
      const player = visitor({ zone });
      const date = '2031-09-06';
      player.at(`2031-09-${begun}`).open(date).begin();
      return player.at(`2031-09-${finished}`).open(date).solve().diary.streak.current;
    };
    expect(streakAfter('06T23:58', '07T00:59')).to.equal(1);
    expect(streakAfter('06T23:58', '07T01:01')).to.equal(0);
    expect(streakAfter('07T00:01', '07T00:05')).to.equal(0);
    // Here the clocks go from midnight straight to one.
    expect(streakAfter('06T23:58', '07T01:05', 'America/Santiago')).to.equal(1);
  });

  it('survives a date that a flight east swallows, but not one that is missed', () => {
    const after = (time, zone) => {
      const player = visitor({ zone: 'America/Los_Angeles' });
      player.solve('2031-01-06', '18:00');
      return player.at(`2031-01-08T${time}`, zone).open('2031-01-08').solve().diary.streak.current;
    };
    expect([
      after('09:00', 'Australia/Sydney'),
      after('22:00', 'Australia/Sydney'),
      after('00:30', 'America/New_York'),
    ]).to.eql([2, 1, 1]);
  });

  it('stands after a flight west into yesterday, and after a clock that was set wrong', () => {
    const player = visitor({ zone: 'Pacific/Auckland' });
    player.solve('2031-01-06');
    player.solve('2031-01-07');
    expect(
      player.at('2031-01-06T20:00', 'Pacific/Honolulu').open('2031-01-06').diary.streak.current,
    ).to.equal(2);
    player.solve('2039-01-01');
    expect(player.solve('2031-01-08')).to.eql({ current: 3, best: 3 });
  });

  it('counts a day once in two tabs, and keeps its first figures through a replay', () => {
    const player = visitor().at('2031-01-06T12:00');
    const [one, two] = [player.open('2031-01-06'), player.open('2031-01-06')];
    one.begin().engine.dispatch({ type: 'hint' });
    one.engine.reset();
    const { moves } = one.begin().solve().engine.round;
    two.engine.reset();
    two.solve();
    expect([one, two].map((tab) => tab.heard('game-complete').length)).to.eql([1, 0]);
    const { diary } = player.at('2031-01-07T12:00').open('2031-01-07');
    expect(diary.streak).to.eql({ current: 1, best: 1 });
    const { note, best } = diary.days.get('2031-01-06');
    expect([note.hints, note.win.moves, best.moves]).to.eql([1, moves, moves - 2]);
  });

  it('is of consecutive issues in a series, and stands when old ones leave the index', () => {
    const [store, dates] = [memoryStore(), [4, 11, 18, 25, 32].map(dateOf)];
    const weekly = visitor({ store, schedule: scheduleOf(dates) });
    weekly.solve(dates[0]);
    weekly
      .at(`${dateOf(24)}T23:00`)
      .open(dates[2])
      .solve();
    weekly.solve(dates[3]);
    const later = visitor({ store, schedule: scheduleOf([dates[4], dateOf(39), dateOf(46)]) });
    expect(weekly.at(`${dateOf(38)}T12:00`).open(dates[4]).diary.streak).to.eql({ current: 2, best: 2 });
    expect(later.at(`${dateOf(46)}T12:00`).open(dateOf(46)).diary.streak).to.eql({ current: 0, best: 2 });
  });

  it('passes over an issue that was missing, unless the player then had it', () => {
    const after = (meanwhile) => {
      const player = visitor({ schedule: { ...scheduleOf([1, 2, 3].map(dateOf)), name: 'a' } });
      player.solve(dateOf(1));
      const tab = player.at(`${dateOf(2)}T12:00`).open(dateOf(2));
      tab.diary.excuse();
      meanwhile(tab);
      return player.solve(dateOf(3)).current;
    };
    expect([after(() => {}), after((tab) => tab.begin()), after((tab) => tab.solve())]).to.eql([2, 1, 3]);
  });

  it('takes hints, but not a crossword that is revealed at once or word by word', () => {
    const counts = (play) => {
      const { engine, diary } = visitor({ game: creepyCrossword }).at('2031-01-06T12:00').open('2031-01-06');
      const reveal = (scope) => engine.dispatch({ type: 'reveal', scope });
      const type = (words) =>
        engine.position.puzzle.entries.slice(0, words).forEach(({ cells }, entry) =>
          cells.forEach(({ row, col }, step) => {
            engine.dispatch({ type: 'select', entry, step });
            engine.dispatch({ type: 'letter', letter: engine.position.puzzle.cells[row][col].answer });
          }),
        );
      play({ engine, reveal, type });
      return [engine.won, diary.streak.current];
    };
    expect(counts(({ reveal, type }) => (reveal('word'), type()))).to.eql([true, 1]);
    expect(counts(({ reveal, type }) => (type(-1), reveal('puzzle')))).to.eql([true, 0]);
    expect(counts(({ engine, reveal, type }) => (reveal('puzzle'), engine.reset(), type()))).to.eql([
      true,
      0,
    ]);
    expect(
      counts(({ engine, reveal }) => engine.position.puzzle.entries.forEach(() => reveal('word'))),
    ).to.eql([true, 0]);
  });
});

describe("a daily's storage", () => {
  it('keeps an unfinished day whole, and of a solved one only the figures', () => {
    const player = visitor({ game: creepyCrossword });
    const on = (day) => player.at(`${dateOf(day)}T12:00`).open(dateOf(day));
    const monday = on(6);
    monday.engine.dispatch({ type: 'letter', letter: 'X' });
    const { key } = on(7).progress.slot;
    on(7).engine.dispatch({ type: 'reveal', scope: 'puzzle' });
    on(9).diary.tidy();
    expect(on(6).engine.position.cells).to.eql(monday.engine.position.cells);
    expect(player.store.get(key).length).to.be.below(120);
    expect(on(7).engine.results.get(14)).to.include({ rating: 0, moves: 0 });
  });

  it('is all forgotten on starting over', () => {
    const player = visitor();
    player.solve(dateOf(1));
    const { engine, diary } = player
      .at(`${dateOf(2)}T12:00`)
      .open(dateOf(2))
      .solve();
    engine.clear();
    expect([player.store.keys(), diary.streak]).to.eql([[], { current: 0, best: 0 }]);
  });
});

describe("a daily's save", () => {
  function saved() {
    const player = visitor();
    player
      .at(`${dateOf(1)}T12:00`)
      .open(dateOf(1))
      .begin();
    player.solve(dateOf(2));
    player.solve(dateOf(3));
    return player
      .at(`${dateOf(4)}T12:00`)
      .open(dateOf(4))
      .begin()
      .engine.save();
  }

  it("brings back the streak and every day's work, and leaves today's puzzle on screen", () => {
    const [text, player] = [saved(), visitor().at(`${dateOf(5)}T00:10`)];
    const { engine, diary } = player.open(dateOf(5));
    const { position } = engine;
    engine.restore(text);
    expect([engine.position, diary.streak.best]).to.eql([position, 2]);
    expect([1, 4].map((day) => player.open(dateOf(day)).engine.round.moves)).to.eql([2, 2]);
    expect(player.open(dateOf(4)).solve().diary.streak).to.eql({ current: 3, best: 3 });
  });

  it('of version 1 opens whole, and so does storage of version 2', () => {
    const { storage, save } = JSON.parse(
      readFileSync(new URL('../../samples/the-black.daily.json', import.meta.url), 'utf8'),
    );
    const open = (store) =>
      visitor({ store })
        .at(`${dateOf(4)}T13:00`)
        .open(dateOf(4));
    const [stored, restored] = [open(memoryStore(storage)), open(memoryStore())];
    restored.engine.restore(JSON.stringify(save));
    for (const { engine, diary } of [stored, restored]) {
      expect([engine.round.moves, diary.streak]).to.eql([2, { current: 2, best: 2 }]);
      expect(statisticsOf(diary.days, 'moves')).to.include({ played: 4, solved: 2 });
    }
  });

  it('comes back on its own day as it was', () => {
    const [text, { engine }] = [
      saved(),
      visitor()
        .at(`${dateOf(4)}T12:00`)
        .open(dateOf(4)),
    ];
    engine.restore(text);
    expect(engine.save()).to.equal(text);
  });

  it('is taken whole or refused as damaged, however it is altered', () => {
    forAll(mutations(saved()), (text) => {
      const player = visitor().at(`${dateOf(5)}T12:00`);
      const { engine, diary } = player.open(dateOf(5));
      try {
        engine.restore(text);
      } catch ({ message }) {
        expect([message, player.store.keys().length].join()).to.match(/^Th(is|e) save.*,0$/);
      }
      expect(diary.streak.best).to.be.at.most(2);
    });
  });
});
