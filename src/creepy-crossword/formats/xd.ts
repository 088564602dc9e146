/** The .xd text format, with Puzzmo's additions: `.` for a block, and the Design and Start sections. */
import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { lettersOf } from '../letters.js';
import { MAX_SIDE, type Puzzle } from '../puzzle.js';
import { badClue, cluedPuzzle, clueName, variety, warn, type CluedLight } from './clued-grid.js';
import {
  checkSides,
  drawGrid,
  drawnAt,
  GREY,
  lightsOf,
  shadeOf,
  SIDES,
  type Grid,
  type Look,
} from './grid.js';
import { checkClue } from './limits.js';
import { styled, type Piece, type Styled } from './markup.js';
import { sectionsOf, XD_CLUE, type Line } from './xd-sections.js';

/** Underlining, striking through and small capitals keep only their text. */
const MARK = /(\{[/*_~^=-]|[/*_~^=-]\}|\\)/;
const TAGS: Readonly<Record<string, string>> = { '/': 'i', '*': 'b', '~': 'sub', '^': 'sup' };

function piecesOf(text: string): Piece[] {
  const paired = [...'/*_~^=-'].filter((mark) => text.includes(`{${mark}`) && text.includes(`${mark}}`));
  return text.split(MARK).map((part, index) => {
    const mark = index % 2 ? part.replace(/[{}]/, '') : '';
    if (mark === '\\') return { tag: 'br', closes: false };
    return paired.includes(mark) ? { tag: TAGS[mark] ?? '', closes: part[0] !== '{' } : part;
  });
}

/** A link and coloured text keep their text, and a picture its description. */
function readClue(text: string, name: string): Styled {
  const bare = checkClue(text, name).replace(
    /\{([@#!])!?([^{}]*?)\1\}/g,
    (_, mark: string, inside: string) => {
      if (mark === '!') warn(`The clue for ${name} has a picture, which is left out.`);
      const fields = inside.replace(/^\[|\]$/g, '').split('|');
      return fields[mark === '!' ? 1 : 0]?.trim() ?? '';
    },
  );
  return styled(piecesOf(bare));
}

/** A cell is a character with its accents. A row past the limit is not counted to its end. */
function cellsIn(row: string): string[] {
  return (
    row
      .slice(0, 10 * MAX_SIDE)
      .normalize()
      .match(/\S\p{M}*/gu) ?? []
  );
}

/** A style sheet whose selectors are letters, and then a grid of those letters. */
function readDesign(lines: readonly Line[]): (Look | undefined)[][] {
  const design = lines.map(({ text }) => text).join('\n');
  const end = Math.max(design.lastIndexOf('}'), design.lastIndexOf('</style>')) + 1;
  const rules = new Map<string, string>();
  for (const rule of design.slice(0, end).replace('<style>', '').split('}', MAX_SIDE)) {
    const [keys = '', body = ''] = rule.slice(0, 1000).split('{');
    for (const key of keys.split(',', MAX_SIDE))
      rules.set(key.trim(), `${body};${rules.get(key.trim()) ?? ''}`.slice(0, 1000));
  }
  const lookOf = (body: string): Look => ({
    circle: /background\s*:\s*circle/.test(body),
    shade: shadeOf(/background(?:-light|-color)?\s*:\s*(?!circle)([#\w]+)/.exec(body)?.[1] ?? ''),
    bars: SIDES.filter((side) => new RegExp(`bar-${side}\\s*:\\s*true`).test(body)),
  });
  const rows = design.slice(end).replace('/style>', '').trim().split('\n', MAX_SIDE);
  return rows.map((row) => cellsIn(row).map((key) => (rules.has(key) ? lookOf(rules.get(key)!) : undefined)));
}

function readGrid(section: (name: string) => Line[], header: (key: string) => string): Grid {
  const lines = section('grid');
  const [width, height] = checkSides(cellsIn(lines[0]?.text ?? '').length, lines.length);
  const rows = lines.map(({ text, number }) => {
    const cells = cellsIn(text);
    if (cells.length === width) return cells;
    throw new PuzzleError(
      'bad-grid',
      `Line ${number} has ${cells.length} cells, and the grid’s first row has ${width}.`,
    );
  });
  const rebuses = new Map(
    [...header('rebus').matchAll(/(?:^|[\s,])(\S)=([^\s,]+)/gu)].map(([, key, answer]) => [key!, answer!]),
  );
  const design = readDesign(section('design'));
  const start = section('start')
    .slice(0, height)
    .map(({ text }) => cellsIn(text));
  const [hashes, marks] = [/#/, /\p{Lu}/u].map((pattern) => lines.some(({ text }) => pattern.test(text)));
  const special = header('special').toLowerCase();
  const shaded = special.startsWith('shade');

  return drawGrid(width, height, ({ row, col }) => {
    const key = rows[row]![col]!;
    // Beside `#` blocks, a full stop is a cell whose letter is not known.
    if (!rebuses.has(key) && ('#_'.includes(key) || (key === '.' && !hashes))) return null;
    const marked = /\p{Ll}/u.test(key) && Boolean(special || (marks && !rebuses.has(key)));
    const look = design[row]?.[col];
    return {
      answer: rebuses.get(key) ?? (key === '.' ? '' : key),
      circle: look?.circle || (marked && !shaded),
      shade: marked && shaded ? GREY : look?.shade,
      bars: look?.bars,
      given: start[row]?.[col]?.toUpperCase() === key.toUpperCase(),
    };
  });
}

function letters(text: string): string {
  return lettersOf(text).join('');
}

/** The answer beside a clue repeats the grid, so it shows a slip in either. */
function checkAnswer(answer: string, inGrid: readonly string[], name: string): void {
  const [written, drawn] = [letters(answer), inGrid.join('')];
  // A rebus may be read differently across and down.
  if (written === drawn || !inGrid.every((each) => /^\p{L}$/u.test(each))) return;
  const disagreement = `The answer to ${name} is ${quote(answer)}, but the grid has ${quote(drawn)}.`;
  // Some themes run an answer on past a bar or the grid's edge.
  if (written.includes(drawn)) warn(disagreement);
  else throw new PuzzleError('bad-crossing', disagreement);
}

function readClues(lines: readonly Line[], grid: Grid): CluedLight[] {
  const unclued = new Map(lightsOf(grid).map((light) => [clueName(light), light]));
  // A line such as "A1 ^Hint:" is about the clue above it.
  const clues = lines
    .filter(({ text }) => !/^[A-Z]\d+ ?\^/i.test(text))
    .map(({ text, number: line }) => {
      const [label, group, number] = XD_CLUE.exec(text) ?? [];
      if (!label)
        throw new PuzzleError(
          'bad-entry',
          `Line ${line} (${quote(text)}) is not a clue such as "A1. Clue ~ ANSWER".`,
        );
      if (!/[AD]/i.test(group!)) throw variety(`line ${line} has a clue that is neither across nor down`);
      const key = clueName({ number: `${Number(number)}`, direction: /A/i.test(group!) ? 'across' : 'down' });
      const name = `${key}, on line ${line},`;
      const light = unclued.get(key);
      if (!light) throw badClue(name, 'is given twice, or has no word in the grid');
      unclued.delete(key);

      const tilde = `${text} `.lastIndexOf(' ~ ');
      const answer = tilde < 0 ? '' : text.slice(tilde + 3).split(' //')[0]!;
      const inGrid = light.cells.map((place) => drawnAt(grid, place)!.answer);
      if (answer) checkAnswer(answer, inGrid, name);
      const lengths = answer
        .split(/[| ]/)
        .map((word) => letters(word).length)
        .filter(Boolean);
      const enumeration =
        lengths.length > 1 && letters(answer).length === inGrid.length ? lengths.join() : '';
      return {
        ...light,
        clue: readClue(text.slice(label.length, tilde < 0 ? undefined : tilde), name),
        enumeration,
      };
    });
  const [missing] = unclued.keys();
  if (missing && clues.length > 0) throw badClue(missing, 'is missing');
  return clues;
}

export function readXd(text: string): Puzzle {
  const sections = sectionsOf(text);
  const section = (name: string): Line[] => sections.get(name) ?? [];
  const headers = new Map(
    section('metadata').map(({ text }) => {
      const [key = ''] = text.split(':', 1);
      return [key.trim().toLowerCase(), text.slice(key.length + 1).trim()];
    }),
  );
  const header = (key: string): string => headers.get(key)?.replace(/^N\/A$/, '') ?? '';
  const grid = readGrid(section, header);
  const notes = [header('description'), header('notes'), ...section('notes').map((line) => line.text)];
  return cluedPuzzle(
    {
      title: header('title'),
      author: header('author') || header('creator'),
      copyright: header('copyright'),
      notes: notes.filter(Boolean).join('\n'),
    },
    grid,
    readClues(section('clues'), grid),
  );
}
