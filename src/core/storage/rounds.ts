/** Rounds on their way to and from storage, where an owner's file is left out. */
import type { Game, GameTypes } from '../engine/game.js';
import type { Levels } from '../engine/levels.js';
import type { Round } from '../engine/round.js';
import { roundOf } from '../engine/save.js';
import type { StoredRound } from './record.js';

export function pack<T extends GameTypes>(
  game: Game<T>,
  { file }: Pick<Levels<T>, 'file'>,
  round: Round<T>,
): StoredRound {
  const work = file?.extract(round.level, round);
  const body = work ? { work } : { position: game.write(round) as Record<string, unknown> };
  return { ...round, version: game.saveVersion, body };
}

/** Gives nothing for work on a puzzle that is no longer there. Throws on a damaged round. */
export function unpack<T extends GameTypes>(
  game: Game<T>,
  { file }: Pick<Levels<T>, 'file'>,
  { version, body, ...tally }: StoredRound,
): Round<T> | undefined {
  const whole = body.position && game.read(body.position, version);
  const work = whole ? file?.extract(tally.level, whole) : body.work;
  const play = (work && file?.resume(tally.level, work)) ?? whole;
  return play && roundOf(game, tally, play);
}
