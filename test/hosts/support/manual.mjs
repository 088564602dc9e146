import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/run.mjs';

/** The code blocks of a page in docs, in order, by language. The tests run them, so the manual cannot go stale. */
export function snippetsOf(page) {
  const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms);
  const snippets = {};
  for (const [, language, code] of blocks) (snippets[language] ??= []).push(code);
  return snippets;
}
