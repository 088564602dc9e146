/** The owner's CSS custom properties, in a form that a scene can use. */
export interface Theme<Colour extends string = string> {
  /** Each is `rgb(r, g, b)`. */
  readonly colours: Readonly<Record<Colour, string>>;
  readonly font: string;
}

let pen: CanvasRenderingContext2D | null | undefined;

/** three reads only the older colour syntaxes, so the others are painted and read back. */
function asRgb(colour: string): string {
  if (colour.startsWith('rgb(')) return colour;
  pen ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pen) return colour;
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(', ')})`;
}

/**
 * Adds a swatch for each colour, painted by the style sheet's `--<name>`. Swatches have a CSS transition, whose end
 * is the only notice that a browser gives of a changed custom property. Returns a function that reads the theme.
 */
export function watchTheme(
  box: HTMLElement,
  names: readonly string[],
  signal: AbortSignal,
  changed: () => void,
): () => Theme {
  const swatches = names.map((name) => {
    const swatch = box.appendChild(box.ownerDocument.createElement('i'));
    swatch.style.color = `var(--${name})`;
    return [name, swatch] as const;
  });
  box.addEventListener('transitionend', changed, { signal });
  signal.addEventListener('abort', () => box.replaceChildren());
  return () => ({
    colours: Object.fromEntries(
      swatches.map(([name, swatch]) => [name, asRgb(getComputedStyle(swatch).color)]),
    ),
    font: getComputedStyle(box).fontFamily,
  });
}
