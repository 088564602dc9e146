/** The progress in the variants that are not being played, on its way to and from the text of `save()`. */
import { checkChoice, checkList, checkText } from '../../core/checks.js';
import { isDate } from '../../core/dailies/dates.js';
import type { LevelLoader } from '../../core/element/level-loader.js';
import type { GameTypes } from '../../core/engine/game.js';
import { quote } from '../../core/json.js';
import { keyOf } from '../../core/storage/keys.js';
import { mergeRecord } from '../../core/storage/merge.js';
import { readRecord, writeRecord, type ProgressRecord } from '../../core/storage/record.js';
import { unpack } from '../../core/storage/rounds.js';
import { Slot } from '../../core/storage/slot.js';
import { theBlack } from '../game.js';
import { VARIANTS, type Variant } from '../rules/grid.js';

type Loader = LevelLoader<GameTypes>;

/** `day` is empty but in a daily. */
type Kept = readonly [variant: Variant, day: string, record: ProgressRecord];

function slotOf(loader: Loader, variant: Variant): Slot {
  const address = { ...loader.address!, variant: variant === 'classic' ? '' : variant };
  const slot = new Slot(loader.storeFor(address), address, undefined);
  slot.read();
  return slot;
}

function keysIn(slot: Slot): { key: string; day: string }[] {
  if (!slot.address.daily) return [{ key: slot.key, day: '' }];
  return slot.neighbours.filter(({ puzzle, day }) => day && !puzzle).sort((a, b) => (a.day < b.day ? -1 : 1));
}

/** Each is `[variant, day, record]`, with the record as storage has it. */
export function writeOthers(loader: Loader, playing: Variant): unknown[] {
  return VARIANTS.filter((variant) => variant !== playing).flatMap((variant) => {
    const slot = slotOf(loader, variant);
    return keysIn(slot).flatMap(({ key, day }) => {
      const record = slot.recordAt(theBlack, key);
      return record ? [[variant, day, JSON.parse(writeRecord(record))]] : [];
    });
  });
}

export function readOthers(saved: unknown): Kept[] {
  return checkList('variants', saved).map((each) => {
    const [variant, day, fields] = checkList('a variant', each);
    if (checkText('a day', day) && !isDate(day)) throw new RangeError(`${quote(day)} is no date`);
    const record = readRecord(theBlack, JSON.stringify(fields));
    for (const round of record.rounds) unpack(theBlack, {}, round);
    return [checkChoice('a variant', variant, VARIANTS), day as string, record];
  });
}

/** Adds to what is stored, and loses nothing of it. */
export function addOthers(loader: Loader, others: readonly Kept[]): void {
  for (const [variant, day, record] of others) {
    const slot = slotOf(loader, variant);
    if (Boolean(day) !== slot.address.daily) continue;
    mergeRecord(theBlack, slot, day ? keyOf(slot.address, '', day) : slot.key, record);
  }
}

export function clearOthers(loader: Loader, playing: Variant): void {
  for (const variant of VARIANTS.filter((each) => each !== playing)) {
    const slot = slotOf(loader, variant);
    const reached = slot.recordAt(theBlack, slot.key)?.results.keys();
    for (const { key } of keysIn(slot)) if (key !== slot.key) slot.store.set(key, null);
    if (reached) slot.clear(reached);
  }
}
