export {};

declare module '../core/errors.js' {
  interface ErrorCodes {
    'creepy-crossword': 'http-error' | 'network' | 'not-found';
  }
}
