/** The .xd text format: its clue lines, and the markup in them. */
import { PuzzleError } from '../../../core/errors.js';
import { quote } from '../../../core/json.js';
import { lettersOf } from '../../letters.js';
import { badClue, clueName, variety, type CluedLight } from '../clued-grid.js';
import { drawnAt, lightsOf, type Grid } from '../grid.js';
import { checkClue } from '../limits.js';
import { styled, type Piece, type Styled } from '../markup.js';
import { warn } from '../warn.js';
import { XD_CLUE, XD_CLUE_NOTE, type Line } from './sections.js';

export interface XdClue extends CluedLight {
  /** The letters of the answer on its line, if there is one. */
  readonly letters: readonly string[];
}

/** Literal text, the start or end of a style, or a new line. */
const MARK = /(\{\\.{1,99}?\\\}|\{[/*_~^=-]|[/*_~^=-]\}|\\)/;
/** Underlining, striking through and small capitals keep only their text. */
const TAGS: Readonly<Record<string, string>> = { '/': 'i', '*': 'b', '~': 'sub', '^': 'sup' };

function piecesOf(text: string): Piece[] {
  const paired = [...'/*_~^=-'].filter((mark) => text.includes(`{${mark}`) && text.includes(`${mark}}`));
  return text.split(MARK).map((part, index) => {
    const mark = index % 2 ? part.replace(/[{}]/, '') : '';
    if (mark[0] === '\\') return part.slice(2, -2) || { tag: 'br', closes: false };
    return paired.includes(mark) ? { tag: TAGS[mark] ?? '', closes: part[0] !== '{' } : part;
  });
}

/** A link and coloured text keep their text, and a picture its description. */
export function fromXdown(text: string, name: string): Styled {
  const bare = text.replace(/\{([@#!])!?([^{}]*?)\1\}/g, (_, mark: string, inside: string) => {
    if (mark === '!') warn(`A picture in ${name} is left out.`);
    const fields = inside.replace(/^\[|\]$/g, '').split('|');
    // Before version 4, a picture's address came first.
    return fields[mark === '!' && !inside.includes('src:') ? 1 : 0]?.trim() ?? '';
  });
  return styled(piecesOf(checkClue(bare, name)));
}

/** A clue may have a tilde of its own, and several answers, which are in capitals. */
function partsOf(text: string): [clue: string, answer: string] {
  const parts = ` ${text} `.split(' ~ ');
  let first = Math.max(1, parts.length - 1);
  while (first > 1 && /^\p{Lu}+$/u.test(parts[first - 1]!)) first--;
  return [parts.slice(0, first).join(' ~ '), parts[first]?.split(/ [(/]/)[0] ?? ''];
}

/** The answer beside a clue repeats the grid, so it shows a slip in either. */
function checkAnswer(letters: readonly string[], inGrid: readonly string[], name: string): void {
  const [written, drawn] = [letters.join(''), inGrid.join('')];
  // A rebus may be read differently across and down.
  if (!written || written === drawn || !inGrid.every((each) => /^\p{L}$/u.test(each))) return;
  const disagreement = `The answer to ${name} is ${quote(written)}, but the grid has ${quote(drawn)}.`;
  if (letters.length === inGrid.length) throw new PuzzleError('bad-crossing', disagreement);
  // A theme may take letters from outside the grid.
  warn(disagreement);
}

export function readClues(lines: readonly Line[], grid: Grid): XdClue[] {
  const lights = new Map(lightsOf(grid).map((light) => [clueName(light), light]));
  const clues = new Map<string, XdClue>();
  for (const { text, number: line } of lines.filter((each) => !XD_CLUE_NOTE.test(each.text))) {
    const [label, group = '', number] = XD_CLUE.exec(text) ?? [];
    if (!label) {
      throw new PuzzleError(
        'bad-entry',
        `Line ${line} (${quote(text)}) is not a clue such as "A1. Clue ~ ANSWER".`,
      );
    }
    if (!/[AD]/i.test(group)) throw variety(`line ${line} has a clue that is neither across nor down`);
    const key = clueName({ number: `${Number(number)}`, direction: /A/i.test(group) ? 'across' : 'down' });
    const name = `${key} on line ${line}`;
    const light = lights.get(key);
    if (!light) throw badClue(name, 'has no word in the grid');

    const [written, answer] = partsOf(text.slice(label.length));
    const earlier = clues.get(key);
    if (earlier) {
      // A word with two answers may have a clue for each.
      const both = checkClue(`${earlier.clue.text} / ${fromXdown(written, name).text}`, name);
      clues.set(key, { ...earlier, clue: { ...earlier.clue, text: both } });
      continue;
    }
    const words = answer
      .split(/[| ]/)
      .map(lettersOf)
      .filter(({ length }) => length);
    const letters = words.flat();
    checkAnswer(
      letters,
      light.cells.map((place) => drawnAt(grid, place)!.answer),
      name,
    );
    const split = words.length > 1 && letters.length === light.cells.length;
    const enumeration = split ? words.map(({ length }) => length).join() : '';
    clues.set(key, { ...light, clue: fromXdown(written, name), enumeration, letters });
  }
  const missing = [...lights.keys()].find((key) => !clues.has(key));
  if (missing && clues.size > 0) throw badClue(missing, 'is missing');
  return [...clues.values()];
}
