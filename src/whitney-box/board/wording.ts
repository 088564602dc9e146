import { decimal, listOf } from '../../core/i18n/formats.js';
import type { Bearing, Goal } from '../rules/goals.js';
import { bearingOf, goalOf, type Position } from '../rules/rules.js';
import type { BoxWords } from '../locales/en.js';

/** Within this many turns of an answer the crank is hot, or warm. */
const HOT_TURNS = 1;
const WARM_TURNS = 3;

function figureText(goal: Goal, words: BoxWords): string {
  const list = (key: 'and' | 'or', spheres: readonly number[]): string =>
    words.wording.owners(key)
      ? spheres.reduce((a, b) => (a ? words(key, { a, b }) : `${b}`), '')
      : listOf(words, spheres, key === 'and' ? 'conjunction' : 'disjunction');
  switch (goal.kind) {
    case 'arms':
      return words(goal.arms === 1 ? 'oneArm' : 'arms', goal);
    case 'chord':
      return words('chord', { ring: list('and', goal.ring), without: list('or', goal.without) });
    default:
      return words(goal.kind, { ...goal });
  }
}

/** What a puzzle asks for now. */
export function goalText(position: Position, words: BoxWords): string {
  const goal = figureText(goalOf(position)!, words);
  const stages = position.puzzle!.goals.length;
  return stages > 1 ? words('stage', { goal, stage: Math.min(position.found + 1, stages), stages }) : goal;
}

/** The same, for one who cannot see its picture. */
export function spokenGoal(position: Position, words: BoxWords): string {
  const goal = goalOf(position)!;
  return goalText(position, words) + (goal.kind === 'picture' ? `: ${words('pictured', { ...goal })}` : '');
}

export function wayOf({ away }: Bearing): 'clockwise' | 'anticlockwise' {
  return away < 0 ? 'anticlockwise' : 'clockwise';
}

/** How near the crank is to an answer and, after a hint, which way that lies. */
export function nearnessText(position: Position, words: BoxWords): string {
  const bearing = bearingOf(position);
  if (!bearing || bearing.there) return words(bearing ? 'there' : 'won');
  const away = Math.abs(bearing.away);
  const warmth = away < HOT_TURNS ? 'hot' : away < WARM_TURNS ? 'warm' : 'cold';
  const text = words(warmth, { percent: Math.round(100 * bearing.nearness) });
  return position.hinted ? `${text} · ${words(wayOf(bearing))}` : text;
}

export function turnsText({ spheres, turns, cycled }: Position, words: BoxWords, digits: number): string {
  return words(cycled ? 'cycled' : 'turns', { spheres, turns: decimal(words, turns, digits) });
}

export function sliderText(position: Position, words: BoxWords): string {
  // Under the motor the text changes once a turn, or a screen reader would never stop talking.
  if (position.playing) return turnsText(position, words, 0);
  if (!position.puzzle) return turnsText(position, words, 2);
  // An owner's wording may still ask for the goal.
  const [nearness, goal] = [nearnessText(position, words), spokenGoal(position, words)];
  return words('slider', { nearness, turns: decimal(words, position.turns, 2), goal });
}
