import type { Sound } from '../core/audio/sound.js';
import type { Presence } from '../core/element/presence.js';
import type { Engine } from '../core/engine/engine.js';
import type { Frames } from '../core/stage/frames.js';
import type { Announcer } from '../core/ui/announcer.js';
import type { Dialogs } from '../core/ui/dialogs.js';
import type { Sheets } from '../core/ui/sheets.js';
import type { WhitneyBox } from './element.js';
import type { Extras } from './extras.js';
import type { Types } from './game.js';
import type { CrankDriver } from './input/driver.js';
import type { BoxWords } from './locales/en.js';
import type { Voicing } from './rules/voicing.js';
import type * as Voices from './sounds/index.js';

/** What the element lends to its feedback, its extras and its studio. */
export interface Wiring {
  /** However its `pins` were given, they are read back as text. */
  readonly host: WhitneyBox & Voicing;
  readonly engine: Engine<Types>;
  readonly driver: CrankDriver;
  readonly frames: Frames;
  readonly presence: Presence;
  readonly sound: Sound<typeof Voices>;
  readonly dialogs: Dialogs;
  readonly sheets: Sheets;
  readonly announcer: Announcer;
  readonly words: BoxWords;
  readonly stage: { readonly scene: object | null };
  extras(): Extras | undefined;
}
