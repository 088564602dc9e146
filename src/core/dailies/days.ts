/** What the records of a daily say of each day. */
import type { Game, GameTypes } from '../engine/game.js';
import type { Levels } from '../engine/levels.js';
import { bestOf, type Best } from '../engine/results.js';
import { attempt } from '../errors.js';
import type { ProgressRecord, StoredRound } from '../storage/record.js';
import { betterNote, readNote, type Note } from './note.js';

export interface Day {
  /** As YYYY-MM-DD. */
  readonly date: string;
  /** When it was last worked on or chosen, in minutes since 1970. */
  readonly at: number;
  readonly played: boolean;
  /** There is work to come back to. */
  readonly unfinished: boolean;
  /** `null` until it is solved. */
  readonly best: Best | null;
  readonly note?: Note;
  /** Its file was at fault when the player came for it. */
  readonly missing?: boolean;
}

export type Days = ReadonlyMap<string, Day>;

/** Version 1 of storage kept no note. It had no way to an earlier day either, so its wins came on the day. */
function inferredNote(game: Game<GameTypes>, { at, rounds }: ProgressRecord): Note | undefined {
  const won = at === 0 && rounds.find(({ rewarded }) => rewarded);
  if (!won) return undefined;
  const { moves, hints, milliseconds } = won;
  const revealed = game.gaveUp !== undefined && hints > 0 && moves === 0;
  return {
    begunInTime: true,
    hints,
    revealed,
    source: 0,
    win: { moves, milliseconds, zone: 0, link: +!revealed },
  };
}

export function noteIn(game: Game<GameTypes>, record: ProgressRecord): Note | undefined {
  return attempt(() => readNote(record.note)) ?? inferredNote(game, record);
}

/** `first` is the level that a day starts on. Any below it, such as free play, is no work on that day's puzzle. */
export function dayIn(
  game: Game<GameTypes>,
  record: ProgressRecord,
  date: string,
  first: number,
  ended: Levels<GameTypes>['ended'],
): Day {
  const note = noteIn(game, record);
  const bests = [...record.results].filter(([level]) => level >= first).map(([, best]) => best);
  // Winning any level but the last reaches another.
  const best = (note?.win ? bests.findLast(Boolean) : bests.at(-1)) ?? null;
  // A round from a save counts as begun even if it is untouched, but real work leaves a note.
  const begun = record.rounds.filter(
    ({ level, begun, moves, hints }) =>
      begun && level >= first && (note ?? (record.at === 0 || moves + hints > 0)),
  );
  const isOpen = ({ rewarded, body }: StoredRound): boolean =>
    !(ended?.(body.work ?? body.position ?? {}) ?? (rewarded || Boolean(bests.at(-1))));
  const betweenLevels = Boolean(note) && !best && bests.some(Boolean);
  const unfinished = betweenLevels || begun.some(isOpen);
  return { date, at: record.at, played: Boolean(note ?? best) || begun.length > 0, unfinished, best, note };
}

/** One day from two of its records, as when the owner has replaced its puzzle. */
export function mergedDay(a: Day, b: Day): Day {
  return {
    ...(b.at > a.at ? b : a),
    played: a.played || b.played,
    best: bestOf(a.best, b.best),
    note: betterNote(a.note, b.note),
    missing: a.missing || b.missing,
  };
}
