import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../run.mjs';
import { describe } from './settings.mjs';

const SOURCE = join(ROOT, 'integrations', 'wordpress');

const phpString = (text) => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** Each text of games.json as a call that translators' tools can find, by its English. */
function textsPhp(games) {
  const notes = new Map();
  const add = (text, note) => text && !notes.has(text) && notes.set(text, note);
  for (const { title, description, settings, styles } of games) {
    add(title, 'The name of a game.');
    add(description, `Describes the block of ${title}.`);
    for (const { name, label, help, choices = [] } of [...settings, ...styles]) {
      add(label, `The label of the setting "${name}".`);
      add(help, `Help for the setting "${name}". Leave any value that is typed as it is.`);
      for (const choice of choices) add(choice, `A choice for the setting "${name}".`);
    }
  }
  const entries = [...notes].flatMap(([text, note]) => [
    `\t/* translators: ${note} */`,
    `\t${phpString(text)} => __( ${phpString(text)}, 'parlour-games' ),`,
  ]);
  const head = [
    '<?php',
    '/** The build writes this from games.json. */',
    '',
    "defined( 'ABSPATH' ) || exit;",
    '',
  ];
  return [...head, 'return array(', ...entries, ');', ''].join('\n');
}

/** The plugin as WordPress installs it: one folder, in a zip. */
export function pluginZip(games) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const source = (name) =>
    Buffer.from(readFileSync(join(SOURCE, name), 'utf8').replaceAll('{{version}}', version));
  const described = games.map(describe);
  return zipSync({
    'parlour-games': {
      ...Object.fromEntries(readdirSync(SOURCE).map((name) => [name, source(name)])),
      'games.json': Buffer.from(JSON.stringify(described, null, 2)),
      'texts.php': Buffer.from(textsPhp(described)),
      ...Object.fromEntries(
        described.map(({ tag }) => [`${tag}.min.js`, readFileSync(join(ROOT, 'dist', `${tag}.min.js`))]),
      ),
      LICENSE: readFileSync(join(ROOT, 'LICENSE')),
    },
  });
}
