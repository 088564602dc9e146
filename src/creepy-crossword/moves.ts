import type { Sound } from '../core/audio/sound.js';
import type { Voice } from '../core/audio/voice.js';
import type { Progress } from '../core/engine/progress.js';
import type { Step } from '../core/engine/round.js';
import type { Announcer } from '../core/ui/announcer.js';
import type { Toast } from '../core/ui/toast.js';
import { commentOn, verdictOn, verdictSound } from './feedback.js';
import type { Standing } from './board/clue-list.js';
import { isFull, isSolved, isUnchanged, isWrong, type Position } from './rules/position.js';
import { answerAt, samePlace } from '../puzzles/puzzle.js';
import { readLetter, type Reading } from './rules/rebus.js';
import { check, reveal, unjudged, type Outcome, type Scope } from './rules/rules.js';
import { chisel, rattle, scrape, whoosh } from './sounds/effects.js';
import type { CrosswordWords } from './locales/en.js';

const VIBRATE_MS = 8;

export interface Wiring {
  readonly progress: Progress<Position>;
  readonly sound: Sound;
  readonly announcer: Announcer;
  readonly toast: Toast;
  readonly words: CrosswordWords;
  autocheck(): boolean;
  shake(): void;
}

/** Puts each of the player's actions to the rules, and lets the outcome be seen, heard and saved. */
export class Moves {
  readonly #wiring: Wiring;
  #readings: readonly Reading[] = [];
  /** The position at the last verdict, which without autocheck is all that the player knows to be wrong. */
  #judged: Position | null = null;

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  get #position(): Position {
    return this.#wiring.progress.position;
  }

  /** What the player has been told of each entry. */
  get standings(): Standing[] {
    const position = this.#position;
    const judged = this.#wiring.autocheck() || isFull(position) ? position : this.#judged;
    return position.puzzle.entries.map((entry) => {
      if (isSolved(position, entry)) return 'solved';
      return judged && isWrong(position, entry) && isUnchanged(position, entry, judged) ? 'wrong' : 'open';
    });
  }

  /** For a new round. */
  forget(): void {
    this.#readings = [];
    this.#judged = null;
  }

  moveCursor(position: Position): void {
    const before = this.#position;
    this.#readings = [];
    if (position !== before)
      this.#apply(unjudged(position), samePlace(before.cursor, position.cursor) ? whoosh : rattle);
  }

  /** Gives the position that the letter led to, which a listener may since have replaced. */
  type(letter: string): Position {
    const { progress, sound, autocheck } = this.#wiring;
    const before = this.#position;
    if (progress.won) return before;
    this.#readings = readLetter(before, this.#readings, letter, autocheck());
    const outcome = this.#readings[0]!;
    sound.vibrate(VIBRATE_MS);
    this.#apply(outcome, chisel, { moves: outcome.position.cells === before.cells ? 0 : 1 }, 'letter');
    return outcome.position;
  }

  rubOut(position: Position): void {
    this.#readings = [];
    this.#wiring.sound.vibrate(VIBRATE_MS);
    if (position !== this.#position) this.#apply(unjudged(position), scrape);
  }

  check(): void {
    const outcome = check(this.#position);
    this.#judged = outcome.position;
    this.#apply(outcome, null, {}, 'check');
  }

  reveal(scope: Scope): void {
    const { announcer, words, autocheck } = this.#wiring;
    const before = this.#position;
    const outcome = reveal(before, scope, autocheck());
    if (outcome.position === before) return;
    if (scope === 'letter')
      announcer.say(words('revealedLetter', { letter: answerAt(before.puzzle, before.cursor) }));
    this.#apply(outcome, chisel, { hints: 1 });
  }

  #apply(
    outcome: Outcome,
    effect: Voice | null,
    tally: Pick<Step<Position>, 'moves' | 'hints'> = {},
    cause?: 'letter' | 'check',
  ): void {
    const { progress, sound, announcer, toast, words, shake } = this.#wiring;
    const { position, wrong } = outcome;
    for (const voice of [effect, verdictSound(outcome)]) if (voice) sound.play(voice);
    // The clue bar speaks for the cursor's word alone.
    if (cause === 'check' || wrong.some((entry) => entry !== position.entry))
      toast.show(verdictOn(wrong, words));
    else if (wrong.length > 0) announcer.say(verdictOn(wrong, words));
    for (const comment of commentOn(this.#position, outcome, words, cause === 'letter'))
      announcer.say(comment);
    if (wrong.length > 0) {
      this.#judged = position;
      shake();
    }
    progress.step({ position, ...tally });
  }
}
