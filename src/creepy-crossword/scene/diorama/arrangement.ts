/** What stands in one graveyard, round one grid on one board. */
import type { Vector3 } from 'three';
import type { Steps } from '../../../core/job.js';
import { clamp, upTo, type Size } from '../../../core/numbers.js';
import { between, pick, type Random } from '../../../core/random.js';
import type { Puzzle } from '../../../puzzles/puzzle.js';
import { GRAVES } from '../art/fixtures.js';
import { INKS } from '../art/inks.js';
import type { Haunt } from '../haunts.js';
import { mix, NIGHT } from '../model/colours.js';
import type { Model } from '../model/model.js';
import { draw, drawInSteps } from '../model/notation.js';
import { enclose, pathOf } from './enclosure.js';
import { boundsOf, grown, type Piece } from './picture.js';
import { Plot } from './plot.js';
import { modelOf } from './resident.js';
import { siteOf, type Site } from './site.js';
import { woods } from './woods.js';
import { Yard } from './yard.js';

/** The most solved words that each change the place. Beyond that, some share a change. */
const MOST_STEPS = 80;
/** The lanterns that solved words light. */
const LANTERNS = ['lamp _ 0 0 0 9', 'beacon _', 'lamp _ 0 0 0 -7'];
/** A graveyard's own groups are this much larger where there is room, to be made out on a phone. */
const EMPHASIS = 1.25;
/** In cell widths. Grey stone and greenery keep this far from a slab, so that the lanes between words stay bare. */
const AIR = 0.3;

export interface Arrangement {
  readonly site: Site;
  readonly plot: Plot;
  readonly path: readonly Vector3[];
  /** The landmark, the wall and the woods. */
  readonly surroundings: readonly Piece[];
  /** What stands within the wall: on a knoll of its own, or not. */
  readonly raised: readonly Piece[];
  readonly strewn: readonly Piece[];
  /** Absent on a board with no room for it. */
  readonly resident?: Piece;
}

export function stepsFor({ entries }: Puzzle): number {
  return Math.min(entries.length, MOST_STEPS);
}

/** The pieces that there is room for, one at each step. */
function* placing<Item>(
  items: readonly Item[],
  place: (item: Item, index: number) => Piece | undefined,
): Steps<Piece[]> {
  const pieces: Piece[] = [];
  for (const [index, item] of items.entries()) {
    yield;
    const piece = place(item, index);
    if (piece) pieces.push(piece);
  }
  return pieces;
}

/** Something for each solved word: now and then a lantern, and always flowers. */
function* rewards(
  yard: Yard,
  { seen, wallAt }: Site,
  { blooms }: Haunt,
  steps: number,
  random: Random,
): Steps<Piece[]> {
  const lanterns = yield* placing(LANTERNS, (drawing, index) =>
    yard.feature(
      { model: draw(drawing, INKS.slate), step: 1 + Math.floor((index * steps) / LANTERNS.length) },
      AIR,
    ),
  );
  const flowers = yield* placing(upTo(Math.max(2 * steps, 20)), (index) => {
    const wanted = {
      model: draw('flowers _', INKS[pick(random, blooms.split(' '))]),
      step: 1 + (index % steps),
    };
    const x = between(random, seen.left, seen.right);
    // A dense grid on a narrow board leaves no ground but under the wall.
    const underWall = index < steps ? { ...wanted, at: { x, y: wallAt(x) - 0.15 } } : undefined;
    return yard.strew(wanted, 0.05, pick(random, yard.sights)) ?? yard.strew(wanted, 0.05) ?? underWall;
  });
  return [...lanterns, ...flowers];
}

export function* arrange(
  puzzle: Puzzle,
  box: Size,
  haunt: Haunt,
  random: Random,
  finished = false,
): Steps<Arrangement> {
  const { masonry, foliage, turf } = haunt;
  const [plot, site] = [new Plot(puzzle), siteOf(puzzle, box, haunt, finished)];
  const path = pathOf(site);
  const { gates, walls } = yield* enclose(site, haunt, random);
  const landmark = {
    model: yield* drawInSteps(`${haunt.landmark} _`),
    at: site.landmark,
    size: site.landmarkSize,
    dusk: 0.38,
  };
  for (const gate of gates) plot.take(grown(boundsOf(gate), -0.1));

  const yard = new Yard(site, plot, path, random);
  yield;
  const figure = yield* modelOf(haunt);
  const resident = yard.house(figure);
  const lair = resident && haunt.lair ? [{ ...resident, model: draw(haunt.lair) }] : [];
  const models: Model[] = [];
  for (const drawing of haunt.groups) models.push(yield* drawInSteps(drawing, masonry));
  const groups = yield* placing(
    models,
    (model) =>
      yard.feature({ model, size: site.low ? 1 : EMPHASIS }, 0.16, true) ??
      yard.feature({ model }, 0.06, true),
  );
  const graves = yield* placing(
    ['lamp _', ...upTo(clamp(yard.area / 20, 2, 30)).map((index) => GRAVES[index % GRAVES.length]!)],
    (drawing) => yard.feature({ model: draw(drawing, masonry) }, AIR),
  );
  const changes = yield* rewards(yard, site, haunt, stepsFor(puzzle), random);
  const litter = [
    draw('bush _ 0 0 0 7', mix(foliage, NIGHT, 0.2)),
    draw('tuft _', foliage),
    draw('tuft _', mix(foliage, turf, 0.3)),
    draw('rock _', mix(turf, masonry, 0.4)),
  ];
  const undergrowth = yield* placing(upTo(clamp(yard.area / 3, 8, 70)), (index) =>
    yard.strew({ model: litter[index % litter.length]! }, AIR, pick(random, yard.sights)),
  );
  return {
    site,
    plot,
    path,
    surroundings: [landmark, ...lair, ...gates, ...walls, ...(yield* woods(site, plot, haunt, random))],
    raised: [...groups, ...graves],
    strewn: [...changes, ...undergrowth],
    resident,
  };
}
