import { checkBoolean, checkChoice, checkList, checkRecord, checkText } from '../../core/checks.js';
import { TUNINGS } from './tuning.js';
import { INSTRUMENTS, type Voicing } from './voicing.js';

/** What the player chose for each setting, which holds for as long as the owner's is the one that it replaced. */
type Choices = {
  readonly [Name in keyof Voicing]?: { readonly chosen: Voicing[Name]; readonly over: Voicing[Name] } | null;
};

/** What is the player's own, and goes with them from level to level. */
export interface Belongings extends Choices {
  /** The motor's speed, in turns a second. */
  readonly speed: number;
  /** Their recording, as its share string. */
  readonly take: string | null;
  /** Later recordings, each waiting for the player to choose between it and `take`. */
  readonly drafts?: readonly string[];
}

export const SPEEDS: readonly number[] = [0.125, 0.25, 0.5, 1, 2];
export const NO_BELONGINGS: Belongings = { tuning: null, speed: 0.5, take: null };

const CHECKS: Readonly<Record<keyof Voicing, (name: string, value: unknown) => unknown>> = {
  instrument: (name, value) => checkChoice(name, value, INSTRUMENTS),
  tuning: (name, value) => checkChoice(name, value, TUNINGS),
  reverse: checkBoolean,
  pins: (name, value) => (value === null ? value : checkText(name, value)),
};
const NAMES = Object.keys(CHECKS) as readonly (keyof Voicing)[];

/** What is heard, given the owner's settings. */
export function voicingOf(choices: Choices, owners: Voicing): Voicing {
  const heard = (name: keyof Voicing): unknown =>
    choices[name]?.over === owners[name] ? choices[name].chosen : owners[name];
  return Object.fromEntries(NAMES.map((name) => [name, heard(name)])) as unknown as Voicing;
}

export function withChoice<Name extends keyof Voicing>(
  belongings: Belongings,
  name: Name,
  chosen: Voicing[Name],
  owners: Voicing,
): Belongings {
  return { ...belongings, [name]: { chosen, over: owners[name] } };
}

export function recordingsOf({ take, drafts = [] }: Belongings): string[] {
  return take === null ? [...drafts] : [take, ...drafts];
}

/** The first recording is the take. */
export function withRecordings(belongings: Belongings, recordings: readonly string[]): Belongings {
  const [take = null, ...drafts] = new Set(recordings);
  const changed: Belongings & { drafts?: unknown } = { ...belongings, take, drafts };
  if (drafts.length === 0) delete changed.drafts;
  return changed;
}

export function merge(first: Belongings, second: Belongings): Belongings {
  return withRecordings(first, [first, second].flatMap(recordingsOf));
}

export function read(saved: unknown): Belongings {
  const { speed, take, drafts = [], ...fields } = checkRecord('belongings', saved);
  const choices = NAMES.filter((name) => fields[name]).map((name) => {
    const { chosen, over } = checkRecord(name, fields[name]);
    return [name, { chosen: CHECKS[name](name, chosen), over: CHECKS[name](name, over) }];
  });
  const recordings = [...(take === null ? [] : [take]), ...checkList('drafts', drafts)];
  return withRecordings(
    { ...NO_BELONGINGS, ...Object.fromEntries(choices), speed: checkChoice('speed', speed, SPEEDS) },
    recordings.map((each) => checkText('a recording', each)),
  );
}
