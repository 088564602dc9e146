import { unsafeCSS, type CSSResult } from 'lit';
import { DARK, LUMINANCE } from '../../core/ui/contrast.js';

/** 1 on a face so pale, or so deep, that there is contrast to spare for a colour. */
const PALE = `clamp(0,(${LUMINANCE} - .5)*1e9,1)`;
const DEEP = `clamp(0,(.075 - ${LUMINANCE})*1e9,1)`;
/** Gold pales as its stone does. */
const PALING = `clamp(0,(${LUMINANCE} - .11)/.07,1)`;

/** An ink for a face, from sums over that face's channels. */
function on(face: string, red: string, green = red, blue = red): string {
  return `color(from var(--${face}) srgb-linear calc(${red}) calc(${green}) calc(${blue})/1)`;
}

const soft = (loss: number, gain: number): string => `${DARK}*(1 - ${loss}*${DEEP}) + ${gain}*${PALE}`;
const gold = (least: number): string => `${DARK}*(${least} + (1 - ${least})*${PALING})`;

/** A selector, a property and its ink. Each that writes has a contrast of at least 4.5 on any face. */
const INKS = [
  ['.frame', '--on-stone', on('stone', DARK)],
  ['.frame', '--on-lit', on('lit', DARK)],
  ['.frame', '--line', on('stone', `.0056 + ${DARK}*(.18 + ${LUMINANCE}*3)`)],
  ['.cell', 'color', on('under', DARK)],
  ['.cell.pencil b', 'color', on('under', soft(0.4, 0.07))],
  ['.locked b', '--gilt', on('under', DARK, gold(0.672), gold(0.102))],
  ['.paper .locked b', '--gilt', on('under', soft(0.65, 0.005), soft(0.38, 0.055), soft(0, 0.36))],
] as const;

/** Any value with a `var()` passes `@supports`, so a colour stands in for it. */
const CONDITION = INKS.map(
  ([, , ink]) => `(color:${ink.replace(/var\(.*?\)/, 'color-mix(in oklab,red,red)')})`,
);

/** Suits letters and lines to whatever lies `--under` them. Where a browser cannot, `--on-stone` is measured. */
export const inkStyles: CSSResult = unsafeCSS(
  `@supports ${CONDITION.join(' and ')}{${INKS.map(([selector, name, ink]) => `${selector}{${name}:${ink}}`).join('')}}`,
);
