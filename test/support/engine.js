/** An engine with no page: a store in memory, and a clock that moves only when it is told to. */
import { Engine } from '../../src/core/engine/engine.js';
import { migrating } from '../../src/core/storage/migration.js';
import { ProgressStore } from '../../src/core/storage/progress-store.js';

const START_MINUTE = Date.UTC(2031, 0, 1) / 60_000;

export const PLAIN = { seed: '', gridSize: null };

/** `room` is in characters, keys included. While `failing`, nothing can be written, but keys can be removed. */
export function memoryStore(entries = {}) {
  const texts = new Map(Object.entries(entries));
  return {
    texts,
    room: Infinity,
    failing: false,
    get size() {
      return [...texts].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
    },
    get: (key) => texts.get(key) ?? null,
    keys: () => [...texts.keys()],
    set(key, text) {
      if (text === null) return (texts.delete(key), true);
      const growth = text.length - (texts.get(key)?.length ?? -key.length);
      if (this.failing || (this.room < Infinity && this.size + growth > this.room)) return false;
      texts.set(key, text);
      return true;
    },
  };
}

export function addressFor({ tag, levels }, more) {
  return {
    tag,
    owner: '/post',
    ...PLAIN,
    level: levels.min,
    lastLevel: null,
    daily: false,
    single: false,
    ...more,
  };
}

/** A tab that shows a game. It counts in `unsaved` the writes that failed. */
export function openTab(game, levels, store = memoryStore(), address = {}, clock = { now: 0 }) {
  const tab = { store, clock, events: [], unsaved: 0 };
  tab.heard = (type) => tab.events.filter((event) => event.type === type);
  tab.engine = new Engine(game, () => clock.now, {
    emit: (type, detail) => tab.events.push({ type, ...detail }),
    unsaved: () => tab.unsaved++,
  });
  const minute = () => START_MINUTE + Math.floor(clock.now / 60_000);
  const at = addressFor(game, address);
  tab.progress = new ProgressStore(
    game,
    levels,
    migrating(store, game, at, at.owner.split('?')[0]),
    at,
    minute,
  );
  tab.engine.open(tab.progress);
  tab.engine.setVisible(true);
  return tab;
}
