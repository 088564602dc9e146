import { css } from 'lit';
import type { Theatre } from '../../core/ui/ending.js';
import { perform } from '../../core/ui/finale.js';
import { homeOf } from '../board/places.js';
import type { Types } from '../game.js';
import type { TilesScene } from '../scene/scene.js';
import type * as Voices from '../sounds/sounds.js';
import { flightOf, WHEELS } from './wheels.js';

/** A cell's width, as a percentage of its flat tile's. */
const CELL = 100 / 0.92;

/** Only the faces fly. The buttons, with their focus ring, stay where they are. */
const styles = css`
  .tile[style] {
    perspective: none;
  }
  .tile[style]::before,
  .tile[style]::after {
    transition: none;
    pointer-events: none;
  }
  .tile[style*='--flight'] svg,
  .table .tile[style*='--flight']::before {
    transform: var(--flight);
  }
  .table .tile[style*='--flight']::after {
    transform: var(--flight) rotateY(-180deg);
  }
`;

/** The tiles rise into wheels, white chases round them, and they come down black. */
export function finale(theatre: Theatre<Types, typeof Voices, TilesScene>): void {
  const { grid } = theatre.engine.position.board;
  const scene = theatre.scene();
  const tiles = theatre.host.renderRoot.querySelectorAll<HTMLElement>('.table .tile');
  perform(theatre, ({ lastChord }) => lastChord, {
    seconds: WHEELS.seconds,
    styles,
    within: '.board',
    pose(time) {
      if (time < WHEELS.from) return;
      // Solid tiles are still bouncing at the start, and a flat tile's painted shadow would give away a jump at the end.
      if (scene) scene.flights = (tile) => flightOf(grid, tile, time, false);
      else
        tiles.forEach(({ style }, index) => {
          const tile = grid.tiles[index]!;
          const home = homeOf(grid, tile);
          const { x, y, scale, spin, flip, roll } = flightOf(grid, tile, time, true);
          const [right, down] = [x - home.x, home.y - y];
          style.setProperty(
            '--flight',
            `translate(${CELL * right}%,${CELL * down}%) rotate(${-spin}rad) scale(${scale}) perspective(400px) rotate3d(${roll.y},${roll.x},0,${flip}rad)`,
          );
        });
    },
    rest() {
      if (scene) scene.flights = null;
      for (const { style } of tiles) style.removeProperty('--flight');
      // The faces must be home before their transition is back, or it would fly them there.
      theatre.host.getBoundingClientRect();
      for (const tile of tiles) tile.toggleAttribute('style', false);
    },
  });
}
