import { PuzzleError } from '../../core/errors.js';

/** Of a file, and again once it is unzipped. */
const MAX_BYTES = 5_000_000;
export const MAX_CLUE_LENGTH = 2000;
/** In all the levels of a file. */
const MAX_LISTED_WORDS = 200;
/** In the one list of a daily. */
const MAX_DAILY_WORDS = 5000;
/** Each may fill a whole grid from a few bytes. */
export const MAX_LEVELS = 1000;
/** Of JSON's brackets and of XML's elements. */
const MAX_DEPTH = 64;
/** Each of these takes a few bytes to write, and a few hundred to hold once it is parsed. */
export const MAX_JSON_VALUES = 500_000;
const MAX_PARTS = 200_000;
export const MAX_ZIPPED_FILES = 1000;

/** `what` begins the message, and `limit` has its unit. */
export function tooLarge(what: string, limit: string): PuzzleError {
  return new PuzzleError('too-large', `${what} is over the limit of ${limit}.`);
}

export function checkBytes(count: number, what = 'The puzzle'): void {
  if (count > MAX_BYTES) throw tooLarge(what, `${MAX_BYTES / 1e6} MB`);
}

export function checkClue(clue: string, name: string): string {
  if (clue.length > MAX_CLUE_LENGTH) throw tooLarge(`The clue for ${name}`, `${MAX_CLUE_LENGTH} characters`);
  return clue;
}

export function mostWords(daily?: boolean): number {
  return daily ? MAX_DAILY_WORDS : MAX_LISTED_WORDS;
}

/** `room` is what those words may take up, where that is the limit passed. */
export function tooManyWords(daily?: boolean, room?: string): PuzzleError {
  const dealt = `${MAX_DAILY_WORDS.toLocaleString('en')} words`;
  const within = room ? `, in ${room}` : '';
  return tooLarge(
    'The list',
    daily
      ? `${dealt} for a daily${within}`
      : `${MAX_LISTED_WORDS} words to lay out${within}. With seed="daily", a file of one list may have ${dealt}, and a few are dealt each day`,
  );
}

export function checkWordCount(count: number, daily?: boolean): void {
  if (count > mostWords(daily)) throw tooManyWords(daily);
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw tooLarge('The puzzle', `${MAX_DEPTH} levels of nesting`);
}

/** Of the small things that text is marked up with, named by `unit`. */
export function checkParts(count: number, unit: string): void {
  if (count > MAX_PARTS) throw tooLarge('The puzzle', `${MAX_PARTS} ${unit}`);
}

/** All of a stream's bytes. It is given up as soon as it passes the limit. */
export async function drain(
  stream: ReadableStream<Uint8Array>,
  what: string,
  arrived?: () => void,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let count = 0;
  try {
    for (let read; !(read = await reader.read()).done; chunks.push(read.value)) {
      checkBytes((count += read.value.length), what);
      arrived?.();
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return joined(chunks);
}

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((count, { length }) => count + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
