/**
 * Typing letters that take several keys. The first key fills a cell and moves on, as any does. One that joins it goes
 * back to that cell, and writes the longer letter there.
 */
import type { Place } from '../../core/numbers.js';
import { alphabetOf, type FullAlphabet } from '../../puzzles/alphabet.js';
import { isHangul } from '../../puzzles/hangul.js';
import type { Rigour } from '../../puzzles/likeness.js';
import { answersAt, type Puzzle } from '../../puzzles/puzzle.js';
import { isMark, strokesOf } from '../../puzzles/strokes.js';
import { BLANK, cellAt, cursorOn, inkAt, withCells, type Position } from './position.js';
import { readLetter, type Reading } from './rebus.js';
import { typeLetter, unjudged } from './rules.js';
import type { Keystroke, Manner, OpenCell, Typing } from './typing.js';

/** The letter that each of a cell's answers is, or begins with. */
function lettersAt({ spellingOf }: FullAlphabet, { puzzle }: Position, place: Place): string[] {
  return answersAt(puzzle, place).map((answer) => spellingOf(answer)[0]!);
}

/** The cell at a step of the cursor's entry, as it is before a key is typed for it. */
function opening(position: Position, step = position.step): OpenCell {
  const { entry } = position;
  const place = entry.cells[step]!;
  const gap = !inkAt(position, place);
  return { place, entry, step, texts: [], gap, unfinished: false, told: false };
}

/** Where a mark goes when no letter has just been typed: on the cursor's letter, or else on the one before. */
function reopened(position: Position): OpenCell | undefined {
  const { entry, step } = position.leaptFrom ?? position;
  const textAt = (at: number): string => (entry.cells[at] ? cellAt(position, entry.cells[at]).text : '');
  const at = [step, step - 1].find(textAt);
  return at === undefined ? undefined : { ...opening({ ...position, entry }, at), texts: [textAt(at)] };
}

function isUnfinished(
  alphabet: FullAlphabet,
  position: Position,
  { place }: OpenCell,
  text: string,
): boolean {
  const answers = lettersAt(alphabet, position, place);
  return (
    !answers.some((answer) => alphabet.matches(text, answer)) &&
    answers.some((answer) => alphabet.isStartOf(text, answer))
  );
}

/** The reading with this cell left open. No word is called wrong while it is unfinished, or twice for one letter. */
function leftOpen(alphabet: FullAlphabet, reading: Reading, cell: OpenCell, texts: string[]): Reading {
  const unfinished = isUnfinished(alphabet, reading.position, cell, texts[0]!);
  const wrong = unfinished || cell.told ? [] : reading.wrong;
  const open = { ...cell, texts, unfinished, told: cell.told || wrong.length > 0 };
  return { ...reading, wrong, position: { ...reading.position, open } };
}

/** Types for a cell as if for the first time, so that it is judged and left as a letter of one key would be. */
function rewrite(
  alphabet: FullAlphabet,
  shown: Position,
  cell: OpenCell,
  texts: string[],
  manner: Manner,
): Reading {
  const { place, entry, step, gap } = cell;
  const emptied = withCells(shown, gap && !cellAt(shown, place).locked ? [place] : [], () => BLANK);
  const verdict = typeLetter({ ...emptied, ...cursorOn(entry, step) }, texts[0]!, manner);
  return leftOpen(alphabet, { ...verdict, place, rest: [] }, cell, texts);
}

/** A right letter takes no more at the end of its word, or where the grid has the key in the next cell. */
function isClosedTo(alphabet: FullAlphabet, position: Position, cell: OpenCell, key: string): boolean {
  if (!lettersAt(alphabet, position, cell.place).some((letter) => alphabet.matches(cell.texts[0]!, letter)))
    return false;
  const next = cell.entry.cells[cell.step + 1];
  if (!next) return !isMark(key);
  const begins = (letter: string): boolean =>
    alphabet.matches(key, letter) || strokesOf(letter).startsWith(strokesOf(key));
  // In Korean the vowel that follows decides whose consonant it is.
  return !isHangul(key) && lettersAt(alphabet, position, next).some(begins);
}

function readKey(
  alphabet: FullAlphabet,
  shown: Position,
  earlier: readonly Reading[],
  { letter, over, ...manner }: Keystroke,
): Reading[] {
  const cell = shown.open ?? (isMark(letter) ? reopened(shown) : undefined);
  if (cell && over) return [rewrite(alphabet, shown, cell, [letter], manner)];

  const inRebus = earlier.some(({ rest: [next] }) => next && alphabet.matches(letter, next));
  const joins = cell && !inRebus && !isClosedTo(alphabet, shown, cell, letter);
  const [joined, next] = (joins && alphabet.join(cell.texts[0]!, letter)) || [];
  if (cell && joined) {
    const first = rewrite(alphabet, shown, cell, [joined, ...cell.texts], manner);
    if (!next) return [first];
    const texts = [next, strokesOf(next)[0]!];
    const second = rewrite(alphabet, first.position, opening(first.position), texts, manner);
    const wrong = [...new Set([...first.wrong, ...second.wrong])];
    return [{ ...second, solved: [...first.solved, ...second.solved], wrong }];
  }
  // A setter may have given a mark a cell of its own.
  if (isMark(letter) && !lettersAt(alphabet, shown, shown.cursor).some(isMark))
    return [{ ...unjudged(shown), place: shown.cursor, rest: [] }];

  const [best, ...others] = readLetter(shown, earlier, letter, manner);
  const closed = { ...best!, position: { ...best!.position, open: undefined } };
  // The later letters of a rebus begin no cell.
  const begun = best!.place === shown.cursor && !inRebus;
  if (!begun) return [closed, ...others];
  const opened = leftOpen(alphabet, closed, opening(shown), [letter]);
  // A plain letter at the locked end of a wrong word does nothing at all.
  const idle = best!.position === shown && !opened.position.open!.unfinished && !shown.open;
  return [idle ? best! : opened, ...others];
}

function takeBack(alphabet: FullAlphabet, position: Position): Position | undefined {
  const { open } = position;
  if (!open || cellAt(position, open.place).locked) return undefined;
  const texts = open.texts.slice(1);
  const [text] = texts;
  if (!text) return undefined;
  const shorter = withCells(position, [open.place], (place) => ({ ...cellAt(position, place), text }));
  const unfinished = isUnfinished(alphabet, position, open, text);
  return { ...shorter, open: { ...open, texts, unfinished, told: false } };
}

export function typingFor(
  puzzle: Puzzle,
  rigour?: Rigour,
  keyboards?: readonly string[],
): Typing & FullAlphabet {
  const alphabet = alphabetOf(puzzle, rigour, keyboards);
  return {
    ...alphabet,
    readKey: (shown, earlier, key) => readKey(alphabet, shown, earlier, key),
    takeBack: (position) => takeBack(alphabet, position),
  };
}
