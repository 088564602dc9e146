/** Each folder of `src` that throws a `PuzzleError` adds its codes here, from its `error-codes.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Filled by module augmentation.
export interface ErrorCodes {}

/** Any text for the package's users, to whom no folder's list is visible. */
export type ErrorCode = keyof ErrorCodes extends never ? string : ErrorCodes[keyof ErrorCodes];

/** A puzzle that cannot be played. `code` is for programs; the message names the cause and the place. */
export class PuzzleError extends Error {
  override readonly name: string = 'PuzzleError';
  readonly code: string;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** What a reader gives, or `undefined` if it throws. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
