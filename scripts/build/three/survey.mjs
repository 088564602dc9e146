/** Indexes a script: each node's parent, each variable's uses, and each property's reads and writes by its name. */
import { parseAst } from 'rollup/parseAst';
import { walk } from '../syntax.mjs';

/** Symbols, so that a walk does not follow them. */
const [PARENT, VARIABLE, DECLARED] = [Symbol(), Symbol(), Symbol()];
const SCOPE = /^(Program|BlockStatement|StaticBlock|For\w*Statement|SwitchStatement|CatchClause)$|Function/;

export const parentOf = (node) => node[PARENT];
/** The `{ id, reads, writes }` that an identifier stands for, unless it is a global. */
export const variableOf = (node) => node[VARIABLE];
export const isFunction = (node) => /Function/.test(node?.type);
export const isClass = (node) => /^Class(Expression|Declaration)$/.test(node?.type);
export const nameOf = ({ computed, key, property }) => (computed ? undefined : (key ?? property)?.name);
/** Whether this is a WebGL context or `Math`, whose members share names with three's own. */
export const isPlatform = ({ name }) => /^(_?gl|Math|Object|Array)$/.test(name);

export function closest(node, isWanted) {
  const parent = parentOf(node);
  return !parent || isWanted(parent) ? parent : closest(parent, isWanted);
}

export function isWritten(node) {
  const { type, left, operator } = parentOf(node);
  return (
    (left === node && /^(AssignmentExpression|For(In|Of)Statement)$/.test(type)) ||
    type === 'UpdateExpression' ||
    operator === 'delete'
  );
}

/** Whether nothing takes the value of this expression. */
export function isDiscarded(node) {
  const parent = parentOf(node);
  if (parent.type === 'SequenceExpression') return parent.expressions.at(-1) !== node || isDiscarded(parent);
  if (parent.type === 'LogicalExpression') return parent.right === node && isDiscarded(parent);
  if (parent.type === 'ConditionalExpression') return parent.test !== node && isDiscarded(parent);
  return parent.type === 'ExpressionStatement';
}

/** The scope in which this identifier declares a variable, if it does. */
function scopeDeclaredIn(node) {
  const parent = parentOf(node);
  if (parent.type === 'VariableDeclarator' && parent.id === node) {
    const isHoisted = parentOf(parent).kind === 'var';
    return closest(parent, ({ type }) => (isHoisted ? /Function|Program/ : SCOPE).test(type));
  }
  if (parent.id === node)
    return /Declaration$/.test(parent.type) ? closest(parent, ({ type }) => SCOPE.test(type)) : parent;
  if (parent.params?.includes(node) || parent.param === node) return parent;
  const isInPattern =
    /^(ArrayPattern|ObjectPattern|RestElement)$/.test(parent.type) ||
    (parent.type === 'AssignmentPattern' && parent.left === node) ||
    (parent.value === node && parentOf(parent).type === 'ObjectPattern');
  if (isInPattern && parentOf(parent).type === 'AssignmentExpression' && parentOf(parent).left === parent)
    throw new Error('The pruner does not follow an assignment to a pattern.');
  return isInPattern ? scopeDeclaredIn(parent) : undefined;
}

export function survey(code) {
  const tree = parseAst(code);
  const [reads, writes, strings, identifiers] = [new Map(), new Map(), [], []];
  const note = (map, name, node) => (map.get(name) ?? map.set(name, []).get(name)).push(node);
  walk(tree, (node, parent) => {
    node[PARENT] = parent;
    if (node.type === 'Identifier') {
      const isName = !parent.computed && (parent.property === node || parent.key === node);
      if (isName || parent.label === node || parent.exported === node) return;
      const scope = scopeDeclaredIn(node);
      if (!scope || scope[DECLARED]?.has(node.name)) return void identifiers.push([node, !!scope]);
      (scope[DECLARED] ??= new Map()).set(node.name, (node[VARIABLE] = { id: node, reads: [], writes: [] }));
    } else if (node.type === 'MemberExpression' && !isPlatform(node.object)) {
      if (isWritten(node)) note(writes, nameOf(node), node);
      if (!isWritten(node) || !(parent.operator === '=' || isDiscarded(parent)))
        note(reads, nameOf(node), node);
    } else if (node.key) note(parent.type === 'ObjectPattern' ? reads : writes, nameOf(node), node);
    else if (node.type === 'TemplateElement') strings.push(node.value.cooked);
    else if (typeof node.value === 'string') strings.push(node.value);
  });
  for (const [node, isDeclaredAgain] of identifiers) {
    const variable = closest(node, (scope) => scope[DECLARED]?.has(node.name))?.[DECLARED].get(node.name);
    if (!variable) continue;
    node[VARIABLE] = variable;
    const isWrite = isDeclaredAgain || isWritten(node);
    if (isWrite) variable.writes.push(node);
    if (!isWrite || !(parentOf(node).operator === '=' || isDiscarded(parentOf(node))))
      variable.reads.push(node);
  }
  return {
    code,
    tree,
    strings,
    readsOf: (name) => reads.get(name) ?? [],
    writesOf: (name) => writes.get(name) ?? [],
    properties: new Set([...reads.keys(), ...writes.keys()].filter(Boolean)),
  };
}
