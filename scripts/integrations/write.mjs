import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format } from 'prettier';
import { mustRun, ROOT } from '../run.mjs';
import { readGames } from './games.mjs';
import { reactFiles } from './react.mjs';
import { typeFiles } from './types.mjs';
import { pluginZip } from './wordpress.mjs';

const DIST = join(ROOT, 'dist');

/** Adds what is made from custom-elements.json to a built dist: the types, the React components and the plugin. */
export async function writeIntegrations() {
  const games = readGames();
  for (const [path, text] of Object.entries({ ...typeFiles(games), ...reactFiles(games) })) {
    mkdirSync(dirname(join(DIST, path)), { recursive: true });
    writeFileSync(join(DIST, path), await format(text, { filepath: path, singleQuote: true }));
  }
  for (const { tagName } of games)
    appendFileSync(join(DIST, 'lib', tagName, 'index.d.ts'), "import '../../types/dom.js';\n");
  mustRun('tsc', ['--project', 'integrations']);
  writeFileSync(join(DIST, 'parlour-games-wordpress.zip'), pluginZip(games));
}
