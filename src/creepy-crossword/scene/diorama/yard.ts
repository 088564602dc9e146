/** Finds each thing its spot within the wall. */
import { upTo, type Point } from '../../../core/numbers.js';
import { between, pick, type Random } from '../../../core/random.js';
import type { Model } from '../model/model.js';
import { boundsOf, boxRound, distance, grown, overlap, within, type Bounds, type Piece } from './picture.js';
import type { Plot } from './plot.js';
import type { Site } from './site.js';

/** The spots that are tried for a thing that must have the best, for one that needs a good one, and for the rest. */
const [SPOTS, SOME, TRIES] = [2000, 200, 40];
/** Things further apart than this, in cell widths, do not crowd each other. */
const ELBOW_ROOM = 3.6;
/** The resident takes the largest that there is room for, and with room for none stays away. */
const RESIDENT_SIZES = [1.35, 1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.45];

export class Yard {
  /** What has been given room to be seen. */
  readonly sights: Point[] = [];
  /** The open ground, in square cell widths. */
  readonly area: number;
  readonly #site: Site;
  readonly #plot: Plot;
  readonly #path: readonly Point[];
  readonly #random: Random;
  readonly #spots: readonly Point[];

  constructor(site: Site, plot: Plot, path: readonly Point[], random: Random) {
    this.#site = site;
    this.#plot = plot;
    this.#path = path;
    this.#random = random;
    const { left, right, bottom, top } = site.seen;
    const step = Math.max(0.16, Math.sqrt(((right - left) * (top - bottom)) / SPOTS));
    this.#spots = upTo((top - bottom) / step)
      .flatMap((row) =>
        upTo((right - left) / step).map((col) => ({ x: left + col * step, y: top - row * step })),
      )
      .filter((at) => site.depthIn(at) > 0.25 && plot.isOpen(boxRound(at, 0.1)));
    this.area = this.#spots.length * step * step;
  }

  /** As large and as near its home as can be, and whole in the first view. */
  house(model: Model): Piece | undefined {
    const { home, first, size: fitting } = this.#site;
    const near = this.#spots.filter((at) => distance(at, home) < 3.2);
    return this.#best(
      RESIDENT_SIZES.flatMap((size) => near.map((at) => ({ model, at, size }))),
      (box) => within(grown(box, 0.08), first) && this.#plot.isFree(grown(box, 0.08)),
      ({ at, size }) => 7 * Math.min(size!, fitting + 0.15) - distance(at, home),
    );
  }

  /** In the middle of a clearing, off the path and away from the others. It needs this much `air` between it and a slab. */
  feature(wanted: Omit<Piece, 'at'>, air: number, thorough = false): Piece | undefined {
    const { first, seen } = this.#site;
    const spots = thorough ? this.#spots : upTo(SOME).flatMap(() => this.#anySpot() ?? []);
    const { model, size, step } = wanted;
    return this.#best(
      spots.map((at) => ({ model, size, step, at })),
      (box) => this.#fits(box, air),
      ({ at }, box) => {
        const apart = this.sights.reduce((least, other) => Math.min(least, distance(other, at)), ELBOW_ROOM);
        const room = [0.1, 0.25, 0.4].filter(
          (by) => this.#plot.isOpen(grown(box, by)) && within(grown(box, by), seen),
        );
        // The first view's edge should not cut it.
        const shown = within(box, first) ? 1.3 : overlap(box, first) ? -3 : 0;
        return apart + 0.5 * room.length + shown - +this.#path.some((point) => distance(point, at) < 0.7);
      },
    );
  }

  /** Something small, anywhere that it fits about a point or else in the yard. */
  strew(wanted: Omit<Piece, 'at'>, air: number, about?: Point): Piece | undefined {
    const random = this.#random;
    for (let tries = 0; tries < TRIES; tries++) {
      const { x, y } = about ?? this.#anySpot() ?? this.#site.home;
      const at = { x: x + between(random, -1, 1), y: y + between(random, -0.7, 0.5) };
      const piece = { ...wanted, at, size: pick(random, [-1, 1]) * between(random, 0.85, 1.1) };
      const box = boundsOf(piece);
      if (!this.#fits(box, air)) continue;
      this.#plot.take(box);
      return piece;
    }
    return undefined;
  }

  #anySpot(): Point | undefined {
    return pick(this.#random, this.#spots);
  }

  /** Where the board can show all of it, and clear of the wall, the slabs and all else. */
  #fits(box: Bounds, air: number): boolean {
    const { seen, depthIn, wallAt } = this.#site;
    const { left, right, bottom, top } = box;
    return (
      within(grown(box, 0.05), seen) &&
      this.#plot.isOpen(grown(box, air)) &&
      this.#plot.isFree(box) &&
      Math.min(depthIn({ x: left, y: bottom - 0.15 }), depthIn({ x: right, y: bottom - 0.15 })) > 0.25 &&
      // The front wall rises into the picture, and would hide its foot.
      depthIn({ x: (left + right) / 2, y: bottom - 0.65 }) > 0 &&
      top < wallAt((left + right) / 2) + 0.05
    );
  }

  #best(
    choices: readonly Piece[],
    fits: (box: Bounds) => boolean,
    worth: (piece: Piece, box: Bounds) => number,
  ): Piece | undefined {
    let found: Piece | undefined;
    let most = -Infinity;
    for (const piece of choices) {
      const box = boundsOf(piece);
      const value = fits(box) ? worth(piece, box) : -Infinity;
      if (value > most) [most, found] = [value, piece];
    }
    if (found) {
      this.#plot.take(grown(boundsOf(found), 0.12));
      this.sights.push(found.at);
    }
    return found;
  }
}
