import { clamp, upTo, type Point } from '../../core/numbers.js';
import { between, pick, seededRandom } from '../../core/random.js';
import { glow } from './brushes.js';
import { draw, placing } from './drawing.js';
import type { Haunt } from './haunts.js';
import { BEYOND, HORIZON, NIGHT, paintLand } from './land.js';
import { boundsOf, mix, type Bounds, type Picture } from './picture.js';
import type { Plot } from './plot.js';
import { paintSky } from './sky.js';

/** A picture, and the place of its origin. */
export interface Layer {
  readonly picture: Picture;
  readonly at: Point;
}

/** A prop in the land's picture: the box round it, and its corners from `from` up to `to`, shadow and all. */
export interface Fixture extends Bounds {
  readonly from: number;
  readonly to: number;
}

export interface Composition {
  readonly sky: Layer;
  readonly land: Picture;
  /** The props that look broken if the board's edge cuts them. Trees and grass do not. */
  readonly fixtures: readonly Fixture[];
  readonly resident: Layer;
  /** The resident's other place, for a board that has room beside the grid and not above it. */
  readonly beside: Point;
  /** How far the resident reaches from the grid's side when it stands there. */
  readonly wing: number;
}

interface Prop {
  readonly picture: Picture;
  readonly bounds: Bounds;
}

const TRIES = 60;
/** The least distance between two of a kind, as a multiple of their height. */
const TWINS_APART = 3.5;
/** In radians. */
const CROOKED = 0.16;

function propOf(stroke: string, ink = 0): Prop {
  const picture = draw(stroke, ink);
  return { picture, bounds: boundsOf(picture) };
}

/** Arranges a graveyard round a grid: the resident and the skyline behind it, and props wherever it leaves room. */
export function compose(plot: Plot, haunt: Haunt): Composition {
  const random = seededRandom(haunt.resident);
  const { grid, middle } = plot;
  const { haze, earth, side } = haunt;
  const half = grid.right - middle;
  const apart = clamp(half * 0.46, 2, 3.2);
  const land: Picture = [];
  const stood: { prop: Prop; at: Point; size: number; lean: number }[] = [];

  const claim = ({ bounds }: Prop, at: Point, size: number): boolean => {
    const { left, right, bottom, top } = bounds;
    return plot.claim({ left: left * size, right: right * size, bottom: bottom * size, top: top * size }, at);
  };
  /** Stands each prop at random in a patch of ground, smaller if that is what it takes, or not at all. */
  const scatter = (props: readonly Prop[], count: number, patch: Bounds, full = 1, crooked = 0): void => {
    for (const index of upTo(count))
      for (let tries = 0; tries < TRIES; tries++) {
        const prop = props[index % props.length]!;
        const size = full * (1.1 - (0.35 * tries) / TRIES);
        const at = {
          x: between(random, patch.left, patch.right),
          y: between(random, patch.bottom, patch.top),
        };
        const twin = (other: (typeof stood)[number]): boolean =>
          other.prop === prop &&
          Math.hypot(other.at.x - at.x, other.at.y - at.y) < TWINS_APART * prop.bounds.top;
        if (stood.some(twin) || !claim(prop, at, size)) continue;
        stood.push({ prop, at, size, lean: between(random, -crooked, crooked) });
        break;
      }
  };

  const resident = propOf(`glow ink 0 0 26 6\n${haunt.resident}`);
  const home = { x: middle - side * apart, y: -0.4 };
  const beside = { x: middle - side * (half + 0.4), y: -2.7 };
  while (!claim(resident, home, 1)) home.y += 0.1;
  do beside.x -= side * 0.1;
  while (!claim(resident, beside, 1));

  const props = haunt.props.split(',').map((stroke) => propOf(stroke));
  const litter = haunt.litter.split(',').map((stroke) => propOf(stroke));
  const graves = ['headstone stone', 'cross stone', 'headstone slate'].map((stroke) => propOf(stroke));
  const tree = propOf(haunt.tree);
  const tuft = propOf('tuft _', mix(earth, 0x6aa8b0, 0.3));
  const weeds = propOf('tuft _ -7 0 16 10\ntuft _ 0 0 -22\ntuft _ 8 0 14 -10', mix(earth, NIGHT, 0.8));
  const fence = propOf('fence _', mix(haze, NIGHT, 0.82));

  const all = {
    left: grid.left - BEYOND.side + 3,
    right: grid.right + BEYOND.side - 3,
    bottom: grid.bottom - BEYOND.front + 2,
    top: 0.5,
  };
  const among = { left: grid.left + 0.7, right: grid.right - 0.7, bottom: grid.bottom + 0.2, top: -0.6 };
  // A larger grid has more of everything among its slabs.
  const acres = Math.ceil((half * -grid.bottom) / 45);
  for (const way of [-1, 1]) {
    const wing = (from: number, to: number, bottom: number): Bounds => ({
      ...all,
      left: middle + way * (half + from),
      right: middle + way * (half + to),
      bottom,
    });
    // A tree at each end of the horizon frames the picture on a phone.
    stood.push({
      prop: tree,
      at: { x: middle + way * Math.max(half - 0.1, way === side ? 5.2 : 4.6), y: 0.6 },
      size: 0.95,
      lean: way * 0.08,
    });
    scatter([tree], 1, wing(2.5, 4.5, grid.bottom / 2), 1.2);
    scatter(props, 2, wing(0.8, 4, grid.bottom), 1.15);
    scatter([...graves, weeds, graves[0]!, tree], 14, wing(1, BEYOND.side - 3, grid.bottom - 2), 1, CROOKED);
  }
  scatter(props, props.length * acres, among);
  scatter(graves, Math.ceil(half * 0.8), { ...grid, bottom: 0.05, top: 0.55 }, 0.62, CROOKED * 1.5);
  scatter(graves, 2 * acres, among, 0.85, CROOKED);
  // The board's edge cuts through the foreground, which dark weeds can bear and a gravestone cannot.
  scatter(
    [weeds],
    Math.ceil(half * 1.4),
    { ...grid, bottom: grid.bottom - 1.6, top: grid.bottom - 0.7 },
    1.2,
  );
  scatter(graves, Math.ceil(half), { ...grid, bottom: all.bottom, top: grid.bottom - 3.4 }, 1.2, CROOKED);
  scatter([tuft, ...litter, tuft, tuft], 14 * acres, { ...grid, top: 0.5, bottom: grid.bottom - 1.5 }, 0.9);
  scatter([tuft, tuft, pick(random, litter)], 70, all, 0.9);

  paintLand(land, random, haunt, plot);
  const stamp = ({ picture }: Prop, at: Point, size: number, lean: number): void => {
    const place = placing(at, size, lean);
    for (const corner of picture) {
      const { x, y } = place(corner);
      land.push({ x, y, ink: corner.ink, alpha: corner.alpha, foot: at.y });
    }
  };
  const mist = mix(haze, 0xffffff, 0.25);
  for (let x = all.left; x < all.right; x += 1.2) {
    if (haunt.hills && Math.abs(x - middle - side * apart) > 2.2 && random() < 0.8)
      stamp(fence, { x, y: HORIZON - 0.12 }, 0.95, between(random, -0.05, 0.05));
    glow(land, mist, { x, y: HORIZON - random() * 0.45 }, between(random, 1.5, 2.6), 0.36, 0.3);
    glow(land, mist, { x, y: between(random, all.bottom, 0) }, between(random, 2, 4), 0.55, 0.13);
  }
  const fixtures: Fixture[] = [];
  for (const { prop, at, size, lean } of stood.sort((a, b) => b.at.y - a.at.y)) {
    const from = land.length;
    if (prop.bounds.top > 0.6) glow(land, NIGHT, { x: at.x - 0.1, y: at.y }, 0.8 * size, 0.24 * size, 0.8);
    stamp(prop, at, size, lean);
    if (![tree, tuft, weeds].includes(prop))
      fixtures.push({ ...boundsOf(land.slice(from), at), from, to: land.length });
  }

  return {
    sky: {
      picture: paintSky(random, haunt, Math.ceil(half + BEYOND.side)),
      at: { x: middle + side * apart, y: HORIZON },
    },
    land,
    fixtures,
    resident: { picture: resident.picture, at: home },
    beside,
    wing: Math.abs(beside.x + resident.bounds[side > 0 ? 'left' : 'right'] - middle) - half,
  };
}
