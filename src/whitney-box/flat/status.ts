import { html, type TemplateResult } from 'lit';
import { clockTime } from '../../core/strings.js';
import type { Movement } from '../movement.js';
import { goalOf, START_TURNS, type Position } from '../rules.js';
import type { BoxWords } from '../strings.js';
import { goalText, nearnessText, turnsText } from '../wording.js';
import { renderPicture } from './marks.js';

/** What stands under the level's name: a puzzle's goal and nearness, or what the box is doing. */
export function renderStatus(
  position: Position,
  { recorder, replay }: Movement,
  awaitsTap: boolean,
  words: BoxWords,
): TemplateResult | string {
  if (position.puzzle) {
    return html`<div class="brief">
      ${renderPicture(goalOf(position), words)}
      <div>
        <div class="goal">${goalText(position, words)}</div>
        <div class="nearness">${nearnessText(position, words)}</div>
      </div>
    </div>`;
  }
  if (recorder)
    return html`<span class="on-air"
      >${words(recorder.lengthMs > 0 ? 'recording' : 'recordNote', { time: clockTime(recorder.lengthMs) })}</span
    >`;
  if (replay) return words('replaying', { time: clockTime(replay.playedMs) });
  if (position.turns === START_TURNS) return words('invitation');
  return awaitsTap ? words('awaitsTap') : turnsText(position, words, 1);
}
