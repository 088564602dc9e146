/** What a player knows, worked out without the product's own solver or files. */

/** The fewest presses that win, as tile indexes: every first row is tried, and the lights are chased down. */
export function solveTiles(rows) {
  const size = rows.length;
  let best = null;
  for (let first = 0; first < 2 ** size; first++) {
    const white = rows.map((row) => [...row].map(Number));
    const presses = [];
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        if (!(row === 0 ? (first >> col) & 1 : white[row - 1][col])) continue;
        presses.push(row * size + col);
        for (const [r, c] of [
          [row, col],
          [row - 1, col],
          [row + 1, col],
          [row, col - 1],
          [row, col + 1],
        ]) {
          if (white[r]?.[c] !== undefined) white[r][c] ^= 1;
        }
      }
    }
    if (!white.flat().includes(1) && (!best || presses.length < best.length)) best = presses;
  }
  return best;
}

/** Each graveyard's answers, in the order of `state.entries`. */
export const ANSWERS = [
  'SHEET BOOBERRY SPIRIT BAMBOO TERRIER BOOTS',
  'CASKETBALL FROSTBITE NECKTARINE COFFIN STAKE FANGS VEIN',
  'LAZYBONES HIP TROMBONE TOMARROW GUTS SPINE HUMERUS NOBODY',
].map((answers) => answers.split(' '));

export function entry(row, col, direction, answer, clue = `Clue for ${answer.length} letters`) {
  return { grid_position: { row, col }, direction, clue_text: clue, answer_string: answer };
}

/** CAT across and COW down share their C. */
export const SMALL_CROSSWORD = [entry(0, 0, 'across', 'CAT', 'Purrer'), entry(0, 0, 'down', 'COW', 'Mooer')];

/** One move, and a win, for each game, through its methods. */
export const PLAYS = {
  'the-black': {
    move: (game) => game.press(0, 0),
    win: (game) =>
      solveTiles(game.state.rows).forEach((tile) =>
        game.press(Math.floor(tile / game.state.size), tile % game.state.size),
      ),
  },
  'whitney-box': { move: (game) => game.turn(1), win: (game) => game.turn(48) },
  'creepy-crossword': {
    move: (game) => game.type('x'),
    win(game) {
      game.state.entries.forEach(({ cells: [{ row, col }], direction }, index) => {
        game.select(row, col, direction);
        game.type(ANSWERS[game.state.level - 1][index]);
      });
    },
  },
};
