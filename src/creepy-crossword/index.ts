import { define } from '../core/element/page.js';
import { CreepyCrossword } from './element.js';

export { CreepyCrossword };
export type { LevelData } from '../puzzles/formats/level-json/level-json.js';
export type { CreepyCrosswordState, GameSubmitDetail } from './game.js';

define('creepy-crossword', CreepyCrossword);

declare global {
  interface HTMLElementTagNameMap {
    'creepy-crossword': CreepyCrossword;
  }
}
