import { checkChoice, checkInteger, checkList, checkText } from '../../core/checks.js';
import type { Play } from '../../core/engine/game.js';
import { indexRange } from '../../core/numbers.js';
import type { Types } from '../game.js';
import { afterPresses, readBoard, rowsOf } from './board.js';
import { VARIANTS, type Tile } from './grid.js';
import { startFrom, type Move } from './rules.js';

function tilesOf(moves: readonly Move[]): Tile[] {
  return moves.flatMap((move) => ('tile' in move ? move.tile : []));
}

/** The board is left out, as it follows from the start and the presses that are done. */
export function write({ position: { start, hinted }, history }: Required<Play<Types>>): object {
  const [done, undone] = [history.undo, history.redo].map(tilesOf);
  const { variant, shapes } = start.grid;
  return {
    start: rowsOf(start).join('/'),
    done,
    undone,
    hinted: hinted ?? undefined,
    ...(variant !== 'classic' && { variant }),
    ...(variant === 'shapes' && { shapes }),
  };
}

export function read(saved: Record<string, unknown>): Play<Types> {
  const variant = checkChoice('variant', saved.variant ?? 'classic', VARIANTS);
  const engraved =
    variant === 'shapes'
      ? checkList('shapes', saved.shapes).map((shape) => checkInteger('a shape', shape, indexRange(512)))
      : undefined;
  const position = startFrom(readBoard(checkText('start', saved.start), variant, engraved));
  const tileOf = (tile: unknown): Tile => checkChoice('a tile', tile, position.start.grid.tiles);
  const moves = (name: string, type: 'press' | 'unpress'): Move[] =>
    checkList(name, saved[name]).map((tile) => ({ type, tile: tileOf(tile) }));
  const history = { undo: moves('done', 'unpress'), redo: moves('undone', 'press') };
  const board = afterPresses(position.start, tilesOf(history.undo));
  return {
    position: { ...position, board, hinted: saved.hinted === undefined ? null : tileOf(saved.hinted) },
    history,
  };
}
