/** A composition as text that is safe in an address or an attribute. docs/architecture.md gives the formats. */
import { PuzzleError, type ErrorCode } from '../../core/errors.js';
import { upTo } from '../../core/numbers.js';
import { hash } from '../../core/random.js';
import { pinsOf, rings } from '../rules/pins.js';
import { SPHERES, TURNS } from '../rules/rules.js';
import { PENTATONICS, TUNINGS } from '../rules/tuning.js';
import { INSTRUMENTS, type Voicing } from '../rules/voicing.js';
import {
  LONGEST_TICKS,
  MOST_STEPS,
  STEPS_A_TURN,
  type Composition,
  type Mark,
  type Passage,
} from './composition.js';
import { recordingIn } from './address.js';
import { BITS, digitsOf, numbersIn, signed, unsigned } from './digits.js';

const VERSION = 2;
export const LONGEST_TEXT = 32_000;
const CHECK_LENGTH = 5;
/** A voicing's flags. */
const [REVERSED, PINNED] = [1, 2];

/** Letters and figures only, as programs that find links in text leave out a last hyphen. */
function checkOf(text: string): string {
  return hash(text).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

function writeVoicing({ instrument, tuning, reverse, pins }: Voicing, spheres: number): number[] {
  const silent = upTo(spheres).map((index) => Number(!rings(pins, index + 1)));
  const groups = upTo(silent.includes(1) ? Math.ceil(spheres / BITS) : 0).map((group) =>
    silent.slice(BITS * group, BITS * (group + 1)).reduce((sum, bit, place) => sum + (bit << place), 0),
  );
  const flags = (reverse ? REVERSED : 0) + (groups.length > 0 ? PINNED : 0);
  return [TUNINGS.indexOf(tuning), INSTRUMENTS.indexOf(instrument), flags, ...groups];
}

function writeMoves(path: readonly Mark[]): number[] {
  return path
    .slice(1)
    .flatMap(([tick, step], index) => [tick - path[index]![0], unsigned(step - path[index]![1])]);
}

/** In the first format where that can hold it, so that a page with an earlier release plays it too. */
export function writeComposition({ spheres, passages }: Composition): string {
  const { voicing, path } = passages[0]!;
  const [scale, instrument, flags] = writeVoicing(voicing, spheres);
  const start = unsigned(path[0]![1]);
  const isPlain = passages.length === 1 && scale! < PENTATONICS.length && !instrument && !flags;
  const numbers = isPlain
    ? [scale!, start, ...writeMoves(path)]
    : [
        start,
        ...passages.flatMap((each) => [
          ...writeVoicing(each.voicing, spheres),
          each.path.length - 1,
          ...writeMoves(each.path),
        ]),
      ];
  const text = `wb${isPlain ? 1 : VERSION}-${[spheres, ...numbers].map(digitsOf).join('')}`;
  return text + checkOf(text);
}

function refuse(code: ErrorCode, why: string): never {
  throw new PuzzleError(code, `This recording ${why}.`);
}

const damaged = (why: string): never => refuse('bad-recording', `is damaged: ${why}`);
const tooLong = (why: string): never => refuse('recording-too-long', `is too long: ${why}`);
const incomplete = (): never => damaged('its movements are incomplete');

/** The first format's numbers after the spheres, as the second would have them. */
function upgraded([scale = -1, start = 0, ...moves]: number[]): number[] {
  return [start, scale < PENTATONICS.length ? scale : -1, 0, 0, moves.length / 2, ...moves];
}

function readVoicing(take: (count: number) => number[], spheres: number): Voicing {
  const [scale, sound, flags] = take(3) as [number, number, number];
  if (!(flags <= REVERSED + PINNED)) damaged('its settings are unknown');
  const groups = flags & PINNED ? take(Math.ceil(spheres / BITS)) : null;
  const sounds = (index: number): boolean => !((groups![Math.floor(index / BITS)]! >> (index % BITS)) & 1);
  return {
    instrument: INSTRUMENTS[sound] ?? damaged('its instrument is unknown'),
    tuning: TUNINGS[scale] ?? damaged('its tuning is unknown'),
    reverse: Boolean(flags & REVERSED),
    pins: groups && pinsOf(upTo(spheres).flatMap((index) => (sounds(index) ? [index + 1] : []))),
  };
}

function readPassages([start = 0, ...numbers]: number[], spheres: number): Passage[] {
  if (!(start < TURNS.max * STEPS_A_TURN)) damaged('it starts too far round');
  const passages: Passage[] = [];
  let [read, travel, mark]: [number, number, Mark] = [0, 0, [0, signed(start)]];
  const take = (count: number): number[] =>
    read + count <= numbers.length ? numbers.slice(read, (read += count)) : incomplete();
  do {
    const voicing = readVoicing(take, spheres);
    const path = [mark];
    for (let left = take(1)[0] || incomplete(); left > 0; left--) {
      const [ticks, steps] = take(2) as [number, number];
      path.push((mark = [mark[0] + ticks, mark[1] + signed(steps)]));
      travel += Math.abs(signed(steps));
    }
    passages.push({ voicing, path });
  } while (read < numbers.length);
  if (!(mark[0] <= LONGEST_TICKS)) tooLong('it lasts over five minutes');
  if (!(travel <= MOST_STEPS)) tooLong(`it makes over ${MOST_STEPS / STEPS_A_TURN} turns`);
  return passages;
}

/** Throws a `PuzzleError` that says whether the text is no recording, too long, too new or damaged. */
export function readComposition(given: string): Composition {
  // An owner may paste a whole link, and mail programs fold long lines.
  const text = (recordingIn(given) ?? given).replace(/\s/g, '');
  if (text.length > LONGEST_TEXT)
    tooLong(`it has ${text.length} characters, and ${LONGEST_TEXT} is the most`);
  const [start, version] = /^wb([1-9]\d{0,3})-/.exec(text) ?? damaged('it should begin "wb1-" or "wb2-"');
  if (Number(version) > VERSION)
    refuse('newer-recording', `is from a newer version: it has format ${version}, and this reads ${VERSION}`);
  const body = text.slice(0, -CHECK_LENGTH);
  if (/[^\w-]/.test(body) || text !== body + checkOf(body))
    damaged('part of it is missing or has been changed');

  const [spheres = 0, ...numbers] = numbersIn(body.slice(start.length));
  if (!(spheres >= SPHERES.min && spheres <= SPHERES.max)) damaged(`it has ${spheres} spheres`);
  return { spheres, passages: readPassages(version === '1' ? upgraded(numbers) : numbers, spheres) };
}
