import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
} from '../../core/checks.js';
import { answersTo, PUZZLE_SPHERES, type Goal } from './goals.js';
import { freePlay, SPHERES, startOf, TURNS, type Position } from './rules.js';

/** The motor and any replay are left out: a box that is reopened is still, where the player left it. */
export function writePosition(position: Position): object {
  const { spheres, turns, cycled, puzzle, found, hinted } = { ...position, ...position.own };
  return { turns, ...(puzzle ? { puzzle, found, hinted } : { spheres, cycled }) };
}

function readGoal(saved: unknown): Goal {
  const fields = checkRecord('a goal', saved);
  const whole = (name: string, value = fields[name]): number =>
    checkInteger(name, value, { min: 1, max: PUZZLE_SPHERES });
  const list = (name: string): number[] => checkList(name, fields[name]).map((each) => whole(name, each));
  const kind = checkChoice('kind', fields.kind, ['arms', 'chord', 'count', 'picture']);
  const goal = {
    arms: (): Goal => ({ kind: 'arms', arms: whole('arms') }),
    chord: (): Goal => ({ kind: 'chord', ring: list('ring'), without: list('without') }),
    count: (): Goal => ({ kind: 'count', count: whole('count') }),
    picture: (): Goal => ({ kind: 'picture', p: whole('p'), q: whole('q') }),
  }[kind]();
  if (answersTo(goal).length === 0) throw new RangeError('a goal has no answer');
  return goal;
}

export function readPosition({ puzzle, ...fields }: Record<string, unknown>): Position {
  const turns = checkNumber('turns', fields.turns, TURNS);
  if (puzzle === undefined) {
    const spheres = checkInteger('spheres', fields.spheres, SPHERES);
    return { ...freePlay(spheres), turns, cycled: checkBoolean('cycled', fields.cycled) };
  }
  const { start, goals: list } = checkRecord('puzzle', puzzle);
  const goals = checkList('goals', list).map(readGoal);
  if (goals.length === 0) throw new RangeError('a puzzle has no goal');
  return {
    ...startOf({ start: checkNumber('start', start, TURNS), goals }),
    turns,
    found: checkInteger('found', fields.found, { min: 0, max: goals.length }),
    hinted: checkBoolean('hinted', fields.hinted),
  };
}
