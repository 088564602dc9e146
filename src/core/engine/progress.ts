import type { ReactiveController, ReactiveElement } from 'lit';
import { checkInteger } from '../checks.js';
import type { GameError, Reporter } from '../element/events.js';
import type { Game, Levels } from './game.js';
import type { Presence } from '../element/presence.js';
import type { CommonSettings } from '../element/common-settings.js';
import type { Choice } from './choice.js';
import { Ledger } from './ledger.js';
import type { Results } from './results.js';
import { advance, newRound, type Round, type Step } from './round.js';
import { readSave, writeSave } from './save.js';
import { Shelf, type OpenLevels } from './shelf.js';
import { Stopwatch } from './stopwatch.js';

export interface ProgressOptions<Position> {
  readonly game: Game<Position>;
  readonly presence: Presence;
  readonly reporter: Reporter;
  readonly openLevels: OpenLevels<Position>;
  /** Words an error's message for the player. */
  explain(message: string): string;
  /** There is no round any more, as other levels are being opened. */
  closed(): void;
  /** A round has begun or been reopened. */
  begun(): void;
  /** The round has just been won for the first time. */
  won(): void;
}

interface Opened<Position> {
  readonly levels: Levels<Position>;
  readonly choice: Choice;
  readonly ledger: Ledger<Position>;
}

/** Holds the round being played. Every change to it passes through here, to be timed, saved and reported. */
export class Progress<Position> implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #options: ProgressOptions<Position>;
  readonly #shelf: Shelf<Position>;
  readonly #stopwatch = new Stopwatch();
  #started = false;
  #start!: () => void;
  readonly #starting = new Promise<void>((resolve) => (this.#start = resolve));
  #opened: Opened<Position> | null = null;
  #round: Round<Position> | null = null;
  #error: GameError | null = null;
  #engaged = false;
  #unsaved = false;

  constructor(host: ReactiveElement & CommonSettings, options: ProgressOptions<Position>) {
    this.#host = host;
    this.#options = options;
    this.#shelf = new Shelf(host, options.game, options.openLevels, {
      closed: () => this.#close(),
      opened: (levels, choice, levelOnly) => this.#resume(levels, choice, levelOnly),
      failed: (error, choice) => this.#fail(error, choice),
    });
    host.addController(this);
  }

  get round(): Round<Position> | null {
    this.#refresh();
    return this.#round;
  }

  get error(): GameError | null {
    this.#refresh();
    return this.#error;
  }

  get won(): boolean {
    const { round } = this;
    return round !== null && this.#options.game.isWon(round.position);
  }

  get hasNext(): boolean {
    const { round } = this;
    return round !== null && round.level < this.lastLevel;
  }

  /** The levels reached that may be played, in order. */
  get results(): Results {
    const { lastLevel } = this;
    return new Map([...this.#opened!.ledger.results].filter(([level]) => level <= lastLevel));
  }

  /** The date, as YYYY-MM-DD, where the game is one puzzle a day. */
  get day(): string | null {
    const choice = this.#opened?.choice;
    return choice?.single ? choice.seed : null;
  }

  /** The highest level reached. */
  get reached(): number {
    return Math.max(...this.results.keys());
  }

  get lastLevel(): number {
    const { levels, choice } = this.#opened!;
    const { max } = this.#options.game.levels;
    return Math.min(levels.last ?? max, this.#host.lastLevel ?? max, choice.single ? choice.level : max);
  }

  /** The round, for an action that needs one. */
  require(): Round<Position> {
    const { round, error } = this;
    if (round) return round;
    throw new Error(
      `<${this.#options.game.tag}> is not playable${error ? `: ${error.message}` : ' yet: await ready.'}`,
    );
  }

  /** The position, for an action that needs one. */
  get position(): Position {
    return this.require().position;
  }

  async ready(): Promise<void> {
    await this.#starting;
    do {
      this.#refresh();
      await this.#shelf.loading;
      await this.#host.updateComplete;
    } while (this.#shelf.loading);
  }

  /** Starts the clock, which waits for the player's first touch. */
  engage(): void {
    this.#engaged = true;
    this.#stopwatch.running = this.#options.presence.visible;
  }

  step(step: Step<Position>): void {
    const before = this.require();
    this.engage();
    const { round, reports } = advance(this.#options.game, before, step, this.#stopwatch.lap());
    this.#hold(round);
    this.#unsaved = true;
    if (!step.fleeting || step.moves) this.keep();
    this.#host.requestUpdate();
    if (round.rewarded && !before.rewarded) this.#options.won();
    this.#options.reporter.send(round.level, reports);
  }

  /** Saves what fleeting steps have left unsaved. */
  keep(): void {
    if (this.#unsaved && this.#round) this.#opened?.ledger.keep(this.#round);
    this.#unsaved = false;
  }

  reset(): void {
    const { level, position } = this.require();
    this.#switchTo(newRound(level, this.#options.game.restart(position)));
  }

  goTo(level: number): void {
    this.require();
    this.#switchTo(this.#deal(this.#checkLevel('level', level)));
  }

  next(): void {
    const { level } = this.require();
    if (this.hasNext) this.goTo(level + 1);
  }

  save(): string {
    return writeSave(this.#options.game, { round: this.require(), results: this.#opened!.ledger.results });
  }

  restore(text: string): void {
    if (text === this.save()) return;
    const { round, results } = readSave(this.#options.game, text);
    this.#checkLevel("The save's level", round.level);
    this.#opened!.ledger.add(results);
    this.#switchTo(round);
  }

  clear(): void {
    this.require();
    const { levels, ledger } = this.#opened!;
    ledger.clear();
    levels.forget?.();
    this.#begin(this.#deal(ledger.startingLevel), 'send');
  }

  hostUpdate(): void {
    const document = this.#host.ownerDocument;
    if (!this.#started && document.readyState === 'loading') {
      // The rest of the page may yet set a puzzle or add a listener.
      document.addEventListener('readystatechange', () => this.#host.requestUpdate(), { once: true });
      return;
    }
    this.#started = true;
    this.#start();
    this.#refresh();

    const { visible } = this.#options.presence;
    this.#stopwatch.running = this.#engaged && visible;
    if (!visible) this.keep();
  }

  #refresh(): void {
    if (!this.#started) return;
    this.#shelf.refresh();
    if (this.#round && this.#round.level > this.lastLevel)
      this.#begin(this.#deal(this.#round.level), 'sendSoon');
  }

  #checkLevel(name: string, level: number): number {
    return checkInteger(name, level, { min: this.#options.game.levels.min, max: this.lastLevel });
  }

  #deal(wanted: number): Round<Position> {
    const level = Math.min(wanted, this.lastLevel);
    return newRound(level, this.#opened!.levels.deal(level));
  }

  #close(): void {
    this.keep();
    this.#opened = this.#round = this.#error = null;
    this.#options.closed();
    this.#host.requestUpdate();
  }

  #resume(levels: Levels<Position>, choice: Choice, levelOnly: boolean): void {
    this.keep();
    const ledger =
      this.#opened?.ledger ?? new Ledger(this.#host, this.#options.game, choice, levels.identity);
    this.#opened = { levels, choice, ledger };
    // An app that binds `level` to the level being played must not restart it.
    if (levelOnly && this.#round?.level === choice.level) return ledger.follow(this.#round);

    const saved = ledger.startAt(choice.level);
    const fits = saved && (levelOnly ? saved.level === choice.level && !saved.rewarded : true);
    const round =
      fits && saved.level <= this.lastLevel
        ? { ...saved, position: levels.refresh?.(saved.level, saved.position) ?? saved.position }
        : this.#deal(fits ? saved.level : choice.level);
    this.#begin(round, 'sendSoon');
  }

  #fail({ code, message }: GameError, choice: Choice): void {
    this.#error = Object.freeze({ code, message: this.#options.explain(message) });
    this.#host.requestUpdate();
    this.#options.reporter.sendSoon(choice.level, [['game-error', this.#error]]);
  }

  #switchTo(round: Round<Position>): void {
    this.#begin(round, 'send', true);
  }

  #hold(round: Round<Position>): void {
    this.#round = round;
    this.#opened!.ledger.note(round, this.lastLevel);
  }

  #begin(round: Round<Position>, how: 'send' | 'sendSoon', unsaved = false): void {
    this.#hold(round);
    this.#unsaved = unsaved;
    this.keep();
    this.#engaged = this.#stopwatch.running = false;
    this.#stopwatch.lap();
    this.#options.begun();
    this.#host.requestUpdate();
    this.#options.reporter[how](round.level, [['game-start']]);
  }
}
