/** A draft as a game: what every form is written from. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { messageOf } from '../../src/core/errors.js';
import { isList, type Level } from '../../src/puzzles/formats/level.js';
import { CROSSWORD, type Game } from './catalogue.js';
import { isBlank, valuesOf, type Draft } from './draft/draft.js';
import { conflictsIn, hasEnd, type Conflict, type OwnPuzzle } from './settings/conflicts.js';
import {
  CSS_PREFIX,
  ENDING_PARTS,
  fieldsOf,
  readSettings,
  type Settings,
  type Value,
} from './settings/fields.js';
import { translationOf, type Translation } from './settings/languages.js';
import { stringsOf } from './settings/wording.js';
import { levelsIn } from './words/intake.js';
import { review, type Review, type Terms } from './words/review.js';
import { textOf } from './words/text.js';

export type Ending = Partial<Record<(typeof ENDING_PARTS)[number], string>>;

export interface Design {
  readonly tag: string;
  /** The owner's title, or else the game's name. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, Value>>;
  /** The CSS properties, without their `--game-`. */
  readonly styles: Readonly<Record<string, string>>;
  /** In pixels. */
  readonly height: number | null;
  /** The owner's crossword: the text of a list, or the bytes of a file. */
  readonly puzzle: string | Uint8Array | null;
  readonly ending: Ending | null;
}

/** A design, with all that was found on the way to it. */
export interface Plan {
  readonly draft: Draft;
  readonly design: Design;
  readonly settings: Settings;
  readonly conflicts: readonly Conflict[];
  readonly terms: Terms;
  /** Of the table, when that is what is played. */
  readonly review: Review | null;
  /** Of the owner's crossword, when that is what is played. */
  readonly levels: readonly Level[];
  /** Why the crossword cannot be played, whatever its rows. */
  readonly refusal: string;
  readonly ends: boolean;
  readonly language?: Translation;
}

/** The fields that are no attribute of the element. */
const OTHER_FIELDS = /^(daily$|height$|pass-mark$|ending-|--)/;

function termsOf({ good }: Settings): Terms {
  const daily = good.daily === true || good.seed === 'daily';
  return {
    seed: daily ? '' : String(good.seed ?? ''),
    lang: (good['answer-lang'] as string | undefined) ?? null,
    daily,
    gridSize: (good['grid-size'] as number | undefined) ?? null,
  };
}

async function crosswordOf(
  draft: Draft,
  terms: Terms,
): Promise<Pick<Plan, 'review' | 'levels' | 'refusal'> & Pick<Design, 'puzzle'>> {
  const none = { review: null, levels: [], refusal: '', puzzle: null };
  if (draft.tag !== CROSSWORD) return none;
  if (draft.file) {
    try {
      const puzzle = fromBase64(draft.file.base64);
      return { ...none, puzzle, levels: await levelsIn(puzzle) };
    } catch (thrown) {
      return { ...none, refusal: messageOf(thrown) };
    }
  }
  const reviewed = await review(draft, terms);
  const { list, played, faults } = reviewed;
  // The built-in puns would otherwise stand in for the owner's words.
  const allOut = !list && faults.size === 0 && !draft.rows.every(isBlank);
  const refusal = reviewed.refusal || (allOut ? 'No row is ticked.' : '');
  return {
    review: reviewed,
    refusal,
    levels: list ? [list] : [],
    puzzle: list && (await textOf(list, played, terms)),
  };
}

export async function planOf(draft: Draft, game: Game): Promise<Plan> {
  const settings = readSettings(fieldsOf(game), valuesOf(draft));
  const terms = termsOf(settings);
  const { puzzle, ...crossword } = await crosswordOf(draft, terms);
  const { levels } = crossword;
  const own: OwnPuzzle | null = levels[0]
    ? {
        levels: levels.length,
        laidOut: levels.some(isList),
        words: isList(levels[0]) ? levels[0].words.length : 0,
      }
    : null;
  const conflicts = conflictsIn(game.tag, settings.good, own);
  const cancelled = conflicts.flatMap(({ cancels }) => cancels);
  const used = Object.entries(settings.good).filter(([name]) => !cancelled.includes(name));
  const good = Object.fromEntries(used);
  const under = (prefix: string): [string, Value][] =>
    used
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, value]) => [name.slice(prefix.length), value]);

  const language = await translationOf(game.tag, String(good.lang));
  const strings = stringsOf(game, valuesOf(draft), language);
  const ending = under('ending-');
  const addressed = Boolean(good.src || good.series);
  const design: Design = {
    tag: game.tag,
    name: draft.title.trim() || levels[0]?.title || game.title,
    attributes: {
      ...Object.fromEntries(used.filter(([name]) => !OTHER_FIELDS.test(name))),
      ...(good.daily && { seed: 'daily' }),
      ...(Object.keys(strings).length > 0 && { strings: JSON.stringify(strings) }),
    },
    styles: Object.fromEntries(
      under(CSS_PREFIX).map(([name, value]) => [
        name,
        typeof value === 'number' ? `${value}px` : String(value),
      ]),
    ),
    height: (good.height as number | undefined) ?? null,
    puzzle: addressed ? null : puzzle,
    ending: ending.length > 0 ? Object.fromEntries(ending) : null,
  };
  const played = addressed ? { review: null, levels: [], refusal: '' } : crossword;
  return { draft, design, settings, conflicts, terms, ...played, ends: hasEnd(good, own), language };
}
