import type { ReactiveElement, TemplateResult } from 'lit';
import type { CommonSettings } from '../element/common-settings.js';
import type { LevelLoader } from '../element/level-loader.js';
import type { Game, GameTypes } from '../engine/game.js';
import type { GameResults } from '../engine/results.js';
import type { Words } from '../i18n/strings.js';
import type { Announcer } from './announcer.js';
import type { Action } from './controls.js';
import type { DialogViews } from './dialogs/views.js';
import type { Focus } from './focus.js';
import type { Ending, Theatre } from './ending.js';

export interface Dialog {
  readonly title: string;
  /** Buttons between the title and the body, which stay while that scrolls. */
  readonly choices?: TemplateResult;
  readonly body?: TemplateResult | string;
  /** Each closes the dialog before it runs, unless it `stays`. */
  readonly actions: readonly Action[];
  /** Given for a result, which shows a daily's streak. If the game ends here, it shows the owner's ending too. */
  readonly ends?: boolean;
}

export type Figures = readonly (readonly [name: string, value: string | number])[];

/** What the dialogs need of their game. */
export interface DialogContext extends Theatre<GameTypes> {
  readonly host: ReactiveElement & CommonSettings & { readonly results: GameResults };
  readonly game: Game<GameTypes>;
  readonly loader: LevelLoader<GameTypes>;
  readonly words: Words<'name'>;
  readonly announcer: Announcer;
  ending(): Promise<Ending<GameTypes>>;
  readonly focusKeeper: Focus;
  levelName(level: number): string;
}

/** The way on from a win, unless this is the last level. */
export function nextLevel({ engine, words }: DialogContext): Action | null {
  const level = engine.require().level + 1;
  if (level > engine.lastLevel) return null;
  return { label: words('next'), part: 'next', primary: true, run: () => engine.visit(level) };
}

/**
 * Which dialog is open, and which passing message. One dialog shows at a time, inside the element; the page around it
 * stays usable. No first move needs them, so what draws them is loaded apart.
 */
export class Dialogs {
  readonly context: DialogContext;
  /** They are there for whatever runs from a dialog. */
  views?: DialogViews;
  /** Settles when the views have loaded or failed to. */
  loading?: Promise<void>;
  /** The dialog that the player has opened. */
  opened: ((views: DialogViews) => Dialog) | null = null;
  toasted: { readonly text: string } | null = null;
  /** The player has closed the win dialog to look at the board. */
  winDismissed = false;

  constructor(context: DialogContext) {
    this.context = context;
  }

  get current(): Dialog | null {
    const views = this.views;
    return views ? (this.opened?.(views) ?? (this.winDismissed ? null : views.win())) : null;
  }

  /** The player has opened a dialog, and must answer it. The win dialog leaves the buttons round it in use. */
  get blocking(): boolean {
    return Boolean(this.opened && this.views);
  }

  /** The win's main action while its dialog does not show: the player has closed it, or it could not be loaded. */
  get leftover(): Action | null | undefined {
    const { engine, host } = this.context;
    if (this.current || this.loading || !engine.won || host.noDialog) return null;
    return this.views ? this.views.win()?.actions.find(({ primary }) => primary) : nextLevel(this.context);
  }

  load(): void {
    if (this.views) return;
    this.loading ??= this.context
      .ending()
      .then((ending) => void (this.views = new ending.DialogViews(this, this.context, ending)))
      .catch(() => void (this.opened = null))
      .then(() => {
        this.loading = undefined;
        this.context.host.requestUpdate();
      });
  }

  open(dialog: (views: DialogViews) => Dialog): void {
    this.opened = dialog;
    this.load();
    this.context.host.requestUpdate();
  }

  /** Shows a line for a moment, and reads it out. */
  toast(text: string): void {
    this.toasted = { text };
    this.load();
    this.context.announcer.say(text);
  }

  close(): void {
    if (!this.opened) this.winDismissed = true;
    this.closeOpened();
  }

  /** Closes any dialog but the win dialog. */
  closeOpened(): void {
    this.opened = null;
    this.context.host.requestUpdate();
  }

  render(): unknown {
    return this.views?.render();
  }
}
