/* global document, window */
/** A player who knows only the public contract: the parts, `state` and the events. `game` is a CSS selector. */
import assert from 'node:assert/strict';
import { solveTiles } from '../../support/play.js';
import { until } from './processes.mjs';

/** Under half a turn a step, so that the direction is never in doubt. */
const STEPS_A_TURN = 4;

/** As text, since Firefox's driver drops an object that occurs twice, as the empty cell does. */
export const stateOf = async (tab, game) =>
  JSON.parse(await tab.evaluate((game) => JSON.stringify(document.querySelector(game).state), game));

export const matches = (tab, selector) =>
  tab.evaluate((selector) => document.querySelector(selector) !== null, selector);

/** Waits for the game to be playable, in 3D unless it was asked to be flat, and scrolls to it. */
export async function approach(tab, game) {
  await until(`${game} to be playable`, () =>
    tab.evaluate((selector) => {
      const game = document.querySelector(selector);
      if (game?.error) throw new Error(game.error.message);
      game?.scrollIntoView({ block: 'center', behavior: 'instant' });
      return Boolean(game?.state) && game.matches(':state(flat)') === (game.view === 'flat');
    }, game),
  );
}

/** Where a part is, once it has stopped moving. */
export async function placeOf(tab, game, name, index = 0) {
  const measure = async (game, name, index) => {
    const parts = () => document.querySelector(game).shadowRoot.querySelectorAll(`[part~="${name}"]`);
    const box = () => parts()[index]?.getBoundingClientRect();
    const before = JSON.stringify(box());
    for (let frames = 0; frames < 2; frames++) await new Promise(window.requestAnimationFrame);
    if (!box()?.width || JSON.stringify(box()) !== before) return null;
    const { x, y, width, height } = box();
    return { x: x + width / 2, y: y + height / 2, width, height };
  };
  return until(`the ${name} of ${game}`, () => tab.evaluate(measure, game, name, index));
}

export async function clickPart(tab, game, name, index) {
  await tab.click(await placeOf(tab, game, name, index));
}

export async function pressTiles(tab, game, limit = Infinity) {
  const { rows } = await stateOf(tab, game);
  for (const tile of solveTiles(rows).slice(0, limit)) await clickPart(tab, game, 'tile', tile);
}

export async function crankCycle(tab, game) {
  const { spheres } = await stateOf(tab, game);
  const { x, y, width } = await placeOf(tab, game, 'crank');
  const points = Array.from({ length: spheres * STEPS_A_TURN + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS_A_TURN;
    return { x: x + 0.3 * width * Math.sin(angle), y: y - 0.3 * width * Math.cos(angle) };
  });
  await tab.drag(points);
}

/** Clicks the last word, then types each word that the cursor comes to. `answerTo` is given an entry and its index. */
export async function typeAnswers(tab, game, answerTo) {
  const { cells, entries } = await stateOf(tab, game);
  const { row, col } = entries.at(-1).cells[0];
  const before = cells.flat().slice(0, row * cells[0].length + col);
  await clickPart(tab, game, 'cell', before.filter(Boolean).length);
  const { cursor } = await stateOf(tab, game);
  assert.deepEqual([cursor.row, cursor.col], [row, col], 'the click chooses the cell under it');

  for (let words = 0; words < entries.length; words++) {
    const { cursor, won } = await stateOf(tab, game);
    if (won) return;
    const isCursor = ({ row, col }) => row === cursor.row && col === cursor.col;
    const index = entries.findIndex(
      (each) => each.direction === cursor.direction && each.cells.some(isCursor),
    );
    const answer = answerTo(entries[index], index);
    await tab.type(answer.slice(entries[index].cells.findIndex(isCursor)).toLowerCase());
    await until(`${answer} to be solved`, async () => (await stateOf(tab, game)).entries[index].solved);
  }
}

/** Starts to keep the `game-win` events that reach the document. Gives a function that waits for a win and lists them. */
export async function hearWins(tab) {
  await tab.evaluate(() => {
    window.wins = [];
    document.addEventListener('game-win', ({ detail }) => window.wins.push(detail));
  });
  return async (game) => {
    await until(`${game} to be won`, () => matches(tab, `${game}:state(won)`));
    return tab.evaluate(() => window.wins.splice(0));
  };
}
