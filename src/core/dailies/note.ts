/** What a day's record holds for the statistics. It outlasts Reset, and is fixed at the day's first win. */
import { checkInteger, checkList, COUNT } from '../checks.js';

export interface FirstWin {
  readonly moves: number;
  readonly milliseconds: number;
  /** The visitor's time zone, in minutes behind UTC. */
  readonly zone: number;
  /** How many days back lies the puzzle whose streak this continues; 0 if this one is no part of a streak. */
  readonly link: number;
}

export interface Note {
  /** The first move was made while this was the newest puzzle. */
  readonly begunInTime: boolean;
  /** In all attempts up to the first win. */
  readonly hints: number;
  readonly revealed: boolean;
  /** The `source` of the levels, or 0. */
  readonly source: number;
  readonly win?: FirstWin;
}

const ZONES = { min: -24 * 60, max: 24 * 60 };
const LINKS = { min: 0, max: 100 * 366 };

export function writeNote({ begunInTime, hints, revealed, source, win }: Note): number[] {
  return [
    +begunInTime,
    hints,
    +revealed,
    source,
    ...(win ? [win.moves, win.milliseconds, win.zone, win.link] : []),
  ];
}

export function readNote(saved: unknown): Note {
  const [begunInTime, hints, revealed, source, moves, milliseconds, zone, link] = checkList(
    "a day's note",
    saved,
  );
  return {
    begunInTime: Boolean(begunInTime),
    hints: checkInteger("a day's hints", hints, COUNT),
    revealed: Boolean(revealed),
    source: checkInteger("a day's source", source, COUNT),
    win:
      moves === undefined
        ? undefined
        : {
            moves: checkInteger("a day's moves", moves, COUNT),
            milliseconds: checkInteger("a day's time", milliseconds, COUNT),
            zone: checkInteger("a day's time zone", zone, ZONES),
            link: checkInteger("a day's link", link, LINKS),
          },
  };
}

const worthOf = ({ win, hints }: Note): number => (win ? (win.link ? 3 : 2) : Math.min(hints, 1));

/** Of two notes on one day, as from two devices, the one that would be the greater loss; the first if they are alike. */
export function betterNote(a: Note | undefined, b: Note | undefined): Note | undefined {
  return a && (!b || worthOf(a) >= worthOf(b)) ? a : b;
}
