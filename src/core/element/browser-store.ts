import { attempt } from '../errors.js';
import type { Store } from '../storage/store.js';

export type StorageKind = 'local' | 'session' | 'none';

/**
 * The page's own storage. In a sandboxed frame even naming `localStorage` throws. Where there is none, `memory` lets a
 * game go from day to day, or from variant to variant, for as long as its element lives.
 */
export function browserStore(kind: StorageKind, memory?: Map<string, string | null> | false): Store {
  const storage = attempt(() =>
    kind === 'none' ? undefined : kind === 'local' ? localStorage : sessionStorage,
  );
  const texts = (!storage && memory) || undefined;
  return {
    get: (key) => attempt(() => storage?.getItem(key)) ?? texts?.get(key) ?? null,
    set: (key, text) =>
      attempt(() => {
        texts?.set(key, text);
        if (text === null) storage!.removeItem(key);
        else storage!.setItem(key, text);
        return true;
      }) ?? kind === 'none',
    keys: () => [...(texts?.keys() ?? Object.keys(storage ?? {}))],
  };
}
