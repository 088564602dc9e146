/** The events that a page would hear from the preview, newest first. */
import { make } from './dom.js';

/** `game-change` follows nearly every one of these, and would bury them. */
const EVENTS = [
  'game-start',
  'game-move',
  'game-win',
  'game-complete',
  'game-mute',
  'game-error',
  'game-note',
  'game-submit',
];
const KEPT = 40;

export function logEvents(source, list) {
  const add = ({ type, detail }) => {
    // The box rings over a thousand notes a cycle, so each takes the place of the one before.
    if (type === 'game-note') list.querySelector('[data-type="game-note"]')?.remove();
    list.prepend(make('li', { 'data-type': type }, make('b', {}, type), ' ', JSON.stringify(detail)));
    list.children[KEPT]?.remove();
  };
  for (const type of EVENTS) source.addEventListener(type, add);
}
