/** Turns an arrangement into the layers that are drawn. */
import { Vector3 } from 'three';
import type { Steps } from '../../../core/job.js';
import { clamp, upTo } from '../../../core/numbers.js';
import { between, type Random } from '../../../core/random.js';
import type { Haunt } from '../haunts.js';
import { lamplight, mix, NIGHT } from '../model/colours.js';
import { placed } from '../model/model.js';
import { paintPools } from './ground.js';
import { Layer, type Coat, type Corner } from './layer.js';
import { coatOf, moonOn, normalOf, THROW, type Lamp } from './lighting.js';
import { boundsOf, EYE, groundAt, placementOf, seenAt, type Piece } from './picture.js';
import type { Site } from './site.js';

/** For each cell width of a thing's height, the share of a pan by which it leans. */
const LEAN = 0.022;
/** All shadows lie at this depth, behind every solid, so that where two meet only the first is drawn. */
const SHADOW_DEPTH = -60;
/** How far a shadow runs, to the side and to the front, for each cell width of height. */
const SLANT = 0.62;
const SHADOW: Coat = { ink: NIGHT, alpha: 0.5 };
/** The glass of a lantern that is out. */
const UNLIT = 0x8c9cc8;
const FACETS_A_STEP = 100;

/** The facet in hand. A diorama has too many to make new corners for each. */
const corners = [new Vector3(), new Vector3(), new Vector3()] as const;

export interface Painting {
  readonly shadows: Layer;
  readonly solids: Layer;
  /** Halos and fog, which solids stand in front of or behind. */
  readonly air: Layer;
}

/** The resident moves, so it has only its shadow and its light here. `ground` gains what lies on it. */
export function* paintPieces(
  ground: Layer,
  pieces: readonly Piece[],
  resident: Piece | undefined,
  { side }: Site,
): Steps<Painting> {
  const [shadows, solids, air] = [new Layer(), new Layer(), new Layer()];
  const stood = [...pieces, ...(resident ? [resident] : [])].map((piece) => {
    const placement = placementOf(piece);
    return { piece, placement, lights: placed({ ...piece.model, facets: [] }, placement).lights };
  });
  const lamps = stood.flatMap(({ piece, lights }) =>
    lights.map((light): Lamp => ({
      ...light,
      ink: lamplight(light.ink),
      step: piece.step,
      radius: light.radius * (piece === resident ? 0.5 : 1),
    })),
  );
  const moon = moonOn(side);
  // Shadows fall towards the player, as the moon is seen behind.
  const overhead = new Vector3(SLANT * side, 1, -SLANT);
  const shadowOf = ({ x, y, z }: Vector3): Corner => ({
    x: x - overhead.x * y,
    y: -(z + SLANT * y) * EYE.y,
    z: SHADOW_DEPTH,
  });
  paintPools(ground, lamps);

  let painted = 0;
  for (const { piece, placement, lights } of stood) {
    const { at, step, size = 1, dusk } = piece;
    const { facets } = piece.model;
    const { left, right } = boundsOf(piece);
    const growth = step && lights.length === 0 ? { step, root: at } : undefined;
    const foot = groundAt(at);
    const near = lamps.filter((lamp) => lamp.at.distanceTo(foot) < THROW * lamp.radius + right - left);
    const half = clamp(0.75 * (right - left), 0.2, 1.3);
    if (facets.length > 30 && !piece.turn)
      ground.blur({ x: (left + right) / 2, y: at.y - 0.03 }, half, 0.45 * half, {
        ...SHADOW,
        ...growth,
        alpha: 0.6,
      });

    const shade = { ...SHADOW, ...growth };
    for (const facet of facets) {
      if (++painted % FACETS_A_STEP === 0) yield;
      const { kind, shines } = facet;
      // A mirror image runs the other way round.
      for (let index = 0; index < 3; index++)
        corners[size < 0 ? 2 - index : index]!.copy(facet.corners[index]!).applyMatrix4(placement);
      const facing = normalOf(corners);
      if (kind === 'solid' && facing.dot(overhead) > 0)
        for (const corner of corners) shadows.add(shadowOf(corner), shade);
      if (piece === resident || facing.dot(EYE) <= 0) continue;
      const lit =
        step && shines ? { ink: UNLIT, later: facet.ink, step } : coatOf(facet, moon, near, corners);
      const far = dusk && !shines ? { ink: mix(lit.ink, NIGHT, dusk) } : lit;
      const coat = growth ? { ink: lit.later ?? lit.ink, step, root: at } : far;
      for (const corner of corners) solids.add(seenAt(corner), coat, LEAN * corner.y);
    }
    for (const light of lights) {
      const middle = seenAt(light.at);
      // The resident's aura is behind it, and a lamp's halo before it.
      const z = middle.z + (piece === resident ? -1.2 : 0.3);
      const [radius, alpha] = piece === resident ? [light.radius, -0.34] : [0.55 * light.radius, -0.3];
      const coat = {
        ink: piece === resident ? light.ink : lamplight(light.ink),
        alpha,
        step,
        root: step ? middle : undefined,
        sway: LEAN * light.at.y,
      };
      air.blur({ ...middle, z }, radius, radius, coat);
    }
  }
  return { shadows, solids, air };
}

/** Banks of it along the wall and out on the turf, each of a few long wisps at the height of a headstone's foot. */
export function paintFog(air: Layer, { reach, wallAt, inGrid }: Site, { haze }: Haunt, random: Random): void {
  const ink = mix(haze, 0xffffff, 0.5);
  const bank = (x: number, y: number, alpha: number): void => {
    for (const wisp of upTo(3)) {
      const foot = groundAt({ x: x + between(random, -1, 1), y: y - 0.17 * wisp });
      const middle = seenAt(foot.setY(0.12));
      air.blur(middle, between(random, 1.1, 2.1), between(random, 0.16, 0.3), {
        ink,
        alpha: alpha * (1 - 0.85 * inGrid(middle)),
        sway: 0.05,
      });
    }
  };
  const wide = reach.right - reach.left;
  for (let x = reach.left; x < reach.right; x += Math.max(2.1, wide / 20))
    bank(x, wallAt(x) + between(random, -0.5, 0.2), 0.26);
  for (let banks = Math.min(40, (wide * -reach.bottom) / 11); banks > 0; banks--) {
    const at = { x: between(random, reach.left, reach.right), y: between(random, reach.bottom, -1) };
    if (at.y < wallAt(at.x)) bank(at.x, at.y, 0.34);
  }
}
