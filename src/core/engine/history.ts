/** Moves made, and moves taken back that can be made again. The latest of each is last. */
export interface History<Move> {
  readonly done: readonly Move[];
  readonly undone: readonly Move[];
}

export const NO_HISTORY: History<never> = { done: [], undone: [] };

export function record<Move>({ done }: History<Move>, move: Move): History<Move> {
  return { done: [...done, move], undone: [] };
}

export function stepBack<Move>({ done, undone }: History<Move>): History<Move> {
  return { done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] };
}

export function stepForward<Move>({ done, undone }: History<Move>): History<Move> {
  return { done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}
