/** What a daily adds to its win, and to the result that is shared. */
import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../dailies/dates.js';
import { today } from '../../dailies/today.js';
import type { Dailies } from '../../element/dailies.js';
import { icon } from '../icons.js';

const FLAME_ICON =
  'M10.5 3c4 1.8 4.6 5 4.2 7.8 1-.3 1.9-1.1 2.3-2.3 3.5 5 1.5 12.5-5 12.5-5.5 0-8.2-5.8-5.5-10C8.3 8.2 11 7 10.5 3z';

export function renderStreak(dailies: Dailies): TemplateResult {
  const {
    context: { words },
    diary,
    schedule,
    toNewest,
  } = dailies;
  const { streak, note } = diary!;
  const why = note?.win && !note.win.link && words(note.revealed ? 'revealedNote' : 'lateNote');
  const next = !toNewest && schedule.after(today());
  return html`<div class="streak" part="streak">
    <div class="flames ${streak.current > 0 ? 'lit' : ''}">
      <span>${icon(FLAME_ICON)}${words('streak')} <b>${streak.current}</b></span>
      <span>${words('bestStreak')} <b>${streak.best}</b></span>
    </div>
    ${why ? html`<div>${why}</div>` : nothing}
    ${next ? html`<div>${words(next === addDays(today(), 1) ? 'nextTomorrow' : 'nextPuzzle', { date: dailies.nameOf(next) })}</div>` : nothing}
  </div>`;
}

/** The round's own figures are in the result already. These say what they leave out. */
export function sharedLines({ context, diary }: Dailies): string[] {
  const { words, engine } = context;
  const { streak, note } = diary!;
  const { moves, milliseconds } = engine.require();
  const win = note?.win;
  return [
    win && (win.moves !== moves || win.milliseconds !== milliseconds) && words('sharedReplay'),
    note?.revealed && words('sharedRevealed'),
    streak.current > 0 && win?.link && words('sharedStreak', { streak: streak.current }),
  ].filter((line) => typeof line === 'string');
}
