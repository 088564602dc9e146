export {};

declare module '../core/errors.js' {
  interface ErrorCodes {
    'the-black': 'already-solved' | 'bad-board' | 'unsolvable';
  }
}
