/** A long habit, played on the built script by a clock and in time zones that the test sets. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASSIC, hosting } from '../support/visit.mjs';

/* global window, document, IntersectionObserver */

const host = hosting({ shell: true });
const DAYS = 400;
const dateOf = (day) => new Date(Date.UTC(2031, 0, 1 + day)).toISOString().slice(0, 10);
/** Both zones change their clocks while the player is there. */
const zoneOn = (day) => (day >= 120 && day < 290 ? 'Australia/Sydney' : 'America/New_York');

/** What the player does about each day's puzzle. */
function wayOn(day) {
  if (day === 120 || day === 290 || day > 392) return 'solves';
  if (day % 37 === 20 || (day >= 200 && day < 209)) return 'skips';
  if (day % 53 === 9) return 'leaves';
  if (day % 41 === 30) return 'next morning';
  if (day % 67 === 50) return 'reveals';
  return day % 11 === 3 ? 'just after midnight' : 'solves';
}

function setUp() {
  const clock = { now: 0, running: 0 };
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [clock.now]));
    }
  };
  performance.now = () => clock.running;
  const find = (selector) => window.game.shadowRoot.querySelector(selector);
  const tap = async (selector) => {
    find(selector).click();
    await window.game.ready;
  };
  /** Comes to the page afresh at a local time, goes to a day's puzzle, and plays. */
  window.sit = async (local, date, play, seconds = 0) => {
    clock.now = new Date(local).getTime();
    window.game?.remove();
    const game = (window.game = document.createElement('creepy-crossword'));
    Object.assign(game, { seed: 'daily', theme: 'paper', mute: true, puzzle: 'cat: Purrer\ncow: Mooer' });
    game.addEventListener('game-start', ({ detail }) => (game.dataset.date = detail.puzzle.slice(-10)));
    game.addEventListener('game-complete', () => window.completed++);
    document.body.append(game);
    await game.ready;
    // The clock runs only once the game has been seen. Observers are told in no fixed order, but in one task.
    await new Promise((seen) => new IntersectionObserver(() => setTimeout(seen)).observe(game));
    if (find('.scrim')) await tap('.scrim');
    if (game.dataset.date !== date) {
      await tap('[part~="level"]');
      if (!find(`[data-date="${date}"]`))
        await tap(`[aria-label="${game.dataset.date > date ? 'Previous' : 'Next'} month"]`);
      await tap(`[data-date="${date}"]`);
    }
    if (!play) return game.results;
    const fill = ({ clue, cells: [{ row, col }], direction }) => {
      game.select(row, col, direction);
      game.type(clue === 'Purrer' ? 'cat' : 'cow');
    };
    const [first, second] = game.state.entries;
    game.dispatchEvent(new Event('pointerdown'));
    if (!first.solved) fill(first);
    clock.running += seconds * 1000;
    if (play === 'finish') fill(second);
    if (play === 'reveal') game.reveal('puzzle');
    return game.results;
  };
  window.completed = 0;
  window.figures = async () => {
    await tap('[part~="level"]');
    return [...find('.calendar .figures').children].map(({ textContent }) =>
      textContent.trim().replace(/\s+/g, ' '),
    );
  };
}

test(`${DAYS} days in two time zones, with gaps and late finishes, match an independent count`, async () => {
  const page = await host.visit(CLASSIC, { prepare: (page) => page.evaluateOnNewDocument(setUp) });
  const sit = (...given) => page.evaluate((...given) => window.sit(...given), ...given);
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  const count = { played: 0, run: 0, best: 0, solved: [], times: [] };

  for (let day = 0; day < DAYS; day++) {
    if (zoneOn(day) !== zoneOn(day - 1) || day === 0) await page.emulateTimezone(zoneOn(day));
    const [way, date, next] = [wayOn(day), dateOf(day), dateOf(day + 1)];
    const seconds = 30 + ((day * 37) % 200) * 2;
    const counts = way === 'solves' || way === 'just after midnight';
    const late = { 'just after midnight': '00:20', 'next morning': '07:00' }[way];
    let results;
    if (way === 'solves' || way === 'reveals')
      results = await sit(
        `${date}T${day % 2 ? '08:00' : '23:30'}`,
        date,
        counts ? 'finish' : 'reveal',
        seconds,
      );
    else if (way !== 'skips') await sit(`${date}T23:50`, date, 'begin');
    if (late) results = await sit(`${next}T${late}`, date, 'finish', seconds);

    const before = count.run;
    count.played += +(way !== 'skips');
    count.run = counts ? count.run + 1 : 0;
    count.best = Math.max(count.best, count.run);
    if (!results) continue;
    count.solved.push([date, counts]);
    if (way !== 'reveals') count.times.push(seconds);
    // Yesterday's streak stands until today is over.
    assert.deepEqual(
      results.streak,
      { current: way === 'reveals' ? before : count.run, best: count.best },
      `${date}: ${way}`,
    );
    assert.equal(results.days.at(-1).seconds, seconds, date);
  }

  const { days } = await sit(`${dateOf(DAYS)}T12:00`, dateOf(DAYS));
  assert.deepEqual(
    days.map(({ date, inStreak }) => [date, inStreak]),
    count.solved,
  );
  assert.equal(await page.evaluate(() => window.completed), count.solved.length);
  const times = count.times.sort((a, b) => a - b);
  const usual = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  assert.ok(count.run > 0 && count.best > count.run && count.played > count.solved.length);
  assert.deepEqual(await page.evaluate(() => window.figures()), [
    `Played ${count.played}`,
    `Solved ${count.solved.length}`,
    `Streak ${count.run}`,
    `Best streak ${count.best}`,
    `Best time ${clock(times[0])}`,
    `Usual time ${clock(usual)}`,
  ]);
});
