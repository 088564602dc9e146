import type { Report } from '../../core/engine/events.js';
import type { Outcome } from '../../core/engine/game.js';
import { hertzOf } from '../../core/numbers.js';
import type { Types } from '../game.js';
import type { Bearing } from './goals.js';
import type { Chord } from './mechanism.js';
import { rings } from './pins.js';
import { bearingOf, settle, turn, type Position, type Turned } from './rules.js';
import { pitchOf, type Voicing } from './voicing.js';

/** A movement of the crank, between two times on the page's clock. */
export interface Sweep {
  readonly by: number;
  readonly fromMs: number;
  readonly toMs: number;
  /** More of the same movement is coming. */
  readonly fleeting?: boolean;
}

/** `listen` is a replay's movement. `settle` eases onto a figure that has been held. */
interface Cranking {
  readonly type: 'turn' | 'listen' | 'settle';
  readonly sweep: Sweep;
  readonly voicing: Voicing;
}

export type Move =
  | Cranking
  | { readonly type: 'motor'; readonly on: boolean }
  /** Lends the crank to a replay. */
  | { readonly type: 'cue'; readonly spheres: number; readonly turns: number }
  /** Puts the crank on the recorder's nearest step. */
  | { readonly type: 'align'; readonly turns: number }
  /** `rest` stops the motor, and takes the crank back from a replay. */
  | { readonly type: 'hint' | 'rest' };

export type Effect =
  | {
      readonly type: 'turned';
      readonly move: Cranking;
      /** Only the spheres that ring. */
      readonly chords: readonly Chord[];
      readonly wholeTurns: number;
    }
  | { readonly type: 'hinted'; readonly bearing: Bearing }
  | { readonly type: 'cycled' | 'found' };

/** What is heard of a movement, whoever made it. */
function ringing(
  move: Cranking,
  { position, chords: crossings, wholeTurns }: Turned,
  ...news: Effect[]
): Outcome<Types> {
  const chords = crossings.map(({ turns, spheres }) => ({
    turns,
    spheres: spheres.filter((sphere) => rings(move.voicing.pins, sphere)),
  }));
  const reports = chords.flatMap(({ spheres }) =>
    spheres.map((sphere): Report => {
      return ['game-note', { sphere, frequency: hertzOf(pitchOf(sphere, position.spheres, move.voicing)) }];
    }),
  );
  return { position, reports, effects: [...news, { type: 'turned', move, chords, wholeTurns }] };
}

export function apply(position: Position, move: Move): Outcome<Types> {
  const { spheres, turns, cycled, playing, hinted, own } = position;
  switch (move.type) {
    case 'turn': {
      const turned = turn({ ...position, own: null }, move.sweep.by);
      const news: Effect[] = turned.position.cycled && !cycled ? [{ type: 'cycled' }] : [];
      return {
        ...ringing(move, turned, ...news),
        moves: turned.wholeTurns,
        assisted: playing || own !== null,
      };
    }
    case 'listen': {
      const turned = turn(position, move.sweep.by);
      return { ...ringing(move, turned), position: { ...turned.position, cycled }, noWork: true };
    }
    case 'settle': {
      const bearing = bearingOf(position);
      if (!bearing?.there) return { position };
      const turned = settle(position, bearing.answer);
      return { ...ringing(move, turned, { type: 'found' }), moves: turned.wholeTurns };
    }
    case 'motor':
      if (playing === move.on) return { position };
      // To resume a replay is no help.
      return { position: { ...position, playing: move.on }, assisted: move.on && !own, noWork: true };
    case 'cue': {
      const lent = { spheres: move.spheres, turns: move.turns, own: own ?? { spheres, turns } };
      return { position: { ...position, ...lent, spent: [], playing: true }, noWork: true };
    }
    case 'align':
      return {
        position: { ...position, turns: move.turns, spent: [] },
        noWork: own !== null || turns === move.turns,
      };
    case 'rest':
      return {
        position: playing || own ? { ...position, ...own, own: null, playing: false } : position,
        noWork: true,
      };
    case 'hint': {
      const bearing = bearingOf(position);
      if (!bearing) return { position };
      const effects: Effect[] = [{ type: 'hinted', bearing }];
      return hinted ? { position, effects } : { position: { ...position, hinted: true }, hints: 1, effects };
    }
  }
}
