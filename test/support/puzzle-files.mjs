/** For the readers' tests in Node: the samples, and ways to spoil them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PuzzleError, readPuzzle } from '../../src/puzzles.js';

export const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

/** The answers by row: `#` is no cell, and a rebus is in brackets. */
export function rowsOf({ cells }) {
  const written = (cell) => (!cell ? '#' : [...cell.answer].length > 1 ? `[${cell.answer}]` : cell.answer);
  return cells.map((row) => row.map(written).join(''));
}

export function answerTo({ cells }, entry) {
  return entry.cells.map(({ row, col }) => cells[row][col].answer).join('');
}

/** Each answer with its clue. */
export function cluesOf(puzzle) {
  return Object.fromEntries(puzzle.entries.map((entry) => [answerTo(puzzle, entry), entry.clue]));
}

/** A replacement that must find its text. */
export function swap(text, ...pairs) {
  return pairs.reduce((before, [from, to]) => {
    const after = before.replace(from, to);
    assert.notEqual(after, before, `${from} is not in the sample`);
    return after;
  }, String(text));
}

export async function assertRefused(input, code, words, options) {
  await assert.rejects(readPuzzle(input, options), (error) => {
    assert.ok(error instanceof PuzzleError, error.stack);
    assert.ok(error.message.includes(words), `"${error.message}" does not say "${words}"`);
    assert.equal(error.code, code);
    return true;
  });
}

/** Silences warnings for one test, and gives a function that lists them. */
export function watchWarnings({ mock }) {
  const warn = mock.method(console, 'warn', () => {});
  return () => warn.mock.calls.map((call) => call.arguments[0]);
}
