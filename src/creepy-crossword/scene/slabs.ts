import { Color, Group, Object3D, type InstancedMesh } from 'three';
import { TAU, upTo, type Place } from '../../core/numbers.js';
import { seededRandom } from '../../core/random.js';
import type { Theme } from '../../core/stage/theme.js';
import { BLANK, cellAt, type Cell, type Position } from '../rules/position.js';
import { drawnCol, numberAt, placesIn, type Puzzle } from '../../puzzles/puzzle.js';
import { Carvings, type Carving } from './carvings.js';
import {
  BLACK,
  carvingsOf,
  mark,
  slotsFor,
  tintOf,
  type Face,
  type Palette,
  type SlabColour,
} from './face.js';
import { ALL_MARKS, NUMERAL } from './glyphs.js';
import { resend } from './instances.js';
import { arc, type Motions } from './motions.js';
import { makePatches, makeStones, SLAB_HEIGHT } from './stone.js';

/** A slab dips under the chisel, and hops when it locks. Heights are in cell widths. */
const DIP = { height: -0.12, milliseconds: 150 };
const HOP = { height: 0.4, milliseconds: 380 };
const HOP_GAP_MS = 45;
const LONGEST_WAVE_MS = 900;
const SPARK = { count: 32, height: 2.4, size: 0.62, milliseconds: 750 };

const pose = new Object3D();
const tint = new Color();

interface Slab extends Face {
  readonly index: number;
  /** Its middle. */
  readonly x: number;
  readonly z: number;
  /** Its share of the carvings. */
  readonly firstSlot: number;
  readonly slots: number;
  cell: Cell;
  active: boolean;
  carvings: readonly Carving[];
  lift: number;
}

/** What a new position has brought. */
export type News = 'nothing' | 'word' | 'win';

/** The cells. The grid's top left corner is the origin, X runs across and Z down. */
export class Slabs {
  readonly root = new Group();
  /** By row and column. */
  readonly #slabs: Slab[][];
  readonly #stones: InstancedMesh;
  readonly #patches: InstancedMesh;
  readonly #carvings: Carvings;
  readonly #palette: Palette;
  readonly #motions: Motions;
  readonly #cursor: Carving & { slot: number };
  readonly #sparks: (Carving & { slot: number; wide: number; tall: number })[];
  #sparked = 0;
  #unlocked: number;
  #shown: Position | undefined;

  constructor(puzzle: Puzzle, { colours, font }: Theme<SlabColour>, motions: Motions) {
    const random = seededRandom('slabs');
    const places = placesIn(puzzle.cells);
    const glyphs = [...ALL_MARKS, ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    let slot = 0;
    this.#slabs = puzzle.cells.map(() => []);
    places.forEach(({ row, col }, index) => {
      const square = puzzle.cells[row]![col]!;
      const number = numberAt(puzzle, { row, col }) ?? '';
      const slots = slotsFor(square, number);
      this.#slabs[row]![col] = {
        index,
        square,
        number,
        reading: puzzle.rightToLeft ? -1 : 1,
        whim: random(),
        x: drawnCol(puzzle, col) + 0.5,
        z: row + 0.5,
        firstSlot: slot,
        slots,
        cell: BLANK,
        active: false,
        carvings: [],
        lift: 0,
      };
      slot += slots;
      glyphs.push(square.answer, ...[...number].map((digit) => NUMERAL + digit));
    });

    const [accent, stone, word, solved] = [colours.accent, colours.stone, colours.word, colours.solved].map(
      (colour) => new Color(colour),
    ) as [Color, Color, Color, Color];
    this.#palette = { accent, stone, word, solved };
    this.#motions = motions;
    this.#unlocked = places.length;
    this.#cursor = { ...mark(' cursor', accent), slot: slot++ };
    this.#sparks = upTo(SPARK.count).map(() => ({ ...mark(' star', solved), slot: slot++ }));
    this.#stones = makeStones(places.length);
    this.#patches = makePatches(places.length);
    this.#carvings = new Carvings(slot, glyphs, font);
    this.root.add(this.#stones, this.#patches, this.#carvings.mesh);
  }

  /** Touches only the slabs of the rows that changed and of the two active words. */
  show(position: Position, calm: boolean): News {
    const before = this.#shown;
    if (position === before) return 'nothing';
    this.#shown = position;
    const changed = new Set<Slab>();
    const [was, is] = [before?.entry, position.entry];
    if (was !== is)
      for (const entry of [was, is])
        for (const place of entry?.cells ?? []) {
          const slab = this.#at(place);
          slab.active = entry === is;
          changed.add(slab);
        }

    const locked: Slab[] = [];
    position.cells.forEach((cells, row) => {
      if (cells === before?.cells[row]) return;
      this.#slabs[row]!.forEach((slab, col) => {
        const [old, cell] = [slab.cell, cellAt(position, { row, col })];
        if (before && cell === old) return;
        slab.cell = cell;
        changed.add(slab);
        this.#unlocked += Number(old.locked) - Number(cell.locked);
        if (cell.locked && !old.locked) locked.push(slab);
        else if (before && !calm && cell.text !== old.text) this.#bounce(slab, DIP, 0);
      });
    });
    for (const slab of changed) {
      slab.carvings = carvingsOf(slab, this.#palette);
      this.#pose(slab, before !== undefined);
    }
    this.#placeCursor();

    if (!before || calm || locked.length === 0) return 'nothing';
    const won = this.#unlocked === 0;
    this.#celebrate(won ? this.#slabs.flat() : locked);
    return won ? 'win' : 'word';
  }

  #at({ row, col }: Place): Slab {
    return this.#slabs[row]![col]!;
  }

  /** A wave of hops from the top left, with sparks from as many slabs as there are sparks for. */
  #celebrate(slabs: readonly Slab[]): void {
    const steps = slabs.map(({ x, z, reading }) => x * reading + z);
    const first = Math.min(...steps);
    const gap = Math.min(HOP_GAP_MS, LONGEST_WAVE_MS / (Math.max(...steps) - first));
    const every = Math.ceil(slabs.length / SPARK.count);
    slabs.forEach((slab, index) => {
      const delay = (steps[index]! - first) * gap;
      this.#bounce(slab, HOP, delay);
      if (index % every === 0) this.#spark(slab, delay);
    });
  }

  #bounce(slab: Slab, { height, milliseconds }: typeof HOP, delay: number): void {
    this.#motions.start(slab, milliseconds, delay, (share) => {
      slab.lift = height * arc(share);
      this.#pose(slab, true);
      if (slab === this.#at(this.#shown!.cursor)) this.#placeCursor();
    });
  }

  #spark({ x, z, whim }: Slab, delay: number): void {
    const spark = this.#sparks[this.#sparked++ % SPARK.count]!;
    this.#motions.start(spark, SPARK.milliseconds, delay, (share) => {
      spark.wide = spark.tall = SPARK.size * (0.6 + whim * 0.6) * arc(share);
      const height = SPARK.height * (0.7 + ((whim * 7) % 0.6)) * arc(share / 2);
      this.#carvings.carve(spark.slot, spark, x + (whim - 0.5) * share, height, z - 0.3);
      resend(this.#carvings.mesh, spark.slot, 1);
    });
  }

  #placeCursor(): void {
    const { x, lift, z } = this.#at(this.#shown!.cursor);
    this.#carvings.carve(this.#cursor.slot, this.#cursor, x, lift, z);
    resend(this.#carvings.mesh, this.#cursor.slot, 1);
  }

  /** `again` is false for the first pose, when everything is sent to the GPU anyway. */
  #pose(slab: Slab, again: boolean): void {
    const { index, x, z, whim, active, lift, firstSlot, slots, carvings } = slab;
    pose.position.set(x, lift, z);
    pose.rotation.y = (Math.floor(whim * 4) * TAU) / 4 + Math.sin(whim * 99) * 0.015;
    pose.updateMatrix();
    this.#stones.setMatrixAt(index, pose.matrix);
    this.#stones.setColorAt(index, tintOf(slab, this.#palette, tint));
    this.#patches.setMatrixAt(index, pose.matrix.setPosition(x, (active ? 0.15 : 0) - SLAB_HEIGHT, z));
    this.#patches.setColorAt(index, active ? this.#palette.word : BLACK);
    for (let slot = 0; slot < slots; slot++)
      this.#carvings.carve(firstSlot + slot, carvings[slot], x, lift, z);
    if (!again) return;
    resend(this.#stones, index, 1);
    resend(this.#patches, index, 1);
    resend(this.#carvings.mesh, firstSlot, slots);
  }
}
