/** What people call the columns of a word list. */

const columnNamed = (names: string): RegExp =>
  new RegExp(
    `^((your|key|vocab(ulary)?|spelling|crossword) ?)?(${names})s?([ _]?(text|string)| ?\\(.*\\))?:?$`,
    'i',
  );
export const ANSWER_COLUMN: RegExp = columnNamed(
  'answer|word|solution|term|entry|vocab|vocabulary|spelling|wort|antwort|lösung|mot|réponse|palabra|respuesta|parola|palavra|woord|ord|слово|ответ',
);
export const CLUE_COLUMN: RegExp = columnNamed(
  'clue|hint|d[eé]finition|question|meaning|description|translation|prompt|frage|hinweis|indice|pista|definición|definizione|dica|what it means|pregunta|significado|domanda|vraag|ledetråd|вопрос',
);
/** These name a column without saying whether it holds the answers. */
export const EITHER_COLUMN: RegExp = columnNamed(
  'english|spanish|french|german|italian|latin|portuguese|dutch|russian|welsh|irish|español|inglés|français|anglais|deutsch|englisch|front|back|name|country|capital|(example )?sentence|example|column ?\\w',
);
