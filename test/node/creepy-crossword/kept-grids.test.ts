import { describe, it } from 'node:test';
import { expect } from 'chai';
import { memoryStore, openTab, PLAIN } from '../../support/engine.js';
import { WORD_LISTS } from '../../support/word-lists.js';
import { hash } from '../../../src/core/random.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';
import { ownLevels } from '../../../src/creepy-crossword/levels/own-puzzle.js';

await loadBank();

const drawing = (cells, draw) =>
  cells.map((row) => row.map((cell) => (cell ? draw(cell) : '.')).join('')).join('/');
const answersIn = ({ cells }) => drawing(cells, ({ answer }) => answer);
const lettersIn = ({ cells }) => drawing(cells, ({ text }) => text || '-');

describe('a game in progress', () => {
  it('keeps a list’s grid that is wider than any it would now be given', async () => {
    const list = WORD_LISTS.science
      .slice(0, 10)
      .map((word, index) => `${word}: Clue ${index + 1}`)
      .join('\n');
    const letters =
      'ZZ----.-....../-...-.--------/-...-..-..-.../-...-..-..-.../-...-..-..-.-./-...-..-..-.-./' +
      '-...-..-..-.-./--------..-.-./....-.......-./--------------/....-.......-./......-------.';
    const checks = '8ce5gzd6x6tec54u87c40gvaaa6z7x0t4gg7c607g7gazt65u64av36z6uo5z3gu4u5zetcx4zo';
    const words = JSON.parse(`[
      [2881902207,2811954529,0,0,0,6], [3414267905,4217763680,1,6,0,8], [3394120755,124127812,7,0,0,8],
      [1937215791,73794955,9,0,0,14], [2673110821,107350193,11,6,0,7], [2101771861,90572574,0,0,1,8],
      [876719467,140905431,0,4,1,11], [2852173883,174460669,0,7,1,8], [2650623810,157683050,1,10,1,7],
      [972092850,4234541299,4,12,1,8]
    ]`);
    const rounds = [[1, 1, 2, 0, 0, 0, 0, 1, { work: { letters, checks, cursor: [0, 2], words } }]];
    const record = JSON.stringify({ version: 2, level: 1, at: 32083200, results: [[1]], rounds });
    const store = memoryStore({ 'parlour-games:2:creepy-crossword:3nbdeh1kj8z6t:5yv433:': record });

    const resumed = openTab(creepyCrossword, await ownLevels(list, PLAIN), store).engine.position;
    expect([lettersIn(resumed), resumed.puzzle.width]).to.eql([letters, 14]);
    const fresh = openTab(creepyCrossword, await ownLevels(list, PLAIN)).engine.position;
    expect(fresh.puzzle.width).to.be.at.most(13);
  });

  for (const [kind, address] of [
    ['an endless level’s', { seed: 'owl', level: 14 }],
    ['a daily’s', { seed: '2031-01-06', level: 14, daily: true, single: true }],
  ]) {
    it(`keeps ${kind} grid, whatever would be dealt now`, () => {
      const open = (seed, store) =>
        openTab(creepyCrossword, builtInLevels({ ...PLAIN, seed }), store, address);
      const first = open(address.seed);
      first.engine.dispatch({ type: 'letter', letter: 'Z', autocheck: true });
      const { puzzle, cells } = first.engine.position;
      expect(open('another', first.store).engine.position).to.deep.include({ puzzle, cells });
      expect(open('another').engine.position.puzzle).to.not.eql(puzzle);
    });
  }
});

describe('a built-in level', () => {
  it('has the grid that its seed, size and number have always given', () => {
    const gridOf = (level, seed, gridSize) =>
      hash(answersIn(builtInLevels({ seed, gridSize }).deal(level).puzzle));
    expect([gridOf(14, '', null), gridOf(14, '2031-01-06', null), gridOf(3, 'owl', 20)]).to.eql([
      186381193, 3050854646, 3533969639,
    ]);
  });
});
