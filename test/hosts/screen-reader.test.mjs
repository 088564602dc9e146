/** Each game is won by real keys, which are chosen from what Orca says and from nothing else. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { solveTiles } from '../support/play.js';
import { pageOf, serveFolder } from '../support/site.mjs';
import { orca } from './support/orca.mjs';
import { approach, matches } from './support/player.mjs';

const RIDDLES = { Purrer: 'cat', Mooer: 'cow', 'Five and five': 'ten' };
const LIST = Object.entries(RIDDLES).map(([clue, answer]) => `${answer}: ${clue}`);

/** A tag and its attributes. */
const GAMES = {
  tiles: ['the-black', 'grid-size="3" level="2"'],
  box: ['whitney-box', 'level="2" view="flat"'],
  paper: ['creepy-crossword', `theme="paper" view="flat" puzzle="${LIST.join('\n')}"`],
  graveyard: ['creepy-crossword', 'view="flat"'],
};
const pages = Object.fromEntries(
  Object.entries(GAMES).map(([name, [tag, attributes]]) => [
    `/${name}.html`,
    pageOf(`<script src="/parlour-games.min.js"></script><button autofocus>Before</button>
      <${tag} ${attributes} storage="none" mute></${tag}><button>After</button>`),
  ]),
);

const CELL = /(\w+), letter (\d+) of \d+, (\d+ \w+)/g;
const CLUE = /(\d+ (?:Across|Down)): (.+?) \(\d+\)/g;
const MOST_TABS = 6;

const all = (pattern, said) => [...said.matchAll(pattern)];
const times = (pattern, said) => all(pattern, said).length;

describe('Orca', () => {
  let site, reader;
  const transcript = [];
  before(async () => {
    site = await serveFolder(join(ROOT, 'dist'), pages);
    reader = await orca();
  });
  afterEach((context) => {
    for (const line of transcript.splice(0)) if (process.env.PARLOUR_TRANSCRIPT) context.diagnostic(line);
  });
  after(async () => {
    site.close();
    await reader?.close();
  });

  function note(key, utterances) {
    transcript.push(`${key.padEnd(10)} ${utterances.join(' | ')}`);
    return utterances.join(' ');
  }
  const press = async (key, awaited) => note(key, await reader.press(key, awaited));
  const hear = async (said, awaited) =>
    said.match(awaited) ? said : `${said} ${note('', await reader.listen(awaited))}`;

  /** Opens a game and tabs until Orca says `sign`. Gives what it said of that last key. */
  async function enter(name, sign) {
    await reader.visit(`${site.origin}/${name}.html`);
    await approach(reader, GAMES[name][0]);
    await reader.listen();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const said = await press('Tab', /./);
      if (said.match(sign)) return said;
    }
    assert.fail(`Tab does not lead to ${sign}:\n${transcript.join('\n')}`);
  }

  async function assertWon(name) {
    assert.ok(await matches(reader, `${GAMES[name][0]}:state(won)`));
  }

  it('wins the tiles in 3D, and says each position once', async () => {
    const SIZE = 3;
    const rows = Array.from({ length: SIZE }, () => []);
    let at;
    function learn(said) {
      assert.deepEqual([times(/row \d/gi, said), times(/column \d/gi, said)], [1, 1], said);
      const [, row, col, colour] = /Row (\d), column (\d), (white|black)/.exec(said);
      at = { row: row - 1, col: col - 1 };
      rows[at.row][at.col] = colour === 'white' ? 1 : 0;
    }
    async function walkTo(row, col) {
      while (at.row !== row) learn(await press(at.row < row ? 'Down' : 'Up', /column/));
      while (at.col !== col) learn(await press(at.col < col ? 'Right' : 'Left', /column/));
    }

    const entering = await enter('tiles', /column/);
    assert.match(entering, /Turn them all black/);
    learn(entering);
    for (let row = 0; row < SIZE; row++) await walkTo(row, at.col).then(() => walkTo(row, SIZE - 1 - at.col));
    let said;
    for (const tile of solveTiles(rows.map((row) => row.join(''))).reverse()) {
      await walkTo(Math.floor(tile / SIZE), tile % SIZE);
      said = await press('space', /White tiles left/);
      assert.equal(times(/White tiles left/g, said), 1, said);
    }
    assert.match(await hear(said, /Next level/), /White tiles left: 0\. Solved/);
    await assertWon('tiles');
  });

  it('wins the box by hot and cold, and says each goal once', async () => {
    const GOAL = /Form \w+ straight arm/g;
    const nearnessIn = (said) => (/Hold it there/.test(said) ? 100 : Number(/(\d+)%/.exec(said)[1]));
    let said = await enter('box', /slider/);
    assert.equal(times(GOAL, said), 1, said);

    const ways = ['Prior', 'Next'];
    for (let turns = 0; nearnessIn(said) < 100; turns++) {
      assert.ok(turns < 12, 'whole turns lead to the answer');
      const before = nearnessIn(said);
      said = await press(ways[0], /turns/);
      if (nearnessIn(said) < 100) assert.match(said, /^(Cold|Warm|Hot) · \d+%\. [\d.]+ turns\.$/);
      if (nearnessIn(said) < before) ways.reverse();
    }
    said = await hear(said, /Next level/);
    assert.equal(times(GOAL, said), 0, said);
    await assertWon('box');
  });

  it('wins a crossword on paper, and says a clue once, when the word changes', async () => {
    const answers = {};
    let cell;
    /** Notes where the cursor is and what belongs in its word, and gives the clues that were said. */
    function learn(said) {
      const [cells, clues] = [all(CELL, said), all(CLUE, said)];
      assert.ok(cells.length <= 1, said);
      for (const [, entry, clue] of clues) answers[entry] = RIDDLES[clue];
      if (cells[0]) cell = { step: cells[0][2] - 1, entry: cells[0][3] };
      return clues.map(([, entry]) => entry);
    }

    let said = await enter('paper', CELL);
    assert.equal(learn(said).filter((entry) => entry === cell.entry).length, 1, said);
    for (let keys = 0; !/Puzzle complete|Next puzzle|dialog/.test(said); keys++) {
      assert.ok(keys < 12, 'the clues lead to a win');
      const before = cell;
      const answer = answers[before.entry];
      said = await press(answer[before.step], before.step < answer.length - 1 ? CELL : /\(\d\)|complete/);
      const clues = learn(said);
      assert.deepEqual(clues, cell.entry === before.entry ? [] : [cell.entry], said);
    }
    await assertWon('paper');
  });

  it('says only what is new as the cursor goes about a graveyard', async () => {
    const [sheet, terrier, boots] = [/3 Across: The kind/, /2 Down: Small dog/, /4 Down: What a ghost/];
    assert.match(await enter('graveyard', CELL), sheet);
    // A key, how many cells are named, and the one clue that is said, if any.
    const steps = [
      ['s', 1],
      ['h', 1],
      ['BackSpace', 1],
      ['Right', 1, /Crossed by 2 Down: Small dog/],
      ['space', 0, terrier],
      ['Return', 1, boots],
      ['b', 1],
      ['ctrl+z', 1],
      ['Tab', 0],
      ['shift+Tab', 1, boots],
    ];
    for (const [key, cells, clue] of steps) {
      const said = await press(key, clue ?? /./);
      assert.deepEqual([times(CELL, said), times(CLUE, said)], [cells, clue ? 1 : 0], `${key}: ${said}`);
    }
    // A cell with a letter in it has its whole name.
    assert.match(await press('b', CELL).then(() => press('Up', /./)), /^B, letter 1 of 5, 4 Down/);
    assert.equal(await press('Delete', /./), 'blank.');

    // After a dialog the cell is still in a grid, so Orca lets letters through.
    for (let tabs = 0; tabs < 3; tabs++) await press('Tab', /./);
    await press('Return', /What a ghost/);
    await press('Escape', /Clues/);
    for (let tabs = 0; tabs < 2; tabs++) await press('shift+Tab', /clue/);
    assert.match(await press('shift+Tab', boots), /blank, letter 1 of 5, 4 Down/);
    assert.match(await press('b', CELL), /^blank, letter 2 of 5, 4 Down/);
  });
});
