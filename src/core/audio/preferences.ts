import { browserStore, type StorageKind } from '../element/browser-store.js';
import { KEY_PREFIX } from '../storage/store.js';

/** What a player can silence. Each is one key for the whole site, which is there only while it is silenced. */
export type Silenced = 'sound' | 'music';

function keyOf(what: Silenced): string {
  return `${KEY_PREFIX}silenced:v1:${what}`;
}

export function isSilenced(kind: StorageKind, what: Silenced): boolean {
  return browserStore(kind).get(keyOf(what)) === 'true';
}

export function rememberSilenced(kind: StorageKind, what: Silenced, silenced: boolean): void {
  browserStore(kind).set(keyOf(what), silenced ? 'true' : null);
}
