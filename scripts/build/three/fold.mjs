/** Puts in the values that are known at build time, so that a minifier can drop the branches that they rule out. */
import { parseAst } from 'rollup/parseAst';
import { rewrite, walk } from '../syntax.mjs';

const FLAG = /^is[A-Z]/;
const CONSTANT = /^(![01]|true|false|null|void 0|\d+)$/;
const EFFECTS = /^(Call|New|Assignment|Update|Await|Yield|TaggedTemplate)Expression$/;

function isWritten(node, parent) {
  return (
    (parent.type === 'AssignmentExpression' && parent.left === node) || parent.type === 'UpdateExpression'
  );
}

/** Whether an identifier stands for a variable's value, and not for a property or the variable's declaration. */
function isRead(node, parent) {
  const names = (parent.property === node || parent.key === node) && !parent.computed;
  return !names && parent.id !== node && !isWritten(node, parent);
}

function hasEffects(expression) {
  let found = false;
  walk(expression, ({ type, operator }) => void (found ||= EFFECTS.test(type) || operator === 'delete'));
  return found;
}

/** Replaces each expression whose text is a key of `values`, and notes it in `found`. */
export function foldExpressions(code, values, found = new Set()) {
  return rewrite(code, (node, parent, textOf) => {
    if (!/^(Member|Binary)Expression$|^Identifier$/.test(node.type) || !isRead(node, parent)) return;
    // The bundler numbers names that it finds twice.
    const text = textOf(node).replace(/^(\w+?)\d+\b/, '$1');
    if (!values.has(text) || parent.params?.includes(node)) return;
    found.add(text);
    return `(${values.get(text)})`;
  });
}

/** three tells its classes apart by flags such as `isSkinnedMesh`. One that nothing left in the code sets is unset. */
export function foldFlags(code) {
  const tree = parseAst(code);
  const set = new Set();
  walk(tree, (node, parent) => {
    if (node.type === 'MemberExpression' && isWritten(node, parent)) set.add(node.property.name);
    if (node.key && parent.type !== 'ObjectPattern') set.add(node.key.name);
  });
  const unset = (node, parent) =>
    node.type === 'MemberExpression' &&
    !node.computed &&
    FLAG.test(node.property.name) &&
    !set.has(node.property.name) &&
    parent.callee !== node &&
    !hasEffects(node);
  return rewrite(code, (node, parent) => (unset(node, parent) ? '(void 0)' : null), tree);
}

/** Replaces variables that never change from a constant. The bundler has already renamed any that shadow another. */
export function foldVariables(code) {
  const tree = parseAst(code);
  const values = new Map();
  walk(tree, (declaration, scope) => {
    if (declaration.type !== 'VariableDeclaration' || !/^(BlockStatement|Program)$/.test(scope.type)) return;
    for (const { id, init } of declaration.declarations) {
      const value = init && code.slice(init.start, init.end);
      if (id.type !== 'Identifier' || !CONSTANT.test(value ?? '') || scope.type === 'Program') continue;
      const uses = [];
      walk(scope, (node, parent) => void (node.name === id.name && node !== id && uses.push([node, parent])));
      if (uses.some(([node, parent]) => isWritten(node, parent) || /Pattern$/.test(parent.type))) continue;
      for (const [node, parent] of uses) {
        if (parent.shorthand) values.set(parent, `${id.name}: ${value}`);
        else if (isRead(node, parent)) values.set(node, `(${value})`);
      }
    }
  });
  return rewrite(
    code,
    (node, parent, textOf) => {
      // Minifiers keep a property read in case it is a getter with effects, which none of three's is.
      if (node.operator === '&&' && textOf(node.right) === '!1' && !hasEffects(node.left)) return '!1';
      if (node.type === 'SequenceExpression' && !node.expressions.slice(0, -1).some(hasEffects))
        return `(${textOf(node.expressions.at(-1))})`;
      return values.get(node);
    },
    tree,
  );
}

/** The options of a shader program are gathered in one object. Those that are constant are folded where it is read. */
export function foldProgramOptions(code) {
  const values = new Map();
  const without = rewrite(code, (node, parent, textOf) => {
    if (node.type !== 'ObjectExpression' || node.properties[0]?.key?.name !== 'shaderID') return;
    const varying = node.properties.filter(({ key, value }) => {
      if (CONSTANT.test(textOf(value))) values.set(`parameters.${key.name}`, textOf(value));
      return !values.has(`parameters.${key.name}`);
    });
    return `{${varying.map(textOf).join()}}`;
  });
  return foldExpressions(without, values);
}
