/** A puzzle that cannot be played. `code` is for programs; the message names the cause and the place. */
export class PuzzleError extends Error {
  override readonly name: string = 'PuzzleError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
