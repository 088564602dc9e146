import { today } from '../../element/level-loader.js';
import { languageOf } from '../../element/page.js';
import { shortDate } from '../../i18n/strings.js';
import type { Action } from '../controls.js';
import type { Dialog, DialogContext } from '../dialogs.js';

/** Stores the day on screen as the one last played, so that a reload neither leaves it nor asks again. */
function settleOn({ loader: { progress }, engine: { round } }: DialogContext): void {
  if (!progress || !round) return;
  progress.put(round, true);
  progress.push();
}

export function openDay(context: DialogContext, day: string): Action {
  const { host, loader, words } = context;
  const label = words(day === today() ? 'today' : 'finishDay', { date: shortDate(day, languageOf(host)) });
  const run = async (): Promise<void> => {
    loader.load(day, true);
    await loader.loading;
    settleOn(context);
  };
  return { label, run };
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
    { label: words('today'), run: (): void => settleOn(context) },
    { ...openDay(context, day), primary: true },
  ];
  return { title: words('name'), body: words('unfinishedNote'), actions };
}
