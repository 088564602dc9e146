/** What stands where. */
import type { Vector3 } from 'three';
import { clamp, upTo, type Point } from '../../../core/numbers.js';
import { between, pick, type Random } from '../../../core/random.js';
import { GRAVES } from '../art/fixtures.js';
import { INKS } from '../art/inks.js';
import type { Haunt } from '../haunts.js';
import { mix, NIGHT } from '../model/colours.js';
import type { Model } from '../model/model.js';
import { draw } from '../model/notation.js';
import { enclose } from './enclosure.js';
import { boundsOf, grown, overlap, within, type Bounds, type Piece } from './picture.js';
import type { Plot } from './plot.js';
import type { Site } from './site.js';

/** The spots that are tried for a thing that must have the best, and for one that may have any. */
const [SPOTS, TRIES] = [2000, 50];
/** Things further apart than this, in cell widths, do not crowd each other. */
const ELBOW_ROOM = 3.6;
/** Below this size the resident stays away. */
const SMALLEST_RESIDENT = 0.45;
/** The most solved words that each change the place. Beyond that, some share a change. */
export const MOST_STEPS = 80;
const LANTERNS = 4;

export interface Arrangement {
  readonly pieces: readonly Piece[];
  /** Those among them that stand on a knoll. */
  readonly raised: readonly Piece[];
  /** Absent on a board with no room for it. */
  readonly resident?: Piece;
}

interface Brief {
  readonly plot: Plot;
  readonly site: Site;
  readonly haunt: Haunt;
  readonly path: readonly Vector3[];
  readonly resident: Model;
  readonly steps: number;
  readonly random: Random;
}

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function spotsIn({ left, right, bottom, top }: Bounds): Point[] {
  const step = Math.max(0.16, Math.sqrt(((right - left) * (top - bottom)) / SPOTS));
  return upTo((top - bottom) / step).flatMap((row) =>
    upTo((right - left) / step).map((col) => ({ x: left + col * step, y: top - row * step })),
  );
}

/** The trees behind the wall and outside it, and the bushes that soften its foot. */
function woods({ site, haunt, plot, random }: Brief): Piece[] {
  const { reach, first, landmark, gate, home, size, wallAt, horizonAt, depthIn } = site;
  const pieces: Piece[] = [];
  const plant = (drawing: string, at: Point, scale: number, dusk: number): void => {
    const model = draw(`${drawing} _`, mix(haunt.foliage, NIGHT, dusk));
    const piece = { model, at, size: scale * pick(random, [-1, 1]), turn: between(random, -0.5, 0.5) };
    if (plot.isOpen(grown(boundsOf(piece), -0.15))) pieces.push(piece);
  };
  const stride = Math.max(1, (reach.right - reach.left) / 26);
  for (let x = first.left + 0.25 - Math.ceil(first.left - reach.left); x < reach.right; x += stride) {
    const clear = Math.min(...[landmark, gate, home].map((each) => Math.abs(x - each.x)));
    const y = between(random, wallAt(x) + 0.15, horizonAt(x) - 0.1);
    if (clear > 1.9 * size || (site.low && Math.abs(x - landmark.x) > 2))
      plant(pick(random, haunt.trees), { x, y }, size * between(random, 0.7, 0.95), 0.42);
    else if (Math.abs(x - gate.x) > 1.1 && Math.abs(x - landmark.x) > 0.9) plant('bush', { x, y }, size, 0.2);
  }
  const trunks: Point[] = [];
  for (let tries = 0; tries < 8 * TRIES; tries++) {
    const at = { x: between(random, reach.left, reach.right), y: between(random, reach.bottom, first.top) };
    const out = -depthIn(at);
    if (out < 0.3 || at.y > wallAt(at.x) || trunks.some((each) => distance(each, at) < 1.25 * stride))
      continue;
    trunks.push(at);
    const before = at.y < site.rim.at(-1)!.y && at.x > site.rim.at(-1)!.x && at.x < site.rim.at(-2)!.x;
    if (before && Math.abs(at.x - site.frontGate.x) < 1.5) continue;
    if (out > 0.6 && !before && random() < 0.65)
      plant(pick(random, haunt.trees), at, between(random, 0.8, 1), 0.2);
    else plant('bush', at, between(random, 0.9, 1.3), before ? 0.4 : 0.2);
  }
  return pieces;
}

export function arrange(brief: Brief): Arrangement {
  const { plot, site, haunt, path, steps, random } = brief;
  const { first, seen, home, depthIn } = site;
  const walls = enclose(site, haunt, random);
  const landmark = { model: draw(`${haunt.landmark} _`), at: site.landmark, size: site.landmarkSize };
  const pieces: Piece[] = [landmark, ...walls, ...woods(brief)];
  for (const piece of [walls[0]!, walls[1]!]) plot.take(grown(boundsOf(piece), -0.1));

  const spots = spotsIn(seen).filter((at) => depthIn(at) > 0.25);
  /** What has been given room to be seen. */
  const sights: Point[] = [];
  const raised: Piece[] = [];
  const fits = (piece: Piece, frame = seen): boolean => {
    const box = boundsOf(piece);
    const { left, right, bottom } = box;
    return (
      within(box, frame) &&
      plot.isFree(box) &&
      Math.min(depthIn({ x: left, y: bottom }), depthIn({ x: right, y: bottom })) > 0.12 &&
      depthIn({ x: piece.at.x, y: bottom - 0.4 }) > 0 &&
      // Only the resident may stand up in front of the wall.
      (piece.model === brief.resident || box.top < site.wallAt(piece.at.x) + 0.25)
    );
  };
  const stand = (piece: Piece | undefined): Piece | undefined => {
    if (piece) plot.take(grown(boundsOf(piece), 0.03));
    return piece;
  };
  const best = (
    choices: readonly Piece[],
    worth: (piece: Piece) => number,
    frame = seen,
  ): Piece | undefined => {
    let [most, found]: [number, Piece?] = [-Infinity];
    for (const piece of choices) {
      const value = fits(piece, frame) ? worth(piece) : -Infinity;
      if (value > most) [most, found] = [value, piece];
    }
    return stand(found);
  };

  const frame = grown(first, -0.08);
  const near = spots.filter((at) => distance(at, home) < 3.2);
  const resident = best(
    [1.35, 1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6, SMALLEST_RESIDENT].flatMap((size) =>
      near.map((at) => ({ model: brief.resident, at, size })),
    ),
    ({ at, size }) => 7 * Math.min(size!, site.size + 0.15) - distance(at, home),
    frame,
  );
  if (resident) sights.push(resident.at);

  /** Gives a group the middle of a clearing, off the path and away from the others, and if it can, in the first view. */
  const feature = (drawing: string, step?: number, among = spots): Piece | undefined => {
    const model = draw(drawing, haunt.masonry);
    const piece = best(
      among.map((at) => ({ model, at, step })),
      (each) => {
        const box = boundsOf(each);
        const apart = sights.reduce((least, other) => Math.min(least, distance(other, each.at)), ELBOW_ROOM);
        const air = [0.08, 0.2, 0.35].filter(
          (by) => plot.isOpen(grown(box, by)) && within(grown(box, by), seen),
        );
        const inTheWay = path.some((point) => distance(point, each.at) < 0.7);
        // The first view's edge must not cut it.
        const shown = within(box, first) ? 1.3 : overlap(box, first) ? -2 : 0;
        return apart + 0.4 * air.length + shown - +inTheWay;
      },
    );
    if (piece) {
      pieces.push(piece);
      sights.push(piece.at);
      if (!step) raised.push(piece);
    }
    return piece;
  };
  const some = (): Point[] => upTo(4 * TRIES).flatMap(() => pick(random, spots) ?? []);
  const strew = (drawing: string, ink: number, step?: number, about?: Point, frame = seen): boolean => {
    const model = draw(drawing, ink);
    for (let tries = 0; tries < TRIES; tries++) {
      const { x, y } = about ?? pick(random, spots) ?? home;
      const at = { x: x + between(random, -1, 1), y: y + between(random, -0.7, 0.5) };
      const piece = { model, at, step, size: pick(random, [-1, 1]) * between(random, 0.85, 1.1) };
      if (!fits(piece, frame)) continue;
      pieces.push(stand(piece)!);
      return true;
    }
    return false;
  };

  const [grand, ...groups] = haunt.groups;
  for (const drawing of [grand!, ...groups.slice(0, 3), 'lamp _', GRAVES[0]!, ...groups.slice(3), 'beacon _'])
    feature(drawing);
  const lanterns = Math.min(LANTERNS, Math.ceil(steps / 2));
  for (const index of upTo(lanterns))
    feature(index % 2 ? 'beacon _' : 'lamp _ 0 0 0 8', 1 + Math.floor((index * steps) / lanterns), some());
  const open = spots.filter((at) =>
    plot.isOpen(grown({ left: at.x, right: at.x, bottom: at.y, top: at.y }, 0.3)),
  );
  const acres = (open.length / SPOTS) * (seen.right - seen.left) * (seen.top - seen.bottom);
  for (const index of upTo(clamp(acres / 13, 1, 24)))
    feature(GRAVES[(index + 1) % GRAVES.length]!, undefined, some());

  for (const index of upTo(Math.max(2 * steps, 20))) {
    const [bloom, step] = [INKS[pick(random, haunt.blooms.split(' '))]!, 1 + (index % steps)];
    if (!strew('flowers _', bloom, step, pick(random, sights)) && !strew('flowers _', bloom, step))
      // A dense grid on a narrow board leaves no ground but under the wall.
      pieces.push({ model: draw('flowers _', bloom), step, at: onWall(site, random) });
  }
  const border = spots.filter((at) => depthIn(at) < 0.75);
  for (const index of upTo(clamp(acres / 6, 4, 24)))
    strew('bush _ 0 0 0 7', mix(haunt.foliage, NIGHT, 0.1 * (index % 3)), undefined, pick(random, border));
  for (const index of upTo(clamp(acres * 0.4, 8, 70)))
    if (index % 5)
      strew(
        'tuft _',
        mix(haunt.foliage, 0xffffff, 0.08),
        undefined,
        index % 2 ? pick(random, sights) : undefined,
      );
    else strew('rock _', mix(haunt.turf, haunt.masonry, 0.5), undefined, pick(random, sights));
  return { pieces, raised, resident };
}

function onWall({ seen, wallAt }: Site, random: Random): Point {
  const x = between(random, seen.left, seen.right);
  return { x, y: wallAt(x) - 0.2 };
}
