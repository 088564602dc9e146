/** Every key that we store begins with this. */
export const KEY_PREFIX = 'parlour-games:';

/** Texts by key. Nothing here throws: a store that is blocked reads as empty. */
export interface Store {
  get(key: string): string | null;
  /** `null` removes the key. Says whether it worked. */
  set(key: string, text: string | null): boolean;
  keys(): string[];
}
