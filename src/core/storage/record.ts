/** What one key holds: a game's results and its rounds, still unopened. docs/architecture.md gives the format. */
import { checkChoice, checkInteger, checkList, checkRecord, COUNT } from '../checks.js';
import type { Game, GameTypes } from '../engine/game.js';
import { merged, readResults, writeResults, type Results } from '../engine/results.js';
import { further, type Tally } from '../engine/round.js';
import { readTally } from '../engine/save.js';

const VERSION = 2;

export interface StoredRound extends Tally {
  /** The game's `saveVersion` when it was written. */
  readonly version: number;
  /** The whole position, or only the work on an owner's file. */
  readonly body: { readonly position?: Record<string, unknown>; readonly work?: object };
}

export interface ProgressRecord {
  /** The level last worked on. */
  readonly level: number;
  /** When that was, in minutes since 1970; 0 in a record that has only been migrated. */
  readonly at: number;
  readonly results: Results;
  readonly rounds: readonly StoredRound[];
  /** Of a daily, as its `Diary` writes it. */
  readonly note?: unknown;
}

export function writeRound(round: StoredRound): unknown[] {
  const { version, level, moves, hints, milliseconds, assisted, rewarded, begun, body } = round;
  return [version, level, moves, hints, milliseconds, +assisted, +rewarded, +begun, body];
}

export function writeRecord({ level, at, results, rounds, note }: ProgressRecord): string {
  return versioned({ level, at, results: writeResults(results), rounds: rounds.map(writeRound), note });
}

export function versioned(fields: object): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

/** Throws on a text that is damaged or of another version. */
export function readVersioned(text: string): Record<string, unknown> {
  const fields = checkRecord('a record', JSON.parse(text));
  checkChoice('version', fields.version, [VERSION]);
  return fields;
}

export function readRecord<T extends GameTypes>(game: Game<T>, text: string): ProgressRecord {
  const { level, at, results, rounds, note } = readVersioned(text);
  return {
    note,
    level: checkInteger('level', level, game.levels),
    at: checkInteger('at', at, COUNT),
    results: readResults(results, game.levels),
    rounds: checkList('rounds', rounds).map((round) => {
      const [version, level, moves, hints, milliseconds, ...rest] = checkList('a round', round);
      const [assisted, rewarded, begun] = rest.map(Boolean);
      return {
        ...readTally(game, { level, moves, hints, milliseconds, assisted, rewarded, begun }),
        version: checkInteger('version', version, { min: 1, max: game.saveVersion }),
        body: checkRecord('a body', rest[3]),
      };
    }),
  };
}

/** Both records in one, at the level of the one that has got further. */
export function combined(a: ProgressRecord, b: ProgressRecord): ProgressRecord {
  const rounds = new Map<number, StoredRound>();
  for (const round of [...a.rounds, ...b.rounds])
    rounds.set(round.level, further(rounds.get(round.level) ?? round, round));
  const lead = (b.at - a.at || b.level - a.level) > 0 ? b : a;
  return {
    ...lead,
    note: a.note ?? b.note,
    results: merged(a.results, b.results),
    rounds: [...rounds.values()],
  };
}
