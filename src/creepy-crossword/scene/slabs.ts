import { Color, Group, Object3D, type InstancedMesh } from 'three';
import type { Steps } from '../../core/job.js';
import { TAU, type Place } from '../../core/numbers.js';
import { seededRandom } from '../../core/random.js';
import type { Theme } from '../../core/stage/theme.js';
import type { GraveyardView } from '../board/view.js';
import { BLANK, cellAt, type Cell } from '../rules/position.js';
import { breaksAt } from '../../puzzles/breaks.js';
import { drawnCol, numberAt, placesIn, samePlace, type Puzzle } from '../../puzzles/puzzle.js';
import { Carvings, type Carving } from './carvings.js';
import type { Deed } from './diorama/resident.js';
import { carvingsOf, slotsFor, type Face, type Setting } from './face.js';
import { BLACK, finishOf, RED, type Palette, type SlabColour } from './finish.js';
import { ALL_MARKS, NUMERAL, PENCIL } from './glyphs.js';
import { resend } from './instances.js';
import { arc, type Motions } from './motions.js';
import { Specks, SPECKS } from './specks.js';
import { makePatches, makeStones, SLAB_HEIGHT } from './stone.js';

/** A slab dips under the chisel, hops when it locks and sinks when it is wrong. Heights are in cell widths. */
const DIP = { height: -0.12, milliseconds: 190 };
const SLUMP = { height: -0.24, milliseconds: 420 };
const HOP = { height: 0.4, milliseconds: 380 };
const HOP_GAP_MS = 45;
const LONGEST_WAVE_MS = 900;
/** The most sparks that one word or win gives. */
const SPARKS = 32;
/** How far the slabs of a wrong word are knocked askew, in radians. */
const ASKEW = 0.09;

const pose = new Object3D();

interface Slab extends Face {
  readonly index: number;
  /** Its middle. */
  readonly x: number;
  readonly z: number;
  /** Where its share of the carvings starts. */
  readonly firstSlot: number;
  cell: Cell;
  active: boolean;
  cursor: boolean;
  mentioned: boolean;
  wrong: boolean;
  tint: Color;
  carvings: readonly Carving[];
  lift: number;
  /** How much of its letter has been cut, from 0 to 1. */
  cut: number;
  /** How high the finale holds it. */
  heave: number;
}

/** The cells. The grid's top left corner is the origin, X runs across and Z down. */
export class Slabs {
  readonly root = new Group();
  /** By row and column. */
  readonly #slabs: Slab[][];
  readonly #stones: InstancedMesh;
  readonly #patches: InstancedMesh;
  readonly #carvings: Carvings;
  readonly #palette: Palette;
  /** On the ground round a solved word. */
  readonly #glow: Color;
  readonly #motions: Motions;
  readonly #specks: Specks;
  #unlocked: number;
  #shown: GraveyardView | undefined;
  /** The last change to the letters solved a word, or all are solved. */
  gladdened = false;

  constructor(
    puzzle: Puzzle,
    solution: readonly Place[],
    { colours, font }: Theme<SlabColour>,
    motions: Motions,
  ) {
    const random = seededRandom('slabs');
    const places = placesIn(puzzle.cells);
    const reading = puzzle.rightToLeft ? -1 : 1;
    const glyphs = [
      ...ALL_MARKS,
      ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) => [letter, PENCIL + letter]),
    ];
    let slot = 0;
    this.#slabs = puzzle.cells.map(() => []);
    places.forEach((place, index) => {
      const { row, col } = place;
      const square = puzzle.cells[row]![col]!;
      const number = numberAt(puzzle, place) ?? '';
      const ordinal = `${solution.findIndex((each) => samePlace(each, place)) + 1 || ''}`;
      const setting: Setting = {
        square,
        number,
        ordinal,
        breaks: breaksAt(puzzle, place),
        reading,
        whim: random(),
      };
      this.#slabs[row]![col] = {
        ...setting,
        index,
        x: drawnCol(puzzle, col) + 0.5,
        z: row + 0.5,
        firstSlot: slot,
        cell: BLANK,
        active: false,
        cursor: false,
        mentioned: false,
        wrong: false,
        tint: BLACK,
        carvings: [],
        lift: 0,
        cut: 1,
        heave: 0,
      };
      slot += slotsFor(setting);
      glyphs.push(square.answer, ...[...(number + ordinal)].map((digit) => NUMERAL + digit));
    });

    const [accent, stone, word, solved] = [colours.accent, colours.stone, colours.word, colours.solved].map(
      (colour) => new Color(colour),
    ) as [Color, Color, Color, Color];
    this.#palette = { accent, stone, word, solved };
    this.#glow = solved.clone().lerp(word, 0.4).multiplyScalar(0.3);
    this.#motions = motions;
    this.#unlocked = places.length;
    this.#stones = makeStones(places.length);
    this.#patches = makePatches(places.length);
    this.#carvings = new Carvings(slot + SPECKS, glyphs, { font, reading });
    this.#specks = new Specks(this.#carvings, slot, motions, solved);
    this.root.add(this.#stones, this.#patches, this.#carvings.mesh);
  }

  /** Draws the glyphs. It comes before the first `show`. */
  build(): Steps {
    return this.#carvings.drawAtlas();
  }

  /** Touches only the slabs that changed: in their cells, or by joining or leaving the cursor or a lit word. */
  show(view: GraveyardView, calm: boolean): Deed | undefined {
    const { position, mentioned, wrong } = view;
    const last = this.#shown;
    const before = last?.position;
    this.#shown = view;
    if (position === before && mentioned === last!.mentioned && wrong === last!.wrong) return undefined;
    const changed = new Set<Slab>();
    const move = (
      flag: 'active' | 'cursor' | 'mentioned' | 'wrong',
      from: readonly Place[] = [],
      to: readonly Place[] = [],
    ): void => {
      const flagged = new Set(to.map((place) => this.#at(place)));
      for (const slab of [...from.map((place) => this.#at(place)), ...flagged]) {
        if (slab[flag] !== flagged.has(slab)) changed.add(slab);
        slab[flag] = flagged.has(slab);
      }
    };
    move('active', before?.entry.cells, position.entry.cells);
    move('cursor', before && [before.cursor], [position.cursor]);
    for (const flag of ['mentioned', 'wrong'] as const)
      move(flag, ...[last, view].map((each) => each?.[flag]?.flatMap(({ cells }) => cells)));

    const [locked, struck]: [Slab[], Slab[]] = [[], []];
    position.cells.forEach((cells, row) => {
      if (cells === before?.cells[row]) return;
      this.#slabs[row]!.forEach((slab, col) => {
        const [old, cell] = [slab.cell, cellAt(position, { row, col })];
        if (before && cell === old) return;
        slab.cell = cell;
        changed.add(slab);
        this.#unlocked += Number(old.locked) - Number(cell.locked);
        if (cell.locked && !old.locked) locked.push(slab);
        if (cell.text !== old.text) struck.push(slab);
      });
    });
    for (const slab of changed) {
      const finish = finishOf(slab, this.#palette);
      const used = slab.carvings.length;
      slab.tint = finish.tint;
      slab.carvings = carvingsOf(slab, this.#palette, finish);
      this.#pose(slab, before !== undefined, used);
    }

    const won = this.#unlocked === 0;
    if (position.cells !== before?.cells) this.gladdened = won || (!!before && locked.length > 0);
    if (!before || calm) return undefined;
    // A reveal or a reset changes many letters at once, and no chisel does that.
    if (struck.length === 1) this.#chisel(struck[0]!);
    if (locked.length > 0) this.#celebrate(won ? this.#slabs.flat() : locked);
    const missed = wrong?.filter((entry) => !last.wrong?.includes(entry)) ?? [];
    for (const place of missed.flatMap(({ cells }) => cells)) this.#bounce(this.#at(place), SLUMP, 0);
    return won && locked.length > 0 ? 'win' : locked.length > 0 ? 'word' : missed[0] && 'wrong';
  }

  /** Holds each slab at least this high, in cell widths. */
  heave(heightOf: (place: Place) => number): void {
    this.#slabs.forEach((slabs, row) =>
      slabs.forEach((slab, col) => {
        const before = slab.heave;
        slab.heave = heightOf({ row, col });
        if (slab.heave !== before) this.#pose(slab, true);
      }),
    );
  }

  #at({ row, col }: Place): Slab {
    return this.#slabs[row]![col]!;
  }

  /** A wave of hops from the top left, with sparks from as many slabs as there are sparks for. */
  #celebrate(slabs: readonly Slab[]): void {
    const steps = slabs.map(({ x, z, reading }) => x * reading + z);
    const first = Math.min(...steps);
    const gap = Math.min(HOP_GAP_MS, LONGEST_WAVE_MS / (Math.max(...steps) - first));
    const every = Math.ceil(slabs.length / SPARKS);
    slabs.forEach((slab, index) => {
      const delay = (steps[index]! - first) * gap;
      this.#bounce(slab, HOP, delay);
      if (index % every === 0) this.#specks.spark(slab, delay);
    });
  }

  #bounce(slab: Slab, { height, milliseconds }: typeof HOP, delay: number): void {
    this.#motions.start(slab, milliseconds, delay, (share) => {
      slab.lift = height * arc(share);
      this.#pose(slab, true);
    });
  }

  /** The letter is cut from left to right, in a puff of dust. Pencil raises none. */
  #chisel(slab: Slab): void {
    this.#bounce(slab, DIP, 0);
    if (!slab.cell.text || slab.cell.mark === 'pencil') return;
    this.#specks.dust(slab);
    this.#motions.start(slab.cell, DIP.milliseconds, 0, (share) => {
      slab.cut = 0.3 + 0.7 * share;
      this.#pose(slab, true);
    });
  }

  /** `again` is false for the first pose, when all is sent to the GPU anyway. `used` slots may need clearing. */
  #pose(slab: Slab, again: boolean, used = 0): void {
    const { index, x, z, whim, active, wrong, cell, cut, tint, heave, firstSlot, carvings } = slab;
    const lift = heave > 0 ? Math.max(heave, slab.lift) : slab.lift;
    const solved = cell.locked && !slab.square.given;
    const slots = Math.max(used, carvings.length);
    pose.position.set(x, lift, z);
    pose.rotation.y =
      (Math.floor(whim * 4) * TAU) / 4 +
      (wrong ? ((x + z) % 2 ? ASKEW : -ASKEW) : Math.sin(whim * 99) * 0.015);
    pose.updateMatrix();
    this.#stones.setMatrixAt(index, pose.matrix);
    this.#stones.setColorAt(index, tint);
    this.#patches.setMatrixAt(index, pose.matrix.setPosition(x, (active ? 0.15 : 0) - SLAB_HEIGHT, z));
    this.#patches.setColorAt(
      index,
      active ? (wrong ? RED : this.#palette.word) : solved ? this.#glow : BLACK,
    );
    for (let slot = 0; slot < slots; slot++) {
      const carving = carvings[slot];
      this.#carvings.carve(firstSlot + slot, carving, x, lift, z, carving?.glyph === cell.text ? cut : 1);
    }
    if (!again) return;
    resend(this.#stones, index, 1);
    resend(this.#patches, index, 1);
    if (slots > 0) resend(this.#carvings.mesh, firstSlot, slots);
  }
}
