import type { Days } from './days.js';

export interface Statistics {
  readonly played: number;
  readonly solved: number;
  /** The least and the median of the first wins, less those that were revealed; `null` while there is none. */
  readonly best: number | null;
  readonly usual: number | null;
}

export function statisticsOf(days: Days, measure: 'moves' | 'milliseconds'): Statistics {
  const all = [...days.values()];
  const figures = all
    .flatMap(({ note }) => (note?.win && !note.revealed ? note.win[measure] : []))
    .sort((a, b) => a - b);
  const middle = (figures.length - 1) / 2;
  return {
    played: all.filter(({ played }) => played).length,
    solved: all.filter(({ best }) => best).length,
    best: figures[0] ?? null,
    usual: figures.length > 0 ? (figures[Math.floor(middle)]! + figures[Math.ceil(middle)]!) / 2 : null,
  };
}
