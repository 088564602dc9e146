/** Crossword Compiler's XML, once unzipped. */
import { PuzzleError } from '../../../core/errors.js';
import { quote } from '../../../core/json.js';
import { upTo, type Place } from '../../../core/numbers.js';
import { DIRECTIONS, MAX_SIDE, SIDES, type Puzzle } from '../../puzzle.js';
import { badClue, cellCounter, cluedPuzzle, directionOf, variety, type CluedLight } from '../clued-grid.js';
import type { ReadContext } from '../context.js';
import { cellName, checkSides, drawGrid, isMirrored, mirror, numbered, shadeOf, type Grid } from '../grid.js';
import { styled, type Piece, type Styled } from '../styled.js';
import { wholeNumber } from '../values.js';
import { findAll, readXml, type XmlElement } from './xml.js';

function piecesIn(element: XmlElement | undefined, pieces: Piece[] = []): Piece[] {
  for (const child of element?.children ?? []) {
    if (typeof child === 'string') {
      pieces.push(child);
    } else if (child.name === 'img') {
      pieces.push({ src: child.attributes.src ?? '', alt: child.attributes.alt ?? '' });
    } else if (child.name !== 'citation') {
      pieces.push({ tag: child.name, closes: false });
      piecesIn(child, pieces).push({ tag: child.name, closes: true });
    }
  }
  return pieces;
}

function textIn(element: XmlElement | undefined): Styled {
  return styled(piecesIn(element));
}

function isOn(value: string | undefined): boolean {
  return /^(true|1)$/i.test(value ?? '');
}

/** Whether "3" or "3-7", counted from 1, takes in this index. */
function spanOf(written = ''): (index: number) => boolean {
  const [first = NaN, last = first] = written.split('-', 2).map(Number);
  return (index) => (index + 1 - first) * (index + 1 - last) <= 0;
}

function readGrid(element: XmlElement | undefined, context: ReadContext): Grid {
  const { warn } = context;
  const [width, height] = checkSides(element?.attributes.width, element?.attributes.height);
  const cells = new Map<string, XmlElement['attributes']>();
  const blocks: { hasRow: (row: number) => boolean; hasCol: (col: number) => boolean }[] = [];
  for (const { attributes } of findAll(element, 'cell')) {
    const { x, y, type } = attributes;
    // Blocks and voids may be given as ranges, and a cell that is left out is a void too.
    if (type === 'block' && blocks.length < width * height)
      blocks.push({ hasRow: spanOf(y), hasCol: spanOf(x) });
    if (type === 'block' || type === 'void') continue;
    const place = { row: (wholeNumber(y) ?? 0) - 1, col: (wholeNumber(x) ?? 0) - 1 };
    const outside = Math.min(place.row, place.col) < 0 || place.row >= height || place.col >= width;
    if (outside || cells.has(cellName(place))) {
      const why = outside ? `is outside the grid, which is ${width} by ${height}` : 'is given twice';
      throw new PuzzleError('bad-grid', `The cell at x ${quote(x)}, y ${quote(y)} ${why}.`);
    }
    cells.set(cellName(place), attributes);
  }
  if (findAll(element, 'background-picture').length > 0)
    warn('The .jpz file’s cells have pictures, which are left out.');
  if ([...cells.values()].some((cell) => cell['top-right-number']))
    warn('The .jpz file has corner marks, which are left out.');

  return drawGrid(width, height, context, (place) => {
    const cell = cells.get(cellName(place));
    if (!cell)
      return blocks.some(({ hasRow, hasCol }) => hasRow(place.row) && hasCol(place.col)) ? null : undefined;
    // A clue square with a solution shows that letter from the start. Without one it holds an arrowword's clue.
    if (cell.type === 'clue' && !cell.solution) return null;
    return {
      answer: cell.solution ?? '',
      start: isOn(cell.hint) ? cell['solve-state'] : '',
      number: cell.number,
      circle: Boolean(cell['background-shape']),
      shade: shadeOf(cell['background-color'] ?? ''),
      bars: SIDES.filter((side) => isOn(cell[`${side}-bar`])),
      given: cell.type === 'clue' || isOn(cell.hint),
    };
  });
}

/** "3" or "3-7", counted from 1, as indexes. A range may run backwards. */
function rangeOf(written: string | undefined, name: string): number[] {
  const [from, to = from] = /^(\d{1,3})(?: ?- ?(\d{1,3}))?$/.exec(written ?? '')?.slice(1) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(Math.max(first, last) <= MAX_SIDE)) throw badClue(name, `has ${quote(written)} as its row or column`);
  return upTo(Math.abs(last - first) + 1).map((step) => first - 1 + step * Math.sign(last - first));
}

function readClues(crossword: XmlElement, flip: (place: Place) => Place): CluedLight[] {
  const words = new Map(
    findAll(crossword, 'word').map((word) => [
      word.attributes.id,
      [...(word.attributes.x || word.attributes.y ? [word] : []), ...findAll(word, 'cells')],
    ]),
  );
  const count = cellCounter();
  return [...findAll(crossword, 'clues'), ...findAll(crossword, 'grid')].flatMap((list) => {
    const title = textIn(findAll(list, 'title')[0]).text;
    const titled = DIRECTIONS.find((direction) => title.toLowerCase().startsWith(direction));
    // A link only points to the clue whose word runs on through its cells.
    const clues = findAll(list, 'clue').filter(
      ({ attributes }) => !attributes['is-link']?.match(/^(?!0$|false$)./),
    );
    return clues.map((clue) => {
      const { number = '', word: id, format, citation } = clue.attributes;
      const name = quote(`${number} ${title.slice(0, 30)}`.trim());
      const spans = words.get(id);
      if (!spans) throw badClue(name, `needs the word with the id ${quote(id)}, and there is none`);
      const cells = count(spans).flatMap(({ attributes: { x, y } }) =>
        count(rangeOf(y, name).flatMap((row) => rangeOf(x, name).map((col) => flip({ row, col })))),
      );
      // A linked word, which bends, has a number such as "5/12".
      const shape = directionOf(/\d\D+\d/.test(number.slice(0, 20)) ? cells.slice(0, 2) : cells);
      const direction = titled ?? shape;
      if (!direction) throw variety(`its clues run ${quote(title)}`);
      const explanation = citation || textIn(findAll(clue, 'citation')[0]).text;
      return { number, direction, cells, clue: textIn(clue), enumeration: format, explanation };
    });
  });
}

export async function readJpz(text: string, context: ReadContext): Promise<Puzzle> {
  const document = await readXml(text);
  const [puzzle] = findAll(document, 'rectangular-puzzle');
  if (!puzzle)
    throw new PuzzleError(
      'unknown-format',
      'The puzzle is XML, but not a .jpz: it has no rectangular-puzzle.',
    );
  const [crossword] = findAll(puzzle, 'crossword');
  if (!crossword) {
    const other = puzzle.children.find(
      (child) => typeof child !== 'string' && findAll(child, 'grid').length > 0,
    );
    throw other
      ? variety(quote((other as XmlElement).name))
      : new PuzzleError('bad-grid', 'The puzzle has no grid.');
  }

  const drawn = readGrid(findAll(crossword, 'grid')[0], context);
  const mirrored = isMirrored(drawn, context.lang);
  const flip = ({ row, col }: Place): Place => ({ row, col: mirrored ? drawn[0]!.length - 1 - col : col });
  // XWord moves the title and the copyright to the applet's settings.
  const headings = [...findAll(puzzle, 'metadata'), ...findAll(document, 'applet-settings')];
  const credit = (name: string): Styled | undefined =>
    headings.map((heading) => textIn(findAll(heading, name)[0])).find((each) => each.text);
  const notes = [textIn(findAll(puzzle, 'instructions')[0]), credit('description')];
  return cluedPuzzle(
    { title: credit('title'), author: credit('creator'), copyright: credit('copyright'), notes },
    numbered(mirrored ? mirror(drawn) : drawn),
    readClues(crossword, flip),
    context,
  );
}
