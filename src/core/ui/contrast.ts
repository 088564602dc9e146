import { unsafeCSS, type CSSResult, type ReactiveElement } from 'lit';

export const LUMINANCE = '(.2126*r + .7152*g + .0722*b)';
/** 1 where white has a contrast of 4.5, and 0 where black has. The slope leaves no colour between the two. */
export const DARK: string = `clamp(0,(.182 - ${LUMINANCE})*1e9,1)`;
/** Softer than black and white where there is contrast to spare. `measured-contrast.ts` has the same sums. */
const TEXT = `min(1,${DARK}*(.91 + ${LUMINANCE}*.5) + ${LUMINANCE}*.0065)`;

/** Not `oklch()`: its lightness says too little of contrast, and Chrome 119 to 121 counts it from 0 to 100. */
function grey(origin: string, level: string): string {
  return `color(from ${origin} srgb-linear ${level} ${level} ${level}/1)`;
}

/**
 * Safari before 18 knows relative colours, but takes their channels for percentages and refuses these sums. Any value
 * with a `var()` passes `@supports`, so a colour stands in for it: a mixed one, as the box's accent is.
 */
const CONDITION = [TEXT, DARK]
  .map((level) => `(color:${grey('color-mix(in oklab,red,red)', level)})`)
  .join(' and ');

/** Turns text dark or light to suit the owner's colours. The doubled class outranks a game's own `--text`. */
export const contrastStyles: CSSResult = unsafeCSS(
  `@supports ${CONDITION}{.frame.frame{--text:${grey('var(--background)', TEXT)};--on-accent:${grey('var(--accent)', DARK)}}}`,
);

/** Where the style sheet cannot choose, a script does. If it fails to load, text keeps the game's own colours. */
export function ensureContrast(host: ReactiveElement): void {
  if (globalThis.CSS?.supports(CONDITION) !== false) return;
  import('./measured-contrast.js').then(
    ({ MeasuredContrast }) => new MeasuredContrast(host),
    () => {},
  );
}
