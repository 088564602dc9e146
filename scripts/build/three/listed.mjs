/** Takes out of three what unused.mjs lists. */
import { parseAst } from 'rollup/parseAst';
import { applyEdits, rewrite, walk } from '../syntax.mjs';
import { fail, isDropped } from './guards.mjs';
import { wordsOf } from './names.mjs';
import { closest, isFunction, parentOf } from './survey.mjs';
import {
  CHOICES,
  CONDITIONS,
  EXPRESSIONS,
  MATERIAL,
  NEVER_MADE,
  PROGRAMS,
  SHORTER,
  STAND_INS,
  STATEMENTS,
  UNIFORMS,
} from './unused.mjs';

const LONGEST_EXPRESSION = 120;

const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function withKnownValues(code, { members }) {
  const values = new Map();
  for (const [value, names] of Object.entries(MATERIAL)) {
    for (const name of wordsOf(names)) if (!members.has(name)) values.set(`material.${name}`, value);
  }
  for (const [value, expressions] of Object.entries(EXPRESSIONS))
    for (const each of expressions) values.set(each, value);
  const found = new Set();
  const folded = rewrite(code, (node, parent, textOf) => {
    if (parent?.test === node && CONDITIONS.includes(textOf(node))) return found.add(textOf(node)) && 'true';
    if (!/^(Member|Binary|Call)Expression$/.test(node.type) || node.end - node.start > LONGEST_EXPRESSION)
      return;
    if (
      (parent.type === 'AssignmentExpression' && parent.left === node) ||
      parent.type === 'UpdateExpression'
    )
      return;
    // The bundler numbers names that it finds twice.
    const text = textOf(node).replace(/^(\w+?)\d+\b/, '$1');
    if (!values.has(text)) return;
    found.add(text);
    return `(${values.get(text)})`;
  });
  const missing = [...values.keys(), ...CONDITIONS].filter((each) => !found.has(each));
  return missing.length > 0 ? fail(`it no longer has ${missing.join(', ')}.`) : folded;
}

/** Replaces the value of each of these top-level variables, or the whole of such a function. */
export function redefined(code, definitions) {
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

/** The name of the method that a node defines, in a class or in one of the renderer's closures. */
function methodDefinedBy(node) {
  if (node.type === 'MethodDefinition' || node.shorthand || isFunction(node.value)) return node.key.name;
  const { left } = node.type === 'ExpressionStatement' ? node.expression : {};
  return (
    left?.object?.type === 'ThisExpression' &&
    /Function|Identifier/.test(node.expression.right.type) &&
    left.property.name
  );
}

/** Whether a case leads to the setter of a kind of uniform that no shader has. */
function isUnset(each, { cases }) {
  const { consequent } =
    cases.slice(cases.indexOf(each)).find(({ consequent }) => consequent.length > 0) ?? {};
  const setter = consequent?.[0].argument?.name;
  return /^setValue/.test(setter) && !Object.values(UNIFORMS).includes(setter);
}

function withoutStatementsAndMethods(code, { names }) {
  const left = new Set(STATEMENTS);
  const edits = [];
  for (const top of parseAst(code).body) {
    const owner = (top.id ?? top.declarations?.[0].id)?.name ?? '';
    walk(top, (node, parent) => {
      const pattern =
        /Statement$/.test(node.type) &&
        STATEMENTS.find((each) => each.test(code.slice(node.start, node.start + 80)));
      const method = methodDefinedBy(node);
      const isMethod =
        method && (node.type === 'MethodDefinition' || owner.startsWith('WebGL')) && isDropped(owner, method);
      left.delete(pattern);
      if (pattern || isMethod) edits.push([node, node.type === 'Property' ? '...{}' : ';']);
      else if (node.type === 'SwitchCase' && isUnset(node, parent)) edits.push([node, '']);
      else if (
        node.operator === 'instanceof' &&
        NEVER_MADE.test(node.right.name) &&
        !names.has(node.right.name)
      )
        edits.push([node, 'false']);
      else return true;
      return false;
    });
  }
  return left.size > 0 ? fail(`it no longer has ${[...left].join(', ')}.`) : applyEdits(code, edits);
}

export function withoutListed(code, scenes) {
  const colours = new Set(scenes.texts.flatMap(wordsOf));
  return redefined(withoutStatementsAndMethods(withKnownValues(code, scenes), scenes), {
    ...mapped(STAND_INS, (object) => () => `function (...made) { return ${object}; }`),
    ...mapped(SHORTER, (text) => () => text),
    ShaderChunk: () => '{}',
    ShaderLib: keeping((program) => PROGRAMS.includes(program)),
    _colorKeywords: keeping((colour) => colours.has(colour)),
  });
}

/** A rule for `simplified`: it drops what depends on a choice that nothing makes, and constants in a cache's key. */
export function unchoosing({ tree }, { texts }) {
  const chosen = new Set(texts);
  walk(tree, (node, parent) => {
    if (node.type === 'Literal' && parent.test !== node && parent.operator !== '===') chosen.add(node.value);
  });
  const isUnchosen = (node) =>
    typeof node?.value === 'string' && CHOICES.test(node.value) && !chosen.has(node.value);
  return (node) => {
    if (node.operator === '===' && isUnchosen(node.right)) return 'false';
    if (node.type === 'SwitchCase' && isUnchosen(node.test)) {
      // Each of these cases is empty, or else ends in a break.
      const { cases } = parentOf(node);
      if (cases[cases.indexOf(node) - 1]?.consequent.length !== 0) return '';
    }
    const [pushed] = node.callee?.property?.name === 'push' ? node.arguments : [];
    const isConstant = (pushed?.argument ?? pushed)?.type === 'Literal';
    if (isConstant && closest(node, ({ id }) => /CacheKey/.test(id?.name))) return '0';
  };
}
