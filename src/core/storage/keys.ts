import type { Recipe } from '../engine/levels.js';
import { hash } from '../random.js';
import { KEY_PREFIX } from './store.js';

/** All that tells one game's progress from another's. */
export interface Address extends Recipe {
  readonly tag: string;
  /** `#` and the element's id, or else the page's name. */
  readonly owner: string;
  /** The starting level. */
  readonly level: number;
  readonly lastLevel: number | null;
  /** The seed is the date of a daily. */
  readonly daily: boolean;
  /** The hash of a publisher's series, whose issues are the days. */
  readonly series?: string;
  /** Other rules than the game's usual ones, which have their own levels and progress. */
  readonly variant?: string;
  /** No level follows the starting one. */
  readonly single: boolean;
}

/** A key that holds progress, and what it is the progress of. */
export interface StoredKey {
  readonly key: string;
  /** The hash of the owner's puzzle, or empty. */
  readonly puzzle: string;
  /** The date of a daily, or empty. */
  readonly day: string;
}

/** In a key, this stands in place of the day for the player's belongings, which are the same on every day. */
export const BELONGINGS = 'own';

/** Parameters that say how a visitor came to a page, and not which page it is. */
export const TRACKING =
  /^(utm_|mc_|_hs|_ga|gad_|pk_|mtm_)|clid$|^([gw]braid|_gl|ref|ref_src|igsh|igshid|si|srsltid|mkt_tok|li_fat_id|recording)$/i;

export function digest(text: string): string {
  return hash(text).toString(36);
}

export function plainPath(path: string): string {
  return path.replace(/(\/index\.(html?|php))?\/*$/i, '') || '/';
}

function plainAddress(path: string, query = ''): string {
  const parameters = [...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name));
  return `${plainPath(path)}?${new URLSearchParams(parameters.sort())}`.replace(/\?$/, '');
}

/** One name for all the addresses of a page. A fragment counts only as a route, which a canonical link never has. */
export function pageName(address: URL, canonical: URL = address): string {
  const [, path, query] = /^#(?:!\/?|\/)([^?#]*)\??([^#]*)/.exec(address.hash) ?? [];
  const route = plainAddress(`/${path ?? ''}`, query);
  return plainAddress(canonical.pathname, canonical.search) + (route === '/' ? '' : `#${route}`);
}

/** The start of the keys at an address. It is hashed, since a year of puzzles must be small and an address may be private. */
function stemOf({ tag, owner, level, lastLevel, gridSize, seed, daily, series, variant }: Address): string {
  const parts = [owner, level, lastLevel, gridSize, series ?? (daily || seed)];
  if (variant) parts.push(variant);
  return `${KEY_PREFIX}2:${tag}:${digest(JSON.stringify(parts))}${digest(JSON.stringify(parts.reverse()))}:`;
}

/** What events call a puzzle. `own` is the hash of the owner's, or empty. */
export function puzzleName(address: Address, own: string, level: number, lastLevel: number): string {
  const { series = own, seed, gridSize, single, variant } = address;
  const isAlone = single || (series && lastLevel === 1);
  return [
    variant,
    series,
    /^[\w-]{0,16}$/.test(seed) ? seed : digest(seed),
    gridSize && `size-${gridSize}`,
    !isAlone && `level-${level}`,
  ]
    .filter(Boolean)
    .join('-');
}

export function keyOf(address: Address, puzzle: string, day: string): string {
  return `${stemOf(address)}${puzzle}:${day}`;
}

/** Those of these keys that hold progress at an address, for any puzzle and any day. */
export function keysAt(address: Address, keys: readonly string[]): StoredKey[] {
  const stem = stemOf(address);
  return keys.flatMap((key) => {
    const [, puzzle, day] = (key.startsWith(stem) && /^(\w*):([\d-]*)$/.exec(key.slice(stem.length))) || [];
    return puzzle === undefined ? [] : [{ key, puzzle, day: day! }];
  });
}
