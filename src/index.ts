export * from './creepy-crossword/index.js';
export * from './the-black/index.js';
export * from './whitney-box/index.js';
export type { GameResults } from './core/engine/results.js';
export type {
  GameDetail,
  GameError,
  GameErrorDetail,
  GameMoveDetail,
  GameMuteDetail,
  GameWinDetail,
} from './core/engine/events.js';
