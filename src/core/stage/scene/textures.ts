import { CanvasTexture, SRGBColorSpace } from 'three';

/** A texture drawn at run time. The pen's space runs from 0 to 1 each way, whatever the size in pixels. */
export function drawnTexture(pixels: number, draw: (pen: CanvasRenderingContext2D) => void): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = pixels;
  const pen = canvas.getContext('2d')!;
  pen.scale(pixels, pixels);
  draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** Fills the pen's space with a gradient whose colours are evenly spaced. */
export function wash(
  pen: CanvasRenderingContext2D,
  gradient: CanvasGradient,
  colours: readonly string[],
): void {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 1, 1);
}

/** A round white spot that fades to nothing: a glow, a wisp of fog or, in black, a soft shadow. */
export function glowTexture(): CanvasTexture {
  return drawnTexture(64, (pen) => {
    const fade = ['#ffff', '#fffc', '#fff7', '#fff3', '#fff1', '#fff0'];
    wash(pen, pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5), fade);
  });
}
