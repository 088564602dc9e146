/** The entries that a clue names, as in "See 12 Across". Where a number may be only a number, it names none. */
import { along, DIRECTIONS, numberAt, samePlace, type Direction, type Entry, type Puzzle } from './puzzle.js';

const ACROSS =
  'across|acr?|waage?recht|h?ori[zs]z?ont(?:a?al(?:e?ment|es?|i|mente)?|ais)|(?:waag|hor|oriz)\\.|poziomo';
const DOWN = 'down|dn|senkrecht|verti[ck](?:a?al(?:e?ment|es?|i|mente)?|ais)|(?:senkr|vert)\\.|pionowo';
/** A whole number that is no part of a price, a decimal or a name such as "Catch-22", and any direction after it. */
const NUMBER = new RegExp(
  `(?<![\\p{L}\\p{N}\\p{Sc}#]|\\p{L}\\p{Pd}|\\d[.:])([1-9]\\d{0,2})(?![.:]?\\d|,\\d{3})` +
    `(?:[\\s\\p{Pd}]?(?:(${ACROSS})|(${DOWN}))|\\p{Pd}?([ad])(?!\\p{Pd}\\p{L}))?(?![\\p{L}\\p{N}])`,
  'giu',
);
/** Between two numbers of a list. With only a comma, the first may end another phrase, as in "Top 10, 12 Across". */
const JOINER = /^\p{Pd}?(?:,? (?:and|or|&|und|oder|et|ou|[yeoi]|en|oraz) | ?[&/+] ?|, ?)$/iu;
const CUE =
  /(?:^|[(.,;:] ?)(?:see(?: also)?|with|siehe|mit|voir|avec|ver|véase|veja|vedi|co[nm]|zie|met|patrz|zob\.|z) $/iu;
const PHRASE_END = /^(?:$|[,.:;)]| \()/;
/** What follows "10 down" in prose. */
const PROSE = /^(?: (?:the|an?|my|your|his|her|its|our|their)\b|(?:,| and)? \w+ to go\b)/;
const SOLID = /^[ -](?:film|movie|print|glass|shape|model|imag|pictur|figur|object|solid|cinema)/i;
/** More than any of the patterns above needs on either side of a number. */
const REACH = 30;

interface Mention {
  readonly number: string;
  readonly direction?: Direction;
}

/** An entry under its own number, and under those of its later parts. */
function labelsOf(puzzle: Puzzle, entry: Entry): Required<Mention>[] {
  const later = entry.cells.flatMap((place, step, cells) => {
    const [before, next] = [cells[step - 1], cells[step + 1]];
    const direction = next && DIRECTIONS.find((way) => samePlace(along(place, way), next));
    const number = numberAt(puzzle, place);
    if (!before || !direction || !number) return [];
    const barred = puzzle.cells[before.row]![before.col]!.bars?.includes(
      direction === 'down' ? 'bottom' : 'right',
    );
    return barred || !samePlace(along(before, direction), place) ? { number, direction } : [];
  });
  return [entry, ...later];
}

/** The clue's numbers, with those that make a list together. */
function listsIn(clue: string): RegExpExecArray[][] {
  const lists: RegExpExecArray[][] = [];
  let end = 0;
  for (const found of clue.matchAll(NUMBER)) {
    if (end && JOINER.test(clue.slice(end, found.index))) lists.at(-1)!.push(found);
    else lists.push([found]);
    end = found.index + found[0].length;
  }
  return lists;
}

function mentionsIn(clue: string): Mention[] {
  const after = ({ 0: whole, index }: RegExpExecArray): string =>
    clue.slice(index + whole.length, index + whole.length + REACH);
  return listsIn(clue).flatMap((list) => {
    const { index } = list[0]!;
    const cued =
      CUE.test(clue.slice(Math.max(0, index - REACH), index)) && PHRASE_END.test(after(list.at(-1)!));
    const listed = cued || list.slice(0, -1).some((found) => !after(found).startsWith(','));
    let shared: Direction | undefined;
    const mentions = list.reverse().map((found): Mention | undefined => {
      const [whole, number = '', across, down, initial] = found;
      const rest = after(found);
      if (across || down || initial) {
        const dimensions = /^[1-4](D|\p{Pd}[dD])$/u.test(whole) && !cued && list.length === 1;
        const prose = /^\d+ (across|down)$/.test(whole) && PROSE.test(rest);
        if (dimensions || prose || (initial && SOLID.test(rest))) return undefined;
        shared = across || /a/i.test(initial ?? '') ? 'across' : 'down';
        return { number, direction: shared };
      }
      if (shared && listed) return { number, direction: shared };
      // "12's partner" is a cryptic's way, and "60's music" is not.
      return cued || (found.index === 0 && /^['’]s /.test(rest) && !number.endsWith('0'))
        ? { number }
        : undefined;
    });
    return mentions.flatMap((mention) => mention ?? []).reverse();
  });
}

const known = new WeakMap<
  Puzzle,
  { labels: (Required<Mention> & { entry: Entry })[]; named: Map<Entry, Entry[]> }
>();

/** The other entries that this one's clue names, in the order in which it does. */
export function mentionedBy(puzzle: Puzzle, entry: Entry): readonly Entry[] {
  if (!known.has(puzzle)) {
    const labels = puzzle.entries.flatMap((each) =>
      labelsOf(puzzle, each).map(({ number, direction }) => ({ number, direction, entry: each })),
    );
    known.set(puzzle, { labels, named: new Map() });
  }
  const { labels, named } = known.get(puzzle)!;
  if (!named.has(entry)) {
    const entries = mentionsIn(entry.clue).flatMap(({ number, direction }) => {
      const others = labels
        .filter((label) => label.number === number && label.direction === (direction ?? label.direction))
        .flatMap((label) => (label.entry === entry ? [] : label.entry));
      // A bare number that two entries have could be either.
      return direction || new Set(others).size === 1 ? others : [];
    });
    named.set(entry, [...new Set(entries)]);
  }
  return named.get(entry)!;
}
