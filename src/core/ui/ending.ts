import type { CSSResult, ReactiveElement, TemplateResult } from 'lit';
import type { Sound } from '../audio/sound.js';
import type { Presence } from '../element/presence.js';
import type { Engine } from '../engine/engine.js';
import type { GameTypes } from '../engine/game.js';
import type { Round } from '../engine/round.js';
import type { Words } from '../i18n/strings.js';
import type { Frames } from '../stage/frames.js';
import type { Dialog, DialogContext, Figures } from './dialogs.js';
import type { Sheets } from './sheets.js';
import type { DialogViews } from './dialogs/views.js';

/** What a finale plays on. */
export interface Theatre<T extends GameTypes, Voices = unknown, Scene = object> {
  readonly host: ReactiveElement;
  readonly engine: Engine<T>;
  readonly presence: Presence;
  readonly frames: Frames;
  readonly sheets: Sheets;
  readonly sound: Sound<Voices>;
  /** The scene, while it is what the player sees. */
  scene(): Scene | null;
}

/** What a result is worded from. */
export interface Telling<T extends GameTypes, Key extends string = never, Host = ReactiveElement> {
  readonly host: Host;
  readonly round: Round<T>;
  readonly words: Words<Key | 'name'>;
  /** The level's name. */
  readonly title: string;
  /** That name has a date. */
  readonly dated: boolean;
}

/** What the win dialog says at the end of a journey, in place of its usual words. */
export interface Arrival {
  readonly title?: string;
  readonly note?: string;
  /** The label of the way on. */
  readonly next?: string;
}

/** A game's first levels, where they have a map and an end of their own although the game goes on. */
export interface Journey {
  readonly last: number;
  /** Stands for those levels in the picker. `pick` gives a level's button, which the `caption` with this id describes, or its lock. */
  map(pick: (level: number, caption: string) => TemplateResult): TemplateResult;
  /** `reworded` says whether the owner has given a string. */
  arrival(reworded: (key: string) => unknown): Arrival;
}

/** What a game needs only once it is won. It loads with the dialogs. */
export interface Ending<T extends GameTypes> {
  /** The common dialogs, which come in the same file. */
  readonly DialogViews: typeof DialogViews;
  /** The last level, or a journey's, has just been won. This stands in for the fanfare. */
  finale(theatre: Theatre<T>): void;
  /** What the win dialog shows, or `null` where no dialog should interrupt. */
  figures(telling: Telling<T>): Figures | null;
  /** For what the game adds to the dialogs, or where the win dialog stands if not in the middle. */
  readonly styles?: CSSResult;
  /** The result that the win dialog offers to share. */
  shareText(telling: Telling<T>): string;
  /** A daily's result as a few lines of characters, which say nothing of its solution. */
  picture(round: Round<T>): string;
  /** The journey that these levels begin with, if any. */
  journey?(context: DialogContext): Journey | undefined;
  /** The level picker, or a daily's calendar, with whatever the game adds to it. */
  menu?(dialog: Dialog, isCalendar: boolean): Dialog;
  /** Whether this puzzle's answers can be read in an address. */
  betrays?(address: URL, telling: Telling<T>): boolean;
}
