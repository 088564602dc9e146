/** What the player hears of a move, in sound and in words. */
import type { Sound } from '../core/audio/sound.js';
import type { Announcer } from '../core/ui/announcer.js';
import type { Dialogs } from '../core/ui/dialogs.js';
import type { Camera } from './board/camera.js';
import type { Effect } from './rules/moves.js';
import { labelOf, nameOf, spokenClueOf } from './board/labels.js';
import { quoted } from './board/puns.js';
import { cellAt, inkAt, isSolved, type Position } from './rules/position.js';
import { beginsWord, type Entry } from '../puzzles/puzzle.js';
import { cellsIn, type Verdict } from './rules/rules.js';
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

/** The words solved, and the next clue if the cursor has gone on to one. */
export function commentOn(
  before: Position,
  { position, solved }: Verdict,
  words: CrosswordWords,
  typed: boolean,
): string[] {
  const { puzzle, entry } = position;
  const answerOf = (each: Entry): string =>
    each.cells
      .map((place, step) => (beginsWord(each, step) ? ' ' : '') + cellAt(position, place).text)
      .join('');
  const movedOn = entry !== before.entry;
  // A word that ends in locked cells is solved a key or two early, and this news would cut that news short.
  const finished = typed && movedOn && isSolved(before, before.entry) ? [before.entry] : [];
  const named = solved.length > MOST_NAMED ? [] : [...finished, ...solved];
  return [
    ...named.flatMap((each) => [
      words('solvedWord', { entry: nameOf(each, words), answer: quoted(puzzle, answerOf(each)) }),
      ...(each.explanation ? [each.explanation] : []),
    ]),
    ...(movedOn ? [spokenClueOf(puzzle, entry, words)] : []),
  ];
}

interface Senses {
  readonly sound: Sound<typeof Voices>;
  readonly announcer: Announcer;
  readonly dialogs: Dialogs;
  readonly camera: Camera;
  readonly words: CrosswordWords;
  readonly paper: boolean;
}

export function giveFeedback(
  effect: Effect,
  { sound, announcer, dialogs, camera, words, paper }: Senses,
): void {
  const { move, before, position, wrong } = effect;
  sound.play(({ moveSound }) => moveSound(effect, paper));
  // The result is told in a dialog.
  if (move.type === 'submit') return;
  if (move.type === 'rewind') announcer.say(`${labelOf(position, position.cursor, words)}.`);
  sound.play(({ verdictSound }) => verdictSound(effect, paper));

  if (move.type === 'reveal' && move.scope === 'letter')
    announcer.say(words('revealedLetter', { letter: cellAt(position, before.cursor).text }));
  // The clue bar speaks for the cursor's word alone.
  if (move.type === 'check' || wrong.some((entry) => entry !== position.entry))
    dialogs.toast(verdictOn(effect, words));
  else if (wrong.length > 0) announcer.say(verdictOn(effect, words));
  for (const comment of commentOn(before, effect, words, move.type === 'letter')) announcer.say(comment);
  if (wrong.length > 0 && !paper) camera.shake();
}
