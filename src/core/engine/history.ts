/** The moves that undo and redo would make. The next of each is last. */
export interface History<Move> {
  readonly undo: readonly Move[];
  readonly redo: readonly Move[];
}

export type Step = keyof History<unknown>;

export const NO_HISTORY: History<never> = { undo: [], redo: [] };

/** The history after a new move, an undo or a redo, given the move that would take that back. */
export function remember<Move>({ undo, redo }: History<Move>, back: Move, step?: Step): History<Move> {
  return step === 'undo'
    ? { undo: undo.slice(0, -1), redo: [...redo, back] }
    : { undo: [...undo, back], redo: step ? redo.slice(0, -1) : [] };
}
