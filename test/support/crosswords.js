/** Crosswords for tests, made without the product's readers. */

/** Each row is a text of its cells: `#` for none, and a rebus in brackets. Every run of two cells is an entry. */
export function puzzleOf(rows, { marks = {}, clues = {}, ...rest } = {}) {
  const cells = rows.map((text, row) =>
    text
      .match(/\[.*?\]|./gu)
      .map((answer, col) =>
        answer === '#' ? null : { answer: answer.replace(/^\[|\]$/g, ''), ...marks[`${row},${col}`] },
      ),
  );
  const entries = [];
  let number = 0;
  for (const [row, squares] of cells.entries()) {
    for (const col of squares.keys()) {
      const starting = Object.entries({ across: [0, 1], down: [1, 0] }).flatMap(
        ([direction, [down, over]]) => {
          const run = [];
          for (let [r, c] = [row, col]; cells[r]?.[c]; r += down, c += over) run.push({ row: r, col: c });
          return run.length > 1 && !cells[row - down]?.[col - over] ? [{ direction, cells: run }] : [];
        },
      );
      if (starting.length > 0) number++;
      for (const entry of starting) {
        const name = `${number} ${entry.direction}`;
        const given = typeof clues[name] === 'string' ? { clue: clues[name] } : clues[name];
        const enumeration = String(entry.cells.length);
        entries.push({ number: String(number), clue: `Clue for ${name}`, enumeration, ...entry, ...given });
      }
    }
  }
  entries.sort((a, b) => a.direction.localeCompare(b.direction));
  return { title: '', author: '', width: cells[0].length, height: cells.length, cells, entries, ...rest };
}

/** A square grid as dense as a newspaper's, whose words are up to five letters long. */
export function denseGrid(side) {
  const line = (make) => Array.from({ length: side }, (_, index) => make(index));
  const isBlock = (row, col) => (row + col) % 6 === 5 && row * col > 0 && Math.max(row, col) < side - 1;
  return line((row) =>
    line((col) => (isBlock(row, col) ? '#' : 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[(row * 7 + col) % 26])).join(''),
  );
}

export function answerOf({ cells }, entry) {
  return entry.cells.map(({ row, col }) => cells[row][col].answer).join('');
}

/** A save of a puzzle not yet begun, for `restore`. */
export function saveOf({ cells, entries, ...rest }) {
  const pair = ({ row, col }) => [row, col];
  const position = {
    ...rest,
    answers: cells.map((row) => row.map((square) => square ?? '')),
    entries: entries.map((entry) => ({ ...entry, cells: entry.cells.map(pair) })),
    letters: cells.map((row) => row.map(() => '')),
    cursor: { cell: pair(entries[0].cells[0]), direction: entries[0].direction, entry: 0, step: 0 },
  };
  const tally = { level: 1, moves: 0, hints: 0, assisted: false, milliseconds: 0, rewarded: false };
  return JSON.stringify({ version: 1, game: 'creepy-crossword', ...tally, position, results: [] });
}

/** Gives a game one of these puzzles. */
export async function load(game, puzzle) {
  game.restore(saveOf(puzzle));
  await game.ready;
  // The clue bar and the keyboard may have changed the board's size.
  await game.ready;
}

/** Every mark that a cell or a clue can have. */
export const MARKED = puzzleOf(['SPOT#', 'H#W#A', 'O[HEART]LAX', 'P#S#E'], {
  title: 'Marked',
  author: 'A. Setter',
  copyright: '© The setter',
  notes: 'One cell holds a whole word.',
  marks: {
    '0,1': { circle: true },
    '0,2': { shade: '#ffe680' },
    '0,3': { given: true },
    '1,0': { shade: '#204080', circle: true },
    '2,3': { bars: ['top', 'bottom'] },
  },
  clues: {
    '1 across': {
      clue: 'Dog in H2O, not a cat (4)',
      emphasis: [
        { start: 8, end: 9, style: 'subscript' },
        { start: 12, end: 21, style: 'italic' },
        { start: 12, end: 15, style: 'bold' },
      ],
    },
  },
});

/** One entry runs along the bottom, down the right and along the top, and so meets itself twice. */
export const LINKED = (() => {
  const puzzle = puzzleOf(['CAT', 'O#E', 'BAN'], { marks: { '0,2': { number: '2' } } });
  const [top, bottom, left, right] = puzzle.entries;
  const cells = [...bottom.cells, ...right.cells, ...top.cells];
  return { ...puzzle, entries: [top, { ...bottom, enumeration: '3, 3, 3', cells }, left] };
})();

export const HEBREW = puzzleOf(['שלום', 'מ##י', 'ש##ם'], {
  rightToLeft: true,
  clues: { '1 across': 'ברכה (בבוקר)?' },
});
