import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the package that a bundled module came from; the project's own for its source. */
function packageFolder(moduleId) {
  return /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(moduleId)?.[0] ?? '.';
}

function noticeOf(folder) {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled but has no licence file.`);
  // The builds are ASCII, so an accent in a name is dropped.
  const written = readFileSync(join(folder, file), 'utf8')
    .replaceAll('©', '(c)')
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
  const copyright = /^Copyright.*/m.exec(written)?.[0].replace(/\.( All rights reserved\.)?$/, '');
  if (!copyright) throw new Error(`The licence of ${name} has no copyright line.`);
  return { name, copyright, text: written.replace(/\s+/g, ' ').trim() };
}

/** The licences of the packages that these modules came from, each text once. */
export function licencesOf(used, part = 'text') {
  const namesByText = new Map();
  for (const { name, [part]: text } of [...new Set(['.', ...used.map(packageFolder)])].map(noticeOf))
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  return [...namesByText].map(([text, names]) => `${names.join(', ')}: ${text}`).join('\n\n');
}

function noticesOf(chunks, part) {
  const used = chunks.flatMap(({ modules }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  );
  return licencesOf(used, part);
}

/**
 * A rollup plugin that ends each output file with the licences of what is in it. A build that is a folder, and is
 * copied whole, has only the copyright lines, in its entries and wherever another's code is, and the full texts in a file of their own.
 */
export function notices() {
  return {
    name: 'notices',
    renderChunk(code, chunk, { dir }) {
      const isOurs = chunk.moduleIds.every((id) => packageFolder(id) === '.');
      if (dir && isOurs && !chunk.isEntry) return null;
      const text = dir ? `${noticesOf([chunk], 'copyright')}. See LICENSES.txt` : noticesOf([chunk]);
      return `${code}\n/*! @license\n${text}\n*/\n`;
    },
    generateBundle({ dir }, bundle) {
      // The build of all games has every package that any has.
      if (dir && bundle['index.js'])
        this.emitFile({
          type: 'asset',
          fileName: 'LICENSES.txt',
          source: `${noticesOf(Object.values(bundle))}\n`,
        });
    },
  };
}
