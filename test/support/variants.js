/** A player of any variant of The Black, who knows only what a screen reader is told. */

const FACES = ['black', 'white', 'grey'];
const UPRIGHT = ['up', 'down', 'left', 'right'];
const SLANTED = ['up left', 'up right', 'down left', 'down right'];

export function spokenTiles(game) {
  return [...game.shadowRoot.querySelectorAll('[part~="tile"]')].map((button) => {
    const [, row, col, face, turns] = /^Row (\d), column (\d), (\w+)(?:\. Turns (.*))?$/.exec(
      button.ariaLabel,
    );
    return { button, row: row - 1, col: col - 1, face: FACES.indexOf(face), turns: turns?.split(', ') };
  });
}

/** The tiles of a shortest solution, found by trying ever more presses. */
export function fewestPresses(game) {
  const grid = game.shadowRoot.querySelector('[role="toolbar"]');
  const [rule, rows] = [grid.ariaLabel, [...grid.querySelectorAll('.rank')]];
  const [height, width] = [rows.length, rows[0].children.length];
  const sides = rule.includes('white, grey, black') ? 3 : 2;
  const tiles = spokenTiles(game);
  const turned = tiles.map(({ row, col, turns = rule.includes('corners') ? SLANTED : UPRIGHT }) =>
    ['', ...turns].flatMap((way) => {
      let [down, right] = [
        row + way.includes('down') - way.includes('up'),
        col + way.includes('right') - way.includes('left'),
      ];
      if (rule.includes('edges join')) [down, right] = [(down + height) % height, (right + width) % width];
      return tiles.flatMap((tile, index) => (tile.row === down && tile.col === right ? index : []));
    }),
  );
  const search = (faces, from, left) => {
    if (left === 0) return faces.some(Boolean) ? null : [];
    for (let index = from; index < tiles.length; index++) {
      const after = faces.map((face, other) => (face + turned[index].includes(other)) % sides);
      const rest = search(after, index, left - 1);
      if (rest) return [tiles[index], ...rest];
    }
    return null;
  };
  for (const count of [1, 2, 3, 4]) {
    const found = search(
      tiles.map(({ face }) => face),
      0,
      count,
    );
    if (found) return found;
  }
  throw new Error('No four presses win.');
}
