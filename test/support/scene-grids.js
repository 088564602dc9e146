const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Blocks in the manner of a newspaper's grid. */
export const newspaper = (row, col) =>
  (col + 3 * row + 3) % 7 !== 0 && { answer: 'CRYPTSHADOWZ'[(row * 5 + col) % 12] };

/** A puzzle whose cells `squareAt` gives, or not. Every run of cells is an entry, however short. */
export function gridOf(width, height, squareAt = newspaper, fields = {}) {
  const cells = upTo(height).map((row) => upTo(width).map((col) => squareAt(row, col) || null));
  const entries = [];
  let number = 0;
  for (const row of upTo(height))
    for (const col of upTo(width)) {
      const starting = [
        ['across', 0, 1],
        ['down', 1, 0],
      ].filter(([, down, across]) => cells[row][col] && !cells[row - down]?.[col - across]);
      if (starting.length > 0) number++;
      for (const [direction, down, across] of starting) {
        const run = [];
        for (
          let at = { row, col };
          cells[at.row]?.[at.col];
          at = { row: at.row + down, col: at.col + across }
        )
          run.push(at);
        entries.push({
          number: `${number}`,
          direction,
          clue: 'A clue',
          enumeration: `${run.length}`,
          cells: run,
        });
      }
    }
  entries.sort((a, b) => a.direction.localeCompare(b.direction));
  return { title: '', author: '', width, height, cells, entries, ...fields };
}
