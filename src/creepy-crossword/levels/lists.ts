/** All that is loaded only for an owner's list of words. */
export { dailyLevel } from './daily-list.js';
export { dropSolvedHands } from './kept-hand.js';
export { listLevel } from './list-level.js';
