import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../element/page.js';
import { watchTheme } from '../stage/theme.js';

/** Below this luminance white has a contrast of 4.5, and above it black has. */
const DARK_BELOW = 0.182;

function luminanceOf(rgb: string): number {
  const [r = 0, g = 0, b = 0] = (rgb.match(/[\d.]+/g) ?? []).map((channel) => {
    const share = Number(channel) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Softer than black and white where there is contrast to spare. */
function textOn(luminance: number): string {
  const level = Math.min(1, (luminance < DARK_BELOW ? 0.91 + luminance * 0.5 : 0) + luminance * 0.0065);
  return `color(srgb-linear ${level} ${level} ${level})`;
}

/** Does the work of `contrastStyles` in a browser that lacks relative colours. */
export class MeasuredContrast implements ReactiveController {
  readonly #host: ReactiveElement;
  #connection: AbortController | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#connection || !this.#host.isConnected) return;
    const { signal } = (this.#connection = new AbortController());
    const frame = this.#host.renderRoot.querySelector<HTMLElement>('.frame')!;
    const swatches = frame.appendChild(frame.ownerDocument.createElement('div'));
    swatches.className = 'swatches';

    // An accent that is made from `--text` changes in its turn, which calls this again.
    const choose = (): void => {
      const { background, ...faces } = readTheme().colours;
      frame.style.setProperty('--text', textOn(luminanceOf(background!)));
      for (const [name, colour] of Object.entries(faces))
        frame.style.setProperty(`--on-${name}`, luminanceOf(colour) < DARK_BELOW ? 'white' : 'black');
    };
    const readTheme = watchTheme(swatches, ['background', 'accent', 'stone'], signal, choose);
    // This makes the first choice, and another when a hidden game is shown: its swatches have told of no change.
    const observer = new (windowOf(frame).ResizeObserver)(choose);
    observer.observe(frame);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      swatches.remove();
    });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = null;
  }
}
