export {};

declare module '../core/errors.js' {
  interface ErrorCodes {
    'creepy-crossword':
      'bad-series' | 'bad-solution-word' | 'http-error' | 'network' | 'no-issue' | 'not-found';
  }
}
