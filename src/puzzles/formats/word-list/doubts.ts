/** Warnings for a word list that plays as it is written, but may have meant something else. */
import { quote } from '../../../core/json.js';
import { ANSWER_COLUMN, CLUE_COLUMN, EITHER_COLUMN } from './columns.js';
import { nameOf, standsApart, wordCount, type Pair } from './table.js';
import { warn } from '../warn.js';

/** What a title says of its list, as in "Halloween: spooky words". */
const TITLE_ENDING =
  /^(\S+ ){0,2}(words|spellings|vocab(ulary)?|crossword|quiz|worksheet|homework|(week|unit|lesson|chapter|year|grade|class) \d+\w?)$/i;
/** With fewer lines than this, what they all share may be chance. */
const FEWEST_ALIKE = 3;

const isCapitalised = (text: string): boolean => /^\p{Lu}\p{Ll}/u.test(text);

function looksLikeHeader({ answer, clue }: Pair, rest: readonly Pair[]): boolean {
  if (wordCount(answer) > 2 || wordCount(clue) > 2 || /^(an?|the) /i.test(clue)) return false;
  const isKnown = (name: string): boolean =>
    [ANSWER_COLUMN, CLUE_COLUMN, EITHER_COLUMN].some((column) => column.test(name));
  // In a list of languages, "French" is a word like the others.
  if ([answer, clue].some(isKnown)) return !rest.some((pair) => isKnown(pair.answer));
  const oddAnswer = isCapitalised(answer) && !rest.some((pair) => isCapitalised(pair.answer));
  const oddClue = isCapitalised(clue) && rest.every((pair) => /^\p{Ll}/u.test(pair.clue));
  const terse = wordCount(clue) === 1 && rest.every((pair) => wordCount(pair.clue) > 2);
  return (
    rest.length > 1 &&
    ((oddAnswer && (oddClue || wordCount(clue) === 1)) || (terse && rest.length >= FEWEST_ALIKE))
  );
}

function looksLikeTitle(pairs: readonly Pair[]): boolean {
  const [{ row, clue }, ...rest] = pairs as [Pair, ...Pair[]];
  const ownSeparator = row.fields.length < 2 && rest.every((pair) => pair.row.fields.length > 1);
  return standsApart(pairs) || TITLE_ENDING.test(clue) || (ownSeparator && rest.length > 1);
}

/** For a list with no header, whose first entry may be one after all, or else the title that it lacks. */
export function doubtFirstLine(pairs: readonly Pair[], titled: boolean): void {
  const [first, ...rest] = pairs;
  if (!first?.clue || rest.length === 0) return;
  const advice = [
    !titled && looksLikeTitle(pairs) && 'If it is the title, start it with "#".',
    looksLikeHeader(first, rest) && 'If it is a header, name the columns "answer" and "clue".',
  ].filter(Boolean);
  if (advice.length > 0) warn(`In the list, ${nameOf(first)} is played as a word. ${advice.join(' ')}`);
}

/** Fields beyond the `named` columns are read as a clue's own commas, though they may be columns with no name. */
export function doubtColumns(pairs: readonly Pair[], named = 2): void {
  const filledIn = ({ row }: Pair): number[] => row.fields.flatMap((field, at) => (field.trim() ? at : []));
  const wide = pairs.filter((pair) => pair.clue && filledIn(pair).length > named);
  // Prose puts a space after a comma, but for one in a number, and has no tab.
  const abrupt = wide.find((pair) => {
    const { fields, gaps } = pair.row;
    const ends = filledIn(pair).slice(0, -1);
    const tight = ends.filter(
      (at) => !/^[^\t] /.test(gaps[at]!) && !/\d,\d/.test(fields[at]! + gaps[at] + fields[at + 1]),
    );
    return tight.length >= named;
  });
  const even =
    wide.length >= Math.max(pairs.length, FEWEST_ALIKE) &&
    new Set(wide.map((pair) => filledIn(pair).length)).size === 1;
  const pair = abrupt ?? (even ? wide[0] : undefined);
  if (pair)
    warn(
      `In the list, ${nameOf(pair)} has a column too many, so its clue is read as ${quote(pair.clue)}. To leave a column out, name every column in a header. To keep it, put the whole clue in quotes.`,
    );
}
