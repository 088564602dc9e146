/**
 * Shortest solutions of any grid: Gaussian elimination modulo the number of a tile's sides, and then a search of the null
 * space for the fewest presses.
 */
import { PuzzleError } from '../../core/errors.js';
import type { Board } from './board.js';
import type { Grid, Tile } from './grid.js';

/** Only an edited save's engravings come near this many sets of presses to compare. */
const MOST_SUMS = 1e6;

/** How often each tile is turned and then, as many places on, how often each is pressed to do it. */
type Counts = Uint8Array;

/** Counts, with the places of those that are not 0. */
interface Effect {
  readonly counts: Counts;
  readonly places: readonly number[];
}

interface Elimination {
  /** Effects whose first place, the pivot, is turned by no later one. */
  readonly basis: readonly Effect[];
  /** A basis of the presses that change nothing, in groups that share no tile. */
  readonly idle: readonly (readonly Effect[])[];
}

/** Says by how much the sum of the counts has grown. */
function add(to: Counts, { counts, places }: Effect, times: number, sides: number): number {
  let growth = 0;
  for (let index = 0; index < places.length; index++) {
    const place = places[index]!;
    growth -= to[place]! - (to[place] = (to[place]! + times * counts[place]!) % sides);
  }
  return growth;
}

function reduce(counts: Counts, basis: readonly Effect[], sides: number): Effect {
  for (const effect of basis) {
    const pivot = effect.places[0]!;
    // Modulo 2 or 3, every number but 0 is its own inverse.
    if (counts[pivot]) add(counts, effect, (sides - counts[pivot]) * effect.counts[pivot]!, sides);
  }
  const places = [];
  for (let place = 0; place < counts.length; place++) if (counts[place]) places.push(place);
  return { counts, places };
}

const eliminations = new WeakMap<Grid, Elimination>();

export function eliminate({ tiles, turns, sides }: Grid): Elimination {
  const basis: Effect[] = [];
  let idle: Effect[][] = [];
  for (const tile of tiles) {
    const counts = new Uint8Array(2 * turns.length);
    for (const place of [...turns[tile]!, turns.length + tile]) counts[place] = 1;
    const effect = reduce(counts, basis, sides);
    const meets = (group: Effect[]): boolean =>
      group.some(({ places }) => places.some((place) => counts[place]));
    if (effect.places[0]! < turns.length) basis.push(effect);
    else idle = [...idle.filter((group) => !meets(group)), [...idle.filter(meets).flat(), effect]];
  }
  return { basis, idle };
}

/** The fewest presses that make the board black, in row order, or `null` if none do. A tile may come twice. */
export function solve({ grid, faces }: Board): Tile[] | null {
  const { sides, tiles } = grid;
  if (!eliminations.has(grid)) eliminations.set(grid, eliminate(grid));
  const { basis, idle } = eliminations.get(grid)!;
  const start = new Uint8Array(2 * faces.length);
  start.set(faces);
  const { counts, places } = reduce(start, basis, sides);
  if (places[0]! < faces.length) return null;

  for (const group of idle) {
    if (sides ** group.length > MOST_SUMS)
      throw new PuzzleError('bad-board', 'The board is too hard to solve.');
    let [best, growth, least] = [counts.slice(), 0, 0];
    // A Gray code comes to every sum of the group by adding one of its effects at each step.
    for (let step = 1; step < sides ** group.length; step++) {
      let digit = 0;
      for (let rest = step; rest % sides === 0; rest /= sides) digit++;
      growth += add(counts, group[digit]!, 1, sides);
      if (growth < least) [best, least] = [counts.slice(), growth];
    }
    counts.set(best);
  }
  return tiles.flatMap((tile) => Array<Tile>(counts[faces.length + tile]!).fill(tile));
}
