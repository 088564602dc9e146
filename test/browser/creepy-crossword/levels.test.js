import { expect } from '@open-wc/testing';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.ts';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.ts';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.ts';
import { click, type } from '../../support/input.js';
import { cellAt, clockAt, DESKTOP, openPage, part, solid, stateOf, until } from '../../support/page.js';
import { BANK, punsIn } from '../../support/puns.js';

const ANSWER_TO = new Map(BANK.map(({ clue, letters }) => [clue, letters.join('').toLowerCase()]));

async function open(attributes, before = '') {
  const markup = `${before}<creepy-crossword view="flat" mute ${attributes}></creepy-crossword>`;
  return openPage(markup, { size: DESKTOP });
}

/** Answers whichever clue the cursor is on, as a player would, until the level is won. */
async function solve({ game }) {
  const start = game.state.cursor;
  if (!game.shadowRoot.activeElement) cellAt(game, start.row, start.col).focus();
  for (let turns = game.state.entries.length; turns > 0 && !game.state.won; turns--) {
    const { entries, cursor } = game.state;
    const { clue } = entries.find(
      ({ direction, cells: [{ row, col }] }) =>
        direction === cursor.direction && row === cursor.row && col === cursor.col,
    );
    await type(ANSWER_TO.get(clue));
  }
}

describe('the levels of <creepy-crossword>', () => {
  it('are won one after another by typing whole answers, through the thirteen graveyards and beyond', async () => {
    const page = await open('');
    const { game, heard } = page;
    const titles = [];
    for (let level = 1; level <= 14; level++) {
      titles.push(game.state.title);
      await solve(page);
      expect(
        heard('game-win')
          .map((win) => win.level)
          .slice(level - 1),
      ).to.eql([level]);
      await until(() => part(game, 'next'));
      await click(part(game, 'next'));
      await game.updateComplete;
    }
    expect(titles.slice(0, 13)).to.eql(GRAVEYARDS.map(({ title }) => title));
    expect(game.state.level).to.equal(15);
  }).timeout(240_000);

  for (const [attributes, side] of [
    ['seed="owl"', 9],
    ['seed="Ω 13" level="7"', 11],
    ['grid-size="9" level="40"', 9],
    ['seed="owl" grid-size="21"', 21],
    ['level="9999"', 15],
  ]) {
    it(`lay out a grid ${side} cells a side for ${attributes}, which is won by typing whole answers`, async () => {
      const page = await open(attributes);
      const { width, height } = page.game.state;
      expect(Math.max(width, height)).to.equal(side);
      await solve(page);
      expect(page.heard('game-win').map(({ assisted }) => assisted)).to.eql([false]);
    });
  }

  it('give a puzzle of the visitor’s date as the daily, at level 14', async () => {
    const clock = (day) => clockAt(2031, 9, day, 12);
    const daily = stateOf((await open('seed="daily"', clock(31))).game);
    expect(daily.level).to.equal(14);
    await loadBank();
    const { puzzle } = builtInLevels({ seed: '2031-10-31', gridSize: null, single: true }).deal(14);
    expect(daily.entries.map(({ clue }) => clue)).to.eql(puzzle.entries.map(({ clue }) => clue));
    expect(stateOf((await open('seed="daily"', clock(30))).game).entries).to.not.eql(daily.entries);
  });

  it('have the scenery of their puns, unless the theme names another or the puzzle is an owner’s', async () => {
    const markup = '<creepy-crossword mute seed="daily"></creepy-crossword>';
    const { game } = await openPage(clockAt(2031, 9, 31, 12) + markup, { pixels: false });
    await solid(game);
    let shown;
    Object.getPrototypeOf(game.stage.scene).show = ({ level }) => (shown = (level - 1) % 13);
    const sceneryWith = async (settings) => {
      shown = undefined;
      await Object.assign(game, settings).ready;
      await until(() => shown !== undefined);
      return shown;
    };
    expect(await sceneryWith({ theme: 'boo-hill' })).to.equal(0);
    expect(await sceneryWith({ theme: null }))
      .to.equal(punsIn(game.state)[0].theme)
      .and.not.equal(0);
    expect(await sceneryWith({ seed: 'owl', level: 20 })).to.equal(punsIn(game.state)[0].theme);
    expect(await sceneryWith({ seed: 'daily', level: 1, puzzle: 'owl: Night bird\nwolf: Howler' })).to.equal(
      0,
    );
  });
});
