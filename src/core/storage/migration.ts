/**
 * Version 1 kept one round's whole save under each key, and told pages apart by their exact path. This is loaded only
 * by a visitor who has such keys.
 */
import { checkRecord } from '../checks.js';
import type { Game, GameTypes } from '../engine/game.js';
import { readSave, readTally } from '../engine/save.js';
import { BELONGINGS, keyOf, plainPath, type Address } from './keys.js';
import { attempt } from '../errors.js';
import {
  combined,
  readRecord,
  readVersioned,
  versioned,
  writeRecord,
  type ProgressRecord,
} from './record.js';
import type { Store } from './store.js';

type Migrated = ProgressRecord & { readonly belongings?: unknown };

/** What one of version 1's keys holds: a save, or a record that was cut down from one. Throws if it is damaged. */
export function migrate<T extends GameTypes>(game: Game<T>, text: string): Migrated {
  const save = checkRecord('the save', JSON.parse(text));
  if (save.rounds) return readRecord(game, text);
  const { results, belongings } = readSave(game, text);
  const round = {
    ...readTally(game, save),
    version: 1,
    body: { position: checkRecord('position', save.position) },
  };
  return { level: round.level, at: 0, results, rounds: [round], belongings };
}

/** A key of version 1, with those that now stand for its record and its belongings. */
function rename(
  key: string,
  address: Address,
  path: string,
): { old: string; record: string; belongings: string }[] {
  const [, day = '', name] = /^parlour-games:(?:daily:([\d-]+):)?(\[.*\])$/.exec(key) ?? [];
  const [tag, owner, level, gridSize, seed, puzzle] = (name && attempt(() => JSON.parse(name))) || [];
  const ours =
    tag === address.tag &&
    !address.variant &&
    gridSize === address.gridSize &&
    (address.daily ? day : !day && seed === address.seed) &&
    (address.owner[0] === '#'
      ? owner === address.owner
      : [plainPath(path), address.owner].includes(plainPath(`${owner}`)));
  const keyFor = (last: string): string => keyOf({ ...address, level }, puzzle ?? '', last);
  return ours ? [{ old: key, record: keyFor(day), belongings: keyFor(BELONGINGS) }] : [];
}

/**
 * A store in which what version 1 kept for this page reads as version 2. An old key goes only when its record is next
 * written, since it may have been shared by pages that now keep apart, and only playing on shows whose it is.
 */
export function migrating<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  address: Address,
  path: string,
): Store {
  const renamed = store
    .keys()
    .sort()
    .reverse()
    .flatMap((key) => rename(key, address, path));
  const opened = new Map<string, Migrated | undefined>();
  /** The old keys behind a new one, less any that cannot be read, which are left alone. */
  const behind = (key: string): { old: string; text: string; record: Migrated; belongings: string }[] =>
    renamed.flatMap(({ old, record: first, belongings }) => {
      const text = (key === first || key === belongings) && store.get(old);
      if (text && !opened.has(text))
        opened.set(
          text,
          attempt(() => migrate(game, text)),
        );
      const record = text && opened.get(text);
      return record ? [{ old, text, record, belongings }] : [];
    });

  const get = (key: string): string | null => {
    const own = store.get(key);
    const isBelongings = key.endsWith(BELONGINGS);
    const records = isBelongings && own ? [] : behind(key).map(({ record }) => record);
    if (records.length === 0) return own;
    if (isBelongings) return versioned({ belongings: records.map((each) => each.belongings).reduce(merge) });
    return (
      attempt(() => writeRecord([...(own ? [readRecord(game, own)] : []), ...records].reduce(combined))) ??
      own
    );
  };
  const merge = (a: unknown, b: unknown): unknown => game.belongings!.merge(a, b);

  const set = (key: string, text: string | null): boolean => {
    const olds = key.endsWith(BELONGINGS) ? [] : behind(key);
    // A recording must be safe before the save that holds it goes.
    for (const { record, belongings } of game.belongings && text ? olds : []) {
      const kept = attempt(() => merge(readVersioned(get(belongings)!).belongings, record.belongings));
      if (!kept || !store.set(belongings, versioned({ belongings: kept }))) return false;
    }
    // They go first, to make room in a full store.
    for (const { old } of olds) store.set(old, null);
    if (store.set(key, text)) return true;
    for (const { old, text } of olds) store.set(old, text);
    return false;
  };

  const keys = (): string[] => [...new Set([...store.keys(), ...renamed.map(({ record }) => record)])];
  return { get, set, keys };
}
