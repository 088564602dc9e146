/** What browsers and the language provide, from TypeScript's declarations. Those are regular, and too long to parse. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { rewrite } from '../syntax.mjs';

const FOLDER = dirname(createRequire(import.meta.url).resolve('typescript'));
const DECLARED = readdirSync(FOLDER)
  .filter((file) => /^lib\.(dom|es).*\.d\.ts$/.test(file))
  .map((file) => readFileSync(join(FOLDER, file), 'utf8'))
  .join('\n');

const MEMBERS = new Set(
  [...DECLARED.matchAll(/^ +(?:readonly |[gs]et )?(\w+)\??[:(<]/gm)].map(([, name]) => name),
);

/** WebGL's extensions have constants and methods that may be missing there. */
export const isBuiltIn = (name) => MEMBERS.has(name) || /^[A-Z][A-Z\d_]+$|[a-z](EXT|WEBGL|OES)$/.test(name);

const [CONTEXT] = /^declare var WebGL2RenderingContext: [^}]*/m.exec(DECLARED);
const NUMBERS = new Map(
  [...CONTEXT.matchAll(/readonly (\w+): (\w+);/g)].map(([, name, value]) => [name, Number(value)]),
);

/** Writes each of WebGL's constants as its number, which the standard fixes. */
export function withGlNumbers(code) {
  return rewrite(code, ({ object, property, computed }) =>
    /^_?gl$/.test(object?.name) && !computed && NUMBERS.has(property.name)
      ? `(${NUMBERS.get(property.name)})`
      : null,
  );
}
