import type { Round } from '../../core/engine/round.js';
import type { Control } from '../../core/ui/controls.js';
import { ICONS } from '../../core/ui/icons.js';
import { resetControl } from '../../core/ui/switches.js';
import { isBlack } from '../rules/board.js';
import type { Types } from '../game.js';
import type { TileWords } from '../locales/en.js';

const UNDO_ICON = 'M9 5.5l-4.5 4.5L9 14.5M4.5 10H15a4.5 4.5 0 0 1 0 9h-4';
const REDO_ICON = 'M15 5.5l4.5 4.5L15 14.5M19.5 10H9a4.5 4.5 0 0 0 0 9h4';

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
    tool('undo', UNDO_ICON, history.undo.length === 0),
    tool('redo', REDO_ICON, history.redo.length === 0),
    resetControl(words, () => game.reset()),
    game.noHints ? null : tool('hint', ICONS.hint, isBlack(position.board)),
  ];
}
