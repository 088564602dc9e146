import { html, type TemplateResult } from 'lit';
import type { Round } from '../../core/engine/round.js';
import { action, type Action } from '../../core/ui/controls.js';
import type { Dialogs } from '../../core/ui/dialogs.js';
import type { Types } from '../game.js';
import type { TileWords } from '../locales/en.js';
import { Lesson } from './lesson.js';

/** Far over par is beyond twice par, where a win earns one mark, and at least this many moves over. */
const OVER = 8;

/** The ways into the lesson, on a board that its method wins. */
export class LessonOffer {
  readonly #dialogs: Dialogs;

  constructor(dialogs: Dialogs) {
    this.#dialogs = dialogs;
  }

  action(key: 'learn' | 'offer'): Action | null {
    const { context } = this.#dialogs;
    const grid = (context.engine.round as Round<Types> | null)?.position.board.grid;
    if (context.host.noHints || grid?.variant !== 'classic' || grid.shapes.includes(0)) return null;
    const run = (): void => {
      const lesson = new Lesson(context, grid);
      this.#dialogs.open(() => lesson.dialog());
    };
    return { label: (context.words as TileWords)(key), part: 'learn', run };
  }

  /** A button under the board, for a player who is far over par. */
  render(): TemplateResult | undefined {
    const offer = this.#beyond >= 0 && this.action('offer');
    return offer ? html`<div class="leftover">${action(offer)}</div>` : undefined;
  }

  /** A screen reader hears of the button as it comes. */
  moved(): void {
    const offer = this.#beyond === 0 && this.action('offer');
    if (offer) this.#dialogs.context.announcer.say(offer.label);
  }

  get #round(): Round<Types> {
    return this.#dialogs.context.engine.require() as Round<Types>;
  }

  /** The moves made since the player came to be far over par. */
  get #beyond(): number {
    const { moves, position } = this.#round;
    return this.#dialogs.context.engine.won
      ? -1
      : moves - Math.max(2 * position.par + 1, position.par + OVER);
  }
}
