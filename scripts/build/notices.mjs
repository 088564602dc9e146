import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const OURS = `parlour-games: ${/^Copyright.*/m.exec(readFileSync('LICENSE', 'utf8'))[0]}. MIT License.`;

/** The folder of the package that a bundled module came from, if it is not our own source. */
function packageFolder(moduleId) {
  return /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(moduleId)?.[0];
}

function noticeOf(folder) {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled but has no licence file.`);
  const text = readFileSync(join(folder, file), 'utf8').replaceAll('©', '(c)').replace(/\s+/g, ' ').trim();
  return { name, text };
}

/** A rollup plugin that ends each output file with the name of our licence and the full text of each bundled package's. */
export function notices() {
  return {
    name: 'notices',
    renderChunk(code, chunk) {
      const used = Object.entries(chunk.modules).filter(([, module]) => module.renderedLength > 0);
      const folders = new Set(used.map(([id]) => packageFolder(id)).filter(Boolean));
      const namesByText = new Map();
      for (const { name, text } of [...folders].map(noticeOf)) {
        namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
      }
      const lines = [...namesByText].map(([text, names]) => `${names.join(', ')}: ${text}`);
      return `${code}\n/*! @license\n${[OURS, ...lines].join('\n\n')}\n*/\n`;
    },
  };
}
