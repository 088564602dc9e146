import { attempt } from '../errors.js';
import type { Store } from '../storage/store.js';

export type StorageKind = 'local' | 'session' | 'none';

/** Lets a daily with no storage go from day to day, for as long as its element lives. */
export function memoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => (text === null ? texts.delete(key) : texts.set(key, text), true),
    keys: () => [...texts.keys()],
  };
}

/** The page's own storage. In a sandboxed frame even naming `localStorage` throws. */
export function browserStore(kind: StorageKind): Store {
  const storage = attempt(() =>
    kind === 'none' ? undefined : kind === 'local' ? localStorage : sessionStorage,
  );
  return {
    get: (key) => attempt(() => storage?.getItem(key)) ?? null,
    set: (key, text) =>
      attempt(() => {
        if (text === null) storage!.removeItem(key);
        else storage!.setItem(key, text);
        return true;
      }) ?? kind === 'none',
    keys: () => Object.keys(storage ?? {}),
  };
}
