export { Player } from '../../core/audio/player.js';
export * from './sounds.js';
