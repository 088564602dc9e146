export { Player } from '../../core/audio/player.js';
export { Outlet } from './outlet.js';
export { strikeOf } from './strikes.js';
export { cadence, flourish } from './tunes.js';
