import type { Outcome } from '../../core/engine/game.js';
import type { Types } from '../game.js';
import { selectEntry } from './cursor.js';
import { isComplete, pencilled, type Position } from './position.js';
import { readLetter, type Reading } from './rebus.js';
import { check, clear, erase, ink, reveal, unjudged, wipe, type Scope, type Verdict } from './rules.js';
import { rowsOf, scoreOf } from './score.js';
import type { Keystroke, Typing } from './typing.js';
import { rewind, rewindOf, type Rewind } from './undo.js';

export type Move = {
  /** How the puzzle's letters are read. Without it they are English. */
  readonly typing?: Typing;
  readonly autocheck?: boolean;
} &
  /** Puts the cursor on a step of an entry, which is given by its index. */
  (
    | { readonly type: 'select'; readonly entry: number; readonly step: number }
    | ({ readonly type: 'letter' } & Keystroke)
    | { readonly type: 'reveal' | 'check'; readonly scope: Scope }
    /** Backspace, Delete, emptying the grid, inking all that is in pencil, and handing in. */
    | { readonly type: 'erase' | 'clear' | 'wipe' | 'ink' | 'submit' }
    | Rewind
  );

export interface Effect extends Verdict {
  readonly move: Move;
  readonly before: Position;
}

const UNDOABLE: readonly Move['type'][] = ['letter', 'erase', 'clear', 'wipe', 'ink'];

function read(position: Position, readings: readonly Reading[], key: Keystroke): Reading[] {
  return (
    position.typing?.readKey?.(position, readings, key) ?? readLetter(position, readings, key.letter, key)
  );
}

function judge(position: Position, move: Exclude<Move, { type: 'letter' }>): Verdict {
  switch (move.type) {
    case 'select': {
      const entry = position.puzzle.entries[move.entry];
      return unjudged(entry?.cells[move.step] ? selectEntry(position, entry, move.step) : position);
    }
    case 'reveal':
      return reveal(position, move.scope, move.autocheck);
    case 'erase':
      return unjudged(erase(position));
    case 'clear':
      return unjudged(clear(position));
    case 'wipe':
      return unjudged(wipe(position));
    case 'check':
      return check(position, move.scope);
    case 'ink':
      return ink(position, move.autocheck);
    case 'submit':
      return check({ ...position, handedIn: true });
    case 'rewind':
      return rewind(position, move);
  }
}

/** Whether a move has any meaning here. Nothing marks a contest, and nothing alters what has been handed in. */
function isAllowed(position: Position, { type }: Move): boolean {
  if (position.handedIn) return type === 'select';
  if (type === 'check' || type === 'reveal') return !position.puzzle.contest;
  return !((type === 'letter' || type === 'rewind') && isComplete(position));
}

/** The letters that a move which changed the grid has put in ink. */
function movesIn(before: Position, move: Move): number {
  if (move.type === 'ink') return pencilled(before).length;
  return move.type === 'rewind' ? move.moves : +(move.type === 'letter' && !move.pencil);
}

export function apply(given: Position, move: Move): Outcome<Types> {
  if (!isAllowed(given, move)) return { position: given };
  const { readings = [], judged } = given;
  const { type, typing, autocheck = true } = move;
  const shown = readings[0]?.position ?? given;
  const before = shown.typing === typing ? shown : { ...shown, typing };
  const after = type === 'letter' ? read(before, readings, move) : [];
  const closed = before.open && type !== 'letter' ? { ...before, open: undefined } : before;
  const shorter = type === 'erase' && typing?.takeBack?.(before);
  const { position, solved, wrong } =
    type === 'letter' ? after[0]! : shorter ? unjudged(shorter) : judge(closed, move);
  if (position === closed && type !== 'check')
    return {
      position: readings[0] || closed !== before ? { ...closed, readings: undefined, judged } : given,
      noWork: true,
    };

  const worked = position.cells !== before.cells;
  const moves = worked ? movesIn(before, move) : 0;
  const undoable = type === 'rewind' || (worked && UNDOABLE.includes(type));
  const spots = type === 'rewind' ? ([move.spots[1], move.spots[0]] as const) : ([before, position] as const);
  return {
    position: {
      ...position,
      // Only a rebus leaves anything to be read two ways.
      readings: after.length > 1 || after[0]?.rest[0] ? after : undefined,
      judged: (type === 'check' ? move.scope === 'puzzle' : wrong.length > 0) ? position.cells : judged,
    },
    effects: type === 'rewind' && !worked ? [] : [{ move, before, position, solved, wrong }],
    moves,
    hints: +(type === 'reveal'),
    undo: undoable ? { ...rewindOf(before, position, spots), moves, autocheck, typing } : undefined,
    reports: type === 'submit' ? [['game-submit', { score: scoreOf(position), rows: rowsOf(position) }]] : [],
    noWork: !worked && type !== 'submit',
  };
}
