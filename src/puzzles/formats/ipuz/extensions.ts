/** Our own fields in an ipuz file, for what the format cannot say. Other programs pass over a name with a colon. */

/** The answers' language, as a tag. A file that has it holds its answers in that language's capitals already. */
export const LANG_FIELD = 'parlour:lang';
/** On a clue that is a picture alone: its description is not to be shown as its words. */
export const WORDLESS_FIELD = 'parlour:wordless';
/** On a clue: its answer with the punctuation that takes no cell. */
export const PUNCTUATED_FIELD = 'parlour:punctuated';
