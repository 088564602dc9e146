/** Runs clues down columns of unequal length, as a newspaper does round its grid. */

/** A clue or a heading, and its height. */
export interface Item {
  readonly height: number;
  /** It keeps two clues under it. */
  readonly heading: boolean;
}

/** The column of each item, for columns that start at `tops` and end above `foot`. */
function pour(items: readonly Item[], tops: readonly number[], foot: number): number[] {
  let [column, reached] = [0, tops[0]!];
  return items.map(({ height, heading }, index) => {
    const needed = items.slice(index, index + (heading ? 3 : 1)).reduce((sum, item) => sum + item.height, 0);
    while (column < tops.length && reached + needed > foot) reached = tops[++column]!;
    reached += height;
    return column;
  });
}

/** The column of each item, with the columns' feet as level as they can be. `null` where they would pass `limit`. */
export function balance(items: readonly Item[], tops: readonly number[], limit: number): number[] | null {
  let best = null;
  for (let foot = limit; foot > 0; foot--) {
    const columns = pour(items, tops, foot);
    if (columns.includes(tops.length)) break;
    best = columns;
  }
  return best;
}
