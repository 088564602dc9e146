export * from './dialog.js';
export { finale } from './finale.js';
export * from './share.js';
