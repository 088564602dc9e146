/** The puzzle as a file for crossword programs, from which the maker can also take its table back. */
import { strToU8 } from 'fflate';
import { attempt } from '../../../src/core/errors.js';
import { canonicalJson } from '../../../src/core/json.js';
import { hash } from '../../../src/core/random.js';
import { writeIpuz } from '../../../src/puzzles/formats/ipuz/write.js';
import { isList } from '../../../src/puzzles/formats/level.js';
import { layingOut } from '../../../src/puzzles/formats/placing.js';
import { checkBytes } from '../../../src/puzzles/formats/limits.js';
import { fieldsOf, type Fields } from '../../../src/puzzles/formats/values.js';
import { inSlices } from '../../../src/core/job.js';
import type { Plan } from '../design.js';
import { packDraft } from '../draft/format.js';

/** The format has a program's own fields begin with its name and a colon. */
const EXTENSION = 'parlour:maker';

function checksumOf(file: Fields): number {
  return hash(canonicalJson({ ...file, [EXTENSION]: undefined }));
}

/** The file's puzzle is still the one that its draft made. */
export function isUntouched(text: string): boolean {
  const file = fieldsOf(attempt(() => JSON.parse(text)));
  const { checksum } = fieldsOf(file[EXTENSION]);
  return checksum !== undefined && checksum === attempt(() => checksumOf(file));
}

/** Rejects for a puzzle that the games would refuse as too large. */
export async function ipuzOf({ draft, levels: [level], terms }: Plan): Promise<string> {
  const puzzle = isList(level!) ? await inSlices(layingOut(level, terms)) : level!;
  const plain = writeIpuz(puzzle);
  const text = writeIpuz(puzzle, {
    [EXTENSION]: { checksum: checksumOf(JSON.parse(plain)), draft: packDraft(draft, true) },
  });
  checkBytes(strToU8(text).length, 'With its pictures, the file');
  return text;
}
