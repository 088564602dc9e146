/** A copy of a day's words, kept beside the work on them, since the owner may take any of them out of the list. */
import { checkInteger, checkList, checkRecord, checkText, COUNT } from '../../core/checks.js';
import { writeRecord, type StoredRound } from '../../core/storage/record.js';
import type { Slot } from '../../core/storage/slot.js';
import { isSafe } from '../../puzzles/formats/pictures.js';
import type { Word } from '../../puzzles/formats/words.js';
import { answerAt, type Puzzle } from '../../puzzles/puzzle.js';
import { creepyCrossword } from '../game.js';
import type { Work } from './work.js';

export interface KeptHand {
  /** In step with the work's own `words`. */
  readonly words: readonly Word[];
  /** Hashes of some other answers of the list, by which it is known when the day's own have left it. */
  readonly witnesses: readonly number[];
}

export function writeHand(puzzle: Puzzle, witnesses: readonly number[]): object {
  const words = puzzle.entries.map(({ cells, enumeration, clue, explanation = '', picture }) => {
    const answer = cells.map((place) => answerAt(puzzle, place)).join(' ');
    // A picture that is its own address could fill the storage, so its description stands in.
    if (picture && !/^data:/i.test(picture.src))
      return [answer, enumeration, clue, explanation, picture.src, picture.alt];
    return [answer, enumeration, clue || (picture?.alt ?? ''), ...(explanation ? [explanation] : [])];
  });
  return { words, witnesses };
}

function readWord(saved: unknown): Word {
  const texts = checkList('a word', saved).map((text) => checkText('a word', text));
  const [answer = '', enumeration = '', clue = '', explanation, src, alt = ''] = texts;
  const picture = src && isSafe({ src, alt }) ? { src, alt } : undefined;
  const written = answer.replaceAll(' ', '');
  return { name: written, written, words: [answer.split(' ')], enumeration, clue, explanation, picture };
}

/** Throws on one that is damaged. */
export function readHand({ hand = { words: [], witnesses: [] } }: Work): KeptHand {
  const { words, witnesses } = checkRecord('hand', hand);
  return {
    words: checkList('words', words).map(readWord),
    witnesses: checkList('witnesses', witnesses).map((answer) => checkInteger('a witness', answer, COUNT)),
  };
}

function withoutSolvedHand(round: StoredRound): StoredRound {
  const work = round.body.work as Work | undefined;
  return work?.hand && !work.checks ? { ...round, body: { work: { ...work, hand: undefined } } } : round;
}

/** Takes the copies out of earlier days that are solved, as they are over half of what a day stores. */
export function dropSolvedHands(slot: Slot): void {
  for (const { key, day } of slot.neighbours) {
    const record =
      day < slot.day && slot.store.get(key)?.includes('"hand":') && slot.recordAt(creepyCrossword, key);
    if (!record) continue;
    const rounds = record.rounds.map(withoutSolvedHand);
    if (rounds.some((round, index) => round !== record.rounds[index]))
      slot.store.set(key, writeRecord({ ...record, rounds }));
  }
}
