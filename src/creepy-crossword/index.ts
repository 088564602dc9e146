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
