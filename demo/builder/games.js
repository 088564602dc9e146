/** What the builder offers for each game. An option's name is its attribute, and a `rare` one is folded away. */

const number = (name, label, min, max, more) => ({ kind: 'number', name, label, min, max, ...more });
const text = (name, label, hint, more) => ({ kind: 'text', name, label, hint, rare: true, ...more });
const flag = (name, label, more) => ({ kind: 'flag', name, label, ...more });
const choice = (name, label, choices, more) => ({ kind: 'choice', name, label, choices, ...more });

const LAST_LEVEL = 9999;
const GRAVEYARDS =
  `Boo Hill, Fang Hollow, Rattlebone Row, Cauldron Corner, Wrapping Sands, Howling Moor, Shuffler’s End,
  Pumpkin Patch, Cobweb Crypt, Bolt Manor, Dead Man’s Cove, Midnight Matinee, Reaper’s Rest`.split(/,\s+/);
const THEMES = {
  '': 'Each graveyard in turn',
  paper: 'Paper',
  ...Object.fromEntries(
    GRAVEYARDS.map((name) => [name.toLowerCase().replace('’', '').replaceAll(' ', '-'), name]),
  ),
};

const LANGUAGES = {
  '': 'The page’s own',
  en: 'English',
  ...Object.fromEntries(
    'de es fr it nl pl pt tr uk ja'
      .split(' ')
      .map((tag) => [tag, new Intl.DisplayNames('en', { type: 'language' }).of(tag)]),
  ),
};

function options({ firstLevel = 1, gridSize, hints = 'No hints', music = true, languageHint = '', own }) {
  return [
    number('level', 'Start on level', firstLevel, LAST_LEVEL, { placeholder: firstLevel || '0, free play' }),
    number('grid-size', ...gridSize),
    ...own,
    choice('lang', 'Language', LANGUAGES, {
      wide: true,
      hint: `${languageHint}An iframe cannot see its page’s language, so choose one for it.`,
    }),
    flag('seed', 'A daily puzzle', { value: 'daily' }),
    flag('no-hints', hints),
    flag('mute', 'Start muted'),
    ...(music ? [flag('no-music', 'No music')] : []),
    number('last-level', 'End at level', firstLevel, LAST_LEVEL, { rare: true, placeholder: 'Never' }),
    number('height', 'Height in pixels', 300, 2000, { rare: true }),
    choice(
      'storage',
      'Keep progress',
      { '': 'For good', session: 'For the visit', none: 'Never' },
      { rare: true },
    ),
    choice('view', 'View', { '': '3D', flat: 'Flat' }, { rare: true }),
    text('seed', 'Seed', 'Any text gives its own series of puzzles, in place of the daily one.'),
    text(
      'share-url',
      'Address to share',
      'What Share gives in place of the page’s own. Start it with https://.',
    ),
    text('strings', 'Your own wording', 'JSON, such as {"reset": "Recommencer"}', { json: true }),
    text('id', 'Name for saved progress', 'Only needed for two like games on one page.'),
    flag('no-dialog', 'No dialog at a win', { rare: true }),
  ];
}

export const GAMES = {
  'the-black': {
    name: 'The Black',
    colours: { background: '#f5f5f5', accent: '#111111' },
    options: options({
      gridSize: ['Tiles a side', 3, 9],
      own: [
        choice(
          'variant',
          'Variant',
          {
            '': 'The player chooses',
            classic: 'Classic',
            diagonal: 'Diagonal',
            wrap: 'Wrap',
            shapes: 'Shapes',
            shades: 'Shades',
          },
          { wide: true },
        ),
        text(
          'board',
          'Your own board',
          'In place of the levels. 1 is white and a dot is no tile, as in .10./1110/0100/.00.',
        ),
      ],
    }),
  },
  'whitney-box': {
    name: 'Whitney Box',
    colours: { background: '#111111', accent: '#ffe2a8' },
    options: options({
      firstLevel: 0,
      gridSize: ['Spheres', 12, 96, { placeholder: 48 }],
      hints: 'No hints or motor',
      music: false,
      own: [
        choice('instrument', 'Instrument', {
          '': 'Celesta',
          bells: 'Bells',
          marimba: 'Marimba',
          organ: 'Organ',
        }),
        choice('tuning', 'Tuning', {
          '': 'Major',
          minor: 'Minor',
          suspended: 'Suspended',
          hirajoshi: 'Hirajoshi',
          chromatic: 'Chromatic',
          harmonic: 'Harmonic',
        }),
        flag('reverse', 'Low notes outside'),
        text('pins', 'Pins', 'The spheres that ring, as in 2 3 5 7. Leave it empty for all.'),
        text('recording', 'Recording', 'The text that the box gives when you share a performance.'),
      ],
    }),
  },
  'creepy-crossword': {
    name: 'Creepy Crossword',
    colours: { background: '#17122e', accent: '#4ff0ff' },
    takesPuzzle: true,
    options: options({
      gridSize: ['Longest side', 9, 50],
      languageHint: 'The built-in puns stay English: give your own words for a puzzle in another language. ',
      own: [
        choice('theme', 'Theme', THEMES, { wide: true }),
        flag('word-bank', 'Word bank'),
        flag('hand-in', 'A button to hand in'),
        flag('no-autocheck', 'No autocheck'),
        text(
          'solution-word',
          'Solution word',
          'Marked cells spell it, so it may use only letters of the grid.',
        ),
        flag('strict-accents', 'Every accent counts'),
        text(
          'answer-lang',
          'Language of the answers',
          'A tag such as nl, sv or tr. It decides their capitals and cells.',
        ),
        text(
          'src',
          'Address of a puzzle file',
          'For a file on your site, in place of words or a file here. Start it with https:// or /.',
        ),
        text(
          'series',
          'Address of a series',
          'A JSON list of {date, src}, in place of any other puzzle. Start it with https:// or /.',
        ),
      ],
    }),
  },
};
