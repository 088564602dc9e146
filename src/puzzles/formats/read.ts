/** Tells a puzzle's format from its bytes, and hands it to that format's reader. */
import { bytesOf, isBlob } from '../../core/binary.js';
import { checkInteger } from '../../core/checks.js';
import { PuzzleError } from '../../core/errors.js';
import type { Recipe } from '../../core/engine/game.js';
import { quote } from '../../core/json.js';
import { layOut } from '../layout/lay-out.js';
import { GRID_SIZES, type Puzzle } from '../puzzle.js';
import type { Level, Placer } from './assemble.js';
import { decode, fromWindows1252, lineAt } from './encoding.js';
import { isIpuz, readIpuz } from './ipuz/ipuz.js';
import { readJpz } from './jpz/jpz.js';
import { isJson, parseJson } from './json-text.js';
import { readLevelData } from './level-json/level-json.js';
import { checkBytes, checkWordCount } from './limits.js';
import { PUZ_MAGIC, readPuz } from './puz/puz.js';
import { readWordList } from './word-list/word-list.js';
import { isXd } from './xd/sections.js';
import { readXd } from './xd/xd.js';
import { unzip } from './zip.js';

export interface ReadOptions {
  /** Chooses among the layouts of a word list. */
  readonly seed?: string | number | null;
  /** The longest side of a grid that is laid out, from 9 to 50. */
  readonly gridSize?: number | null;
}

/** What people mistake for a puzzle file, by how it begins. */
const STRANGERS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF/, 'a PDF'],
  [/^(‰PNG|ÿØÿ|GIF8)/, 'a picture'],
  [/^(ÐÏ.à|\{\\rtf)/, 'a spreadsheet or a word-processor document. Save it as CSV or as plain text'],
  [/^\s*<ACROSS PUZZLE/, 'Across Lite text. Save it as .puz'],
  [/^(40\d:? )?(Not Found|Forbidden)\s*$/, 'a server’s error message'],
];

function unknown(what: string): PuzzleError {
  return new PuzzleError('unknown-format', `The puzzle is ${what}.`);
}

function checkFamiliar(text: string): void {
  for (const [start, what] of STRANGERS) if (start.test(text)) throw unknown(what);
}

function placerFor(recipe: Recipe): Placer {
  let count = 0;
  return (words) => {
    checkWordCount((count += words.length));
    return layOut(
      words.map((word) => ({ ...word, letters: word.words.flat() })),
      recipe,
    );
  };
}

function readData(data: unknown, recipe: Recipe): Level[] {
  return isIpuz(data) ? [readIpuz(data)] : readLevelData(data, placerFor(recipe));
}

function readText(written: string, recipe: Recipe): Level[] {
  checkFamiliar(written);
  if (written.includes(PUZ_MAGIC) || written.startsWith('PK\x03\x04'))
    throw unknown('a binary file that was read as text. Give its bytes');
  const text = written
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    // A byte order mark, the fence of a Markdown block, and the Ctrl-Z with which old Windows programs end a file.
    // eslint-disable-next-line no-control-regex
    .replace(/\uFEFF|^```\w*$|\x1a$/gm, '');
  const start = text.trimStart();
  if (!start) throw new PuzzleError('empty', 'The puzzle is empty.');
  if (isJson(start)) return readData(parseJson(text), recipe);

  if (/^<[!?a-z]/i.test(start)) {
    if (/<(\w+:)?(rectangular-puzzle|crossword-compiler)/i.test(text)) return [readJpz(text)];
    if (/<(!doctype html|html|head|body|title|script|meta|h1|div|p|br)[\s/>]/i.test(text) && !isXd(text)) {
      const title = /<title>([^<]*)/i.exec(text)?.[1]?.trim();
      throw new PuzzleError(
        'html-page',
        `The puzzle is an HTML page${title ? `, ${quote(title)}` : ''}, and not a puzzle file. Use the address of the file itself.`,
      );
    }
    if (!isXd(text)) throw unknown(`XML, but not a .jpz: it begins ${quote(start.slice(0, 60))}`);
  }
  if (isXd(text)) return [readXd(text)];
  const code = text.search(/[^\P{Cc}\t\n]/u);
  if (code >= 0)
    throw unknown(`not plain text: line ${lineAt(text, code)} has the control code ${quote(text[code])}`);
  return [readWordList(text, recipe.seed, placerFor(recipe))];
}

/** The levels in text, bytes, a `Blob` or parsed JSON. Rejects with a `PuzzleError` that names the cause. */
export async function readPuzzles(input: unknown, recipe: Recipe): Promise<Level[]> {
  if (typeof input === 'string') {
    checkBytes(input.length);
    return readText(input, recipe);
  }
  if (isBlob(input)) checkBytes(input.size);
  const file = bytesOf(isBlob(input) ? await input.arrayBuffer() : input);
  if (!file) return readData(input, recipe);
  checkBytes(file.length);
  const zipped = file[0] === 0x50 && file[1] === 0x4b && file[2]! < 8;
  const bytes = zipped ? await unzip(file) : file;
  const letters = fromWindows1252(bytes);
  const magicAt = letters.indexOf(PUZ_MAGIC);
  if (magicAt >= 0) return [readPuz(bytes, magicAt)];
  checkFamiliar(letters);
  return readText(decode(bytes), recipe);
}

/** Reads one crossword, in a browser or in Node. Rejects with a `PuzzleError` that names the cause. */
export async function readPuzzle(input: string | Uint8Array, options: ReadOptions = {}): Promise<Puzzle> {
  const { seed, gridSize = null } = options;
  const puzzles = await readPuzzles(input, {
    seed: `${seed ?? ''}`,
    gridSize: gridSize === null ? null : checkInteger('gridSize', gridSize, GRID_SIZES),
  });
  if (puzzles.length > 1) {
    throw new PuzzleError(
      'several-levels',
      `The file holds ${puzzles.length} levels, and readPuzzle reads one.`,
    );
  }
  const puzzle = { ...puzzles[0]! };
  delete puzzle.laidOut;
  return puzzle;
}
