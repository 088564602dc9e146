import { today } from '../../element/level-loader.js';
import { languageOf } from '../../element/page.js';
import { shortDate } from '../../i18n/strings.js';
import type { Action } from '../controls.js';
import type { Dialog, DialogContext } from '../dialogs.js';

export function openDay({ host, loader, words }: DialogContext, day: string): Action {
  const label = words(day === today() ? 'today' : 'finishDay', { date: shortDate(day, languageOf(host)) });
  return { label, run: () => loader.load(day, true) };
}

/** The other days of a daily that may be played: today first, and then those left unfinished. */
export function otherDays({ loader }: DialogContext): string[] {
  const unfinished = loader.days.filter(({ unfinished }) => unfinished).map(({ day }) => day);
  return [...new Set([today(), ...unfinished])].filter((day) => loader.day && day !== loader.day);
}

/** Offers an earlier day's unfinished puzzle, over today's. */
export function dayOffer(context: DialogContext, day: string): Dialog {
  const { words } = context;
  const actions = [
    { label: words('today'), run: (): void => {} },
    { ...openDay(context, day), primary: true },
  ];
  return { title: words('name'), body: words('unfinishedNote'), actions };
}
