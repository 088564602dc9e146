/** Writes custom-elements.json from the elements' JSDoc. With --check it only says whether the file is current. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { main, ROOT } from './run.mjs';

const FILE = join(ROOT, 'custom-elements.json');

function parse(path) {
  return ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.ES2022, true);
}

/** An element as its users see it: its public members, with what it inherits, at the module that defines its tag. */
function publicModule(declaration) {
  const { name, tagName } = declaration;
  const path = `dist/lib/${tagName}/index.js`;
  const members = declaration.members
    .filter(({ privacy = 'public', name }) => privacy === 'public' && name[0] !== '#')
    // The analyser does not fill in the base class's type parameter.
    .map((member) =>
      member.name === 'state' ? { ...member, type: { text: `${name}State | null` } } : member,
    );
  return {
    kind: 'javascript-module',
    path,
    declarations: [{ ...declaration, members, superclass: { name: 'LitElement', package: 'lit' } }],
    exports: [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ],
  };
}

function manifestText() {
  const paths = readdirSync(join(ROOT, 'src'))
    .sort()
    .map((folder) => `src/${folder}/element.ts`)
    .filter((path) => existsSync(join(ROOT, path)));
  const manifest = create({ modules: paths.map(parse) });
  const elements = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName);
  const omit = (key, value) => (key === 'inheritedFrom' ? undefined : value);
  return `${JSON.stringify({ schemaVersion: manifest.schemaVersion, modules: elements.map(publicModule) }, omit, 2)}\n`;
}

await main(() => {
  const text = manifestText();
  if (!process.argv.includes('--check')) return writeFileSync(FILE, text);
  if (!existsSync(FILE) || readFileSync(FILE, 'utf8').replaceAll('\r\n', '\n') !== text) {
    throw new Error('custom-elements.json is out of date. Run "npm run manifest".');
  }
  console.log('custom-elements.json matches the source.');
});
