/**
 * The longest task in loading each game, from a cold start until it is at rest, at a quarter of the CPU: four times the
 * main thread's CPU time. Script, style, layout and paint count. Drawing does not: see `support/tasks.mjs`.
 * Arguments choose the cases whose names hold them, and RUNS how many loads each is the median of.
 */
import { moduleOf, settled } from '../test/support/costs.mjs';
import { CRYPTIC } from '../test/support/whole-puzzles.js';
import { WORD_LISTS } from '../test/support/word-lists.js';
import { inBrowser, SLOWDOWN, TAGS } from './support/browser.mjs';
import { median } from './support/figures.mjs';
import { puzOf } from '../test/support/publishers-files.mjs';
import { traceTasks } from './support/tasks.mjs';

const RUNS = Number(process.env.RUNS ?? 3);
const TARGET_MS = 100;
const WORDS = [...new Set(Object.values(WORD_LISTS).flat())];
const list = (count, from = 0) =>
  WORDS.slice(from, from + count)
    .map((word) => `${word}: A clue of the usual length`)
    .join('\n');
const crossword = (attributes, content = '') =>
  `<creepy-crossword ${attributes}>${content}</creepy-crossword>`;

await inBrowser(async (open, site) => {
  const paper = crossword(
    `theme="paper" src="${site.add(puzOf(CRYPTIC.puzzle), 'application/x-crossword', {}, '.puz')}"`,
  );
  const ten = Array.from({ length: 10 }, (_, index) => crossword(`id="g${index}"`, list(20, 20 * index)));
  const game = (tag, attributes = '') => `<${tag} ${attributes}></${tag}>`;
  const byModule = {
    ...Object.fromEntries(
      TAGS.flatMap((tag) => [
        [`${tag}, flat`, game(tag, 'view="flat"')],
        [`${tag}, 3D`, game(tag)],
      ]),
    ),
    'the last graveyard': crossword('level="13"'),
    'an endless level': crossword('level="30"'),
    'a daily crossword': crossword('seed="daily"'),
    'a .puz on paper': paper,
    'a 20-word list': crossword('', list(20)),
    'a 200-word list': crossword('', list(200)),
    'ten lists below the fold': `<div style="height: 5000px"></div>${ten.join('')}`,
  };
  const tagIn = (markup) => TAGS.find((tag) => markup.includes(`<${tag}`));
  const classic = (name, markup) => `<script src="/dist/${name}.min.js"></script>${markup}`;
  const cases = [
    ...Object.entries(byModule).map(([name, markup]) => [
      `module: ${name}`,
      moduleOf(tagIn(markup)) + markup,
    ]),
    ...TAGS.map((tag) => [`classic: ${tag}, 3D`, classic(tag, game(tag))]),
    ['classic, all games: the-black, 3D', classic('parlour-games', game('the-black'))],
    ['classic, all games: a .puz on paper', classic('parlour-games', paper)],
  ];

  async function longest(markup) {
    let end;
    const use = async (page) => {
      await settled(page, { flat: /view="flat"|paper|5000px/.test(markup) });
      await page.$$eval(TAGS.join(), (games) => Promise.all(games.map(({ ready }) => ready)));
      await page.waitForNetworkIdle({ idleTime: 100 });
      return end();
    };
    const tasks = await open(markup, use, { prepare: async (page) => (end = await traceTasks(page)) });
    return tasks.sort((a, b) => b.own - a.own);
  }

  const wanted = process.argv.slice(2);
  const slowed = (milliseconds) => Math.round(SLOWDOWN * milliseconds);
  const rows = {};
  for (const [name, markup] of cases) {
    if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await longest(markup));
    const tasks = runs.find(([{ own }]) => own === median(runs.map(([first]) => first.own)));
    rows[name] = {
      'longest ms': slowed(tasks[0].own),
      'of it style, layout, paint': slowed(tasks[0].rendering),
      'next longest': slowed(tasks[1].own),
      [`over ${TARGET_MS}`]: tasks.filter(({ own }) => slowed(own) > TARGET_MS).length,
      'longest that draws nothing': slowed(tasks.find(({ draws }) => !draws).own),
      'longest with drawing': slowed(Math.max(...tasks.map(({ cpu }) => cpu))),
    };
  }
  console.table(rows);
});
