/** What people call the columns of a word list. */
import { withoutBullet } from './markers.js';
import { cellsIn, tidy } from './rows.js';
import { SEPARATORS, type Separator } from './separators.js';

const named = (names: string): RegExp =>
  new RegExp(
    `^((your|key|vocab(ulary)?|spelling|crossword) ?)?(${names})s?([ _]?(text|string)| ?\\(.*\\))?:?$`,
    'i',
  );
/** Where a header has several, the earlier kind is read. */
const ANSWERS = [
  'answer|antwort|réponse|respuesta|ответ',
  'word|wort|mot|palabra|parola|palavra|woord|ord|слово|słowo|slovo|kelime|単語|单词|單字|词语|生词|단어|الكلمة|كلمة|واژه|शब्द',
  'solution|term|entry|expression|vocab|vocabulary|spelling|lösung|begriff|vokabel',
].map(named);
const CLUES = [
  'clue',
  'hint|d[eé]finition|question|meaning|description|translation|prompt|frage|hinweis|bedeutung|übersetzung|indice|traduction|pista|definición|traducción|definizione|dica|what it means|pregunta|significado|domanda|vraag|betekenis|ledetråd|вопрос|перевод|znaczenie|anlam|意味|释义|意思|뜻|의미|المعنى|معنى|معنی|अर्थ',
].map(named);
const PICTURE =
  'image|picture|pic|photo|img|illustration|bild|foto|imagen|imagem|immagine|afbeelding|obrazek|картинка';
const PICTURES = named(`(clue[ _]?)?(${PICTURE})([ _-]?(url|link|address|file|file ?name|src|clue))?`);
const ALTS = named(
  `((${PICTURE})[ _-]?)?alt(ernative?)?([ _-]?(text|tag))?|(${PICTURE})[ _-]?description|texte alternatif|bildbeschreibung|texto alternativo|testo alternativo`,
);
const EXPLANATIONS = named(
  'explanation|annotation|erklärung|explication|explicación|explicação|spiegazione|uitleg|wyjaśnienie|объяснение',
);
const ADDRESS = /\.(png|jpe?g|gif|svg|webp|avif)\b|https?:\/\/|\0/i;
/** These name a column without saying whether it holds the answers. */
const EITHER = named(
  'english|spanish|french|german|italian|latin|portuguese|dutch|russian|polish|turkish|chinese|japanese|korean|arabic|welsh|irish|español|inglés|français|anglais|deutsch|englisch|französisch|spanisch|latein|front|back|name|country|capital|synonym|antonym|(example )?sentence|example|column ?\\w',
);
const MOST_HEADER_LENGTH = 1000;

export interface Header {
  readonly separator: Separator;
  readonly names: readonly string[];
  readonly answerAt: number;
  /** Each of these is -1 where there is no such column. */
  readonly clueAt: number;
  readonly imageAt: number;
  readonly altAt: number;
  readonly explanationAt: number;
}

export function isColumnName(text: string): boolean {
  return [...ANSWERS, ...CLUES, EITHER].some((column) => column.test(text));
}

export function namesAnswers(text: string): boolean {
  return ANSWERS.some((column) => column.test(text));
}

function headerOf(cells: readonly string[], separator: Separator, below: string): Header | undefined {
  const names = cells.map((name) => tidy(name.replace(/[*"\p{Cf}]/gu, '')));
  const [answerAt, clueAt = -1, imageAt = -1, alt = -1, explanationAt = -1] = [
    ANSWERS,
    CLUES,
    [PICTURES],
    [ALTS],
    [EXPLANATIONS],
  ].map((kinds) => kinds.map((kind) => names.findIndex((name) => kind.test(name))).find((at) => at >= 0));
  // With no pictures, "alt" may be another answer.
  const altAt = imageAt < 0 ? -1 : alt;
  // With no addresses below it, "Words: pictures" is a title or an entry.
  const asks = clueAt >= 0 || altAt >= 0 || (imageAt >= 0 && ADDRESS.test(below));
  return answerAt === undefined || !asks
    ? undefined
    : { separator, names, answerAt, clueAt, imageAt, altAt, explanationAt };
}

/** The header that this line is, if it names a column of answers and one of clues or pictures. `below` is the next line. */
export function headerIn(line: string, below = ''): Header | undefined {
  if (line.length > MOST_HEADER_LENGTH) return undefined;
  const text = withoutBullet(line.replace(/^# *(?=\p{L})/u, ''));
  return SEPARATORS.filter(({ pattern }) => pattern.test(text))
    .map((separator) => headerOf(cellsIn(text, separator, Infinity), separator, below))
    .find(Boolean);
}
