/** A publisher's series: an index of dated files. */
import { isDate } from '../../core/dailies/dates.js';
import { scheduleOf, type Schedule } from '../../core/dailies/schedule.js';
import { today } from '../../core/dailies/today.js';
import { attempt, messageOf, PuzzleError } from '../../core/errors.js';
import { isRecord, quote } from '../../core/json.js';
import { checkDecoded, decode } from '../../puzzles/formats/encoding.js';
import { loaded } from '../../puzzles/formats/loaded.js';
import { download, fileName, type Download } from './download.js';
import { guessReader, type Sent } from './head-start.js';

export interface Issue {
  readonly src: string;
  readonly title?: string;
}

const refusal = (why: string): PuzzleError => new PuzzleError('bad-series', `The series’ index ${why}`);

async function parse(bytes: Uint8Array): Promise<unknown> {
  const text = decode(bytes);
  const inIndex = (thrown: unknown): PuzzleError => refusal(messageOf(thrown).replace(/^The puzzle /, ''));
  try {
    checkDecoded(text);
  } catch (thrown) {
    throw inIndex(thrown);
  }
  // Ten years of entries are read at once by the browser's own parser. The other takes comments, and names a faulty line.
  const plain: unknown = attempt(() => JSON.parse(text));
  if (plain !== undefined) return plain;
  const { parseJson } = await loaded(import('../../puzzles/formats/json-text.js'));
  try {
    return parseJson(text);
  } catch (thrown) {
    throw inIndex(thrown);
  }
}

/** The issues by date. They may stand in any order. */
export async function readIndex(bytes: Uint8Array): Promise<Map<string, Issue>> {
  const entries = await parse(bytes);
  if (!Array.isArray(entries)) throw refusal(`must be a list of {date, src}, not ${quote(entries)}.`);
  if (entries.length === 0) throw refusal('lists no puzzle.');
  const issues = new Map<string, Issue>();
  entries.forEach((entry: unknown, index) => {
    const { date, src, title } = isRecord(entry) ? entry : ({} as Record<string, unknown>);
    const refuse = (why: string): never => {
      const known = [date, src].find((each) => typeof each === 'string' && each.trim());
      throw refusal(`is faulty at entry ${index + 1}${known ? ` (${quote(known)})` : ''}: ${why}.`);
    };
    if (!isRecord(entry)) return refuse(`it must be an object with a date and a src, not ${quote(entry)}`);
    if (date === undefined || src === undefined)
      return refuse(`it has no ${date === undefined ? '"date"' : '"src"'}`);
    const day = typeof date === 'string' ? date.trim().replaceAll('/', '-') : date;
    if (!isDate(day)) return refuse(`its date must be a real one, written as YYYY-MM-DD, not ${quote(date)}`);
    if (typeof src !== 'string' || !src.trim())
      return refuse(`its src must be an address, not ${quote(src)}`);
    if (typeof (title ?? '') === 'object') return refuse(`its title must be text, not ${quote(title)}`);
    if (issues.has(day)) return refuse(`entry ${[...issues.keys()].indexOf(day) + 1} has the same date`);
    issues.set(day, { src: src.trim(), title: `${title ?? ''}`.trim() || undefined });
  });
  return issues;
}

/** What this page has fetched, so that the calendar still leads back to it when the network is gone. */
const fetched = new Map<string, Download>();

async function downloadOrRecall(...[src, base, ...rest]: Parameters<typeof download>): Promise<Download> {
  try {
    return fetched.set(base + src, await download(src, base, ...rest)).get(base + src)!;
  } catch (thrown) {
    if ((thrown as PuzzleError | undefined)?.code !== 'network' || !fetched.has(base + src)) throw thrown;
    return fetched.get(base + src)!;
  }
}

/** The file of the issue that `follow` chooses, and how it is read. No other file is asked for. */
export async function issueFor(
  series: string,
  base: string,
  follow: (schedule: Schedule) => string | undefined,
  signal: AbortSignal,
  sent?: Sent,
): Promise<{ file: Download; recipe: { seed: string; daily: false; title?: string } }> {
  const { bytes, address } = await downloadOrRecall(series, base, signal, 'index', sent);
  const issues = await readIndex(bytes);
  const schedule = scheduleOf([...issues.keys()].sort());
  const name = fileName(new URL(series, base));
  const date = follow({ ...schedule, name, titleOf: (each) => issues.get(each)?.title });
  if (!date) throw new PuzzleError('no-issue', `The first puzzle comes on ${schedule.after(today())}.`);
  const { src, title } = issues.get(date)!;
  guessReader(src);
  const file = await downloadOrRecall(attempt(() => new URL(src, address).href) ?? src, address, signal);
  // An issue that is a list of words is played whole.
  return { file, recipe: { seed: date, daily: false, title } };
}
