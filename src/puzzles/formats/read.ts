/** Tells a puzzle's format from its bytes, and only then loads that format's reader. */
import { bytesOf, isBlob } from '../binary.js';
import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import type { ReadContext } from './context.js';
import { checkDecoded, decode, lineAt, startOf } from './encoding.js';
import { guardianIn, isIpuz, isJpz, isJson, isMarkup, isXd, isZip, PUZ_MAGIC, puzMagicIn } from './kinds.js';
import { isList, type Level } from './level.js';
import { checkBytes, checkWordCount } from './limits.js';
import { loaded } from './loaded.js';
import { checkNotExolve, checkStart, strangeMarkup, unknown } from './strangers.js';
import { replaced } from './values.js';

/** A byte order mark, the fence of a Markdown block, and the Ctrl-Z with which old Windows programs end a file. */
// eslint-disable-next-line no-control-regex
const WRAPPING = /\uFEFF|^```\w*$|\x1a$/m;

async function readData(data: unknown, context: ReadContext): Promise<Level[]> {
  if (isIpuz(data)) return [await (await loaded(import('./ipuz/ipuz.js'))).readIpuz(data, context)];
  const guardian = guardianIn(data);
  if (guardian)
    return [await (await loaded(import('./guardian/guardian.js'))).readGuardian(guardian, context)];
  const levels = await (await loaded(import('./level-json/level-json.js'))).readLevels(data, context);
  checkWordCount(
    levels.filter(isList).flatMap(({ words }) => words).length,
    context.daily && levels.length === 1,
  );
  return levels;
}

/** Any format that is text, but for JSON. */
async function readLines(text: string, context: ReadContext): Promise<Level> {
  if (isJpz(text)) return (await loaded(import('./jpz/jpz.js'))).readJpz(text, context);
  checkNotExolve(text);
  if (isXd(text)) return (await loaded(import('./xd/xd.js'))).readXd(text, context);
  if (isMarkup(text)) throw strangeMarkup(text);
  const code = text.search(/[^\P{Cc}\t\n]/u);
  if (code >= 0)
    throw unknown(`not plain text: line ${lineAt(text, code)} has the control code ${quote(text[code])}`);
  return (
    context.readList?.(text) ?? (await loaded(import('./word-list/word-list.js'))).readWordList(text, context)
  );
}

async function readText(written: string, context: ReadContext): Promise<Level[]> {
  if (written.includes(PUZ_MAGIC) || written.startsWith('PK\x03\x04'))
    throw unknown('a binary file that was read as text. Give its bytes');
  checkStart(written);
  const text = replaced(replaced(written, /\r\n?/, '\n'), WRAPPING, '');
  checkDecoded(text);
  const start = text.trimStart();
  if (!start) throw new PuzzleError('empty', 'The puzzle is empty.');
  if (isJson(start)) return readData((await loaded(import('./json-text.js'))).parseJson(text), context);
  return [await readLines(replaced(text, /[\v\f\x85\u2028\u2029]/, '\n'), context)];
}

async function readBytes(file: Uint8Array, context: ReadContext): Promise<Level[]> {
  checkBytes(file.length);
  const bytes = isZip(file) ? (await loaded(import('./zip.js'))).unzip(file) : file;
  const magicAt = puzMagicIn(bytes);
  if (magicAt >= 0) return [await (await loaded(import('./puz/puz.js'))).readPuz(bytes, magicAt, context)];
  checkStart(startOf(bytes));
  return readText(decode(bytes), context);
}

/** The levels in text, bytes, a `Blob` or parsed JSON. Rejects with a `PuzzleError` that names the cause. */
export async function readPuzzles(input: unknown, context: ReadContext): Promise<Level[]> {
  if (typeof input === 'string') {
    checkBytes(input.length);
    return readText(input, context);
  }
  if (isBlob(input)) checkBytes(input.size);
  const file = bytesOf(isBlob(input) ? await input.arrayBuffer() : input);
  return file ? readBytes(file, context) : readData(input, context);
}
