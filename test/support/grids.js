/** Judges a crossword's grid from its placed words alone: `{ letters, start, direction }`. */
export function survey(placed) {
  const faults = [];
  const cells = new Map();
  const at = (row, col) => cells.get(`${row},${col}`);
  for (const word of placed) {
    word.letters.forEach((letter, step) => {
      const row = word.start.row + (word.direction === 'down' ? step : 0);
      const col = word.start.col + (word.direction === 'across' ? step : 0);
      const cell = at(row, col) ?? { row, col, letter };
      if (cell.letter !== letter) faults.push(`two letters at ${row},${col}`);
      if (cell[word.direction]) faults.push(`two words ${word.direction} at ${row},${col}`);
      cells.set(`${row},${col}`, { ...cell, [word.direction]: word });
    });
  }

  const all = [...cells.values()];
  for (const { row, col, across, down } of all) {
    const [right, below] = [at(row, col + 1), at(row + 1, col)];
    if ((right && (!across || right.across !== across)) || (below && (!down || below.down !== down)))
      faults.push(`an accidental word at ${row},${col}`);
  }

  const crossings = all.filter(({ across, down }) => across && down);
  const pieceOf = new Map(placed.map((word) => [word, word]));
  for (const { across, down } of crossings) {
    const [from, to] = [pieceOf.get(across), pieceOf.get(down)];
    for (const [word, piece] of pieceOf) if (piece === from) pieceOf.set(word, to);
  }
  const pieces = new Set(pieceOf.values()).size;
  const span = (values) => Math.max(...values) - Math.min(...values) + 1;
  const [height, width] = [span(all.map(({ row }) => row)), span(all.map(({ col }) => col))];
  return {
    faults,
    width,
    height,
    pieces,
    crossings: crossings.length,
    loops: crossings.length - placed.length + pieces,
    fill: all.length / (width * height),
  };
}

/** The placed words of a puzzle. */
export function wordsOf(puzzle) {
  return puzzle.entries.map(({ cells, direction }) => ({
    letters: cells.map(({ row, col }) => puzzle.cells[row][col].answer),
    start: cells[0],
    direction,
  }));
}
