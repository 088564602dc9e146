import type { Game, GameTypes } from '../engine/game.js';
import { NO_RESULTS } from '../engine/results.js';
import type { Round } from '../engine/round.js';
import { unlessDamaged, type Save } from '../engine/save.js';
import { attempt } from '../errors.js';
import { keyOf } from '../storage/keys.js';
import { mergeRecord } from '../storage/merge.js';
import type { ProgressStore } from '../storage/progress-store.js';
import { readRecord, writeRecord, type ProgressRecord } from '../storage/record.js';
import { pack } from '../storage/rounds.js';
import type { Slot } from '../storage/slot.js';
import { addDays } from './dates.js';
import { dayIn, mergedDay, noteIn, type Day, type Days } from './days.js';
import { betterNote, readNote, writeNote, type Note } from './note.js';
import { readDays, writeDays, type SavedDay } from './saved-days.js';
import type { Schedule } from './schedule.js';
import { isInGrace, isInTime, linkFor, streakOf, type Streak } from './streak.js';
import { today } from './today.js';

/** In a key, this stands in place of the puzzle for an issue whose file was at fault. */
const MISSING = 'missing';

/** What a diary follows. A series whose issue has failed to open has a slot, but no progress. */
export interface DiarySource<T extends GameTypes> {
  readonly slot: Slot;
  readonly progress: ProgressStore<T> | null;
  readonly schedule: Schedule;
}

interface Entry extends SavedDay {
  readonly key: string;
  readonly day: Day;
}

/** Every day of one daily. Each has a key of its own, so no tab can write over another day. */
export class Diary<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #source: DiarySource<T>;
  readonly #now: () => Date;
  /** What each key held when it was last read. */
  readonly #read = new Map<string, { readonly text: string | null; readonly entry?: Entry }>();

  constructor(game: Game<T>, source: DiarySource<T>, now: () => Date) {
    this.#game = game;
    this.#source = source;
    this.#now = now;
    if (source.progress) source.progress.diary = this;
    this.#adoptNote();
  }

  get days(): Days {
    const days = new Map<string, Day>();
    for (const { day } of this.#entries) days.set(day.date, mergedDay(days.get(day.date) ?? day, day));
    return days;
  }

  get streak(): Streak {
    return streakOf(this.days, this.#source.schedule, this.#now());
  }

  /** The note on the day that is open. */
  get note(): Note | undefined {
    return attempt(() => readNote(this.#source.progress!.note));
  }

  /** The open day has work that is not over, a replay included. */
  get isBusy(): boolean {
    const { progress, slot } = this.#source;
    const isOpen = ({ level, position }: Round<T>): boolean =>
      level >= this.#firstLevel && !progress!.levels.ended?.(position as object);
    return Boolean(progress?.unfinished.some(isOpen) || this.days.get(slot.day)?.unfinished);
  }

  /** Takes note of the player's work, before it is stored. */
  moved(before: Round<T>, round: Round<T>): void {
    const { slot, progress, schedule } = this.#source;
    const [old, now] = [this.note, this.#now()];
    if (old?.win || round.level < this.#firstLevel) return;
    const begunInTime = old?.begunInTime ?? isInTime(schedule, slot.day, now);
    const hints = Math.max(round.hints, (old?.hints ?? 0) + round.hints - before.hints);
    const revealed = Boolean(
      old?.revealed || (round.hints > before.hints && this.#game.gaveUp?.(round.position)),
    );
    const note = { begunInTime, hints, revealed, source: progress!.levels.source ?? 0 };
    // Where levels never end, the first is the day's puzzle.
    const goal = progress!.lastLevel < this.#game.levels.max ? progress!.lastLevel : this.#firstLevel;
    if (!round.rewarded || before.rewarded || round.level !== goal) return this.#setNote(note);

    const counts = !revealed && (begunInTime ? isInGrace : isInTime)(schedule, slot.day, now);
    const link = counts ? linkFor(this.days, schedule, slot.day, now) : 0;
    const { moves, milliseconds } = round;
    this.#setNote({ ...note, win: { moves, milliseconds, zone: Math.round(now.getTimezoneOffset()), link } });
  }

  /** Keeps a streak from ending at the newest issue, which cannot be played. */
  excuse(): void {
    const { slot, schedule } = this.#source;
    if (!isInTime(schedule, slot.day, this.#now()) || this.#entries.length === 0) return;
    const nothing = { level: this.#game.levels.min, at: 0, results: NO_RESULTS, rounds: [] };
    slot.store.set(keyOf(slot.address, MISSING, slot.day), writeRecord(nothing));
  }

  /** Cuts finished days down to their figures, once they are past in every time zone: the same puzzle is dealt again. */
  tidy(): void {
    const { store, day: open } = this.#source.slot;
    const past = addDays(today(this.#now()), -1);
    for (const { key, date, day, record } of this.#entries) {
      const isBulky = record.at > 0 && record.rounds.some(({ body }) => body.position);
      if (isBulky && !day.unfinished && date < past && date !== open)
        store.set(key, writeRecord({ ...record, rounds: [] }));
    }
  }

  clear(): void {
    for (const { key } of this.#entries)
      if (key !== this.#source.slot.key) this.#source.slot.store.set(key, null);
  }

  /** For `save()`. Only unfinished days have their work in it. */
  write(): unknown[] {
    const [open, ...others] = this.#entries;
    const saved = ({ day, record, ...entry }: Entry, whole: boolean): SavedDay => ({
      ...entry,
      record: { ...record, rounds: whole ? record.rounds : [], note: day.note && writeNote(day.note) },
    });
    const kept = others
      .filter(({ day }) => day.played || day.missing)
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    return writeDays([saved(open!, false), ...kept.map((entry) => saved(entry, entry.day.unfinished))]);
  }

  /** Adds a save's days to these. Says whether its rounds are another day's, and so have been put away under that day. */
  restore({ days, rounds }: Save<T>): boolean {
    const { slot } = this.#source;
    const [own, ...others] = unlessDamaged(() => readDays(this.#game, days ?? []));
    const isElsewhere = own !== undefined && own.date !== slot.day;
    if (own) {
      const work = isElsewhere ? rounds.map((round) => pack(this.#game, {}, round)) : [];
      for (const day of [{ ...own, record: { ...own.record, rounds: work } }, ...others]) this.#add(day);
    }
    this.#adoptNote();
    return isElsewhere;
  }

  get #firstLevel(): number {
    const { slot, progress } = this.#source;
    return Math.min(slot.address.level, progress?.lastLevel ?? 1);
  }

  /** The day that is open comes first, as it stands in memory: the store may not be taking it. */
  get #entries(): Entry[] {
    const { slot, progress } = this.#source;
    const stored = slot.neighbours.flatMap(({ key, puzzle, day: date }) => {
      const text = slot.store.get(key);
      if (this.#read.get(key)?.text !== text) {
        const record = date && attempt(() => readRecord(this.#game, text!));
        const isOurs = record && (this.#owns(puzzle) || this.#claims(record));
        this.#read.set(key, { text, entry: isOurs ? this.#entry(key, { date, puzzle, record }) : undefined });
      }
      return this.#read.get(key)!.entry ?? [];
    });
    if (!progress) return stored;
    const kept = stored.find(({ key }) => key === slot.key);
    const { level, results, note } = progress;
    const { at = 0, rounds = [] } = kept?.record ?? {};
    const record = { level, at, results, rounds, note };
    const open = this.#entry(slot.key, { date: slot.day, puzzle: slot.puzzle, record });
    return [open, ...stored.filter((entry) => entry !== kept)];
  }

  /** Each issue of a series is another puzzle. */
  #owns(puzzle: string): boolean {
    const { slot, schedule } = this.#source;
    return puzzle === slot.puzzle || schedule.name !== undefined;
  }

  /** It was played on the owner's puzzle before that was edited or replaced. */
  #claims(record: ProgressRecord): boolean | undefined {
    const levels = this.#source.progress?.levels;
    const source = attempt(() => readNote(record.note).source);
    return source && source === levels?.source ? true : levels?.claims?.(record);
  }

  #entry(key: string, saved: SavedDay): Entry {
    const { date, puzzle, record } = saved;
    const day = dayIn(this.#game, record, date, this.#firstLevel, this.#source.progress?.levels.ended);
    return { ...saved, key, day: { ...day, missing: puzzle === MISSING } };
  }

  #add({ date, puzzle, record }: SavedDay): void {
    const { slot } = this.#source;
    // The owner may have edited a list since. Its figures stand, and work is taken up if it still fits.
    const key = keyOf(slot.address, this.#owns(puzzle) ? puzzle : slot.puzzle, date);
    mergeRecord(this.#game, slot, key, record, (known) => {
      const note = betterNote(known && noteIn(this.#game, known), noteIn(this.#game, record));
      return { note: note && writeNote(note) };
    });
  }

  /** The open day may have been played under another key, or before there were notes. */
  #adoptNote(): void {
    const { slot, progress } = this.#source;
    progress?.pull();
    const note = progress && betterNote(this.days.get(slot.day)?.note, this.#storedNote);
    if (note) this.#setNote(note);
  }

  get #storedNote(): Note | undefined {
    const { slot } = this.#source;
    return this.#read.get(slot.key)?.entry?.day.note;
  }

  #setNote(note: Note): void {
    this.#source.progress!.note = writeNote(note);
  }
}
