/** Whole puzzles as an editor and a teacher would publish them, each with its answers in the order of `state.entries`. */
import { answerOf, denseGrid, puzzleOf } from './crosswords.js';

/** The text of an .ipuz file. */
export function ipuzOf({ title, author, cells, entries, width, height }, { contest = false } = {}) {
  const numberAt = (row, col) =>
    Number(entries.find(({ cells: [first] }) => first.row === row && first.col === col)?.number ?? 0);
  const cluesFor = (way) =>
    entries
      .filter(({ direction }) => direction === way)
      .map(({ number, clue, enumeration, explanation }) => ({ number, clue, enumeration, explanation }));
  return JSON.stringify({
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    title,
    author,
    dimensions: { width, height },
    puzzle: cells.map((squares, row) => squares.map((square, col) => (square ? numberAt(row, col) : '#'))),
    solution: contest ? undefined : cells.map((squares) => squares.map((square) => square?.answer ?? '#')),
    clues: { Across: cluesFor('across'), Down: cluesFor('down') },
  });
}

function published(puzzle) {
  return { puzzle, text: ipuzOf(puzzle), answers: puzzle.entries.map((entry) => answerOf(puzzle, entry)) };
}

const CRYPTIC_CLUES = {
  'FULL HOUSE': ['Good hand for a theatre manager?', 'Two meanings: a poker hand, and every seat sold'],
  FLEET: ['Quick ships', 'Two meanings'],
  OCTAL: ['Wild colt, holding ace, counting in eights', 'An anagram of COLT, round A'],
  LIBERATED: ['Deliberated without the leading pair being set free', 'DELIBERATED less DE'],
  SPECTRA: ['Carpets woven in rainbows', 'An anagram of CARPETS'],
  DESTROY: ['Wreck of French city that fell to a horse', 'DES and TROY'],
  OWNERSHIP: ['Title for boss on boat', 'OWNER and SHIP'],
  WHARF: [
    'Where harbours are really full, initially, 6 Across ties up',
    'The first letters of the first five words',
  ],
  LYRIC: ['Some awfully rich words for a song', 'Hidden in awfulLY RICh'],
  SHARPENER: ['It will get to the point, given a turn', 'A cryptic definition, for a pencil'],
  EYEBROW: ['Watch top of hill, which may be raised', 'EYE and BROW'],
  TERMINI: ['Interim reshuffle in stations', 'An anagram of INTERIM'],
  SPASMODIC: ['Fitful resorts: stylish one in charge', 'SPAS, MOD and IC'],
  OILED: ['Greased and boiled, but not to begin with', 'BOILED less its first letter'],
  YODEL: ['Year with nothing led back to Alpine call', 'Y and O, then LED reversed'],
  'WELL-KNOWN': ['Famous source of water, recognised', 'WELL and KNOWN'],
  FOOTSTOOL: ['Pays for implement that supports the weary', 'FOOTS and TOOL'],
  ESSAY: ['Try a piece of writing', 'Two meanings'],
  LITHE: ['Supple and carefree, losing head', 'BLITHE less its first letter'],
  NURSEMAID: ['Nanny is unarmed, in a tangle', 'An anagram of IS UNARMED'],
  HOLSTER: ['Hostler worked where an arm may rest', 'An anagram of HOSTLER'],
  CARAMEL: ['Sweet desert beast swallows a rook', 'CAMEL round A and R'],
  UNLEASHES: ['Lets slip the dogs, taking the lead?', 'A cryptic definition'],
  WIDOW: ['Survivor in window, with no name', 'WINDOW less N'],
  EMBED: ['Set in a page of them, bedraggled', 'Hidden in thEM BEDraggled'],
  PRACTICAL: ['Hands-on sort of joke', 'Two meanings'],
  FORESAW: ['Predicted golfer’s cry and saying', 'FORE and SAW'],
  PARTOOK: ['Shared average, as well, with king', 'PAR, TOO and K'],
  ENTERTAIN: ['Consider putting on a show', 'Two meanings'],
  IGLOO: ['Cold house in big loophole', 'Hidden in bIG LOOphole'],
  TODAY: ['Toady changed now', 'An anagram of TOADY'],
  FORBIDDEN: ['Banned in favour of offer on lair', 'FOR, BID and DEN'],
};

export const CRYPTIC = (() => {
  const grid = puzzleOf(
    `FULLHOUSE#FLEET O#I#O#N#M#O#N#O OCTAL#LIBERATED T#H#S#E#E#E#E#A SPECTRA#DESTROY
     T###E#S###A#T## OWNERSHIP#WHARF O#U###E#R###I#O LYRIC#SHARPENER ##S#A###C#A###B
     EYEBROW#TERMINI S#M#A#I#I#T#G#D SPASMODIC#OILED A#I#E#O#A#O#O#E YODEL#WELLKNOWN`.split(/\s+/),
    { title: 'Cryptic No. 1', author: 'The Parlour' },
  );
  const entries = grid.entries.map((entry) => {
    const [written, [clue, explanation]] = Object.entries(CRYPTIC_CLUES).find(
      ([answer]) => answer.replace(/\W/g, '') === answerOf(grid, entry),
    );
    const enumeration = written.replace(/\w+/g, (word) => word.length).replace(' ', ',');
    return { ...entry, clue, explanation, enumeration };
  });
  return published({ ...grid, entries });
})();

/** As dense as a Sunday paper's, with every letter in two answers. They are no words. */
export const AMERICAN = published(puzzleOf(denseGrid(21), { title: 'Sunday', author: 'The Parlour' }));

const drawing = (shapes) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${shapes}</svg>`)}`;

/** The answer, the picture's words, and its shapes. */
const PICTURES = [
  [
    'soleil',
    'the sun',
    '<circle cx="20" cy="20" r="9" fill="#f5b400"/><circle cx="20" cy="20" r="15" fill="none" stroke="#f5b400" stroke-width="5" stroke-dasharray="2 5.85"/>',
  ],
  ['étoile', 'a star', '<path d="M20 4l4 12h13l-10 8 4 12-11-7-11 7 4-12-10-8h13z" fill="#f08c00"/>'],
  [
    'maison',
    'a house',
    '<path d="M8 19h24v16H8z" fill="#e8c9a0"/><path d="M4 20L20 5l16 15zM17 25h6v10h-6z" fill="#b3402e"/>',
  ],
  ['lune', 'the moon', '<path d="M26 5a15 15 0 1 0 8 22A13 13 0 0 1 26 5" fill="#5b6fb5"/>'],
  [
    'arbre',
    'a tree',
    '<path d="M18 22h4v15h-4z" fill="#7a4b21"/><circle cx="20" cy="15" r="11" fill="#3c9440"/>',
  ],
  [
    'arc-en-ciel',
    'a rainbow',
    '<g fill="none" stroke-width="4"><path d="M4 30a16 16 0 0 1 32 0" stroke="#d33"/><path d="M8 30a12 12 0 0 1 24 0" stroke="#fc3"/><path d="M12 30a8 8 0 0 1 16 0" stroke="#39d"/></g>',
  ],
  [
    'bateau',
    'a boat',
    '<path d="M5 27h30l-6 8H11z" fill="#7a4b21"/><path d="M19 4l13 21H19zM17 10v15H8z" fill="#39d"/>',
  ],
];

export const WORKSHEET = {
  text: [
    '# Dehors',
    'answer\timage\talt',
    ...PICTURES.map(([answer, alt, shapes]) => [answer, drawing(shapes), alt].join('\t')),
  ].join('\n'),
  /** By each picture's words. */
  answers: Object.fromEntries(PICTURES.map(([answer, alt]) => [alt, answer])),
  attributes: 'answer-lang="fr" word-bank solution-word="nature" hand-in',
};
