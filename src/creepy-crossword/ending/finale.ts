import { css } from 'lit';
import type { Theatre } from '../../core/ui/ending.js';
import { ease, perform, pulse, type Spot } from '../../core/ui/finale.js';
import { placeOf } from '../board/grid.js';
import type { Types } from '../game.js';
import type { GraveyardScene } from '../scene/scene.js';
import type * as Voices from '../sounds/index.js';
import { drawGhosts, GHOST_SECONDS, heaveOf } from './ghosts.js';
import { drawStamp, STAMP_SECONDS } from './stamp.js';

/** A flat slab rises this share of the way that a solid one does, as it is seen from straight above. */
const FLAT_HEAVE = 0.3;

const styles = css`
  .finale {
    z-index: 1;
  }
  /* A row would clip its slabs as they rise. */
  .finale ~ .layout .row {
    contain: layout;
  }
  .ghost {
    fill: #f4f2ff;
    stroke: #8a84b8;
  }
  .dots {
    fill: var(--word);
    opacity: 0.5;
  }
  .stamp {
    fill: none;
    stroke: color-mix(in srgb, var(--word) 75%, var(--on-stone, var(--ink)));
  }
  .seal {
    fill: var(--stone);
    fill-opacity: 0.92;
  }
`;

/** In the graveyard the ghosts rise and waltz. On paper the grid is inked and stamped. */
export function finale(theatre: Theatre<Types, typeof Voices, GraveyardScene>): void {
  const { host, engine } = theatre;
  const { puzzle } = engine.position;
  const scene = theatre.scene();
  const find = (selector: string): Element => host.renderRoot.querySelector(selector)!;
  const cells = (): HTMLElement[] => [...host.renderRoot.querySelectorAll<HTMLElement>('.table .cell')];
  const onPaper = (): boolean => (host as typeof host & { theme: unknown }).theme === 'paper';
  const paper = onPaper();
  /** Where the slabs lay before they rose. */
  let graves: Spot[] | undefined;

  perform(theatre, (voices) => (paper ? voices.stampChime : voices.lastWaltz), {
    seconds: paper ? STAMP_SECONDS : GHOST_SECONDS,
    styles,
    // The ghosts have the whole frame, to dance round the win dialog.
    within: paper ? '.board' : '.frame',
    pose(time, layer) {
      if (paper) return drawStamp(time, layer, cells().map(layer.spotOf), layer.spotOf(find('.grid')));
      const board = layer.spotOf(find('.board'));
      // A large grid runs on out of sight.
      graves ??= cells()
        .map(layer.spotOf)
        .filter(
          ({ x, y }) => 2 * Math.abs(x - board.x) < board.width && 2 * Math.abs(y - board.y) < board.height,
        );
      if (scene)
        scene.revel((place) => heaveOf(puzzle, place, time), pulse(time, 0, 3), 2 * ease(time, 0.5, 1.2));
      else
        for (const cell of cells()) {
          const heave = FLAT_HEAVE * heaveOf(puzzle, placeOf(cell)!, time);
          cell.style.transform = heave ? `translateY(${-heave}em) scale(${1 + heave / 4})` : '';
        }
      return drawGhosts(time, layer, graves, board);
    },
    rest() {
      scene?.revel(() => 0, 0, 0);
      // In Chromium `removeAttribute` leaves an empty one behind.
      for (const cell of cells()) cell.toggleAttribute('style', false);
    },
    stale: () => onPaper() !== paper,
  });
}
