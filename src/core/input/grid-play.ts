/** What the games that are played on a grid share: the arrows, and undo and redo. */
import type { Step } from '../engine/history.js';
import type { Place } from '../numbers.js';

/** How each arrow key moves in a grid. */
export const ARROWS: Readonly<Record<string, Place>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

export const STEP_ICONS: Readonly<Record<Step, string>> = {
  undo: 'M9 5.5l-4.5 4.5L9 14.5M4.5 10H15a4.5 4.5 0 0 1 0 9h-4',
  redo: 'M15 5.5l4.5 4.5L15 14.5M19.5 10H9a4.5 4.5 0 0 0 0 9h4',
};

/** Ctrl or Command with Z, and with Shift too. A keyboard with no Latin letters has its shortcuts where QWERTY has them. */
export function stepOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Step | false {
  const isZ = /^[ -~]+$/.test(key) ? /^z$/i.test(key) : code === 'KeyZ';
  return (ctrlKey || metaKey) && !altKey && isZ && (shiftKey ? 'redo' : 'undo');
}
