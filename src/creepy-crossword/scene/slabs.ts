import { Color, Group, Object3D, type InstancedMesh } from 'three';
import { TAU, upTo, type Place } from '../../core/numbers.js';
import { seededRandom } from '../../core/random.js';
import type { Theme } from '../../core/stage/theme.js';
import { BLANK, cellAt, type Cell, type Position } from '../rules/position.js';
import { breaksAt } from '../../puzzles/breaks.js';
import { drawnCol, numberAt, placesIn, samePlace, type Entry, type Puzzle } from '../../puzzles/puzzle.js';
import { Carvings, type Carving } from './carvings.js';
import { carvingsOf, mark, slotsFor, type Face, type Setting } from './face.js';
import { BLACK, finishOf, type Palette, type SlabColour } from './finish.js';
import { ALL_MARKS, NUMERAL, PENCIL } from './glyphs.js';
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
  tint: Color;
  carvings: readonly Carving[];
  lift: number;
  /** How high the finale holds it. */
  heave: number;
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
  readonly #sparks: (Carving & { slot: number; wide: number; tall: number })[];
  #sparked = 0;
  #unlocked: number;
  #shown: Position | undefined;
  #mentioned: readonly Entry[] | undefined;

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
        tint: BLACK,
        carvings: [],
        lift: 0,
        heave: 0,
      };
      slot += slotsFor(setting);
      glyphs.push(square.answer, ...[...(number + ordinal)].map((digit) => NUMERAL + digit));
    });

    const [accent, stone, word, solved] = [colours.accent, colours.stone, colours.word, colours.solved].map(
      (colour) => new Color(colour),
    ) as [Color, Color, Color, Color];
    this.#palette = { accent, stone, word, solved };
    this.#motions = motions;
    this.#unlocked = places.length;
    this.#sparks = upTo(SPARK.count).map(() => ({ ...mark(' star', solved), slot: slot++ }));
    this.#stones = makeStones(places.length);
    this.#patches = makePatches(places.length);
    this.#carvings = new Carvings(slot, glyphs, { font, reading });
    this.root.add(this.#stones, this.#patches, this.#carvings.mesh);
  }

  /** Touches only the slabs that changed: in their cells, or by joining or leaving the cursor or a lit word. */
  show(position: Position, mentioned: readonly Entry[] | undefined, calm: boolean): News {
    const [before, mentionedBefore] = [this.#shown, this.#mentioned];
    if (position === before && mentioned === mentionedBefore) return 'nothing';
    this.#shown = position;
    this.#mentioned = mentioned;
    const changed = new Set<Slab>();
    const move = (
      flag: 'active' | 'cursor' | 'mentioned',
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
    move(
      'mentioned',
      mentionedBefore?.flatMap(({ cells }) => cells),
      mentioned?.flatMap(({ cells }) => cells),
    );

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
      const finish = finishOf(slab, this.#palette);
      const used = slab.carvings.length;
      slab.tint = finish.tint;
      slab.carvings = carvingsOf(slab, this.#palette, finish);
      this.#pose(slab, before !== undefined, used);
    }

    if (!before || calm || locked.length === 0) return 'nothing';
    const won = this.#unlocked === 0;
    this.#celebrate(won ? this.#slabs.flat() : locked);
    return won ? 'win' : 'word';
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

  /** `again` is false for the first pose, when all is sent to the GPU anyway. `used` slots may need clearing. */
  #pose(slab: Slab, again: boolean, used = 0): void {
    const { index, x, z, whim, active, tint, heave, firstSlot, carvings } = slab;
    const lift = heave > 0 ? Math.max(heave, slab.lift) : slab.lift;
    const slots = Math.max(used, carvings.length);
    pose.position.set(x, lift, z);
    pose.rotation.y = (Math.floor(whim * 4) * TAU) / 4 + Math.sin(whim * 99) * 0.015;
    pose.updateMatrix();
    this.#stones.setMatrixAt(index, pose.matrix);
    this.#stones.setColorAt(index, tint);
    this.#patches.setMatrixAt(index, pose.matrix.setPosition(x, (active ? 0.15 : 0) - SLAB_HEIGHT, z));
    this.#patches.setColorAt(index, active ? this.#palette.word : BLACK);
    for (let slot = 0; slot < slots; slot++)
      this.#carvings.carve(firstSlot + slot, carvings[slot], x, lift, z);
    if (!again) return;
    resend(this.#stones, index, 1);
    resend(this.#patches, index, 1);
    if (slots > 0) resend(this.#carvings.mesh, firstSlot, slots);
  }
}
