/** For what is left out of a puzzle that plays without it, or is read by a guess. */
export function warn(what: string): void {
  console.warn(`<creepy-crossword>: ${what}`);
}
