// First, so that the clues stand together and apart from the code in a bundle, which gzip makes 1 KB smaller.
import './levels/graveyards/spare-puns.js';
import './levels/graveyards/index.js';
import { define } from '../core/element/page.js';
import { CreepyCrossword } from './element.js';

export { CreepyCrossword };
export type { LevelData } from '../puzzles/formats/level-json/level-json.js';
export type { CreepyCrosswordState } from './game.js';

define('creepy-crossword', CreepyCrossword);

declare global {
  interface HTMLElementTagNameMap {
    'creepy-crossword': CreepyCrossword;
  }
}
