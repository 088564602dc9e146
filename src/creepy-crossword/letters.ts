const LETTER = /[\p{L}\p{N}]\p{M}*/gu;
/** What may stand in an answer without taking a cell. */
const PUNCTUATION = /[\s\p{Pd}'\u2018\u2019.,!?]/gu;

/** A text's letters and digits, in capitals, one for each cell. */
export function lettersOf(text: string): string[] {
  return text.toUpperCase().normalize('NFC').match(LETTER) ?? [];
}

/** The first character that is neither a letter, a digit nor an answer's punctuation. */
export function strayIn(text: string): string | undefined {
  return [...text.replace(LETTER, '').replace(PUNCTUATION, '')][0];
}

/** The letter from A to Z under an accented one. Other letters are left as they are. */
export function plain(letter: string): string {
  return /^[A-Z]/.exec(letter.normalize('NFD'))?.[0] ?? letter;
}

/** A plain letter is accepted for its accented form. */
export function matches(typed: string, answer: string): boolean {
  return typed === answer || typed === plain(answer);
}
