export type StorageKind = 'local' | 'session' | 'none';

/** Every key that we store begins with this. */
export const KEY_PREFIX = 'parlour-games:';

/**
 * Runs `use` on the chosen storage. Storage that is blocked or full gives `undefined` and costs only the saving;
 * in a sandboxed frame even naming `localStorage` throws.
 */
export function withStorage<T>(kind: StorageKind, use: (storage: Storage) => T): T | undefined {
  try {
    return kind === 'none' ? undefined : use(kind === 'local' ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}
