import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
  checkText,
} from '../../core/checks.js';
import { answersTo, PUZZLE_SPHERES, type Goal } from './goals.js';
import {
  freePlay,
  NO_BELONGINGS,
  SPEEDS,
  SPHERES,
  startOf,
  TURNS,
  type Belongings,
  type Position,
} from './rules.js';
import { TUNINGS } from './tuning.js';

/** The motor is left out: a box that is reopened is still until it is cranked. */
export function writePosition(position: Position): unknown {
  const { spheres, turns, cycled, puzzle, found, hinted, belongings } = position;
  return { turns, ...(puzzle ? { puzzle, found, hinted } : { spheres, cycled }), belongings };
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

function readBelongings(saved: unknown): Belongings {
  const { tuning, speed, take } = checkRecord('belongings', saved);
  const scale = (name: string): (typeof TUNINGS)[number] =>
    checkChoice(name, checkRecord('tuning', tuning)[name], TUNINGS);
  return {
    tuning: tuning === null ? null : { chosen: scale('chosen'), over: scale('over') },
    speed: checkChoice('speed', speed, SPEEDS),
    take: take === null ? null : checkText('take', take),
  };
}

export function readPosition(saved: unknown): Position {
  const { belongings = NO_BELONGINGS, puzzle, ...fields } = checkRecord('position', saved);
  const own = readBelongings(belongings);
  const turns = checkNumber('turns', fields.turns, TURNS);
  if (puzzle === undefined) {
    const spheres = checkInteger('spheres', fields.spheres, SPHERES);
    return { ...freePlay(spheres, own), turns, cycled: checkBoolean('cycled', fields.cycled) };
  }
  const { start, goals: list } = checkRecord('puzzle', puzzle);
  const goals = checkList('goals', list).map(readGoal);
  if (goals.length === 0) throw new RangeError('a puzzle has no goal');
  return {
    ...startOf({ start: checkNumber('start', start, TURNS), goals }, own),
    turns,
    found: checkInteger('found', fields.found, { min: 0, max: goals.length }),
    hinted: checkBoolean('hinted', fields.hinted),
  };
}
