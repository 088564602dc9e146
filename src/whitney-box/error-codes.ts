export {};

declare module '../core/errors.js' {
  interface ErrorCodes {
    'whitney-box': 'bad-recording' | 'newer-recording' | 'recording-too-long';
  }
}
