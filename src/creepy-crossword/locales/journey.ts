/** The text of the map and of the journey's end, which loads with them and not with the menus. */
import { STRINGS as EARLY } from './en.js';

export const SHOWN = {
  beyond: 'The Great Beyond',
  journeyWon: 'A Dead End',
  journeyNote: 'All thirteen graveyards are laid to rest. But past the gate, the puns refuse to stay buried.',
  shortcutNote:
    'The thirteenth graveyard is laid to rest. But past the gate, the puns refuse to stay buried.',
  journeyNext: 'To the Great Beyond',
};

export const STRINGS = SHOWN;

export function learnJourneyStrings(): void {
  Object.assign(EARLY, STRINGS);
}
