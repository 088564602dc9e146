/** Makes the three that is bundled: the real one, less all that our scenes cannot reach. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { REVISION as INSTALLED } from 'three';
import { ROOT } from '../../run.mjs';
import { rewrite, walk } from '../syntax.mjs';
import { foldExpressions, foldFlags, foldProgramOptions, foldVariables } from './fold.mjs';
import { prunedChunks } from './shaders.mjs';
import { sweep } from './sweep.mjs';
import {
  EXPRESSIONS,
  MATERIAL,
  PROGRAMS,
  REFUSED,
  REVISION,
  STAND_INS,
  UNCALLED,
  UNHEEDED,
} from './unused.mjs';

const wordsOf = (text) => text.match(/\w+/g) ?? [];

function fail(why) {
  throw new Error(`three cannot be pruned: ${why} See scripts/build/three/unused.mjs.`);
}

/** The files that may hold one of three's objects. */
const sceneFiles = () =>
  readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => /(scene|stage)[\\/].*\.ts$/.test(file))
    .sort();

/** What the scenes' syntax trees hold: their imports from three, every name, and every text, such as GLSL. */
export function readScenes() {
  const [imported, names, texts] = [new Set(), new Set(), []];
  for (const file of sceneFiles()) {
    const { code } = transformSync(readFileSync(join(ROOT, 'src', file), 'utf8'), { loader: 'ts' });
    walk(parseAst(code), (node, parent) => {
      if (node.type === 'Identifier') names.add(node.name);
      else if (node.type === 'TemplateElement') texts.push(node.value.cooked);
      else if (typeof node.value === 'string') texts.push(node.value);
      else if (node.type === 'ImportSpecifier' && parent.source.value === 'three')
        imported.add(node.imported.name);
    });
  }
  return { imported: [...imported], names: [...names], texts };
}

function withKnownValues(code, mentioned) {
  const values = new Map();
  for (const [value, names] of Object.entries(MATERIAL)) {
    for (const name of wordsOf(names)) {
      // Those that are 0 belong to a material that is refused, and a texture has an `anisotropy` of its own.
      if (value === '0' || !mentioned.has(name)) values.set(`material.${name}`, value);
    }
  }
  for (const [value, expressions] of Object.entries(EXPRESSIONS))
    for (const each of expressions) values.set(each, value);
  const found = new Set();
  const folded = foldExpressions(code, values, found);
  const missing = [...values.keys()].filter((each) => !found.has(each));
  return missing.length > 0 ? fail(`it no longer has ${missing.join(', ')}.`) : folded;
}

/** Replaces the value of each of these top-level variables, or the whole of such a function. */
function redefined(code, definitions) {
  const left = new Set(Object.keys(definitions));
  const result = rewrite(code, (node, parent, textOf) => {
    if (!/^(VariableDeclarator|FunctionDeclaration)$/.test(node.type) || !left.delete(node.id.name)) return;
    const text = `${node.id.name} = ${definitions[node.id.name](node.init, textOf)}`;
    return node.init ? text : `var ${text};`;
  });
  return left.size > 0 ? fail(`it no longer has ${[...left].join(', ')}.`) : result;
}

const keeping = (isKept) => (object, textOf) =>
  `{${object.properties
    .filter(({ key }) => isKept(key.name ?? key.value))
    .map(textOf)
    .join()}}`;

const shrunk = (code) =>
  transformSync(code, { format: 'esm', minifySyntax: true, treeShaking: true, logLevel: 'error' }).code;

export function prunedThree(ours) {
  if (INSTALLED !== REVISION) fail(`it is r${INSTALLED}, and what goes unused was listed for r${REVISION}.`);
  const { imported, names, texts } = ours;
  // A text may name a property too, or a colour.
  const mentioned = new Set([...names, ...texts.flatMap(wordsOf)]);
  const refused = imported.find((name) => REFUSED.test(name)) ?? UNHEEDED.find((name) => mentioned.has(name));
  if (refused) fail(`a scene uses ${refused}.`);
  const contents = `export { ${imported} } from 'three';`;
  let code = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
    legalComments: 'none',
  }).outputFiles[0].text;

  code = redefined(withKnownValues(code, mentioned), {
    ...Object.fromEntries(
      Object.entries(STAND_INS).map(([name, object]) => [
        name,
        () => `function (...made) { return ${object}; }`,
      ]),
    ),
    ...Object.fromEntries(wordsOf(UNCALLED).map((name) => [name, () => 'null'])),
    ShaderChunk: () => '{}',
    ShaderLib: keeping((program) => PROGRAMS.includes(program)),
    _colorKeywords: keeping((colour) => mentioned.has(colour)),
  });
  // These two statements extend a program that is dropped, and tell the page and its own three that we are here.
  const DROPPED = /^ShaderLib\.physical =|^if \(typeof (window|__THREE_DEVTOOLS__) !== "undefined"\)/;
  code = rewrite(code, (node, parent, textOf) =>
    /Statement$/.test(node.type) && DROPPED.test(textOf(node)) ? ';' : null,
  );

  for (let before = Infinity; code.length < before;) {
    before = code.length;
    code = shrunk(foldFlags(shrunk(sweep(code, mentioned))));
    code = shrunk(foldProgramOptions(shrunk(foldVariables(code))));
  }
  return redefined(code, { ShaderChunk: () => JSON.stringify(prunedChunks(code, ours)) });
}
