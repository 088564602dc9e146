import { html, nothing } from 'lit';
import type { Action } from '../controls.js';
import { nextLevel, type Dialog, type DialogContext, type Figures } from '../dialogs.js';
import type { Journey } from '../ending.js';
import { marks, renderFigures } from './figures.js';

export function winDialog(
  context: DialogContext,
  figures: Figures,
  share: () => void,
  ended?: Journey,
): Dialog {
  const { engine, words, loader, game } = context;
  const { dailies, progress } = loader;
  const { complete, lastLevel } = engine;
  const rating = game.rate?.(engine.require());
  const owners = (key: string): unknown => words.wording.owners(key);
  const arrival = ended?.arrival(owners);
  const toNewest = dailies?.toNewest;
  const next = nextLevel(context) ?? (toNewest && { ...toNewest, primary: true });
  // The main action takes the focus, where one Enter too many must not wipe the solved board.
  const actions: Action[] = [
    complete && dailies ? dailies.toCalendar : { label: words('playAgain'), run: () => engine.reset() },
    { label: words('share'), part: 'share', primary: !next, stays: true, run: share },
    ...(next ? [{ ...next, label: arrival?.next ?? next.label }] : []),
  ];

  // The box's level 0 is free play.
  const first = Math.max(1, progress!.firstLevel);
  const solved = [...engine.results].filter(([level, best]) => best && level >= first).length;
  const isCampaign = complete && lastLevel > first;
  const note = isCampaign ? words('completeNote', { solved, total: lastLevel - first + 1 }) : arrival?.note;
  const tally = note ? html`<div class="tally-note">${note}</div>` : nothing;
  return {
    // An owner's own words for a win are better than ours for the last.
    title: arrival?.title ?? words(isCampaign && (owners('complete') || !owners('won')) ? 'complete' : 'won'),
    body: html`${rating ? marks(rating, words) : nothing}${renderFigures(figures)}${tally}`,
    actions,
    ends: complete,
  };
}
