/** A page written against a release must work in every later one. `test/released-names.txt` is the record. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { stringsOf } from '../../../scripts/reference/strings.mjs';
import { ROOT } from '../../../scripts/run.mjs';
import {
  globalNames,
  iframeCodes,
  iframeMessages,
  iframeParameters,
  wordPressNames,
} from '../../support/host-names.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) => declarations);
const LISTS = {
  attributes: 'attribute',
  events: 'event',
  slots: 'slot',
  cssParts: 'part',
  cssStates: 'state',
  cssProperties: 'css',
};

async function elementNames({ tagName, members, ...lists }) {
  const strings = [...(await stringsOf('core')), ...(await stringsOf(tagName))];
  return [
    ...Object.entries(LISTS).flatMap(([list, kind]) => lists[list].map(({ name }) => `${kind} ${name}`)),
    ...lists.attributes.flatMap(({ name, type }) =>
      [...type.text.matchAll(/'(.+?)'/g)].map(([, value]) => `value ${name} ${value}`),
    ),
    ...members.map(({ kind, name }) => `${kind === 'method' ? kind : 'property'} ${name}`),
    ...new Set(strings.map(({ key }) => `string ${key}`)),
  ].map((name) => `<${tagName}> ${name}`);
}

/** Values and types alike, as TypeScript sees them, and the fields, to any depth, of each type that is plain data. */
function exportedNames() {
  const entries = Object.entries(JSON.parse(read('package.json')).exports).filter(([, { types }]) => types);
  const program = ts.createProgram(
    entries.map(([, { types }]) => join(ROOT, types)),
    { module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es5.d.ts'] },
  );
  const checker = program.getTypeChecker();
  const fieldsOf = (type, within = []) => {
    if (within.includes(type)) return [];
    if (type.isUnion()) return type.types.flatMap((each) => fieldsOf(each, within));
    if (checker.isArrayLikeType(type))
      return fieldsOf(
        checker.getIndexTypeOfType(type, ts.IndexKind.Number) ?? checker.getNeverType(),
        within,
      );
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    return type
      .getProperties()
      .flatMap((field) => [
        field.name,
        ...fieldsOf(checker.getTypeOfSymbol(field), [...within, type]).map(
          (inner) => `${field.name}.${inner}`,
        ),
      ]);
  };
  return entries.flatMap(([path, { types }]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, types)));
    const entry = `export parlour-games${path.slice(1)}`;
    const exported = checker.getExportsOfModule(module);
    const fields = exported
      .filter(
        ({ name }) =>
          /^(\.|\.\/puzzles)$/.test(path) &&
          /(Detail|State|Options|Results|Data|^GameError|^Puzzle)$/.test(name),
      )
      .flatMap((symbol) =>
        [
          ...new Set(
            fieldsOf(
              checker.getDeclaredTypeOfSymbol(
                symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
              ),
            ),
          ),
        ].map((name) => `field ${symbol.name} ${name}`),
      );
    return [entry, ...exported.map(({ name }) => `${entry} ${name}`), ...fields];
  });
}

/** The members of the `ErrorCode` type that the source still gives as one, and the code of any other error. */
function readErrorCodes() {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const errors = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, 'src/core/errors.ts')));
  const type = checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports('ErrorCode', errors));
  const declared = type.types.map(({ value }) => value);
  const given = new Set();
  const visit = (node) => {
    const expected =
      ts.isStringLiteral(node) && declared.includes(node.text) && checker.getContextualType(node);
    if (expected && checker.isTypeAssignableTo(expected, type)) given.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const file of fileNames) visit(program.getSourceFile(file));
  return [...given, 'unexpected'];
}

const errorCodes = readErrorCodes();
const parameters = iframeParameters();

test('every released name is still public, and every public name is on record', async () => {
  const files = [
    ...readdirSync(join(ROOT, 'dist')).map((file) => `dist/${file}`),
    'demo/embed.html',
    'custom-elements.json',
    ...['site', 'site/demo', 'site/dist'].flatMap((folder) =>
      readdirSync(join(ROOT, folder)).map((file) => `${folder}/${file}`),
    ),
    ...readdirSync(join(ROOT, 'dist/cdn')).map((file) => `dist/cdn/${file}`),
  ];
  const current = [
    ...(await Promise.all(elements.map(elementNames))).flat(),
    ...exportedNames(),
    ...parameters.map((name) => `parameter ${name}`),
    ...globalNames(),
    ...iframeMessages().map((name) => `iframe message ${name}`),
    ...iframeCodes().map((code) => `iframe code ${code}`),
    ...wordPressNames().map((name) => `wordpress ${name}`),
    ...errorCodes.map((code) => `code ${code}`),
    ...files
      .filter((file) => /\.(js|json|html|zip)$/.test(file) && existsSync(join(ROOT, file)))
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
    [...errorCodes, ...iframeCodes()].filter((code) => !manual.includes(`\`${code}\``)),
    [],
  );
});

test("the iframe page's manual names every parameter", () => {
  const manual = read('docs/iframe.md');
  assert.deepEqual(
    parameters.filter((name) => !manual.includes(`\`${name}\``)),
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
