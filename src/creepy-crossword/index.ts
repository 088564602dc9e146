// First, so that the clues stand together and apart from the code in a bundle, which gzip makes 1 KB smaller.
import './graveyards/spare-puns.js';
import './graveyards/index.js';
import { define } from '../core/page.js';
import { CreepyCrossword } from './element.js';

export { CreepyCrossword };
export type { LevelData } from './formats/level-json.js';
export type { CreepyCrosswordState } from './game.js';

define('creepy-crossword', CreepyCrossword);

declare global {
  interface HTMLElementTagNameMap {
    'creepy-crossword': CreepyCrossword;
  }
}
