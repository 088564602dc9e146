import { NoColorSpace, type Texture } from 'three';
import { drawnTexture } from '../../core/stage/textures.js';

const GLYPH_PX = 128;
const MAX_PX = 2048;
/** A glyph's font size, as a share of its square. The rest keeps neighbours from bleeding in when it is small. */
const GLYPH_SHARE = 0.8;

/** Every letter and clue number on one texture, white on black, for use as an alpha map. */
export class Atlas {
  readonly texture: Texture;
  /** Glyphs a side. */
  readonly side: number;
  readonly #texts: readonly string[];

  constructor(texts: Iterable<string>, font: string) {
    this.#texts = [...new Set(texts)];
    this.side = Math.ceil(Math.sqrt(this.#texts.length));
    const pixels = Math.min(this.side * GLYPH_PX, MAX_PX);
    this.texture = drawnTexture(pixels, (pen) => {
      pen.fillRect(0, 0, 1, 1);
      // Text is drawn at its true size in pixels, as browsers round or refuse a very small font.
      pen.resetTransform();
      const square = pixels / this.side;
      pen.font = `700 ${square * GLYPH_SHARE}px ${font}`;
      pen.fillStyle = '#fff';
      pen.textAlign = 'center';
      const capitals = pen.measureText('H').actualBoundingBoxAscent;
      this.#texts.forEach((text, index) => {
        const [x, y] = [(index % this.side) + 0.5, Math.floor(index / this.side) + 0.5];
        pen.fillText(text, x * square, y * square + capitals / 2, square * 0.92);
      });
    });
    this.texture.colorSpace = NoColorSpace;
    this.texture.anisotropy = 4;
  }

  has(text: string): boolean {
    return this.#texts.includes(text);
  }

  /** A glyph's column, and its row counted from the bottom. */
  squareOf(text: string): [number, number] {
    const index = this.#texts.indexOf(text);
    return [index % this.side, this.side - 1 - Math.floor(index / this.side)];
  }
}
