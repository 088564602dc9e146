import type { Sound, SoundHost } from '../core/audio/sound.js';
import type { Presence } from '../core/element/presence.js';
import { clamp } from '../core/numbers.js';
import type { Frames } from '../core/stage/frames.js';
import type { Announcer } from '../core/ui/announcer.js';
import { Afterglow } from './board/afterglow.js';
import { spokenGoal, wayOf } from './board/wording.js';
import type { BoxWords } from './locales/en.js';
import type { Chord } from './rules/mechanism.js';
import type { Effect } from './rules/moves.js';
import { goalOf, isWon, type Position } from './rules/rules.js';
import { noteOf } from './rules/tuning.js';
import type * as Voices from './sounds/index.js';

const VIBRATE_MS = 5;

interface Senses {
  readonly host: SoundHost;
  readonly sound: Sound<typeof Voices>;
  readonly announcer: Announcer;
  readonly frames: Frames;
  readonly presence: Presence;
  readonly words: BoxWords;
}

/** What the player hears, feels and sees of a move. */
export class Feedback {
  readonly afterglow = new Afterglow();
  #outlet?: Voices.Outlet;
  readonly #senses: Senses;

  constructor(senses: Senses) {
    this.#senses = senses;
  }

  /** The crank has been turned, and the browser has kept it silent. */
  get awaitsTap(): boolean {
    return this.#outlet?.awaitsTap ?? false;
  }

  give(effect: Effect, position: Position): void {
    const { announcer, presence, words } = this.#senses;
    switch (effect.type) {
      case 'turned':
        return this.#ring(effect, position);
      case 'hinted':
        return announcer.say(words(effect.bearing.there ? 'there' : wayOf(effect.bearing)));
      case 'cycled':
        return announcer.say(words('met'));
      case 'found':
        this.afterglow.aim(goalOf(position), performance.now(), presence.calm);
        if (!isWon(position)) announcer.say(words('found', { goal: spokenGoal(position, words) }));
    }
  }

  #ring({ move, chords, wholeTurns }: Effect & { type: 'turned' }, position: Position): void {
    const { host, frames, sound, presence } = this.#senses;
    const { by, fromMs, toMs } = move.sweep;
    const now = performance.now();
    const timeOf = ({ turns }: Chord): number =>
      toMs - (toMs - fromMs) * clamp((position.turns - turns) / (by || 1), 0, 1);
    const note = (sphere: number): number => noteOf(sphere, position.spheres, move.tuning);

    const strikes = chords.map((chord) => ({ atMs: timeOf(chord), notes: chord.spheres.map(note) }));
    sound.prepare();
    if (sound.voices)
      (this.#outlet ??= new sound.voices.Outlet(host, sound.player!)).ring(
        strikes,
        Math.min(fromMs, now),
        now,
      );
    if (wholeTurns > 0) sound.vibrate(VIBRATE_MS);

    this.afterglow.stir(now);
    if (toMs > now && !presence.calm) this.afterglow.glide(by, now, toMs, move.type === 'settle');
    for (const chord of chords)
      for (const sphere of chord.spheres) this.afterglow.ring(sphere, timeOf(chord));
    frames.request();
  }
}
