import type { Round } from '../../core/engine/round.js';
import type { Control } from '../../core/ui/controls.js';
import { STEP_ICONS } from '../../core/input/grid-play.js';
import { ICONS } from '../../core/ui/icons.js';
import { resetControl } from '../../core/ui/switches.js';
import { isBlack } from '../rules/board.js';
import type { Types } from '../game.js';
import type { TileWords } from '../locales/en.js';

type Tiles = Record<'undo' | 'redo' | 'reset' | 'hint', () => unknown> & { readonly noHints: boolean };

/** The buttons under the board. */
export function toolsFor(
  game: Tiles,
  { history, position }: Round<Types>,
  words: TileWords,
): (Control | null)[] {
  const tool = (part: 'undo' | 'redo' | 'hint', icon: string, disabled: boolean): Control => ({
    part,
    icon,
    disabled,
    label: words(part),
    compact: part === 'redo',
    run: () => game[part](),
  });
  return [
    tool('undo', STEP_ICONS.undo, history.undo.length === 0),
    tool('redo', STEP_ICONS.redo, history.redo.length === 0),
    resetControl(words, () => game.reset()),
    game.noHints ? null : tool('hint', ICONS.hint, isBlack(position.board)),
  ];
}
