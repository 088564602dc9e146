import type { Round } from '../../core/engine/round.js';
import { clockTime } from '../../core/i18n/time.js';
import { TRACKING } from '../../core/storage/keys.js';
import type { Telling } from '../../core/ui/ending.js';
import { HINT, pictureOf } from '../../core/ui/pictures.js';
import { writtenAnswer } from '../../puzzles/breaks.js';
import { titleOf } from '../board/puns.js';
import type { Types } from '../game.js';
import type { CrosswordWords, Key } from '../locales/en.js';
import { cellAt } from '../rules/position.js';

/** A file in an address. Its `+` may arrive as a space. */
const PACKED = /data:|[\w+/ -]{120}/i;

export function shareText({ round, words, title, dated }: Telling<Types, Key>): string {
  const { level, position, milliseconds, hints } = round;
  const own = titleOf(position.puzzle, words as CrosswordWords);
  const name = dated ? title : own || words('level', { level });
  return words('result', { name: words('name'), level: name, time: clockTime(milliseconds), hints });
}

const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The address carries a file, the solution word, or several of the answers, as that of the iframe page may. */
export function betrays({ search, hash }: URL, { round }: Telling<Types, Key>): boolean {
  const { puzzle } = round.position;
  const given = [...new URLSearchParams(search), ...new URLSearchParams(hash.slice(1))];
  const isPuzzle = ([name, value]: [string, string]): boolean =>
    name === 'solution-word' ||
    (/^(puzzle|file)$/.test(name) && /[\s,;:]|\w{16}/.test(value)) ||
    (!TRACKING.test(name) && PACKED.test(value));
  const text = bare(given.flat().join());
  const answers = puzzle.entries.map((entry) => bare(writtenAnswer(puzzle, entry)));
  const found = answers.filter((answer) => answer.length > 2 && text.includes(answer)).length;
  return given.some(isPuzzle) || found >= Math.min(answers.length, Math.max(2, answers.length / 4));
}

/** A square for each word: green if no letter of it was revealed, yellow if some were, and black if most were. */
export function picture({ position, hints }: Round<Types>): string {
  const revealed = position.puzzle.entries.map(
    ({ cells }) => cells.filter((place) => cellAt(position, place).mark === 'revealed').length / cells.length,
  );
  const count = (holds: (share: number) => boolean): number => revealed.filter(holds).length;
  return pictureOf([
    ['🟩', count((share) => share === 0)],
    ['🟨', count((share) => share > 0 && share <= 0.5)],
    ['⬛', count((share) => share > 0.5)],
    [HINT, hints],
  ]);
}
