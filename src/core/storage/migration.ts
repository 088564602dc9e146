/** Version 1 kept one round's whole save under each key, and told pages apart by their exact path. */
import { checkChoice, checkRecord } from '../checks.js';
import type { Game, GameTypes } from '../engine/game.js';
import { readResults } from '../engine/results.js';
import { readTally } from '../engine/save.js';
import { plainPath, type Address, type StoredKey } from './keys.js';
import { attempt, readRecord, type ProgressRecord } from './record.js';

/** Those of these keys under which version 1 may have kept progress at an address, for any puzzle and any day. */
export function firstVersionKeys(address: Address, keys: readonly string[]): StoredKey[] {
  return keys.flatMap((key) => {
    const [, day = '', name] = /^parlour-games:(?:daily:([\d-]+):)?(\[.*\])$/.exec(key) ?? [];
    const [tag, owner, level, gridSize, seed, puzzle] = (name && attempt(() => JSON.parse(name))) || [];
    const ours =
      tag === address.tag &&
      level === address.level &&
      gridSize === address.gridSize &&
      (address.daily ? day : !day && seed === address.seed) &&
      (address.owner[0] === '#'
        ? owner === address.owner
        : [address.path, address.owner].includes(plainPath(`${owner}`)));
    return ours ? [{ key, puzzle: puzzle ?? '', day }] : [];
  });
}

/** The record in a text of either version; `undefined` if it is damaged or newer. */
export function migrated<T extends GameTypes>(game: Game<T>, text: string): ProgressRecord | undefined {
  if (!text.startsWith('{"version":1,')) return attempt(() => readRecord(game, text));
  return attempt(() => {
    const save = JSON.parse(text);
    const { belongings, ...position } = checkRecord('position', save.position);
    checkChoice('game', save.game, [game.tag]);
    const round = { ...readTally(game, save), version: 1, body: { position } };
    return {
      level: round.level,
      at: 0,
      results: readResults(save.results, game.levels),
      rounds: [round],
      belongings,
    };
  });
}
