import { centreOf } from './input.js';
import { part, parts, pixelAt } from './page.js';

/** What the canvas shows under each DOM tile, in the form of `state.rows`. */
export function tilesAsDrawn(game) {
  const shades = parts(game, 'tile').map((tile) => pixelAt(game, centreOf(tile)));
  const digits = shades.map(([red, , , alpha]) =>
    alpha < 255 ? '-' : red > 235 ? '1' : red < 60 ? '0' : Math.abs(red - 130) < 20 ? '2' : '?',
  );
  return [...game.state.rows].map((row) => row.replace(/\d/g, () => digits.shift()));
}

export function isDrawn(game) {
  const piece = part(game, 'tile') ?? part(game, 'crank') ?? part(game, 'cell');
  return pixelAt(game, centreOf(piece))[3] === 255;
}
