import type { Game, GameTypes } from '../engine/game.js';
import { pageName, type Address } from '../storage/keys.js';
import { attempt } from '../errors.js';
import type { CommonSettings } from './common-settings.js';
import { isSet } from './settings.js';

/** Where an element's progress belongs, as its page and its settings now stand. `day` is for a daily, and `series` for one that a publisher lists. */
export function addressOf(
  host: HTMLElement & CommonSettings,
  { tag, dailyLevel }: Pick<Game<GameTypes>, 'tag' | 'dailyLevel'>,
  day: string,
  series?: string,
): Address {
  const { id, seed, gridSize, lastLevel, storage, ownerDocument: document } = host;
  const page = new URL(document.URL);
  const link = document.head?.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const canonical = link ? attempt(() => new URL(link.href)) : undefined;
  const daily = seed === 'daily' || series !== undefined;
  const single = daily && !series && !isSet(host, 'level');
  return {
    tag,
    // Without storage there is nothing to find at another address.
    owner: storage === 'none' ? '' : id ? `#${id}` : pageName(page, canonical),
    level: single ? dailyLevel : host.level,
    seed: daily ? day : (seed ?? ''),
    gridSize,
    lastLevel,
    daily,
    series,
    single,
  };
}
