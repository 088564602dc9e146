/** The settings in an owner's words. One that is not here is offered in the manifest's. */
import { LANGUAGE_TAGS } from './languages.js';
import { BOX, CROSSWORD, TILES } from '../catalogue.js';

export interface Label {
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string;
  /** Words for the choices whose own names will not do. The empty one is the default. */
  readonly choices?: Readonly<Record<string, string>>;
}

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const languageName = (tag: string): string => LANGUAGE_NAMES.of(tag)!;

/** Each game's commonest settings, in order. The rest are folded away. */
export const COMMON: Readonly<Record<string, readonly string[]>> = {
  [CROSSWORD]: ['theme', 'lang', 'answer-lang', 'word-bank', 'hand-in', 'no-hints', 'mute', 'solution-word'],
  [TILES]: ['level', 'last-level', 'variant', 'lang', 'daily', 'no-hints', 'mute'],
  [BOX]: ['level', 'last-level', 'instrument', 'lang', 'daily', 'no-hints', 'mute'],
};

export const LANGUAGE_CHOICES = ['en', ...LANGUAGE_TAGS];

/** Every language that has a code of two letters, by its name. */
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const ANSWER_LANGUAGES = Object.fromEntries(
  ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second))
    .flatMap((code) => Intl.getCanonicalLocales(code))
    .map((tag) => [tag, languageName(tag)] as const)
    .filter(([tag, name]) => name !== tag)
    // A browser may call two codes by one name, as Chromium does Akan and Twi.
    .filter(([, name], index, all) => all.findIndex(([, other]) => other === name) === index)
    .sort(([, a], [, b]) => a.localeCompare(b, 'en')),
);
export const ANSWER_LANGUAGE_CHOICES = Object.keys(ANSWER_LANGUAGES);

/** By name, or by a game's tag and the name. */
export const LABELS: Readonly<Record<string, Label>> = {
  level: { label: 'Start on level', placeholder: '1' },
  [`${BOX}.level`]: { label: 'Start on level', placeholder: '0, free play' },
  'last-level': { label: 'End at level', placeholder: 'Never' },
  [`${TILES}.grid-size`]: { label: 'Tiles a side', placeholder: 'By level' },
  [`${BOX}.grid-size`]: { label: 'Spheres', placeholder: '48' },
  [`${CROSSWORD}.grid-size`]: { label: 'Most cells a side', placeholder: 'As needed' },
  mute: { label: 'Start with the sound off' },
  'no-music': { label: 'No background music' },
  'no-hints': { label: 'No hints' },
  [`${BOX}.no-hints`]: { label: 'No hints or motor' },
  [`${CROSSWORD}.no-hints`]: { label: 'No revealing answers' },
  'no-dialog': { label: 'No message at a win' },
  daily: { label: 'A new puzzle each day' },
  seed: { label: 'Seed', hint: 'Any text gives other puzzles, or another arrangement of your words.' },
  'share-url': {
    label: 'Address to share',
    hint: 'What a player’s Share button gives, in place of the page’s own.',
  },
  storage: {
    label: 'Keep progress',
    choices: { '': 'For good', local: '', session: 'Until the tab is closed', none: 'Never' },
  },
  view: { label: 'View', choices: { '': '3D', auto: '', flat: 'Flat' } },
  lang: {
    label: 'Language of the buttons',
    choices: {
      '': 'The page’s, or English',
      ...Object.fromEntries(LANGUAGE_CHOICES.map((tag) => [tag, languageName(tag)])),
    },
  },
  id: { label: 'Name for saved progress', hint: 'Needed only for two like games on one page.' },
  height: { label: 'Height on a page', placeholder: 'In pixels' },

  board: {
    label: 'Your own board',
    hint: 'Rows such as 0100/1110/0100/0000, in which 1 is white and a dot is no tile.',
  },
  variant: { label: 'Rule', choices: { '': 'The player chooses' } },

  instrument: { label: 'Instrument', choices: { '': 'Celesta', celesta: '' } },
  tuning: { label: 'Scale', choices: { '': 'Major', major: '' } },
  reverse: { label: 'Low notes outside' },
  pins: { label: 'Spheres that ring', hint: 'In free play, such as 2 3 5 7.', placeholder: 'All' },
  recording: { label: 'A recording', hint: 'The text that the box gives when you share a performance.' },

  theme: {
    label: 'Look',
    choices: {
      '': 'Graveyard',
      paper: 'Plain paper',
      'shufflers-end': 'Shuffler’s End',
      'dead-mans-cove': 'Dead Man’s Cove',
      'reapers-rest': 'Reaper’s Rest',
    },
  },
  src: {
    label: 'Address of a puzzle file',
    hint: 'For a file on your own site, in place of words typed here.',
  },
  series: { label: 'Address of a series', hint: 'A JSON list of dates and puzzle files on your own site.' },
  'no-autocheck': { label: 'No checking while typing' },
  'answer-lang': {
    label: 'Language of the answers',
    choices: { '': 'Judge by the words', ...ANSWER_LANGUAGES },
  },
  'strict-accents': { label: 'Every accent counts' },
  'solution-word': {
    label: 'Solution word',
    hint: 'Marked cells spell it, so it may use only letters of the grid.',
  },
  'word-bank': { label: 'Show a word bank' },
  'hand-in': { label: 'A button to hand in' },

  '--game-background': { label: 'Background' },
  '--game-accent': { label: 'Accent' },
  '--game-text': { label: 'Text' },
  '--game-font': { label: 'Font', hint: 'One that the player’s device has, such as Georgia, serif.' },
  '--game-radius': { label: 'Round corners', placeholder: 'In pixels' },
  '--game-stone': { label: 'Cells' },
  '--game-word': { label: 'Active word' },
  '--game-solved': { label: 'Solved letters' },
  '--game-tile-white': { label: 'White tiles' },
  '--game-tile-black': { label: 'Black tiles' },
  '--game-tile-grey': { label: 'Grey tiles' },
  '--game-tray': { label: 'Slab' },
  '--game-metal': { label: 'Crank and rim' },
  '--game-wood': { label: 'Knob and base' },

  'ending-heading': { label: 'Heading', placeholder: 'Well done!' },
  'ending-text': { label: 'Text' },
  'ending-code': {
    label: 'Code',
    hint: 'A coupon, or a password for the next task. A player who reads the page’s source can find it.',
  },
  'ending-link': { label: 'Link', placeholder: 'https://' },
  'pass-mark': { label: 'Pass mark, in %', placeholder: 'None' },
};
