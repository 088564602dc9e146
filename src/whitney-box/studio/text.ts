/** A composition as text that is safe in an address or an attribute. docs/whitney-box.md gives the format. */
import { PuzzleError, type ErrorCode } from '../../core/errors.js';
import { hash } from '../../core/random.js';
import { SPHERES, TURNS } from '../rules/rules.js';
import { TUNINGS } from '../rules/tuning.js';
import { LONGEST_TICKS, MOST_STEPS, STEPS_A_TURN, type Composition, type Mark } from './composition.js';
import { LINK_MARK, recordingIn } from './link.js';

const VERSION = 1;
export const LONGEST_TEXT = 32_000;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit holds five bits of a number, lowest first, and is raised by this much if more follow. */
const MORE = 32;
const CHECK_LENGTH = 5;

function digitsOf(number: number): string {
  return number < MORE
    ? DIGITS[number]!
    : DIGITS[MORE + (number % MORE)]! + digitsOf(Math.floor(number / MORE));
}

function numbersIn(digits: string): number[] {
  const numbers: number[] = [];
  let [number, scale] = [0, 1];
  for (const letter of digits) {
    const digit = DIGITS.indexOf(letter);
    number += (digit % MORE) * scale;
    scale *= MORE;
    if (digit >= MORE) continue;
    numbers.push(number);
    [number, scale] = [0, 1];
  }
  return numbers;
}

const unsigned = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);
const signed = (number: number): number => (number % 2 === 1 ? -(number + 1) / 2 : number / 2);

/** Letters and figures only, as programs that find links in text leave out a last hyphen. */
function checkOf(text: string): string {
  return hash(text).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

export function writeComposition({ spheres, tuning, path }: Composition): string {
  const moves = path
    .slice(1)
    .flatMap(([tick, step], index) => [tick - path[index]![0], unsigned(step - path[index]![1])]);
  const numbers = [spheres, TUNINGS.indexOf(tuning), unsigned(path[0]![1]), ...moves];
  const text = `wb${VERSION}-${numbers.map(digitsOf).join('')}`;
  return text + checkOf(text);
}

/** A link to this page that carries a recording. There is none for a page that routes by its fragment, or is not on the web. */
export function linkTo(text: string, URL: string): string | null {
  return /^https?:/.test(URL) && !/#[/!]/.test(URL) ? URL.split('#')[0] + LINK_MARK + text : null;
}

/** Throws a `PuzzleError` that says whether the text is no recording, too long, too new or damaged. */
export function readComposition(given: string): Composition {
  const refuse = (code: ErrorCode, why: string): never => {
    throw new PuzzleError(code, `This recording ${why}.`);
  };
  const damaged = (why: string): never => refuse('bad-recording', `is damaged: ${why}`);
  const tooLong = (why: string): never => refuse('recording-too-long', `is too long: ${why}`);

  // An owner may paste a whole link, and mail programs fold long lines.
  const text = (recordingIn(given) ?? given).replace(/\s/g, '');
  if (text.length > LONGEST_TEXT)
    tooLong(`it has ${text.length} characters, and ${LONGEST_TEXT} is the most`);
  const [start, version] = /^wb([1-9]\d{0,3})-/.exec(text) ?? damaged(`it should begin "wb${VERSION}-"`);
  if (Number(version) > VERSION)
    refuse('newer-recording', `is from a newer version: it has format ${version}, and this reads ${VERSION}`);
  const body = text.slice(0, -CHECK_LENGTH);
  if (/[^\w-]/.test(body) || text !== body + checkOf(body))
    damaged('part of it is missing or has been changed');

  const [spheres = 0, scale = -1, first = 0, ...moves] = numbersIn(body.slice(start.length));
  const tuning = TUNINGS[scale] ?? damaged('its tuning is unknown');
  if (!(spheres >= SPHERES.min && spheres <= SPHERES.max)) damaged(`it has ${spheres} spheres`);
  if (!(first < TURNS.max * STEPS_A_TURN)) damaged('it starts too far round');
  if (moves.length === 0 || moves.length % 2 === 1) damaged('its movements are incomplete');

  const path: Mark[] = [[0, signed(first)]];
  let travel = 0;
  for (let index = 0; index < moves.length; index += 2) {
    const [[tick, step], by] = [path.at(-1)!, signed(moves[index + 1]!)];
    path.push([tick + moves[index]!, step + by]);
    travel += Math.abs(by);
  }
  if (!(path.at(-1)![0] <= LONGEST_TICKS)) tooLong('it lasts over five minutes');
  if (!(travel <= MOST_STEPS)) tooLong(`it makes over ${MOST_STEPS / STEPS_A_TURN} turns`);
  return { spheres, tuning, path };
}
