import type { Control } from '../../core/ui/controls.js';
import { ICONS } from '../../core/ui/icons.js';
import { resetControl } from '../../core/ui/switches.js';
import { isWon, type Position } from '../rules/rules.js';
import type { BoxWords, Key } from '../locales/en.js';

export const PLAY = 'M8 5.5v13L18.5 12z';
export const PAUSE = 'M8.5 6v12M15.5 6v12';
const STAR = 'M12 3.5l5.2 16L3.6 9.6h16.8L6.8 19.5z';
const SPIRAL = 'M12 12a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0 9 9 0 0 1-9 9';
const SLIDERS = 'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5v5M9.5 13.5v5';
const NOTE = 'M12 17V5l6 2.5M12 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0';

/** What the buttons do. A `null` is one that is not on offer. */
export interface ToolActions {
  readonly switchMode: (() => void) | null;
  readonly help: (() => void) | null;
  readonly replay: (() => void) | null;
  readonly studio: () => void;
  readonly reset: () => void;
}

/** The buttons under the box. Each keeps its place in the list, so that one whose job changes keeps the focus. */
export function toolsFor(position: Position, words: BoxWords, actions: ToolActions): (Control | null)[] {
  const { switchMode, help, replay, studio, reset } = actions;
  const { puzzle, playing } = position;
  const tool = (key: Key, icon: string, run: (() => void) | null, more?: Partial<Control>): Control | null =>
    run && { label: words(key), icon, run, ...more };
  // Someone who has been sent a recording should see at once how to hear it.
  const compact = replay !== null;
  if (puzzle) {
    return [
      tool('freePlay', SPIRAL, switchMode, { compact }),
      tool('hint', ICONS.hint, help, { part: 'hint', disabled: isWon(position), compact }),
      tool('replay', NOTE, replay),
      null,
      { ...resetControl(words, reset), compact },
    ];
  }
  return [
    tool('puzzles', STAR, switchMode, { compact }),
    tool('motor', playing ? PAUSE : PLAY, help, { part: 'hint motor', pressed: playing, compact }),
    tool('replay', NOTE, replay),
    tool('studio', SLIDERS, studio, { compact: true }),
    { ...resetControl(words, reset), compact: true },
  ];
}
