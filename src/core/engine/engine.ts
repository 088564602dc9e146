import { checkInteger } from '../checks.js';
import { upTo } from '../numbers.js';
import { puzzleName } from '../storage/keys.js';
import type { ProgressStore } from '../storage/progress-store.js';
import { EventQueue, type Emit, type GameDetail, type GameError, type Report } from './events.js';
import type { Game, GameTypes } from './game.js';
import type { Step } from './history.js';
import type { Results } from './results.js';
import { advance, newRound, type Round } from './round.js';
import { readSave, writeSave } from './save.js';
import { Stopwatch } from './stopwatch.js';

/** What the engine tells whoever shows it. */
export interface EngineListener<T extends GameTypes> {
  readonly emit: Emit;
  /** The player is about to act. */
  acting?(): void;
  /** The round is about to be left, and can still take a move. */
  leaving?(): void;
  /** There is another round, or none. It is `fresh` unless it is only another tab's work on the same level. */
  replaced?(fresh: boolean): void;
  /** A move has been made. */
  feedback?(effects: readonly T['effect'][]): void;
  /** The round has just been won for the first time. */
  won?(): void;
  /** Anything may have changed. */
  changed?(): void;
  /** The store would not take the player's work. */
  unsaved?(): void;
}

/** Holds the round being played. Every change to it passes through here, to be timed, stored and reported. */
export class Engine<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #listener: EngineListener<T>;
  readonly #events: EventQueue;
  readonly #stopwatch: Stopwatch;
  #progress?: ProgressStore<T>;
  #round: Round<T> | null = null;
  #error: GameError | null = null;
  #engaged = false;
  #visible = false;
  #paused = false;
  #streaming = false;
  /** There is work that no `game-change` has told of, as in the middle of a drag. */
  #untold = false;
  /** Moves since the win, which are reported but are no part of the result. */
  #encores = 0;

  /** `now` is a clock in milliseconds. */
  constructor(game: Game<T>, now: () => number, listener: EngineListener<T>) {
    this.#game = game;
    this.#listener = listener;
    this.#events = new EventQueue(listener.emit);
    this.#stopwatch = new Stopwatch(now);
  }

  /** `null` until levels are open, and after an error. */
  get round(): Round<T> | null {
    return this.#round;
  }

  get error(): GameError | null {
    return this.#error;
  }

  /** Throws while there is no round. */
  get position(): T['position'] {
    return this.require().position;
  }

  get won(): boolean {
    return this.#round !== null && this.#game.isWon(this.#round.position);
  }

  /** The round is won, and is the last level's. */
  get complete(): boolean {
    return this.won && this.#round!.level === this.lastLevel;
  }

  /** The round's time so far. */
  get milliseconds(): number {
    return this.#round!.milliseconds + (this.won ? 0 : this.#stopwatch.unlapped);
  }

  get belongings(): T['belongings'] {
    return this.#progress!.belongings;
  }

  get lastLevel(): number {
    return this.#progress!.lastLevel;
  }

  /** The levels reached that may be played, in order. */
  get results(): Results {
    return new Map([...this.#progress!.results].filter(([level]) => level <= this.lastLevel));
  }

  /** The other levels' unfinished rounds, with the one last worked on at the end. */
  get unfinished(): Round<T>[] {
    return this.#progress!.unfinished.filter(({ level }) => level !== this.#round!.level);
  }

  /** The round, for an action that needs one. */
  require(): Round<T> {
    if (this.#round) return this.#round;
    const why = this.#error ? `: ${this.#error.message}` : ' yet: await ready.';
    throw new Error(`<${this.#game.tag}> is not playable${why}`);
  }

  /** Plays these levels, from where the player left them. Belongings come along from the levels before. */
  open(progress: ProgressStore<T>): void {
    this.#events.after(() => {
      this.close();
      progress.pull();
      if (this.#progress) progress.bring(this.#progress.belongings);
      this.#progress = progress;
      this.#reopen();
    }, true);
  }

  /** Stores the round and drops it, perhaps for an error, which is reported as being `about` this. */
  close(error: GameError | null = null, about?: Omit<GameDetail, 'game'>): void {
    this.#events.after(() => {
      if (this.#round) this.#leave();
      this.#round = null;
      this.#error = error;
      this.#events.withdraw();
      if (error) this.#events.add(about!, ['game-error', error], true);
      this.#listener.replaced?.(true);
      this.#listener.changed?.();
    }, true);
  }

  /** Makes a move. Those of a stream, such as the frames of a drag, are one change until `settle` or any other move. */
  dispatch(move: T['move'], streaming?: boolean): void {
    // Other tabs are looked at once a stream, and not at each frame.
    if (streaming && this.#streaming) this.#events.after(() => this.#apply(move, true));
    else this.#act(() => this.#apply(move, streaming));
  }

  /** Undoes or redoes a move, if there is one. */
  step(step: Step): void {
    this.#act(({ history }) => history[step].length > 0 && this.#apply(history[step].at(-1), false, step));
  }

  /** Ends a stream of moves. */
  settle(): void {
    this.#streaming = false;
    if (!this.#untold) return;
    this.#untold = false;
    this.#store();
    this.report(['game-change']);
  }

  /** Changes the player's belongings. */
  keep(change: (belongings: T['belongings']) => T['belongings']): void {
    this.#act(() => {
      this.#untold = this.#progress!.keep(change(this.belongings)) || this.#untold;
      this.settle();
    });
  }

  report(report: Report): void {
    this.#events.after(() => this.#tell(report));
  }

  reset(): void {
    this.#act(({ level, position }) => this.#switchTo(() => newRound(level, this.#game.restart(position))));
  }

  /** Starts a level afresh. */
  goTo(level: number): void {
    this.#act(() => {
      const round = this.#deal(this.#checkLevel('level', level));
      this.#switchTo(() => round);
    }, level);
  }

  /** Goes to a level, and to the player's unfinished work there, if any. */
  visit(level: number): void {
    this.#act(() => this.#switchTo(() => this.#unfinishedAt(level)), level);
  }

  /** Does the slow part of dealing a level ahead, if it has one and is not waiting unfinished. */
  prepare(level: number): Promise<void> | undefined {
    return level > this.lastLevel ? undefined : this.#progress!.levels.prepare?.(level, this.unfinished);
  }

  /** The owner has asked for this level, or has moved the last one. The level being played is not restarted. */
  direct(level: number): void {
    if (Math.min(level, this.lastLevel) === this.require().level) return;
    if (this.#progress!.levels.postpones?.(() => this.direct(level), Math.min(level, this.lastLevel))) return;
    this.#events.after(() => {
      this.#leave();
      this.#begin(this.#unfinishedAt(level), true);
      this.#progress!.point(this.#round!);
    }, true);
  }

  save(): string {
    const rounds = [this.require(), ...this.unfinished];
    const { results, belongings, diary } = this.#progress!;
    return writeSave(this.#game, { rounds, results, belongings, days: diary?.write() });
  }

  restore(text: string): void {
    if (text === this.save()) return;
    const save = readSave(this.#game, text);
    const { rounds, results, belongings } = save;
    const merge = (own: T['belongings']): T['belongings'] => this.#game.belongings?.merge(belongings, own);
    this.#checkLevel("The save's level", rounds[0]!.level);
    if (this.#progress!.diary?.restore(save)) return this.keep(merge);
    this.#act(() =>
      this.#switchTo(() => {
        const progress = this.#progress!;
        const [current, ...others] = rounds.map((round) => progress.corrected(round));
        progress.add(results);
        progress.keep(merge(this.belongings));
        for (const round of others) progress.put(round, true);
        return current!;
      }),
    );
  }

  /** Forgets all progress. If that was done `elsewhere`, the store is already clear. */
  clear(elsewhere?: boolean): void {
    this.#act(() => {
      this.#leave();
      this.#progress!.clear(elsewhere);
      this.#begin(this.#deal(this.#progress!.level));
      if (!elsewhere) this.report(['game-change']);
    }, this.#progress?.firstLevel);
  }

  /** Takes up other tabs' work, and if asked goes to the level of the newest. */
  refresh(follow?: boolean): void {
    const [ours, progress] = [this.#round, this.#progress!];
    if (!ours) return;
    this.#events.after(() => {
      if (progress.pull()) this.#listener.changed?.();
      const theirs = progress.rounds.get(ours.level) ?? ours;
      if (theirs !== ours) {
        const position = this.#game.adopt?.(theirs.position, ours.position) ?? theirs.position;
        this.#hold({ ...theirs, position });
        this.#listener.replaced?.(false);
      }
      if (follow && Math.min(progress.level, this.lastLevel) !== ours.level) {
        this.#leave();
        this.#reopen();
      }
    }, true);
  }

  /** Starts the clock, which waits for the player's first touch. */
  engage(): void {
    this.#engaged = true;
    this.pause();
  }

  /** Holds the clock or lets it go, and says whether it is running. */
  pause(paused = this.#paused): boolean {
    const running = !(this.#paused = paused) && this.#engaged && this.#visible;
    this.#stopwatch.run(running);
    return running;
  }

  /** The clock runs only while the game can be seen. One that is out of sight may never be seen again, so is stored. */
  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.pause();
    if (!visible && this.#round) this.#events.after(() => this.#bank());
  }

  /** `level` is one that the action deals. */
  #act(action: (round: Round<T>) => void, level?: number): void {
    this.require();
    if (this.#progress!.levels.postpones?.(() => this.#act(action), level)) return;
    this.#events.after(() => {
      this.#listener.acting?.();
      this.refresh();
      action(this.require());
      this.#listener.changed?.();
    });
  }

  #apply(move: T['move'], streaming?: boolean, step?: Step): void {
    const before = this.#round!;
    const outcome = this.#game.apply(before.position, move);
    const { position, moves = 0, noWork, effects = [], reports = [] } = outcome;
    const [wasWon, progress] = [this.won, this.#progress!];
    const wasSolved = progress.results.get(before.level) ?? progress.diary?.note?.win;
    if (position !== before.position) {
      this.engage();
      // Undo takes back a stream as a whole, to where its first move began.
      const counted = streaming && this.#streaming ? { ...outcome, undo: undefined } : outcome;
      this.#hold(advance(this.#game, this.#timed(), counted, step), !noWork);
      if (!noWork) progress.diary?.moved(before, this.#round!);
      this.#untold ||= !noWork;
      this.#streaming = Boolean(streaming);
    }
    this.#listener.feedback?.(effects);
    this.#listener.changed?.();

    const round = this.#round!;
    reports.forEach((report) => this.report(report));
    for (const index of upTo(step ? 0 : moves))
      this.report(['game-move', { moves: before.moves + 1 + (wasWon ? this.#encores++ : index) }]);
    if (round.rewarded && !before.rewarded) {
      const { moves, hints, assisted, milliseconds } = round;
      const detail = {
        moves,
        hints,
        assisted,
        seconds: milliseconds / 1000,
        ...this.#game.describeWin?.(position),
      };
      progress.add([[round.level, { ...progress.results.get(round.level)!, time: [hints, milliseconds] }]]);
      this.report(['game-win', detail]);
      if (this.complete && !wasSolved) this.report(['game-complete', detail]);
      this.#listener.won?.();
    }
    if (!streaming) this.settle();
    else if (moves > 0) this.#store();
  }

  /** The round, with the time since the last move added unless it is won. */
  #timed(): Round<T> {
    const [round, elapsed] = [this.#round!, this.#stopwatch.lap()];
    return this.won || !elapsed ? round : { ...round, milliseconds: round.milliseconds + elapsed };
  }

  /** Stores all that waits for the next move: the end of a stream, the time and the cursor. */
  #bank(): void {
    this.settle();
    this.refresh();
    this.#hold(this.#timed());
    if (this.#engaged) this.#progress!.amend(this.#round!.level);
  }

  #leave(): void {
    this.#listener.leaving?.();
    this.#bank();
  }

  #tell(report: Report, tentative?: boolean): void {
    const [{ level }, { slot, lastLevel }] = [this.#round!, this.#progress!];
    this.#events.add(
      { level, puzzle: puzzleName(slot.address, slot.puzzle, level, lastLevel) },
      report,
      tentative,
    );
  }

  #store(): void {
    if (!this.#progress!.push()) this.#listener.unsaved?.();
  }

  #checkLevel(name: string, level: number): number {
    return checkInteger(name, level, { min: this.#game.levels.min, max: this.lastLevel });
  }

  #deal(wanted: number): Round<T> {
    const level = Math.min(wanted, this.lastLevel);
    return newRound(level, this.#progress!.levels.deal(level));
  }

  #unfinishedAt(wanted: number): Round<T> {
    const level = Math.min(wanted, this.lastLevel);
    return this.#progress!.unfinished.find((round) => round.level === level) ?? this.#deal(level);
  }

  #reopen(): void {
    const { rounds, level } = this.#progress!;
    this.#begin(rounds.get(Math.min(level, this.lastLevel)) ?? this.#deal(level), true);
  }

  #switchTo(next: () => Round<T>): void {
    this.#leave();
    this.#begin(next());
    this.#hold(this.#round!, true);
    this.#untold = true;
    this.settle();
  }

  #hold(round: Round<T>, isWork?: boolean): void {
    this.#round = round;
    this.#progress!.put(round, isWork);
  }

  #begin(round: Round<T>, tentative?: boolean): void {
    this.#hold(round);
    this.#error = null;
    this.#encores = 0;
    this.#engaged = false;
    this.#stopwatch.run(false);
    this.#stopwatch.lap();
    this.#tell(['game-start'], tentative);
    this.#listener.replaced?.(true);
    this.#listener.changed?.();
  }
}
