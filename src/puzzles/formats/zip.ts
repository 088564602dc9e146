import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { checkBytes, drain } from './limits.js';

interface Member {
  readonly name: string;
  /** Where its record in the central directory starts. Only there are its sizes always given. */
  readonly record: number;
}

const END_SIGNATURE = 0x06054b50;
const RECORD_SIGNATURE = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = [0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0];
/** A browser inflates all that it is handed at once, and this much gives 2 MB at most. */
const SIP_BYTES = 2048;
const UNZIPPED = 'The unzipped puzzle';

function fault(why: string): PuzzleError {
  return new PuzzleError('bad-zip', `The zip file ${why}.`);
}

function membersOf(bytes: Uint8Array, view: DataView): Member[] {
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== END_SIGNATURE) end--;
  const members = [];
  for (let record = view.getUint32(end + 16, true); view.getUint32(record, true) === RECORD_SIGNATURE;) {
    const [name, extra, comment] = [28, 30, 32].map((field) => view.getUint16(record + field, true));
    members.push({
      name: new TextDecoder().decode(bytes.subarray(record + 46, record + 46 + name!)),
      record,
    });
    record += 46 + name! + extra! + comment!;
  }
  return members;
}

function choose(members: readonly Member[]): Member {
  if (members.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype')) {
    throw new PuzzleError(
      'unknown-format',
      'The puzzle is a spreadsheet or a word-processor document. Save it as CSV or as plain text.',
    );
  }
  // Folders, and the hidden files that macOS adds.
  const files = members.filter(({ name }) => !/\/$|(^|\/)\./.test(name));
  const puzzles = files.length > 1 ? files.filter(({ name }) => /\.(xml|jpz|i?puz|xd)$/i.test(name)) : files;
  if (puzzles.length === 1) return puzzles[0]!;
  throw fault(`must hold one puzzle, not ${quote(files.map(({ name }) => name))}`);
}

/** Deflated bytes are dressed as gzip, so that the platform checks their CRC and length too. */
function inflate(packed: Uint8Array, trailer: readonly number[]): Promise<Uint8Array> {
  let at = 0;
  const gzip = new ReadableStream<BufferSource>({
    start: (stream) => stream.enqueue(Uint8Array.from(GZIP_HEADER)),
    pull(stream) {
      if (at < packed.length) return stream.enqueue(new Uint8Array(packed.subarray(at, (at += SIP_BYTES))));
      stream.enqueue(Uint8Array.from(trailer));
      stream.close();
    },
  });
  return drain(gzip.pipeThrough(new DecompressionStream('gzip')), UNZIPPED);
}

/** The one puzzle in a zip file. */
export async function unzip(bytes: Uint8Array): Promise<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const four = (at: number): Uint8Array => bytes.subarray(at, at + 4);
  try {
    const { record } = choose(membersOf(bytes, view));
    const method = short(record + 10);
    if (short(record + 8) & 1) throw fault('is locked with a password');
    if (long(record + 24) === 0xffffffff || (method !== STORED && method !== DEFLATED))
      throw fault('is packed in a way that is not read. Unzip it first');
    checkBytes(long(record + 24), UNZIPPED);
    const header = long(record + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = bytes.subarray(start, start + long(record + 20));
    return method === STORED ? packed : await inflate(packed, [...four(record + 16), ...four(record + 24)]);
  } catch (thrown) {
    // An offset that points outside the file, or bytes that do not inflate.
    throw thrown instanceof PuzzleError ? thrown : fault('is damaged or cut short');
  }
}
