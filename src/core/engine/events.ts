/** What every event's `detail` holds. */
export interface GameDetail {
  /** The tag name. */
  readonly game: string;
  readonly level: number;
  /** A short name for what is being played, the same for every visitor. */
  readonly puzzle: string;
}

export interface GameMoveDetail extends GameDetail {
  readonly moves: number;
}

export interface GameWinDetail extends GameMoveDetail {
  readonly hints: number;
  readonly seconds: number;
  /** A hint or other help was used. */
  readonly assisted: boolean;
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

/** An event's type, and its detail beyond what every event has. */
export type Report = readonly [type: `game-${string}`, detail?: object];

export type Emit = (type: string, detail: object) => void;

/** Gives events in the order that they arose, even when a listener makes a move of its own. */
export class EventQueue {
  readonly #emit: Emit;
  #waiting: { readonly type: string; readonly detail: object; readonly tentative?: boolean }[] = [];
  #holds = 0;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  /** A tentative event gives way to the next such: of several settings changed at once, only the last is news. */
  add(about: Omit<GameDetail, 'game'>, [type, more]: Report, tentative?: boolean): void {
    if (tentative) this.withdraw();
    this.#waiting.push({ type, detail: { ...about, ...more }, tentative });
  }

  withdraw(): void {
    this.#waiting = this.#waiting.filter(({ tentative }) => !tentative);
  }

  /** Does some work, and only then lets listeners run: at once, or `soon` where the page is in the middle of its own. */
  after<Result>(work: () => Result, soon?: boolean): Result {
    this.#holds++;
    try {
      return work();
    } finally {
      this.#holds--;
      if (soon) queueMicrotask(() => this.#flush());
      else this.#flush();
    }
  }

  #flush(): void {
    if (this.#holds > 0) return;
    this.#holds++;
    for (let event; (event = this.#waiting.shift());) this.#emit(event.type, event.detail);
    this.#holds--;
  }
}
