/** Calls the printing module by itself in a page, and reads the PDF that the page then makes. */
import { inflateSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';

/** A classic script that defines `printFrom(host, sheet)`, which prints in English. */
export async function printingScript() {
  const contents = `
    import { wordsFor } from './test/support/words.js';
    import { STRINGS } from './src/creepy-crossword/locales/en.ts';
    import { learnLateStrings } from './src/creepy-crossword/locales/late.ts';
    import { printSheet } from './src/creepy-crossword/print/print.ts';
    learnLateStrings();
    const words = wordsFor('creepy-crossword', STRINGS);
    window.printFrom = (host, sheet) => printSheet(host, { ...sheet, words });`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
  return outputFiles[0].text;
}

export function pagesIn(pdf) {
  return Buffer.from(pdf)
    .toString('latin1')
    .match(/\/Type\s*\/Page\b/g).length;
}

/** The drawing commands of each page. */
export function drawingsIn(pdf) {
  const bytes = Buffer.from(pdf);
  const text = bytes.toString('latin1');
  return [...text.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) => {
    const [head, packed, length] = new RegExp(
      `\n${id} 0 obj\n<<(/Filter)?[^>]*/Length (\\d+)>> stream\n`,
    ).exec(text);
    const start = text.indexOf(head) + head.length;
    const stream = bytes.subarray(start, start + Number(length));
    return (packed ? inflateSync(stream) : stream).toString('latin1');
  });
}
