/** What the player hears of a move, in sound and in words. */
import type { Sound } from '../core/audio/sound.js';
import type { Announcer } from '../core/ui/announcer.js';
import type { Dialogs } from '../core/ui/dialogs.js';
import type { Camera } from './board/camera.js';
import type { Effect } from './rules/moves.js';
import { crossingsOf, labelOf, nameOf, spokenEntryOf } from './board/labels.js';
import { quoted } from './board/puns.js';
import { cellAt, inkAt, isSolved } from './rules/position.js';
import { beginsWord, samePlace, type Entry } from '../puzzles/puzzle.js';
import { cellsIn } from './rules/rules.js';
import type * as Voices from './sounds/index.js';
import type { CrosswordWords } from './locales/en.js';

/** More words than this at once, as in a reveal of the whole puzzle, are not read out one by one. */
const MOST_NAMED = 4;

/** Which words are wrong; or else how many of the letters that were checked are, if any. */
function verdictOn({ move, position, wrong }: Effect, words: CrosswordWords): string {
  if (wrong.length > MOST_NAMED) return words('wrongWords', { count: wrong.length });
  if (wrong.length > 0)
    return wrong.map((each) => words('wrongWord', { entry: nameOf(each, words) })).join(' ');
  const checked = move.type === 'check' ? cellsIn(position, move.scope) : [];
  const count = checked.filter((place) => cellAt(position, place).mark === 'wrong').length;
  if (!checked.some((place) => inkAt(position, place))) return words('noneChecked');
  return words(count ? 'wrongLetters' : 'noneWrong', { count });
}

/** The words solved; then the clue if the cursor has gone on to one, or else any that it has been steered across. */
function commentOn({ move, before, position, solved }: Effect, { words, mentioned }: Senses): string[] {
  const { puzzle, entry } = position;
  const answerOf = (each: Entry): string =>
    each.cells
      .map((place, step) => (beginsWord(each, step) ? ' ' : '') + cellAt(position, place).text)
      .join('');
  const movedOn = entry !== before.entry;
  // A word that ends in locked cells is solved a key or two early, and this news would cut that news short.
  const finished = move.type === 'letter' && movedOn && isSolved(before, before.entry) ? [before.entry] : [];
  const named = solved.length > MOST_NAMED ? [] : [...finished, ...solved];
  return [
    ...named.flatMap((each) => [
      words('solvedWord', { entry: nameOf(each, words), answer: quoted(puzzle, answerOf(each)) }),
      ...(each.explanation ? [each.explanation] : []),
    ]),
    ...(movedOn
      ? spokenEntryOf(position, mentioned, words)
      : move.type === 'select'
        ? crossingsOf(position, words)
        : []),
  ];
}

interface Senses {
  readonly sound: Sound<typeof Voices>;
  readonly announcer: Announcer;
  readonly dialogs: Dialogs;
  readonly camera: Camera;
  readonly words: CrosswordWords;
  readonly paper: boolean;
  /** The other entries that the cursor's clue speaks of. */
  readonly mentioned: readonly Entry[];
  /** The focus is in the grid, so a screen reader will name any cell that the cursor goes to. */
  readonly followed: boolean;
}

export function giveFeedback(effect: Effect, senses: Senses): void {
  const { sound, announcer, dialogs, camera, words, paper, followed } = senses;
  const { move, before, position, solved, wrong } = effect;
  sound.play(({ moveSound }) => moveSound(effect, paper));
  // The result is told in a dialog.
  if (move.type === 'submit') return;
  const { cursor } = position;
  const { text } = cellAt(position, cursor);
  if (move.type === 'rewind' && !followed) announcer.say(`${labelOf(position, cursor, words)}.`);
  // Not every screen reader says that the name of the cell that it is on has changed.
  else if (
    followed &&
    move.type !== 'reveal' &&
    samePlace(cursor, before.cursor) &&
    text !== cellAt(before, cursor).text &&
    solved.length === 0
  )
    announcer.say(`${text || words('blank')}.`);
  sound.play(({ verdictSound }) => verdictSound(effect, paper));

  if (move.type === 'reveal' && move.scope === 'letter')
    announcer.say(words('revealedLetter', { letter: cellAt(position, before.cursor).text }));
  // The clue bar speaks for the cursor's word alone.
  if (move.type === 'check' || wrong.some((entry) => entry !== position.entry))
    dialogs.toast(verdictOn(effect, words));
  else if (wrong.length > 0) announcer.say(verdictOn(effect, words));
  for (const comment of commentOn(effect, senses)) announcer.say(comment);
  if (wrong.length > 0 && !paper) camera.shake();
}
