import { Color } from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import type { Carving, Carvings } from './carvings.js';
import { mark } from './face.js';
import type { Mark } from './glyphs.js';
import { resend } from './instances.js';
import { arc, type Motions } from './motions.js';

/** How many can be in the air at once. */
export const SPECKS = 48;
/** Lengths are in cell widths. */
const SPARK = { height: 2.4, size: 0.62, milliseconds: 750 };
const DUST = { count: 7, height: 0.9, spread: 0.72, size: 0.42, milliseconds: 480 };
const GRIT = new Color('#e4dcf0');

interface Source {
  readonly x: number;
  readonly z: number;
  /** From 0 to 1. */
  readonly whim: number;
}

/** The dust that the chisel raises, and the sparks of a solved word. They borrow the last slots of the carvings. */
export class Specks {
  readonly #carvings: Carvings;
  readonly #motions: Motions;
  readonly #gold: Color;
  readonly #slots: readonly { readonly index: number }[];
  #thrown = 0;

  constructor(carvings: Carvings, firstSlot: number, motions: Motions, gold: Color) {
    this.#carvings = carvings;
    this.#motions = motions;
    this.#gold = gold;
    this.#slots = upTo(SPECKS).map((step) => ({ index: firstSlot + step }));
  }

  spark({ x, z, whim }: Source, delay: number): void {
    this.#throw(' star', this.#gold, SPARK.milliseconds, delay, (share) => [
      SPARK.size * (0.6 + whim * 0.6) * arc(share),
      x + (whim - 0.5) * share,
      SPARK.height * (0.7 + ((whim * 7) % 0.6)) * arc(share / 2),
      z - 0.3,
    ]);
  }

  dust({ x, z, whim }: Source): void {
    for (const speck of upTo(DUST.count)) {
      const [angle, vigour] = [TAU * (whim + speck / DUST.count), 0.6 + (((speck + whim) * 0.37) % 0.5)];
      this.#throw(' dust', GRIT, DUST.milliseconds, 12 * speck, (share) => {
        const out = vigour * DUST.spread * (0.3 + 0.7 * arc(share / 2));
        const size = DUST.size * vigour * (1 - share);
        return [
          size,
          x + out * Math.cos(angle),
          vigour * DUST.height * arc(share),
          z + out * Math.sin(angle),
        ];
      });
    }
  }

  #throw(
    glyph: Mark,
    colour: Color,
    milliseconds: number,
    delay: number,
    flight: (share: number) => [size: number, x: number, y: number, z: number],
  ): void {
    const slot = this.#slots[this.#thrown++ % SPECKS]!;
    const speck: Carving & { wide: number; tall: number } = mark(glyph, colour);
    this.#motions.start(slot, milliseconds, delay, (share) => {
      const [size, x, y, z] = flight(share);
      speck.wide = speck.tall = size;
      this.#carvings.carve(slot.index, speck, x, y, z);
      resend(this.#carvings.mesh, slot.index, 1);
    });
  }
}
