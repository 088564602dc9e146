import { pageWide } from '../element/page.js';
import type { Screen } from './screen.js';

/** The page's one WebGL canvas. Browsers drop contexts past about 16, so every game draws on this one. */
export interface SharedCanvas {
  readonly canvas: HTMLCanvasElement;
  readonly context: WebGL2RenderingContext;
  /** The screen that the canvas is lent to. */
  holder: Screen | null;
  /** The renderer that drew last. Each copy of the library on a page has its own. */
  painter: object | null;
}

/** `null` without WebGL 2. This needs no three, so a browser that cannot use three never fetches it. */
export function sharedCanvas(): SharedCanvas | null {
  return pageWide('surface', () => {
    const canvas = document.createElement('canvas');
    // The buffer is preserved so that a game can keep its last frame when the canvas moves on.
    const context = canvas.getContext('webgl2', {
      alpha: true,
      antialias: true,
      preserveDrawingBuffer: true,
    });
    // Without this a lost context is never restored.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    return context && { canvas, context, holder: null, painter: null };
  });
}
