import { stringsOf } from './strings.mjs';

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
  const bare = of('members').find(({ description }) => !description);
  if (bare) throw new Error(`${element.name}.${bare.name} is public, and needs a JSDoc or @internal.`);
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
    table(['Slot', 'What it holds'], named('slots')),
    table(['Part', 'What it is'], named('cssParts')),
    table(['State', 'When'], named('cssStates')),
    table(['CSS property', 'What it sets'], named('cssProperties')),
  ];
}

export function apiPage(elements) {
  return [
    NOTICE,
    '# API reference',
    "[Every game](elements.md) says how these behave together, and each game's page gives its ranges and `state`.",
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
  return table(
    ['Key', 'Use', 'Default'],
    (await stringsOf(folder)).map(({ key, use, text }) => [code(key), use, text.other ?? text]),
  );
}

export async function stringsPage(elements) {
  const games = await Promise.all(
    elements.map(async ({ tagName }) => [`## ${code(`<${tagName}>`)}`, await stringsIn(tagName)]),
  );
  return [
    NOTICE,
    '# Strings',
    'These are the keys of the `strings` attribute. [Languages](languages.md#your-own-wording) says how to use them.',
    'Text that is shown may be spoken too. Spoken text is only for screen readers, and shared text goes into a message or a file.',
    '## Every game',
    await stringsIn('core'),
    ...games.flat(),
  ].join('\n\n');
}
