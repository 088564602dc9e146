import type { Store } from '../storage/store.js';

export type StorageKind = 'local' | 'session' | 'none';

/** The page's own storage. In a sandboxed frame even naming `localStorage` throws. */
export function browserStore(kind: StorageKind): Store {
  function using<Result>(use: (storage: Storage) => Result, otherwise: Result): Result {
    try {
      return kind === 'none' ? otherwise : use(kind === 'local' ? localStorage : sessionStorage);
    } catch {
      return otherwise;
    }
  }
  return {
    get: (key) => using((storage) => storage.getItem(key), null),
    set: (key, text) =>
      using((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
        return true;
      }, kind === 'none'),
    keys: () => using(Object.keys, []),
  };
}
