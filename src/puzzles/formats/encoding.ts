import { PuzzleError } from '../../core/errors.js';

/** Windows-1252 from 0x80 to 0x9F, where Node 20's `TextDecoder` gives Latin-1's control codes. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SNIFFED_BYTES = 200;
const LINE_FEED = 0x0a;

export function windowsLetter(code: number): string {
  return WINDOWS_EXTRAS[code - 0x80] ?? String.fromCodePoint(code);
}

/** One character for each byte. */
export function fromWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (c) => windowsLetter(c.charCodeAt(0)));
}

/** `undefined` if the bytes are not in this encoding, or there is no such encoding. */
export function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 shows in the zero half of a space, a digit or a line's end. */
function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0]! + bytes[1]! === 0xff + 0xfe) return bytes[0] === 0xff ? 'utf-16le' : 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zero = start.indexOf(0);
  // Narrow text with a stray zero would decode too, as Chinese. Its line feeds lack their zero halves.
  const wide = start.every((byte, at) => byte !== LINE_FEED || (at % 2 !== zero % 2 && start[at ^ 1] === 0));
  if (!wide || zero === start.lastIndexOf(0)) return undefined;
  return zero % 2 ? 'utf-16le' : 'utf-16be';
}

function fromSingleBytes(bytes: Uint8Array): string | undefined {
  const text = fromWindows1252(bytes);
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf|iso-8859-1\b|windows-1252)([\w-]+)/i.exec(text);
  if (declared) return decodeAs(declared[1]!, bytes);
  // Excel on a Mac may write Mac OS Roman, whose é, ’, à, á and ü come out as these.
  if (/[a-z][ŽÕˆ‡Ÿ]/.test(text)) return decodeAs('macintosh', bytes);
  // Damaged UTF-8, or another alphabet's code page, where whole words come out as accented letters.
  return /^ï»¿|â€|Ã[\xa0-\xbf]|[À-ÿ]{5}/.test(text) ? undefined : text;
}

/** A text file in UTF-8, UTF-16 or Windows-1252, or in the encoding that its XML declares. */
export function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  const text = wide ? decodeAs(wide, bytes) : (decodeAs('utf-8', bytes) ?? fromSingleBytes(bytes));
  if (text !== undefined) return text;
  throw new PuzzleError(
    'bad-encoding',
    'The puzzle is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.',
  );
}

/** The line, counted from 1, that holds this index. */
export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
