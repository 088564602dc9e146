import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { upTo } from '../numbers.js';
import type { Progress } from '../engine/progress.js';
import { TOP_RATING, type Best } from '../engine/results.js';
import type { Words } from '../i18n/strings.js';
import type { Dialog, Dialogs } from './dialogs.js';
import { icon, ICONS } from './icons.js';

const COLUMNS = 5;

/** A rating as a row of marks: solid for those earned, hollow for the rest. */
export function marks(rating: number, words: Words): TemplateResult {
  return html`<span class="marks" role="img" aria-label=${words('rating', { rating })}>
    ${upTo(TOP_RATING).map((mark) => html`<i class=${mark < rating ? 'earned' : ''}></i>`)}
  </span>`;
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function bringIntoView(button: Element | undefined): void {
  if (!button) return;
  queueMicrotask(() => {
    const list = button.closest('.body')!;
    list.scrollTop = (button as HTMLElement).offsetTop - list.clientHeight / 2;
  });
}

/** The levels reached, each with its best result, and the way to clear them. */
export function levelPicker<Position>(
  progress: Progress<Position>,
  dialogs: Dialogs,
  words: Words<'name'>,
  nameOf: (level: number) => string,
): Dialog {
  const round = progress.require();
  const { results, lastLevel, reached } = progress;

  const choose = (level: number): void => {
    dialogs.closeOpened();
    if (level === round.level) return;
    const go = (): void => progress.goTo(level);
    // Level 0 is free play, where there is nothing to lose.
    if (round.moves > 0 && !round.rewarded && round.level > 0)
      dialogs.confirm(nameOf(level), words('leaveNote'), go);
    else go();
  };

  const button = ([level, best]: [number, Best | null]): TemplateResult => {
    const current = level === round.level;
    const name = nameOf(level);
    const numbered = level > 0 && !progress.day && lastLevel > 1;
    const label = best ? words(best.rating ? 'ratedLevel' : 'solvedLevel', { level: name, ...best }) : name;
    return html`<button
      type="button"
      class="pick ${current ? 'primary' : ''} ${numbered ? '' : 'wide'}"
      title=${label}
      aria-label=${label}
      aria-current=${current || nothing}
      ${current ? ref(bringIntoView) : nothing}
      @click=${(): void => choose(level)}
    >
      ${numbered ? level : name}${best ? (best.rating ? marks(best.rating, words) : icon(ICONS.tick)) : nothing}
    </button>`;
  };

  // The levels to come fill the last row.
  const count = [...results.keys()].filter(Boolean).length;
  const ahead = Math.min((COLUMNS - (count % COLUMNS)) % COLUMNS, lastLevel - reached);
  return {
    title: words('name'),
    body: html`<div class="picker" role="group" aria-label=${words('levels')}>
      ${[...results].map(button)}${upTo(ahead).map(() => html`<span class="pick ahead">${icon(ICONS.lock)}</span>`)}
    </div>`,
    actions: [
      {
        label: words('startOver'),
        run: () => dialogs.confirm(words('startOver'), words('startOverNote'), () => progress.clear()),
      },
    ],
  };
}
