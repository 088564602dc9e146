import { html, nothing, type TemplateResult } from 'lit';
import { goalOf, START_TURNS, type Position } from '../rules/rules.js';
import type { BoxWords } from '../locales/en.js';
import { goalText, nearnessText, turnsText } from './wording.js';
import { renderPicture } from './picture.js';

/** What stands under the level's name: a puzzle's goal and nearness, or how far the crank has come. */
export function renderStatus(
  position: Position,
  awaitsTap: boolean,
  words: BoxWords,
): TemplateResult | string {
  if (position.puzzle) {
    const ask = awaitsTap ? html` <span class="ask">${words('letGo')}</span>` : nothing;
    return html`<div class="brief">
      ${renderPicture(goalOf(position), words)}
      <div>
        <div class="goal">${goalText(position, words)}</div>
        <div class="nearness">${nearnessText(position, words)}${ask}</div>
      </div>
    </div>`;
  }
  if (position.turns === START_TURNS) return words('invitation');
  return awaitsTap ? words('letGo') : turnsText(position, words, 1);
}
