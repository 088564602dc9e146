import { define } from '../core/element/page.js';
import { WhitneyBox } from './element.js';

export { WhitneyBox };
export type { GameNoteDetail } from './element.js';
export type { WhitneyBoxState } from './game.js';

define('whitney-box', WhitneyBox);

declare global {
  interface HTMLElementTagNameMap {
    'whitney-box': WhitneyBox;
  }
}
