/** The thirteen graveyards as a journey: when a game is one, and what is said at its end. */
import type { DialogContext } from '../../core/ui/dialogs.js';
import type { Journey } from '../../core/ui/ending.js';
import type { CreepyCrossword } from '../element.js';
import { isFixed } from '../levels/themes.js';
import type { CrosswordWords, Key } from '../locales/en.js';
import { learnJourneyStrings } from '../locales/journey.js';
import { renderMap } from '../map/map.js';
import { PLACES } from '../map/places.js';

export function journey({ host, engine, loader, words: common }: DialogContext): Journey | undefined {
  const { levels, slot } = loader.progress!;
  const { results, lastLevel } = engine;
  const last = PLACES.length;
  const reached = [...results].filter(([level]) => level <= last);
  // A daily has its date for a seed.
  const others = levels.identity !== undefined || !isFixed(last, slot.address);
  if (others || (host as CreepyCrossword).theme === 'paper' || lastLevel === 1 || reached.length === 0)
    return;

  learnJourneyStrings();
  const words = common as CrosswordWords;
  return {
    last,
    map: (pick) => renderMap(engine, words, pick),
    arrival(reworded) {
      // A game that its owner has translated is not to break into English here.
      const say = (key: Key, usual: Key): string | undefined =>
        reworded(key) || !reworded(usual) ? words(key) : undefined;
      const whole = reached.filter(([, best]) => best).length === last;
      return {
        title: say('journeyWon', 'won'),
        note: say(whole ? 'journeyNote' : 'shortcutNote', 'won'),
        next: say('journeyNext', 'next'),
      };
    },
  };
}
