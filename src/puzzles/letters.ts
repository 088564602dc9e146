const LETTER = /[\p{L}\p{N}]\p{M}*/gu;
/** What may stand in an answer without taking a cell. */
const PUNCTUATION = /[\s\p{Pd}'\u2018\u2019.,!?]/gu;

/** A text's letters and digits, in capitals, one for each cell. */
export function lettersOf(text: string): string[] {
  return text.toUpperCase().normalize('NFC').match(LETTER) ?? [];
}

/** Every character of a text, in capitals, each with its accents. */
export function charactersOf(text: string): string[] {
  return (
    text
      .toUpperCase()
      .normalize('NFC')
      .match(/\P{M}\p{M}*/gu) ?? []
  );
}

export function isPunctuation(character: string): boolean {
  return character.search(PUNCTUATION) === 0;
}

/** What is typed for a cell: one letter, or for a rebus several. A cell of punctuation alone is typed as it is. */
export function spellingIn(characters: string[]): string[] {
  const letters = characters.filter((character) => !isPunctuation(character));
  return letters.length > 0 ? letters : characters;
}

/** Latin, Greek, Cyrillic, Hebrew and Arabic. In scripts further on, a mark makes another sound altogether. */
const ACCENTED = /^[A-Z\u0370-\u06ff]/;

/** The letter under an accented one. Other letters are left as they are. */
export function plain(letter: string): string {
  return ACCENTED.exec(letter.normalize('NFD'))?.[0] ?? letter;
}

/** Whether most of these cells' answers are in an alphabet that runs from right to left. */
export function runsLeftward(answers: readonly string[]): boolean {
  const leftward = answers.filter((answer) => /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(answer));
  return 2 * leftward.length > answers.length;
}
