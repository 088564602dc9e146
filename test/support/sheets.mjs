/** Sheets to print, of the kinds and sizes that newspapers and teachers set. Only the lists' answers are words. */
import { answerOf, HEBREW, MARKED, puzzleOf } from './crosswords.js';

/** A grid from its top half and middle row, turned about its centre and filled with letters. */
function symmetric(half) {
  const lower = half.slice(0, -1).map((row) => [...row].reverse().join(''));
  return [...half, ...lower.reverse()].map((text, row) =>
    text.replace(/\./g, (_, col) => 'ETAOINSHRDLUCMWYP'[(row * 5 + col * 3) % 17]),
  );
}

function clued(rows, clue, rest) {
  const puzzle = puzzleOf(rows, rest);
  const entries = puzzle.entries.map((entry, index) => ({
    ...entry,
    ...clue(entry, index, answerOf(puzzle, entry)),
  }));
  return { ...puzzle, entries };
}

const QUICK =
  `Harbour sight|Like a well-kept secret, perhaps|Opera solo|“That’s news to me!”|Kitchen drawer item|Place to wait for a late train|Not quite shut|Word before “light” or “flower”|Baker’s dozen, minus one|River through Cairo|It may be raised at an auction|Sunrise direction|Takes the long way home, say|Lends a hand|Tool for a gardener with a gravel path to tidy|Poet’s “before”|One who is always up to something?|Tiny amount|Shade of blue named for a duck|Makes a choice|Sound from a contented cat|Prefix with gram or scope|What a stitch in time is said to save`.split(
    '|',
  );
const quick = (_, index) => ({ clue: QUICK[(index * 7) % QUICK.length] });

const CRYPTIC = [
  [
    'Gardener, upset about the first of the frosts, is seen wandering round the old estate',
    'An anagram, signalled by “upset”, round the first letter of “frosts”',
  ],
  [
    'Some admiral ordered a retreat, hiding what a sailor most wants',
    'Hidden and reversed in the opening words',
  ],
  [
    'Quietly leaves the orchestra with nothing to play after the interval',
    'P (quietly) is taken away, and O (nothing) is added',
  ],
  ['Doctor on call, we hear, for a piece of furniture', 'A homophone'],
  [
    'One who keeps books in order, oddly, may be late returning from the capital',
    'Alternate letters, and then a city reversed',
  ],
];

const AMERICAN = symmetric([
  '....#.....#....',
  '....#.....#....',
  '....#.....#....',
  '.....####......',
  '###...#....#...',
  '...#...........',
  '...#.....##....',
  '....##...##....',
]);
const LATTICE = symmetric([
  '........#......',
  '.#.#.#.#.#.#.#.',
  '.....#.........',
  '.#.#.#.#.#.#.#.',
  '..........#....',
  '.#.#.#.#.#.#.#.',
  '.......#.......',
  '.#.###.#.###.#.',
]);
const SUNDAY = symmetric([
  '......#.......#......',
  '......#.......#......',
  '......#.......#......',
  '...#....##.......#...',
  '..........#....##....',
  '###............##....',
  '....####....##.......',
  '...##...##...#.......',
  '....#.....##.....####',
  '....#.........##.....',
  '......#.......#......',
]);

const BIOLOGY = {
  PHOTOSYNTHESIS: 'How a green plant makes food from light',
  CHLOROPHYLL: 'The green pigment in a leaf',
  ECOSYSTEM: 'Living things together with their surroundings',
  PREDATOR: 'An animal that hunts others',
  HERBIVORE: 'An animal that eats only plants',
  CARNIVORE: 'An animal that eats meat',
  HABITAT: 'The place where an animal lives',
  POLLINATION: 'What a bee does for a flower',
  GERMINATION: 'The sprouting of a seed',
  VERTEBRATE: 'An animal with a backbone',
  AMPHIBIAN: 'A frog or a newt, for example',
  MIGRATION: 'A long journey made every year',
  HIBERNATION: 'A sleep that lasts all winter',
  CAMOUFLAGE: 'Colours that help an animal to hide',
  EVAPORATION: 'The change from liquid to vapour',
  NUCLEUS: 'The part of a cell that holds its genes',
  MEMBRANE: 'The thin skin round a cell',
  BACTERIA: 'Microbes that turn milk into yoghurt',
  SKELETON: 'All the bones of a body',
  DIGESTION: 'The breaking down of food',
  RESPIRATION: 'How cells release energy from sugar',
  ADAPTATION: 'A feature that suits a way of life',
  EXTINCTION: 'The dying out of a whole species',
  DECOMPOSER: 'It feeds on dead leaves and wood',
  NOCTURNAL: 'Active at night',
  PARASITE: 'It lives on a host and harms it',
  ORGANISM: 'Any living thing',
  MAMMAL: 'It feeds its young on milk',
  REPTILE: 'A snake or a lizard, for example',
  FOSSIL: 'A trace of ancient life in rock',
};
const BIOLOGY_ROWS = [
  'E####PHOTOSYNTHESIS#',
  'V##O########O#######',
  'A#PREDATOR#ECOSYSTEM',
  'P##G########T#######',
  'O##A####CAMOUFLAGE##',
  'R##N########R#######',
  'A#HIBERNATION#M#####',
  'T##S########A#I##R##',
  'I##M###MAMMAL#G##E##',
  'O###D###M#####R##S##',
  'NUCLEUS#P###G#A##P##',
  '####C###H###E#T##I##',
  '####O#C#I#HERBIVORE#',
  'D#V#M#H#B###M#O##A##',
  'I#E#POLLINATION##T##',
  'G#R#O#O#A###N####I#M',
  'E#T#S#R#N##CARNIVORE',
  'SKELETON##B#T####N#M',
  'T#B#R#P##HABITAT###B',
  'I#R###H###C#O###F##R',
  'O#A###Y#EXTINCTION#A',
  'N#T###L###E#####S##N',
  '#REPTILE##R#PARASITE',
  '##########I#####I###',
  '#####ADAPTATION#L###',
];

const DRAWINGS = {
  SOLEIL:
    'M35 50a15 15 0 1 0 30 0a15 15 0 1 0-30 0M50 10v15m0 50v15M10 50h15m50 0h15M22 22l10 10m36 36l10 10M22 78l10-10m36-36l10-10',
  LUNE: 'M65 12a39 39 0 1 0 15 66a36 36 0 0 1-15-66',
  MAISON: 'M20 48v40h60V48H90L50 12L10 48zM42 88V62h16v26',
  ARBRE: 'M50 8L25 45h12L15 75h29v17h12V75h29L63 45h12z',
  POISSON: 'M8 50q32-40 64 0l20-18v36L72 50q-32 40-64 0M26 46h1',
  BATEAU: 'M10 68h80L75 88H25zM50 68V10l32 48H50',
  ÉTOILE: 'M50 8l11 31h32L67 59l10 31l-27-19l-27 19l10-31L7 39h32z',
  FLEUR: 'M50 92V55M40 28a11 11 0 1 1 20 0a11 11 0 1 1 0 20a11 11 0 1 1-20 0a11 11 0 1 1 0-20',
  BALLON: 'M50 66C10 40 30 8 50 8s40 32 0 58q-10 12 0 26',
  NUAGE: 'M25 72a15 15 0 0 1 0-30a23 23 0 0 1 45-4a17 17 0 0 1 4 34z',
  POMME: 'M50 32C5 10 10 100 50 86C90 100 95 10 50 32q0-16 10-22',
  MONTAGNE: 'M5 85L38 20l20 38l12-18l25 45z',
};
const FRENCH_ROWS = [
  'MONTAGNE##',
  'A#U#R###B#',
  'I#A#BATEAU',
  'S#G#R###L#',
  'O#E#E###L#',
  'N##P####O#',
  '##POISSON#',
  '###M##O###',
  '###M#FLEUR',
  'LUNE##E###',
  '######I###',
  '##ÉTOILE##',
];
const drawing = (outline) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="400" height="400"><path d="${outline}" fill="#fe9" stroke="#333" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"/></svg>`)}`;

export function sheetOf(puzzle, rest) {
  return { kind: 'puzzle', puzzle, title: puzzle.title, worksheet: false, bank: [], solution: [], ...rest };
}

/** With a name line, a word bank, and a solution word in cells spread over the grid. */
function worksheetOf(puzzle, word) {
  const places = puzzle.cells.flatMap((cells, row) =>
    cells.map((cell, col) => ({ row, col, letter: cell?.answer })),
  );
  const solution = [...word].map((wanted, index) => {
    const { row, col } = places.filter(({ letter }) => letter === wanted).at(index % 2 ? 0 : -1);
    return { row, col };
  });
  const bank = puzzle.entries.map((entry) => answerOf(puzzle, entry)).sort((a, b) => a.localeCompare(b));
  return sheetOf(puzzle, { worksheet: true, bank, solution });
}

const CREDITS = { author: 'A. Setter', copyright: '© The Parlour Gazette' };

export const newspaper = (rows, title) => sheetOf(clued(rows, quick, { title, ...CREDITS }));

const cryptic = sheetOf(
  clued(
    LATTICE,
    ({ cells: { length } }, index) => {
      const [clue, explanation] = CRYPTIC[index % CRYPTIC.length];
      const enumeration = length < 8 ? `${length}` : `3${index % 2 ? '-' : ', '}${length - 3}`;
      return { clue, explanation, enumeration };
    },
    { title: 'Cryptic No. 412', ...CREDITS },
  ),
);
const biology = (rows) =>
  clued(rows, (_, __, answer) => ({ clue: BIOLOGY[answer] }), { title: 'Living Things', blocks: [] });

export const SHEETS = {
  daily: newspaper(AMERICAN, 'The Daily Crossword'),
  sunday: newspaper(SUNDAY, 'The Sunday Crossword'),
  cryptic,
  crypticKey: { ...cryptic, kind: 'key' },
  list: worksheetOf(biology(BIOLOGY_ROWS), 'PLANTS'),
  /** The same in a grid of 25 by 25. */
  wideList: worksheetOf(biology(BIOLOGY_ROWS.map((row) => `###${row}##`)), 'PLANTS'),
  pictures: worksheetOf(
    clued(
      FRENCH_ROWS,
      (_, __, answer) => ({ clue: '', picture: { src: drawing(DRAWINGS[answer]), alt: 'Un dessin' } }),
      {
        title: 'Les mots en images',
        blocks: [],
      },
    ),
    'MARS',
  ),
  marked: sheetOf(MARKED),
  markedKey: sheetOf(MARKED, {
    kind: 'key',
    solution: [
      { row: 0, col: 0 },
      { row: 2, col: 3 },
      { row: 2, col: 4 },
    ],
  }),
  hebrew: sheetOf(HEBREW, { title: 'תשבץ' }),
};
