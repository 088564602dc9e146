/** The wall, its gates, and the path between them. */
import { Vector3 } from 'three';
import type { Steps } from '../../../core/job.js';
import { upTo, type Point } from '../../../core/numbers.js';
import { between, pick, type Random } from '../../../core/random.js';
import type { Haunt } from '../haunts.js';
import { mix, NIGHT } from '../model/colours.js';
import { draw } from '../model/notation.js';
import { curved, edgesOf } from '../model/outlines.js';
import { boundsOf, groundAt, overlap, type Piece } from './picture.js';
import type { Site } from './site.js';

/** A length of wall, and half the opening of a gate, in cell widths at full size. */
const [BAY, OPENING] = [1, 0.72];
const BAYS_TO_A_PILLAR = 4;
/** A gateway with no arch, which would hide what is behind it. */
const POSTS = '|gatepost _ 15 0 0';
const WALLS = ['wall _', 'wall _', 'ruin _'];
/** How far a stone may have darkened. The wall is duller than the graves, so as to frame them. */
const WEATHERING = [0.3, 0.37, 0.44];

/** From the landmark's door, through both gates and out of the picture. */
export function pathOf(site: Site): Vector3[] {
  const { landmark, gate, frontGate: front, side, reach } = site;
  const along = (share: number, aside: number): number[] => [
    gate.x + (front.x - gate.x) * share + side * aside,
    gate.y + (front.y - gate.y) * share,
  ];
  const points = [
    [landmark.x, landmark.y],
    [landmark.x - side * 0.3, (landmark.y + gate.y) / 2],
    [gate.x, gate.y + 0.3],
    [gate.x, gate.y - 0.9],
    along(0.35, 1.4),
    along(0.65, -1.2),
    [front.x, front.y + 1],
    [front.x, front.y - 0.6],
    [front.x + side * 1.5, Math.min(reach.bottom, front.y - 2)],
  ];
  return curved(curved(points.map((point) => new Vector3(...point))));
}

export function* enclose(
  site: Site,
  { masonry, foliage }: Haunt,
  random: Random,
): Steps<{ gates: Piece[]; walls: Piece[] }> {
  const { rim, gate, frontGate: front, size, reach } = site;
  const piece = (drawing: string, at: Point, turn = 0): Piece => ({
    model: draw(drawing, mix(mix(masonry, foliage, 0.3), NIGHT, pick(random, WEATHERING))),
    at,
    size,
    turn,
  });
  const walls: Piece[] = [];
  const gates = [piece(site.low ? POSTS : 'gate _', gate), piece(POSTS, front)];
  const isClear = ({ x, y }: Point, half: number): boolean =>
    [gate, front].every((each) => Math.abs(each.x - x) > OPENING * size + half || Math.abs(each.y - y) > 0.5);

  for (const [from, to] of edgesOf(rim)) {
    const way = groundAt(to).sub(groundAt(from));
    const bays = Math.ceil(way.length() / (BAY * size));
    const at = (bay: number): Point => ({
      x: from.x + ((to.x - from.x) * bay) / bays,
      y: from.y + ((to.y - from.y) * bay) / bays,
    });
    const turn = Math.atan2(-way.z, way.x);
    // Railings in front would stand between the player and the grid.
    const railed = way.x > Math.abs(way.z);
    const receding = Math.abs(way.z) > Math.abs(way.x);
    for (const bay of upTo(bays)) {
      yield;
      // A bare wall that runs beside the grid would pass for another column of it.
      if (receding && (site.low || bay % 5 < 3)) {
        const { x, y } = at(bay + random());
        const model = draw('bush _', mix(foliage, NIGHT, pick(random, WEATHERING) - 0.1));
        const outwards = Math.sign(way.z) * between(random, site.low ? -0.1 : 0.05, site.low ? 0.1 : 0.3);
        walls.push({
          model,
          at: { x: x + outwards, y },
          size: size * between(random, 0.7, 1.05),
          turn: 6 * random(),
        });
      }
      if (bay % (railed ? BAYS_TO_A_PILLAR : 1.5 * BAYS_TO_A_PILLAR) === 0 && isClear(at(bay), 0.9))
        walls.push(piece('pillar _', at(bay), between(random, 0.15, 0.4)));
      if (!isClear(at(bay + 0.5), 0.2 * size)) continue;
      walls.push(piece(pick(random, WALLS), at(bay + 0.5), turn + between(random, -0.05, 0.05)));
      if (railed) walls.push(piece(`railing _ 0 0 0 10 ${pick(random, [-3, 0, 2])}`, at(bay + 0.5), turn));
    }
  }
  return { gates, walls: walls.filter((each) => overlap(boundsOf(each), reach)) };
}
