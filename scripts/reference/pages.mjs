import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import '../typescript/register.mjs';
import { ROOT } from '../run.mjs';

const NOTICE = '<!-- Written by "npm run manifest" from the source. -->';

const code = (text) => `\`${text}\``;
const cell = (text) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');

function table(headings, rows) {
  if (rows.length === 0) return '';
  return [headings, headings.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');
}

function tablesFor(element, keep) {
  const of = (kind) => (element[kind] ?? []).filter(keep);
  const named = (kind) => of(kind).map(({ name, description }) => [code(name), description]);
  const signature = ({ name, parameters = [], return: result }) => {
    const list = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`);
    return `${name}(${list.join(', ')})${result.type.text === 'void' ? '' : `: ${result.type.text}`}`;
  };
  const fields = of('members').filter(({ kind }) => kind === 'field');
  const methods = of('members').filter(({ kind }) => kind === 'method');
  return [
    table(
      ['Attribute', 'Property', 'Type', 'Meaning'],
      fields.map(({ attribute, name, type, description }) => [
        attribute ? code(attribute) : 'none',
        code(name),
        code(name === 'state' ? 'object | null' : type.text),
        description,
      ]),
    ),
    table(
      ['Method', 'Meaning'],
      methods.map((method) => [code(signature(method)), method.description]),
    ),
    table(['Event', 'When'], named('events')),
    table(['Part', 'What it is'], named('cssParts')),
    table(['State', 'When'], named('cssStates')),
    table(['CSS property', 'What it sets'], named('cssProperties')),
  ];
}

export function apiPage(elements) {
  return [
    NOTICE,
    '# API reference',
    "[Embedding](embedding.md) says how these behave together, and each game's page gives its ranges and `state`.",
    'What is listed here is kept in every later release. Any other member of an element, and its shadow DOM, may change.',
    '## Every game',
    ...tablesFor(elements[0], ({ inheritedFrom }) => inheritedFrom),
    ...elements.flatMap((element) => [
      `## ${code(`<${element.tagName}>`)}`,
      element.description,
      ...tablesFor(element, ({ inheritedFrom }) => !inheritedFrom),
    ]),
  ].join('\n\n');
}

async function stringsIn(folder) {
  const module = await import(`../../src/${folder}/${folder === 'core' ? 'i18n/strings' : 'locales/en'}.ts`);
  const entries = Object.entries(module.STRINGS ?? module.CORE_STRINGS);
  const source = readFileSync(
    join(ROOT, 'src', folder, folder === 'core' ? 'i18n/strings.ts' : 'locales/en.ts'),
    'utf8',
  );
  const useOf = (key) => {
    const above = source.slice(0, source.search(new RegExp(`^  ${key}:`, 'm')));
    const use = above.match(/(?<=^ {2}\/\/ )(Shown|Spoken|Shared)$/gm)?.at(-1);
    if (!use) throw new Error(`In ${folder}/strings.ts, put ${key} under // Shown, // Spoken or // Shared.`);
    return use;
  };
  return table(
    ['Key', 'Use', 'Default'],
    entries.map(([key, text]) => [code(key), useOf(key), text]),
  );
}

export async function stringsPage(elements) {
  const games = await Promise.all(
    elements.map(async ({ tagName }) => [`## ${code(`<${tagName}>`)}`, await stringsIn(tagName)]),
  );
  return [
    NOTICE,
    '# Strings',
    'These are the keys of the `strings` attribute. [Theming and translating](theming.md#wording) says how to use them.',
    'Text that is shown may be spoken too. Spoken text is only for screen readers, and shared text goes into a message or a file.',
    '## Every game',
    await stringsIn('core'),
    ...games.flat(),
  ].join('\n\n');
}
