import { bytesOf } from '../../core/binary.js';
import { messageOf, PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import type { Puzzle } from '../puzzle.js';
import { readLevelData } from './level-json.js';

const MAX_BYTES = 5_000_000;

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new PuzzleError('too-large', `The puzzle is over the limit of ${MAX_BYTES / 1e6} MB.`);
}

/** UTF-8, or UTF-16 as Windows saves it. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xff || (first && second === 0)
      ? 'utf-16le'
      : first === 0xfe || first === 0
        ? 'utf-16be'
        : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new PuzzleError(
      'bad-encoding',
      `The puzzle is not ${encoding.toUpperCase()} text. Save it as UTF-8.`,
    );
  }
}

function parse(text: string): unknown {
  // A byte order mark counts as white space here.
  const trimmed = text.trim();
  if (trimmed === '') throw new PuzzleError('empty', 'The puzzle is empty.');
  if (!/^[[{]/.test(trimmed)) {
    throw new PuzzleError(
      'unknown-format',
      `The puzzle is not level JSON: it begins ${quote(trimmed.slice(0, 30))}.`,
    );
  }
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (thrown) {
    throw new PuzzleError(
      'bad-json',
      `The puzzle is not valid JSON: ${messageOf(thrown).replace(/\s+/g, ' ')}`,
    );
  }
}

/** The levels in text, bytes or level data. Throws a `PuzzleError` that names the cause. */
export function readPuzzles(input: unknown): Puzzle[] {
  const source = typeof input === 'string' ? input : bytesOf(input);
  if (source === null) return readLevelData(input);
  checkSize(source.length);
  return readLevelData(parse(typeof source === 'string' ? source : decode(source)));
}

export async function readBlob(blob: Blob): Promise<Puzzle[]> {
  checkSize(blob.size);
  return readPuzzles(await blob.arrayBuffer());
}

/** Reads one crossword, in a browser or in Node. Rejects with a `PuzzleError` that names the cause. */
export async function readPuzzle(input: string | Uint8Array): Promise<Puzzle> {
  const puzzles = readPuzzles(input);
  if (puzzles.length > 1) {
    throw new PuzzleError(
      'several-levels',
      `The file holds ${puzzles.length} levels, and readPuzzle reads one.`,
    );
  }
  return puzzles[0]!;
}
