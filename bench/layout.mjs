/** Lays out word lists beside crossword-layout-generator, and deals built-in levels. Times are CPU time. */
import rival from 'crossword-layout-generator';
import '../scripts/typescript/register.mjs';
import { dateAt } from '../test/support/dates.js';
import { survey, wordsOf } from '../test/support/grids.js';
import { UNITS, WORD_LISTS } from '../test/support/word-lists.js';

const { layOut } = await import('../src/puzzles/layout/lay-out.ts');
const { Job } = await import('../src/core/job.ts');
const { seededRandom, shuffled } = await import('../src/core/random.ts');
const { upTo } = await import('../src/core/numbers.ts');
const { builtInLevels } = await import('../src/creepy-crossword/levels/built-in.ts');
const { loadBank } = await import('../src/creepy-crossword/levels/bank-loader.ts');

const LISTS = Object.values(WORD_LISTS);
const SEEDS = ['', 'a', 'b', 'c', 'd'];

function ours(names, seed) {
  const words = names.map((name) => ({ name, letters: [...name] }));
  return new Job(layOut(words, { seed, gridSize: null })).finish();
}

function theirs(names) {
  // It logs as it goes.
  const { log } = console;
  console.log = () => {};
  const { result } = rival.generateLayout(names.map((answer) => ({ answer, clue: '' })));
  console.log = log;
  return result
    .filter(({ orientation }) => orientation !== 'none')
    .map(({ answer, startx, starty, orientation }) => ({
      letters: [...answer],
      start: { row: starty, col: startx },
      direction: orientation,
    }));
}

function measure(place) {
  const before = process.cpuUsage();
  const placed = place();
  const { user, system } = process.cpuUsage(before);
  return { ...survey(placed), placed: placed.length, ms: (user + system) / 1000 };
}

function summarise(runs) {
  const mean = (figure) => runs.reduce((sum, run) => sum + run[figure], 0) / runs.length;
  const round = (value) => Number(value.toFixed(1));
  return {
    placed: round(mean('placed')),
    'fill %': round(100 * mean('fill')),
    'least fill %': round(100 * Math.min(...runs.map(({ fill }) => fill))),
    crossings: round(mean('crossings')),
    columns: round(mean('width')),
    rows: round(mean('height')),
    'most rows': Math.max(...runs.map(({ height }) => height)),
    'over 13 columns': runs.filter(({ width }) => width > 13).length,
    'most pieces': Math.max(...runs.map(({ pieces }) => pieces)),
    invalid: runs.filter(({ faults }) => faults.length > 0).length,
    ms: Math.round(mean('ms')),
  };
}

const bySeed = (lists) => lists.flatMap((names) => SEEDS.map((seed) => measure(() => ours(names, seed))));

// Neither is timed before the engine has compiled it.
for (const place of [ours, theirs]) place(LISTS[0].slice(0, 20), '');

const layouts = {};
for (const count of [10, 20, 100]) {
  const lists = LISTS.map((names) => names.slice(0, count));
  layouts[`${count} words, ours`] = summarise(bySeed(lists));
  layouts[`${count} words, theirs`] = summarise(lists.map((names) => measure(() => theirs(names))));
}
layouts['200 words, ours'] = summarise(
  bySeed(LISTS.map((names, index) => [...new Set([...names, ...LISTS.at(index - 1)])])),
);
console.table(layouts);
const share = layouts['100 words, ours'].ms / layouts['100 words, theirs'].ms;
console.log(`At 100 words ours takes ${(100 * share).toFixed(1)}% of the time; the target is 10%.`);

const random = seededRandom('phones');
const drawn = (count) => LISTS.flatMap((names) => SEEDS.map(() => shuffled(random, names).slice(0, count)));
const once = (lists) => lists.map((names) => measure(() => ours(names, '')));
const { long, ...languages } = UNITS;
console.table({
  '16 words drawn at random': summarise(once(drawn(16))),
  '16 in other languages': summarise(bySeed(Object.values(languages))),
  '16 of 11 to 13 letters': summarise(bySeed([long])),
  '25 drawn at random': summarise(once(drawn(25))),
  '40 drawn at random': summarise(once(drawn(40))),
});

await loadBank();
const deals = {};
for (const gridSize of [9, 13, 15, 25, 50]) {
  const deal = (seed, level) => wordsOf(builtInLevels({ seed, gridSize }).deal(level).puzzle);
  deals[`dealt at ${gridSize}`] = summarise(
    SEEDS.flatMap((seed) => [51, 52, 53, 54].map((level) => measure(() => deal(seed, level)))),
  );
}
for (const [first, last] of [
  [14, 26],
  [27, 39],
  [40, 50],
]) {
  const deal = (level) => wordsOf(builtInLevels({ seed: '', gridSize: null }).deal(level).puzzle);
  deals[`levels ${first} to ${last}`] = summarise(
    upTo(last - first + 1).map((index) => measure(() => deal(first + index))),
  );
}
for (const [day, name] of ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].entries()) {
  const deal = (seed) => wordsOf(builtInLevels({ seed, gridSize: null, single: true }).deal(14).puzzle);
  deals[name] = summarise(upTo(26).map((week) => measure(() => deal(dateAt(7 * week + day)))));
}
console.table(deals);
