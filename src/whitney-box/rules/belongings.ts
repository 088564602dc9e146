import { checkChoice, checkList, checkRecord, checkText } from '../../core/checks.js';
import { TUNINGS, type Tuning } from './tuning.js';

/** What is the player's own, and goes with them from level to level. */
export interface Belongings {
  /** The tuning that they chose, which holds for as long as the owner's is the one that it replaced. */
  readonly tuning: { readonly chosen: Tuning; readonly over: Tuning } | null;
  /** The motor's speed, in turns a second. */
  readonly speed: number;
  /** Their recording, as its share string. */
  readonly take: string | null;
  /** Later recordings, each waiting for the player to choose between it and `take`. */
  readonly drafts?: readonly string[];
}

export const SPEEDS: readonly number[] = [0.125, 0.25, 0.5, 1, 2];
export const NO_BELONGINGS: Belongings = { tuning: null, speed: 0.5, take: null };

/** The scale that is heard, given the owner's. */
export function tuningOf({ tuning }: Belongings, owners: Tuning): Tuning {
  return tuning?.over === owners ? tuning.chosen : owners;
}

export function recordingsOf({ take, drafts = [] }: Belongings): string[] {
  return take === null ? [...drafts] : [take, ...drafts];
}

/** The first recording is the take. */
export function withRecordings({ tuning, speed }: Belongings, recordings: readonly string[]): Belongings {
  const [take = null, ...drafts] = new Set(recordings);
  return { tuning, speed, take, ...(drafts.length > 0 && { drafts }) };
}

export function merge(first: Belongings, second: Belongings): Belongings {
  return withRecordings(first, [first, second].flatMap(recordingsOf));
}

export function read(saved: unknown): Belongings {
  const { tuning, speed, take, drafts = [] } = checkRecord('belongings', saved);
  const scale = (name: string): Tuning => checkChoice(name, checkRecord('tuning', tuning)[name], TUNINGS);
  const chosen = tuning === null ? null : { chosen: scale('chosen'), over: scale('over') };
  const recordings = [...(take === null ? [] : [take]), ...checkList('drafts', drafts)];
  return withRecordings(
    { tuning: chosen, speed: checkChoice('speed', speed, SPEEDS), take: null },
    recordings.map((each) => checkText('a recording', each)),
  );
}
