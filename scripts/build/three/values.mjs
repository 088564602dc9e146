/**
 * Works out every value that an expression may have, in any run on any GPU. The order of statements is ignored: a
 * variable may hold whatever is assigned to it anywhere, and a property whatever is assigned to any of that name.
 */
import { walk } from '../syntax.mjs';
import { classOfThis, constructorOf, definitionOf, lineOf, titleOf, valueWritten } from './calls.mjs';
import { isClass, isFunction, isPlatform, nameOf, parentOf, variableOf } from './survey.mjs';

/** Values that are known only by their kind. */
const [OBJECT, TRUTHY, FALSY] = [Symbol(), Symbol(), Symbol()];
const ANY = [TRUTHY, FALSY];
const MOST_VALUES = 16;

export const isExact = (value) => typeof value !== 'symbol';
export const isTruthy = (value) => value !== FALSY && !!value;

const OPERATORS = {
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '<': (a, b) => a < b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
};

function operated(operator, a, b) {
  if (!OPERATORS[operator]) return ANY;
  const isSettled =
    (isExact(a) && isExact(b)) || (/==$/.test(operator) && [a, b].includes(OBJECT) && [a, b].some(isExact));
  return isSettled ? [OPERATORS[operator](a, b)] : /[<=>]/.test(operator) ? [true, false] : ANY;
}

/** The fields that every instance of a class has from its making. */
function fieldsOf(made) {
  const steps = lineOf(made).flatMap((each) => constructorOf(each)?.body.body ?? []);
  return steps
    .map(({ expression, argument, test }) => expression ?? argument ?? test)
    .flatMap((step) => step?.expressions ?? step ?? [])
    .flatMap(({ operator, left }) =>
      operator === '=' && left.object?.type === 'ThisExpression' ? nameOf(left) : [],
    );
}

/** `holders` names the class of what a variable or a property of some name always holds. */
export function valuesIn({ tree, writesOf }, { callsOf, targetsOf }, outside, holders) {
  const classes = new Map();
  for (const { init } of tree.body.flatMap(({ declarations }) => declarations ?? []))
    if (isClass(init)) classes.set(titleOf(init), init);
  const known = new Map();
  const options = writesOf('shaderID')
    .flatMap((write) => parentOf(write).properties ?? [])
    .filter(({ key }) => key);
  const fields = new Map();
  const hasField = (made, name) =>
    (fields.get(made) ?? fields.set(made, fieldsOf(made)).get(made)).includes(name);

  /** What depends on itself may be anything. */
  function once(subject, find) {
    if (!known.has(subject)) {
      known.set(subject, ANY);
      const values = [...new Set(find())];
      known.set(subject, values.length > MOST_VALUES || values.length === 0 ? ANY : values);
    }
    return known.get(subject);
  }

  const written = (write) => (valueWritten(write) ? valuesOf(valueWritten(write)) : ANY);

  function ofName(name) {
    return once(name, () =>
      !name || outside.mayTouch(name) ? ANY : [undefined, ...writesOf(name).flatMap(written)],
    );
  }

  function ofProperty(node) {
    const [{ object }, name] = [node, nameOf(node)];
    const holder = (object.name ?? nameOf(object))?.replace(/\d+$/, '');
    // The options of a shader program are gathered in one object, and read far from it.
    const option = holder === 'parameters' && options.find((each) => nameOf(each) === name);
    if (option) return valuesOf(option.value);
    if (isPlatform(object) || outside.mayTouchField(name)) return ANY;
    if (name?.startsWith('is') && valuesOf(object).every(Number.isFinite)) return [undefined];
    if (isClass(definitionOf(object)) && writesOf(name).length === 1) return written(writesOf(name)[0]);
    const made = object.type === 'ThisExpression' ? classOfThis(object) : classes.get(holders.get(holder));
    if (!made || !hasField(made, name)) return ofName(name);
    const mayReach = (write) => {
      if (write.type === 'Property') return false;
      const writer =
        (write.key || write.object.type === 'ThisExpression') && classOfThis(write.object ?? write);
      return !writer || lineOf(writer).includes(made) || lineOf(made).includes(writer);
    };
    return writesOf(name).filter(mayReach).flatMap(written);
  }

  /** What a variable, or a pattern with a default, starts as. */
  function atFirst(node) {
    const parent = parentOf(node);
    if (parent.id === node) {
      if (parent.type !== 'VariableDeclarator') return [OBJECT];
      const [declaration, scope] = [parentOf(parent), parentOf(parentOf(parent))];
      // A loop gives its variable values, and a `var` in a function may be read before it has its first.
      if (scope.left === declaration || (declaration.kind === 'var' && scope !== tree)) return ANY;
      return parent.init ? valuesOf(parent.init) : [undefined];
    }
    if (parent.type === 'AssignmentPattern')
      return atFirst(parent).flatMap((value) =>
        value === undefined ? valuesOf(parent.right) : value === FALSY ? ANY : [value],
      );
    if (parent.type === 'Property') return ofName(nameOf(parent));
    const index = parent.params?.indexOf(node);
    const calls = isFunction(parent) && callsOf(parent);
    return calls
      ? calls.flatMap((call) => (call.arguments[index] ? valuesOf(call.arguments[index]) : [undefined]))
      : ANY;
  }

  function returnedBy({ body, generator, async }) {
    if (generator || async) return [OBJECT];
    if (body.type !== 'BlockStatement') return valuesOf(body);
    const values = body.body.at(-1)?.type === 'ReturnStatement' ? [] : [undefined];
    walk(body, (node) => {
      if (node.type === 'ReturnStatement')
        values.push(...(node.argument ? valuesOf(node.argument) : [undefined]));
      return !isFunction(node);
    });
    return values;
  }

  function evaluated(node) {
    const { type, operator, left, right } = node;
    if (/^(New|Object|Array|Class|(Arrow)?Function)Expression$/.test(type) || node.regex) return [OBJECT];
    switch (type) {
      case 'Literal':
        return [node.value];
      case 'Identifier': {
        const variable = variableOf(node);
        return variable
          ? once(variable, () => [...atFirst(variable.id), ...variable.writes.flatMap(written)])
          : ANY;
      }
      case 'MemberExpression':
        return ofProperty(node);
      case 'CallExpression':
        return node.optional ? ANY : (targetsOf(node)?.flatMap(returnedBy) ?? ANY);
      case 'UnaryExpression':
        if (operator === '!') return valuesOf(node.argument).map((value) => !isTruthy(value));
        return operator === 'void' ? [undefined] : ANY;
      case 'BinaryExpression':
        return valuesOf(left).flatMap((a) => valuesOf(right).flatMap((b) => operated(operator, a, b)));
      case 'LogicalExpression':
        if (operator === '??') return ANY;
        return valuesOf(left).flatMap((value) =>
          isTruthy(value) === (operator === '&&') ? valuesOf(right) : [value],
        );
      case 'ConditionalExpression':
        return valuesOf(node.test).flatMap((value) =>
          valuesOf(isTruthy(value) ? node.consequent : node.alternate),
        );
      case 'SequenceExpression':
        return valuesOf(node.expressions.at(-1));
      case 'AssignmentExpression':
        return operator === '=' ? valuesOf(right) : ANY;
      default:
        return ANY;
    }
  }

  const valuesOf = (node) => once(node, () => evaluated(node));
  return valuesOf;
}
