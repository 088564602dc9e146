import { KEY_PREFIX, withStorage, type StorageKind } from '../storage/store.js';

/** What a player can silence. Each is one key for the whole site, which is there only while it is silenced. */
export type Silenced = 'sound' | 'music';

function keyOf(what: Silenced): string {
  return `${KEY_PREFIX}silenced:v1:${what}`;
}

export function isSilenced(kind: StorageKind, what: Silenced): boolean {
  return withStorage(kind, (storage) => storage.getItem(keyOf(what))) === 'true';
}

export function rememberSilenced(kind: StorageKind, what: Silenced, silenced: boolean): void {
  withStorage(kind, (storage) =>
    silenced ? storage.setItem(keyOf(what), 'true') : storage.removeItem(keyOf(what)),
  );
}
