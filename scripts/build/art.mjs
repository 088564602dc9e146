import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { ROOT } from '../run.mjs';
import { rewrite, walk } from './syntax.mjs';

const FOLDER = join(ROOT, 'src/creepy-crossword/scene/art');
const UNPACKER = '\0unpack-art';
/** The characters from # to v are digits. One from w to ~ before a digit turns to a later page of words. */
const [FIRST, DIGITS, PAGES] = [35, 84, 9];

/** A word takes the space before it along, so that joining them gives back the very same text. */
const wordsOf = (text) => text.match(/\s*\S+|\s+/g);

/** The text of a node, if it is a drawing. */
function drawingIn({ value, quasis }, parent) {
  const text = quasis?.length === 1 ? quasis[0].value.cooked : value;
  return typeof text === 'string' && text.includes(' ') && parent.key?.value !== text ? text : undefined;
}

/** How to pack these texts, and the source of a module whose `unpack` undoes that. */
export function packingOf(texts) {
  const counts = new Map();
  for (const word of texts.flatMap(wordsOf)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const common = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  // The rest are in the order of the alphabet, as the list is then smaller.
  const words = [...common.slice(0, DIGITS), ...common.slice(DIGITS).sort()];
  if (words.length > DIGITS * PAGES || words.some((word) => word.includes(',')))
    throw new Error(
      `The drawings cannot be packed: they have a comma, or over ${DIGITS * PAGES} different words.`,
    );
  const codeOf = (index) =>
    String.fromCharCode(
      ...(index < DIGITS ? [] : [FIRST + DIGITS - 1 + Math.floor(index / DIGITS)]),
      FIRST + (index % DIGITS),
    );
  return {
    pack: (text) =>
      wordsOf(text)
        .map((word) => codeOf(words.indexOf(word)))
        .join(''),
    unpacker: `const words = ${JSON.stringify(words.join())}.split(',');
      export const unpack = (text) => text.replace(/([w-~]?)(.)/g, (_, page, digit) =>
        words[(page ? page.charCodeAt() - ${FIRST + DIGITS - 1} : 0) * ${DIGITS} + digit.charCodeAt() - ${FIRST}]);`,
  };
}

function drawings() {
  const texts = [];
  for (const file of readdirSync(FOLDER).sort()) {
    const { code } = transformSync(readFileSync(join(FOLDER, file), 'utf8'), { loader: 'ts' });
    walk(parseAst(code), (node, parent) => void texts.push(drawingIn(node, parent)));
  }
  return texts.filter(Boolean);
}

/** A rollup plugin that writes each word of the graveyard's drawings as a character or two, as they have few kinds. */
export function packArt() {
  let packing;
  return {
    name: 'pack-art',
    buildStart: () => void (packing = packingOf(drawings())),
    resolveId: (id) => (id === UNPACKER ? id : null),
    load: (id) => (id === UNPACKER ? packing.unpacker : null),
    transform(code, id) {
      if (dirname(id) !== FOLDER) return null;
      const packed = rewrite(code, (node, parent) => {
        const text = drawingIn(node, parent);
        return text && `unpack(${JSON.stringify(packing.pack(text))})`;
      });
      return { code: `import { unpack } from ${JSON.stringify(UNPACKER)};\n${packed}`, map: null };
    },
  };
}
