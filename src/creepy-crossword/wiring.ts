import type { Engine } from '../core/engine/engine.js';
import type { Control } from '../core/ui/controls.js';
import type { Dialogs } from '../core/ui/dialogs.js';
import type { Sheets } from '../core/ui/sheets.js';
import type { Aids } from './aids/aids.js';
import type { Camera } from './board/camera.js';
import type { Keys } from './board/keys.js';
import type { CreepyCrossword } from './element.js';
import type { Types } from './game.js';
import type { AnswerLanguage } from './input/answer-language.js';
import type { Moves } from './input/moves.js';
import type { Preferences } from './input/preferences.js';
import type { Late } from './late.js';
import type { CrosswordWords } from './locales/en.js';
import type { Menu } from './menus/menus.js';
import type { Position } from './rules/position.js';

/** What the element lends to its panels, its menus and its aids. */
export interface Wiring {
  readonly game: CreepyCrossword;
  readonly engine: Engine<Types>;
  readonly words: CrosswordWords;
  readonly dialogs: Dialogs;
  readonly sheets: Sheets;
  readonly moves: Moves;
  readonly camera: Camera;
  readonly keys: Keys;
  readonly language: AnswerLanguage;
  readonly preferences: Preferences;
  readonly aids: Late<Aids>;
  position(): Position;
  /** The heading. */
  title(): string;
  /** The buttons for sound and full screen. */
  switches(): (Control | null)[];
  open(menu: Menu): void;
  /** The grid is to have the focus. */
  claimFocus(): void;
}
