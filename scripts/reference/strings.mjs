import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.mjs';
import '../typescript/register.mjs';

/** The English text of `core` or of a game, as `{ key, use, text }`. */
export async function stringsOf(folder) {
  const files =
    folder === 'core'
      ? ['i18n/strings', 'i18n/late-strings']
      : ['locales/en', 'locales/late', 'locales/journey'];
  const paths = files
    .map((file) => `src/${folder}/${file}.ts`)
    .filter((path) => existsSync(join(ROOT, path)));
  return (await Promise.all(paths.map(stringsIn))).flat();
}

async function stringsIn(path) {
  const { SHOWN = {}, SPOKEN = {}, SHARED = {}, STRINGS, CORE_STRINGS } = await import(`../../${path}`);
  const groups = Object.entries({ Shown: SHOWN, Spoken: SPOKEN, Shared: SHARED });
  return Object.entries(STRINGS ?? CORE_STRINGS).map(([key, text]) => {
    const uses = groups.filter(([, group]) => Object.hasOwn(group, key)).map(([use]) => use);
    if (uses.length !== 1) throw new Error(`In ${path}, put ${key} in just one of SHOWN, SPOKEN and SHARED.`);
    return { key, use: uses[0], text };
  });
}

/** The source of `src/languages/keys.ts`. Every game carries all of it, so it has each key's mark and not the key. */
export async function keysModule(folders) {
  const { markOf } = await import('../../src/core/i18n/key-mark.ts');
  const lines = await Promise.all(
    folders.map(
      async (folder) => `'${folder}': '${(await stringsOf(folder)).map(({ key }) => markOf(key)).join('')}',`,
    ),
  );
  return `/** The mark of every key of \`strings\`. Written by "npm run manifest" from the source. */
export const KEYS = {\n${lines.join('\n')}\n};\n`;
}
