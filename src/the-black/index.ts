import { define } from '../core/element/page.js';
import { TheBlack } from './element.js';

export { TheBlack };
export type { TheBlackState } from './game.js';

define('the-black', TheBlack);

declare global {
  interface HTMLElementTagNameMap {
    'the-black': TheBlack;
  }
}
