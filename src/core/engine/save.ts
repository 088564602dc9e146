/** The text of `save()`, which stands alone: it holds its puzzles, and needs no storage. */
import { checkBoolean, checkInteger, checkList, checkRecord, checkText, COUNT } from '../checks.js';
import { messageOf } from '../errors.js';
import { quote } from '../json.js';
import type { Game, GameTypes, Play } from './game.js';
import { NO_HISTORY } from './history.js';
import { readResults, writeResults, type Results } from './results.js';
import type { Round, Tally } from './round.js';

export interface Save<T extends GameTypes> {
  /** The round being played, and then any that are unfinished. */
  readonly rounds: readonly Round<T>[];
  readonly results: Results;
  readonly belongings: T['belongings'];
  /** Of a daily, as its `Diary` writes them. */
  readonly days?: unknown;
}

export function writeSave<T extends GameTypes>(game: Game<T>, save: Save<T>): string {
  const [current, ...unfinished] = save.rounds.map((round, index) => {
    const { level, moves, hints, assisted, milliseconds, rewarded } = round;
    const position = { ...game.write(round), belongings: index ? undefined : save.belongings };
    return { level, moves, hints, assisted, milliseconds, rewarded, position };
  });
  return JSON.stringify({
    version: game.saveVersion,
    game: game.tag,
    ...current,
    results: writeResults(save.results),
    ...(unfinished.length > 0 && { unfinished }),
    days: save.days,
  });
}

export function readTally(
  { levels }: Pick<Game<GameTypes>, 'levels'>,
  saved: Record<string, unknown>,
): Tally {
  const count = (name: string): number => checkInteger(name, saved[name], COUNT);
  return {
    level: checkInteger('level', saved.level, levels),
    moves: count('moves'),
    hints: count('hints'),
    assisted: checkBoolean('assisted', saved.assisted),
    milliseconds: count('milliseconds'),
    rewarded: checkBoolean('rewarded', saved.rewarded),
    begun: saved.begun !== false,
  };
}

export function roundOf<T extends GameTypes>(game: Game<T>, tally: Tally, play: Play<T>): Round<T> {
  return { ...tally, history: NO_HISTORY, ...play, rewarded: tally.rewarded || game.isWon(play.position) };
}

export function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(`This save is damaged: ${messageOf(cause).replace(/\.$/, '')}.`, { cause });
  }
}

/** Throws an error that says whether the save is damaged, another game's or from a newer version. */
export function readSave<T extends GameTypes>(game: Game<T>, text: string): Save<T> {
  checkText('A save', text);
  const save = unlessDamaged(() => checkRecord('the save', JSON.parse(text)));
  const version = unlessDamaged(() => checkInteger('version', save.version, { ...COUNT, min: 1 }));
  if (version > game.saveVersion) {
    throw new Error(
      `This save is from a newer version: it has format ${version}, and this reads ${game.saveVersion}.`,
    );
  }
  if (save.game !== game.tag) throw new Error(`This save is for ${quote(save.game)}, not "${game.tag}".`);

  return unlessDamaged(() => ({
    rounds: [save, ...checkList('unfinished', save.unfinished ?? [])].map((each) => {
      const saved = checkRecord('a round', each);
      return roundOf(
        game,
        readTally(game, saved),
        game.read(checkRecord('position', saved.position), version),
      );
    }),
    days: save.days,
    results: readResults(save.results, game.levels),
    belongings: game.belongings?.read(checkRecord('position', save.position).belongings),
  }));
}
