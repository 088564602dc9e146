import type { Control } from '../../core/ui/controls.js';

/** In pixels: a button at its narrowest beside a narrow board and a wide one, a letter in a broad font, and padding. */
const BUTTONS = { narrow: 44, wide: 52 };
const LETTER = 6.4;
const PADDING = 6;

/** The width of one layout's buttons with their labels, or 0 if no label needs more than any button may have. */
function widthOf(tools: readonly (Control | null)[], button: number, without: string): number {
  const shown = tools.flatMap((tool) => (tool && !tool.kind?.includes(without) ? tool : []));
  const widths = shown.map(({ label, compact }) =>
    // A Japanese character is as wide as two letters.
    Math.max(button, compact ? 0 : PADDING + LETTER * label.replace(/[\u3001-\uffff]/g, 'xx').length),
  );
  return Math.max(...widths) > BUTTONS.wide ? widths.reduce((sum, width) => sum + width) : 0;
}

/** Custom properties by which the styles leave the labels out where a language's would not fit. */
export function labelRoom(tools: readonly (Control | null)[]): string {
  return `--narrow-tools:${widthOf(tools, BUTTONS.narrow, 'wide')}px;--wide-tools:${widthOf(tools, BUTTONS.wide, 'narrow')}px`;
}
