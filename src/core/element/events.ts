/** What every event's `detail` holds. */
export interface GameDetail {
  /** The tag name. */
  readonly game: string;
  readonly level: number;
}

export interface GameMoveDetail extends GameDetail {
  readonly moves: number;
}

export interface GameWinDetail extends GameMoveDetail {
  readonly hints: number;
  readonly seconds: number;
  /** A hint, a reveal or the motor was used. */
  readonly assisted: boolean;
  /** The fewest presses possible; `<the-black>` only. */
  readonly par?: number;
}

export interface GameMuteDetail extends GameDetail {
  readonly mute: boolean;
}

/** Why a game cannot be played. */
export interface GameError {
  readonly code: string;
  readonly message: string;
}

export interface GameErrorDetail extends GameDetail, GameError {}

/** An event's type, and its detail beyond the game and the level. */
export type Report = readonly [type: `game-${string}`, detail?: object];

/** Tells the page what happened, in the order that it happened, even when a listener makes a move of its own. */
export class Reporter {
  readonly #host: HTMLElement;
  readonly #game: string;
  readonly #waiting: CustomEvent[] = [];
  #sending = false;

  constructor(host: HTMLElement, game: string) {
    this.#host = host;
    this.#game = game;
  }

  send(level: number, reports: readonly Report[]): void {
    this.#enqueue(level, reports);
    this.#flush();
  }

  /** For news that arises while the page connects the element or reads from it, where no listener should run. */
  sendSoon(level: number, reports: readonly Report[]): void {
    this.#enqueue(level, reports);
    queueMicrotask(() => this.#flush());
  }

  #enqueue(level: number, reports: readonly Report[]): void {
    for (const [type, more] of reports) {
      const detail = { game: this.#game, level, ...more };
      this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }

  #flush(): void {
    if (this.#sending) return;
    this.#sending = true;
    for (const event of this.#waiting) this.#host.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#sending = false;
  }
}
