export {};

declare module '../core/errors.js' {
  interface ErrorCodes {
    'creepy-crossword': 'bad-solution-word' | 'http-error' | 'network' | 'not-found';
  }
}
