import { Easing, Group as Tweens, Tween } from '@tweenjs/tween.js';
import { Color, Group, Object3D, Vector3, type InstancedMesh, type Mesh } from 'three';
import { TAU, type Place } from '../../core/numbers.js';
import { seededRandom } from '../../core/random.js';
import type { Theme } from '../../core/stage/theme.js';
import { activeEntry, cellAt, type Cell, type Position } from '../position.js';
import { entriesAt, entriesStartingAt, placesOf, samePlace, type Puzzle } from '../puzzle.js';
import { Carvings } from './carvings.js';
import { makeCursor, makePatches, makeSlabs, SLAB_HEIGHT } from './stone.js';

export type SlabColour = 'accent' | 'stone' | 'word' | 'solved';

/** A slab dips under the chisel, and hops when it locks. Heights are in cell widths. */
const DIP = { height: -0.08, milliseconds: 150 };
const HOP = { height: 0.24, milliseconds: 380 };
const HOP_GAP_MS = 45;
const LONGEST_WAVE_MS = 700;
/** Each slab has a letter, that letter's shadow, a rule that marks it as locked, and a number. */
const GLYPHS = 4;
const RULE = '\u2014';

const WHITE = new Color('white');
const BLACK = new Color('#07040f');
const pose = new Object3D();
const spot = new Vector3();
const tint = new Color();

interface Slab {
  readonly place: Place;
  readonly number: string;
  /** From 0 to 1. It turns and shades the slab, so that no two look alike. */
  readonly whim: number;
  cell: Cell | null;
  active: boolean;
  lift: number;
}

/** The cells. The grid's top left corner is the origin, X runs across and Z down. */
export class Slabs {
  readonly root = new Group();
  readonly #slabs: readonly Slab[];
  readonly #stones: InstancedMesh;
  readonly #patches: InstancedMesh;
  readonly #carvings: Carvings;
  readonly #cursor: Mesh;
  readonly #colours: Readonly<Record<'stone' | 'word' | 'solved', Color>>;
  readonly #tweens = new Tweens();
  #underCursor!: Slab;

  constructor(puzzle: Puzzle, { colours, font }: Theme<SlabColour>) {
    const random = seededRandom('slabs');
    this.#slabs = placesOf(puzzle).map((place) => {
      const number = entriesStartingAt(puzzle, place)[0]?.number ?? '';
      return { place, number, whim: random(), cell: null, active: false, lift: 0 };
    });
    const count = this.#slabs.length;
    const numbers = puzzle.entries.map(({ number }) => number);
    this.#colours = {
      stone: new Color(colours.stone),
      word: new Color(colours.word),
      solved: new Color(colours.solved),
    };
    this.#stones = makeSlabs(count);
    this.#patches = makePatches(count);
    this.#carvings = new Carvings(count * GLYPHS, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', RULE, ...numbers], font);
    this.#cursor = makeCursor(colours.accent);
    this.root.add(this.#stones, this.#patches, this.#carvings.mesh, this.#cursor);
  }

  show(position: Position, calm: boolean): void {
    const entry = activeEntry(position);
    let wave = 0;
    this.#slabs.forEach((slab, index) => {
      const before = slab.cell;
      const cell = cellAt(position, slab.place);
      const active = entriesAt(position.puzzle, slab.place).includes(entry);
      if (samePlace(slab.place, position.cursor)) this.#underCursor = slab;
      if (cell === before && active === slab.active) return;

      Object.assign(slab, { cell, active });
      this.#pose(index);
      if (!before || calm) return;
      if (cell.locked && !before.locked) this.#bounce(index, HOP, (wave++ * HOP_GAP_MS) % LONGEST_WAVE_MS);
      else if (cell.text !== before.text) this.#bounce(index, DIP, 0);
    });
  }

  advance(now: number): boolean {
    this.#tweens.update(now);
    const { place, lift } = this.#underCursor;
    this.#cursor.position.set(place.col + 0.5, lift, place.row + 0.5);
    return !this.#tweens.allStopped();
  }

  #bounce(index: number, { height, milliseconds }: typeof HOP, delay: number): void {
    const tween = new Tween({ share: 0 })
      .to({ share: 1 }, milliseconds)
      .easing(Easing.Quadratic.Out)
      .onUpdate(({ share }) => {
        this.#slabs[index]!.lift = height * 4 * share * (1 - share);
        this.#pose(index);
      })
      .onComplete(() => this.#tweens.remove(tween))
      .start(performance.now() + delay);
    this.#tweens.add(tween);
  }

  #pose(index: number): void {
    const { place, number, whim, cell, active, lift } = this.#slabs[index]!;
    const { text, locked } = cell!;
    const { stone, word, solved } = this.#colours;
    const [x, z] = [place.col + 0.5, place.row + 0.5];

    pose.position.set(x, lift, z);
    pose.rotation.y = (Math.floor(whim * 4) * TAU) / 4 + Math.sin(whim * 99) * 0.022;
    pose.updateMatrix();
    this.#stones.setMatrixAt(index, pose.matrix);
    tint.copy(stone).multiplyScalar(locked ? 1.25 : 0.85 + 0.25 * ((whim * 17) % 1));
    this.#stones.setColorAt(index, active ? tint.lerp(word, 0.15) : tint);

    pose.position.y = (active ? 0.03 : 0.02) - SLAB_HEIGHT;
    pose.updateMatrix();
    this.#patches.setMatrixAt(index, pose.matrix);
    this.#patches.setColorAt(index, active ? word : BLACK);
    for (const mesh of [this.#stones, this.#patches])
      mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;

    const top = lift + 0.01;
    const aside = number ? 0.05 : 0;
    const carvings = this.#carvings;
    carvings.carve(index * GLYPHS, text, spot.set(x + aside + 0.015, top, z + 0.055), 0.74, BLACK);
    carvings.carve(
      index * GLYPHS + 1,
      text,
      spot.set(x + aside, top, z + 0.02),
      0.74,
      locked ? solved : WHITE,
    );
    carvings.carve(index * GLYPHS + 2, locked ? RULE : '', spot.set(x + aside, top, z + 0.31), 0.5, solved);
    carvings.carve(
      index * GLYPHS + 3,
      number,
      spot.set(x - (number.length > 1 ? 0.25 : 0.3), top, z - 0.255),
      0.36,
      WHITE,
    );
  }
}
