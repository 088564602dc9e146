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
  const text = readFileSync(join(folder, file), 'utf8').replaceAll('©', '(c)').replace(/\s+/g, ' ').trim();
  return { name, text };
}

/** A rollup plugin that ends each output file with the full licence of every package in it. */
export function notices() {
  return {
    name: 'notices',
    renderChunk(code, chunk) {
      const used = Object.entries(chunk.modules).filter(([, module]) => module.renderedLength > 0);
      const folders = new Set(['.', ...used.map(([id]) => packageFolder(id))]);
      const namesByText = new Map();
      for (const { name, text } of [...folders].map(noticeOf)) {
        namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
      }
      const lines = [...namesByText].map(([text, names]) => `${names.join(', ')}: ${text}`);
      return `${code}\n/*! @license\n${lines.join('\n\n')}\n*/\n`;
    },
  };
}
