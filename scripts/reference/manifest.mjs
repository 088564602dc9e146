import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { GAMES } from '../games.mjs';
import { ROOT } from '../run.mjs';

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

/** The custom elements manifest, from the JSDoc of each game's `element.ts` and the core's. */
export function analyse() {
  const paths = ['core/element', ...GAMES].map((folder) => `src/${folder}/element.ts`);
  const { schemaVersion, modules } = create({ modules: paths.map(parse) });
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  return { schemaVersion, modules: elements.map(publicModule) };
}
