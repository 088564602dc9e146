/** Across Lite's binary format. */
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { PuzzleError } from '../../../core/errors.js';
import { quote } from '../../../core/json.js';
import type { Puzzle } from '../../puzzle.js';
import { cluedPuzzle } from '../clued-grid.js';
import type { ReadContext } from '../context.js';
import { AS_CONTEST, cellName, checkSides, drawGrid, lightsOf, noSolution } from '../grid.js';
import { htmlReaderFor, type HtmlReader } from '../markup.js';
import { unstyled, type Styled } from '../styled.js';
import { replaced } from '../values.js';
import { GARBLED } from '../words.js';

/** Offsets in the header, which starts with a checksum and the magic. */
const AT = { magic: 2, version: 0x18, width: 0x2c, height: 0x2d, clues: 0x2e, lock: 0x32, solution: 0x34 };
const LOCK_NO_SOLUTION = 2;
/** The other bits of GEXT tell how a solver got on. */
const CIRCLED = 0x80;
const SECTION_HEADER_BYTES = 8;
const [WINDOWS, UTF8] = [new TextDecoder('windows-1252'), new TextDecoder('utf-8')];

function damaged(why: string): PuzzleError {
  return new PuzzleError('bad-puz', `The .puz file is damaged: ${why}.`);
}

function shortAt(bytes: Uint8Array, at: number): number {
  return bytes[at]! | (bytes[at + 1]! << 8);
}

function checksum(parts: readonly Uint8Array[]): number {
  let sum = 0;
  for (const part of parts) for (const byte of part) sum = (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff;
  return sum;
}

function decodeString(bytes: Uint8Array, version: number): string {
  const text = replaced((version >= 2 ? UTF8 : WINDOWS).decode(bytes), /\0/, '');
  if (!text.includes('\uFFFD') && (version >= 2 || !GARBLED.test(text)))
    return replaced(text, /\r\n?/, '\n').trim();
  throw new PuzzleError(
    'bad-encoding',
    version >= 2
      ? `A .puz file of version 2 is in UTF-8, and its text ${quote(text)} is not. Save it again from its editor.`
      : `A .puz file of version 1 cannot hold UTF-8, which garbles ${quote(text)}. Save it as version 2, or as .ipuz.`,
  );
}

/** The format has plain text, but setters put HTML in it. Either way, its own line breaks count. */
function styledText(text: string, fromHtml: HtmlReader): Styled {
  if (!/[<&]/.test(text)) return unstyled(text);
  const marked = fromHtml(replaced(text, /\n/, '<br>'));
  const bare = (each: string): string => replaced(each, /\s+/, '');
  return bare(marked.text) === bare(text) ? unstyled(text) : marked;
}

/** The extra sections by name, and whether their checksums hold. Bytes that begin no section are padding. */
function readSections(bytes: Uint8Array): [sections: Map<string, Uint8Array>, sound: boolean] {
  const sections = new Map<string, Uint8Array>();
  let [at, sound] = [0, true];
  while (at < bytes.length) {
    const name =
      bytes[at]! >= 65 && bytes[at]! <= 90 ? String.fromCharCode(...bytes.subarray(at, at + 4)) : '';
    if (!/^[A-Z]+$/.test(name)) {
      at++;
      continue;
    }
    const start = at + SECTION_HEADER_BYTES;
    const end = start + shortAt(bytes, at + 4);
    if (end > bytes.length) {
      if (['GRBS', 'RTBL', 'GEXT'].some((needed) => needed.startsWith(name)))
        throw damaged(`it ends inside ${name}`);
      break;
    }
    sections.set(name, bytes.subarray(start, end));
    sound &&= checksum([sections.get(name)!]) === shortAt(bytes, at + 6);
    at = end + 1;
  }
  return [sections, sound];
}

/** `magicAt` is where the magic was found, since a download may have put bytes before the header. */
export async function readPuz(file: Uint8Array, magicAt: number, context: ReadContext): Promise<Puzzle> {
  const { contest, warn } = context;
  const bytes = file.subarray(magicAt - AT.magic);
  if (magicAt < AT.magic || bytes.length < AT.solution) throw damaged('its header is cut short');
  const lock = shortAt(bytes, AT.lock);
  if (lock && !contest) {
    if (lock === LOCK_NO_SOLUTION) throw noSolution();
    throw new PuzzleError(
      'scrambled',
      `The .puz file’s solution is scrambled. Unlock it with its key, and save it again. ${AS_CONTEST}`,
    );
  }
  const [width, height] = checkSides(bytes[AT.width], bytes[AT.height]);
  const version = parseFloat(WINDOWS.decode(bytes.subarray(AT.version, AT.version + 3)));
  const count = shortAt(bytes, AT.clues);

  const stringsAt = AT.solution + 2 * width * height;
  let at = stringsAt;
  /** Each with its NUL: the title, author, copyright, clues and notes. */
  const strings = Array.from({ length: count + 4 }, (_, index) => {
    const end = bytes.indexOf(0, at) + 1;
    if (!end && index < count + 3) throw damaged('it ends before its last clue');
    return bytes.subarray(at, (at = end || bytes.length));
  });
  const [sections, sound] = readSections(bytes.subarray(at));
  const summed = strings.map((string, index) => {
    if (index > 2 && index < count + 3) return string.subarray(0, -1);
    return string.length > 1 && (index < 3 || version >= 1.3) ? string : new Uint8Array();
  });
  const intact = sound && checksum([bytes.subarray(AT.width, stringsAt), ...summed]) === shortAt(bytes, 0);

  const table = decodeString(sections.get('RTBL') ?? new Uint8Array(), version).matchAll(
    /(\d{1,3}):([^;]*)/g,
  );
  const rebuses = new Map([...table].map(([, key, answer]) => [Number(key) + 1, answer!]));
  const solution = WINDOWS.decode(bytes.subarray(AT.solution, stringsAt));
  const grid = drawGrid(width, height, context, (place) => {
    const index = place.row * width + place.col;
    // A diagramless puzzle's blocks are colons.
    if ('.:'.includes(solution[index]!)) return null;
    const circle = ((sections.get('GEXT')?.[index] ?? 0) & CIRCLED) > 0;
    if (lock) return { answer: '', circle };
    const key = sections.get('GRBS')?.[index];
    const rebus = key ? rebuses.get(key) : '';
    if (rebus === undefined)
      warn(`The rebus at ${cellName(place)} is not in its table, so it is one letter.`);
    // "[78]" is a picture from the Webdings font, and the grid has the letter that is typed for it.
    const answer = rebus?.replace(/^\[(\d+|.)\]$/, '') || solution[index]!;
    return { answer, circle };
  });

  const lights = lightsOf(grid);
  if (count > 0 && count !== lights.length) throw damaged(`it has ${count} clues for ${lights.length} words`);
  const texts = strings.map((each) => decodeString(each, version));
  const fromHtml = await htmlReaderFor(texts.join());
  const [title, author, copyright, ...clues] = texts.map((text) => styledText(text, fromHtml));
  const puzzle = cluedPuzzle(
    { title, author, copyright, notes: [clues.pop()] },
    grid,
    clues.map((clue, index) => ({ ...lights[index]!, clue })),
    context,
  );
  if (!intact) warn('The .puz file’s checksum is wrong, so it may have been damaged.');
  return puzzle;
}
