import { checkBoolean, checkInteger, checkRecord, checkText, COUNT } from '../checks.js';
import { messageOf } from '../errors.js';
import type { Game } from './game.js';
import { quote } from '../json.js';
import { readResults, writeResults, type Results } from './results.js';
import type { Round } from './round.js';

const SAVE_VERSION = 1;

/** What a save holds. */
export interface Saved<Position> {
  readonly round: Round<Position>;
  readonly results: Results;
}

export function writeSave<Position>(game: Game<Position>, { round, results }: Saved<Position>): string {
  const { level, moves, hints, assisted, milliseconds, rewarded } = round;
  const tally = { level, moves, hints, assisted, milliseconds, rewarded };
  return JSON.stringify({
    version: SAVE_VERSION,
    game: game.tag,
    ...tally,
    position: game.write(round.position),
    results: writeResults(results),
  });
}

function unlessDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`This save is damaged: ${messageOf(cause).replace(/\.$/, '')}.`, { cause });
  }
}

/** Throws an error that says whether the save is damaged, another game's or from a newer version. */
export function readSave<Position>(game: Game<Position>, text: string): Saved<Position> {
  checkText('A save', text);
  const save = unlessDamaged(() => checkRecord('the save', JSON.parse(text)));
  const version = unlessDamaged(() => checkInteger('version', save.version, { ...COUNT, min: 1 }));
  if (version > SAVE_VERSION) {
    throw new Error(
      `This save is from a newer version: it has format ${version}, and this reads ${SAVE_VERSION}.`,
    );
  }
  if (save.game !== game.tag) throw new Error(`This save is for ${quote(save.game)}, not "${game.tag}".`);

  return unlessDamaged(() => {
    const position = game.read(save.position);
    const round = {
      level: checkInteger('level', save.level, game.levels),
      position,
      moves: checkInteger('moves', save.moves, COUNT),
      hints: checkInteger('hints', save.hints, COUNT),
      assisted: checkBoolean('assisted', save.assisted),
      milliseconds: checkInteger('milliseconds', save.milliseconds, COUNT),
      rewarded: checkBoolean('rewarded', save.rewarded) || game.isWon(position),
    };
    return { round, results: readResults(save.results ?? [], game.levels) };
  });
}
