/**
 * Tests whether the built-in clues are fair.
 *   node scripts/blind-solve.mjs sheet [ANSWER...]   prints `id | clue | enumeration | pattern`, for all or those named
 *   node scripts/blind-solve.mjs score FILE          marks a solver's lines of `id | ANSWER`
 */
import { readFileSync } from 'node:fs';
import './typescript/register.mjs';

const { pileOf } = await import('../src/creepy-crossword/levels/graveyards/bank.ts');
const { GRAVEYARD_NAMES } = await import('../src/creepy-crossword/levels/names.ts');
const { hash, seededRandom, shuffled } = await import('../src/core/random.ts');

const BANK = GRAVEYARD_NAMES.flatMap((_, theme) => pileOf(theme));
const bare = (text) => text.toUpperCase().replace(/[^A-Z]/g, '');
/** A reworded clue gets a new id, so an old answer cannot be counted for it. */
const idOf = ({ clue }) => hash(clue).toString(36).padStart(7, '0');

function lineFor(pun) {
  const { letters } = pun;
  const shown = shuffled(seededRandom(pun.clue), [...letters.keys()]).slice(
    0,
    Math.floor(letters.length / 3),
  );
  const pattern = letters.map((letter, index) => (shown.includes(index) ? letter : '_')).join('');
  return [
    idOf(pun),
    pun.clue,
    pun.answer
      .split(/[ -]/)
      .map(({ length }) => length)
      .join(', '),
    pattern,
  ].join(' | ');
}

function printSheet(answers) {
  const unknown = answers.find((answer) => !BANK.some((pun) => bare(pun.answer) === answer));
  if (unknown) throw new Error(`${unknown} is not in the bank.`);
  const puns = BANK.filter(({ answer }) => answers.length === 0 || answers.includes(bare(answer)));
  console.log(shuffled(seededRandom('blind'), puns).map(lineFor).join('\n'));
}

function printScore(file) {
  const lines = readFileSync(file, 'utf8').split('\n');
  const guesses = new Map(lines.map((line) => line.split('|').map((field) => field.trim())));
  const tried = BANK.filter((pun) => guesses.has(idOf(pun)));
  const missed = tried.filter((pun) => bare(guesses.get(idOf(pun)) ?? '') !== bare(pun.answer));
  for (const pun of missed) console.log(`${pun.answer}, not ${guesses.get(idOf(pun))}: ${pun.clue}`);
  console.log(
    `Found ${tried.length - missed.length} of the ${tried.length} tried. The bank has ${BANK.length}.`,
  );
}

const [command, ...rest] = process.argv.slice(2);
if (command === 'sheet') printSheet(rest.map(bare));
else if (command === 'score' && rest.length === 1) printScore(rest[0]);
else throw new Error('Give "sheet", or "score" and a file of answers.');
