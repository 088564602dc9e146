/** The way through the map: to and fro, a row at a time. A stop has a square of side 100. */

/** The stops in a row, in a tall, a wide and a low element. */
export const COLUMNS = [3, 5, 7] as const;
/** How far down its square a landmark stands. */
const GROUND = 60;

interface Stop {
  readonly row: number;
  readonly col: number;
  /** 1 where the way runs to the right, and -1 to the left. */
  readonly heading: number;
  /** How far it lies below its row, so that the way winds. */
  readonly dip: number;
}

export function stopAt(index: number, columns: number): Stop {
  const [row, along] = [Math.floor(index / columns), index % columns];
  const col = row % 2 ? columns - 1 - along : along;
  return { row, col, heading: row % 2 ? -1 : 1, dip: col % 2 ? 9 : -5 };
}

/** Path data that goes on from the stop before to this one. */
export function legTo(index: number, columns: number): string {
  const { row, col, heading, dip } = stopAt(index, columns);
  const [x, y] = [100 * col + 50, 100 * row + GROUND + dip];
  const bend = x - heading * 71;
  // A new row begins under the stop before, so the way swings out round that one's name.
  return `${row && index % columns === 0 ? `C${bend} ${y - 100} ${bend}` : `S${x - heading * 50}`} ${y} ${x} ${y}`;
}
