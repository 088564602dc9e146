/** A page written against a release must work in every later one. `test/released-names.txt` is the record. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { stringsOf } from '../../../scripts/reference/strings.mjs';
import { ROOT } from '../../../scripts/run.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) => declarations);
const LISTS = {
  attributes: 'attribute',
  events: 'event',
  cssParts: 'part',
  cssStates: 'state',
  cssProperties: 'css',
};

async function elementNames({ tagName, members, ...lists }) {
  const strings = [...(await stringsOf('core')), ...(await stringsOf(tagName))];
  return [
    ...Object.entries(LISTS).flatMap(([list, kind]) => lists[list].map(({ name }) => `${kind} ${name}`)),
    ...members.map(({ kind, name }) => `${kind === 'method' ? kind : 'property'} ${name}`),
    ...new Set(strings.map(({ key }) => `string ${key}`)),
  ].map((name) => `<${tagName}> ${name}`);
}

/** Values and types alike, as TypeScript sees them, and the fields of each event's detail and each `state`. */
function exportedNames() {
  const entries = Object.entries(JSON.parse(read('package.json')).exports).filter(([, { types }]) => types);
  const program = ts.createProgram(
    entries.map(([, { types }]) => join(ROOT, types)),
    { module: ts.ModuleKind.NodeNext, types: [], noLib: true },
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(([path, { types }]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, types)));
    const entry = `export parlour-games${path.slice(1)}`;
    const exported = checker.getExportsOfModule(module);
    const fields = exported
      .filter(({ name }) => /^(\.|\.\/puzzles)$/.test(path) && /(Detail|State|Options|^Puzzle)$/.test(name))
      .flatMap((symbol) =>
        checker
          .getDeclaredTypeOfSymbol(
            symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
          )
          .getProperties()
          .map(({ name }) => `field ${symbol.name} ${name}`),
      );
    return [entry, ...exported.map(({ name }) => `${entry} ${name}`), ...fields];
  });
}

/** The texts in the first argument of whatever makes a `PuzzleError`. */
function errorCodes() {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  const source = files.map((file) => read(`src/${file}`)).join('');
  const firsts = source.match(/\b(PuzzleError|fault|refuse)\([^,()]*,/g).join();
  return [...new Set(firsts.match(/(?<=')[a-z-]+(?=')/g)), 'unexpected'];
}

/** The first column of the iframe page's table, which its own tests hold the page to. */
function parameterNames() {
  const table = /^## Parameters$[^]*?^## /m.exec(read('docs/iframe.md'))[0];
  return table
    .match(/^\| `[^|]*/gm)
    .flatMap((cell) => cell.match(/[\w-]+/g).map((name) => `parameter ${name}`));
}

test('every released name is still public, and every public name is on record', async () => {
  const files = [
    'dist/parlour-games.min.js',
    'demo/embed.html',
    ...readdirSync(join(ROOT, 'dist/cdn')).map((file) => `dist/cdn/${file}`),
  ];
  const current = [
    ...(await Promise.all(elements.map(elementNames))).flat(),
    ...exportedNames(),
    ...parameterNames(),
    ...errorCodes().map((code) => `code ${code}`),
    ...files
      .filter((file) => /\.(js|html)$/.test(file) && existsSync(join(ROOT, file)))
      .map((file) => `file ${file}`),
  ];
  const recorded = read('test/released-names.txt').trim().split('\n');
  const without = (names, others) => names.filter((name) => !others.includes(name)).join('\n');
  assert.ok(
    !without(recorded, current),
    `These were released, and must be kept:\n${without(recorded, current)}`,
  );
  assert.ok(
    !without(current, recorded),
    `If these are meant to be kept for good, add them to the record:\n${without(current, recorded)}`,
  );
});

test('the manual explains every error code', () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'));
  const manual = pages.map((page) => read(`docs/${page}`)).join('');
  assert.deepEqual(
    errorCodes().filter((code) => !manual.includes(`\`${code}\``)),
    [],
  );
});

test('what the manifest lists is really there', async () => {
  const classes = await import('parlour-games');
  const script = read('dist/parlour-games.min.js');
  for (const { name, attributes, members, events, cssParts, cssProperties } of elements) {
    const { observedAttributes, prototype } = classes[name];
    assert.deepEqual(attributes.map(({ name }) => name).sort(), [...observedAttributes].sort());
    assert.deepEqual(
      members.filter(({ name }) => !(name in prototype)),
      [],
    );
    assert.deepEqual(
      [...events, ...cssParts].filter(({ name }) => !script.includes(`"${name}"`)),
      [],
    );
    assert.deepEqual(
      cssProperties.filter(({ name }) => !script.includes(`var(${name}`)),
      [],
    );
  }
});
