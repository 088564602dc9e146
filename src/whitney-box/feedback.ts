import { spokenGoal, wayOf } from './board/wording.js';
import type { Effect } from './rules/moves.js';
import { isWon } from './rules/rules.js';
import type { Wiring } from './wiring.js';

/** What the player is told of a move. What they hear, feel and see of it is left to the extras. */
export function giveFeedback(effect: Effect, { engine, sound, announcer, words, extras }: Wiring): void {
  const { position } = engine;
  switch (effect.type) {
    case 'turned':
      sound.prepare();
      return extras()?.ring(effect);
    case 'hinted':
      return announcer.say(words(effect.bearing.there ? 'there' : wayOf(effect.bearing)));
    case 'cycled':
      return announcer.say(words('met'));
    case 'found':
      extras()?.aim();
      if (!isWon(position)) announcer.say(words('found', { goal: spokenGoal(position, words) }));
  }
}
