import { parseAst } from 'rollup/parseAst';
import { rewrite, walk } from '../syntax.mjs';
import { isPlatform } from './survey.mjs';

const isFunction = ({ type }) => /FunctionExpression$/.test(type);
const rootOf = (node) => (node.object ? rootOf(node.object) : node);

/** None of three's constructors, nor anything that it declares at its top level, has an effect outside itself. */
const makesOnly = (init, topLevel) =>
  topLevel || /^(New|Class)Expression$/.test(init?.type) || init?.callee?.property?.name === 'clone';

/** The name that must be used somewhere for this node to be needed: `.name` for a method, or else a variable's. */
function neededAs(node, parent, returned, topLevel) {
  if (node.type === 'MethodDefinition')
    return node.kind !== 'constructor' && !node.computed && `.${node.key.name}`;
  if (node.type === 'FunctionDeclaration') return node.id.name;
  if (node.type === 'VariableDeclarator') return makesOnly(node.init, topLevel.has(parent)) && node.id.name;
  // Much of the renderer is closures, which hand their methods out by `return { name }` or `this.name = ...`.
  if (node.type === 'Property')
    return (
      returned.has(parent) &&
      (node.shorthand || isFunction(node.value)) &&
      !node.computed &&
      `.${node.key.name}`
    );
  const { left, right } = node;
  const isStatement = /^(ExpressionStatement|SequenceExpression)$/.test(parent.type);
  if (node.type !== 'AssignmentExpression' || !isStatement || !left.object || left.computed) return null;
  if (left.object.type === 'ThisExpression')
    return (isFunction(right) || right.name === left.property.name) && `.${left.property.name}`;
  return rootOf(left).name;
}

/**
 * Drops each method, function and class whose name nothing that is kept uses. Bundlers keep every method of a class.
 * `mentioned` are the members that our own scenes name.
 */
export function sweep(code, mentioned) {
  const tree = parseAst(code);
  const used = new Set();
  const waiting = new Map();
  const returned = new Set();
  const topLevel = new Set(tree.body);

  const use = (name) => {
    used.add(name);
    const nodes = waiting.get(name) ?? [];
    waiting.delete(name);
    nodes.forEach(mark);
  };
  const mark = (root) =>
    walk(root, (node, parent) => {
      if (node.type === 'ReturnStatement') {
        const value = node.argument?.expressions?.at(-1) ?? node.argument;
        if (value?.properties?.some((each) => each.shorthand || each.method)) returned.add(value);
      }
      const name = parent && neededAs(node, parent, returned, topLevel);
      if (name && !used.has(name)) {
        waiting.set(name, [...(waiting.get(name) ?? []), node]);
        return false;
      }
      if (typeof node.value === 'string') use(`.${node.value}`);
      if (node.type === 'ObjectPattern') for (const { key } of node.properties) use(`.${key?.name}`);
      if (node.type !== 'Identifier' || (parent.key === node && !parent.computed && !parent.shorthand))
        return;
      if (parent.property !== node || parent.computed) use(node.name);
      else if (!isPlatform(parent.object)) use(`.${node.name}`);
    });
  for (const word of mentioned) used.add(`.${word}`);
  mark(tree);

  const dead = new Set([...waiting.values()].flat());
  const STUMPS = { AssignmentExpression: '0', Property: '...{}' };
  return rewrite(
    code,
    (node) =>
      dead.has(node)
        ? node.type === 'VariableDeclarator'
          ? `${node.id.name} = 0`
          : (STUMPS[node.type] ?? '')
        : null,
    tree,
  );
}
