import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../run.mjs';

const SOURCE = join(ROOT, 'integrations', 'wordpress');
const CSS_PREFIX = '--game-';
/** Every other CSS property is a colour. */
const NOT_COLOURS = ['font', 'radius'];

const inWords = (name) => name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

/** A description without its sentences about `state`, which only a programmer can reach. */
function helpText(description) {
  const sentences = description.replace(/\s+/g, ' ').split(/(?<=\.) /);
  return sentences
    .filter((each) => !each.includes('`state'))
    .join(' ')
    .replace(/`(.*?)`/g, '“$1”');
}

function setting({ name, fieldName, type, description }) {
  const types = type.text
    .split('|')
    .map((each) => each.trim())
    .filter((each) => each !== 'null');
  const choices = types.every((each) => /^'.*'$/.test(each)) && types.map((each) => each.slice(1, -1));
  const kind = choices ? 'choice' : ['boolean', 'number'].includes(types.join()) ? types.join() : 'text';
  return {
    name,
    key: fieldName,
    kind,
    label: inWords(name),
    help: helpText(description),
    ...(choices && { choices }),
  };
}

function style({ name: property, description }) {
  const name = property.slice(CSS_PREFIX.length);
  const kind = NOT_COLOURS.includes(name) ? 'text' : 'colour';
  return { name, key: property, kind, label: inWords(name), help: helpText(description) };
}

/** What the plugin's PHP and its editor script know of each game. */
function describe({ name, tagName, description, attributes, cssProperties }) {
  return {
    tag: tagName,
    title: name.replace(/(?<=.)[A-Z]/g, ' $&'),
    description: description.replace(/\s+/g, ' '),
    settings: attributes.map(setting),
    styles: cssProperties.map(style),
  };
}

/** The plugin as WordPress installs it: one folder, in a zip. */
export function pluginZip(games) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const source = (name) =>
    Buffer.from(readFileSync(join(SOURCE, name), 'utf8').replaceAll('{{version}}', version));
  return zipSync({
    'parlour-games': {
      ...Object.fromEntries(readdirSync(SOURCE).map((name) => [name, source(name)])),
      'games.json': Buffer.from(JSON.stringify(games.map(describe), null, 2)),
      'parlour-games.min.js': readFileSync(join(ROOT, 'dist', 'parlour-games.min.js')),
      LICENSE: readFileSync(join(ROOT, 'LICENSE')),
    },
  });
}
