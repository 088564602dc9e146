/** A puzzle of `crosswords.js` in the forms that publishers use. Each clue ends with its lengths. */
import { answerOf } from './crosswords.js';

const clueOf = ({ clue, enumeration }) => `${clue} (${enumeration})`;

function checksum(bytes) {
  return bytes.reduce((sum, byte) => (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff, 0);
}

/** Version 2, whose text is UTF-8. */
export function puzOf({ title, author, width, height, cells, entries }) {
  const clues = [...entries].sort((a, b) => a.number - b.number).map(clueOf);
  const header = Buffer.alloc(0x34);
  header.write('ACROSS&DOWN', 2);
  header.write('2.0', 0x18);
  header.set([width, height, clues.length % 256, clues.length >> 8, 1], 0x2c);
  const solution = cells.flatMap((row) => row.map((square) => square?.answer ?? '.')).join('');
  const start = `${solution}${solution.replace(/\w/g, '-')}${title}\0${author}\0`;
  header.writeUInt16LE(checksum([...header.subarray(0x2c), ...Buffer.from(start + clues.join(''))]));
  return Buffer.concat([header, Buffer.from(`${start}\0${clues.join('\0')}\0\0`)]);
}

/** With no word breaks, as a .puz has none. */
export function guardianOf(puzzle) {
  const entries = puzzle.entries.map((entry) => {
    const { number, direction, cells } = entry;
    const id = `${number}-${direction}`;
    return {
      id,
      number: Number(number),
      humanNumber: number,
      clue: clueOf(entry),
      direction,
      length: cells.length,
      group: [id],
      position: { x: cells[0].col, y: cells[0].row },
      separatorLocations: {},
      solution: answerOf(puzzle, entry),
    };
  });
  return {
    id: 'crosswords/cryptic/1',
    number: 1,
    name: puzzle.title,
    date: 0,
    crosswordType: 'cryptic',
    solutionAvailable: true,
    dimensions: { cols: puzzle.width, rows: puzzle.height },
    entries,
  };
}
