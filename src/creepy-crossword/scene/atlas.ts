import { NoColorSpace, type CanvasTexture } from 'three';
import { drawnTexture } from '../../core/stage/scene/textures.js';
import { drawGlyph, GLYPH_PX, type Script } from './glyphs.js';

/** The largest texture that WebGL 2 promises. */
const MAX_PX = 2048;
/** Squares left for what the player types that no answer has. */
const SPARE = 12;

/** Every glyph on one texture. */
export class Atlas {
  readonly texture: CanvasTexture;
  /** Squares a side. */
  readonly side: number;
  readonly #script: Script;
  readonly #squares = new Map<string, number>();

  constructor(count: number, script: Script) {
    this.#script = script;
    this.side = Math.ceil(Math.sqrt(count + SPARE));
    this.texture = drawnTexture(Math.min(this.side * GLYPH_PX, MAX_PX), (pen) => pen.fillRect(0, 0, 1, 1));
    this.texture.colorSpace = NoColorSpace;
    this.texture.repeat.setScalar(1 / this.side);
  }

  /** A glyph's square, counted along the rows from the bottom left, or none if it is new and there is no room. */
  squareOf(glyph: string): number | undefined {
    const { side, texture } = this;
    const next = this.#squares.size;
    if (!this.#squares.has(glyph) && next < side * side) {
      const canvas = texture.image;
      const pen = canvas.getContext('2d')!;
      const pixels = canvas.width / side;
      const [col, row] = [next % side, side - 1 - Math.floor(next / side)];
      pen.save();
      pen.setTransform(
        pixels / GLYPH_PX,
        0,
        0,
        pixels / GLYPH_PX,
        (col + 0.5) * pixels,
        (row + 0.5) * pixels,
      );
      drawGlyph(pen, glyph, this.#script);
      pen.restore();
      texture.needsUpdate = true;
      this.#squares.set(glyph, next);
    }
    return this.#squares.get(glyph);
  }
}
