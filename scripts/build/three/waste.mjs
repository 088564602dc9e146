/** Drops what is worked out, stored or passed, and never read. */
import { walk } from '../syntax.mjs';
import { classOfThis, valueWritten } from './calls.mjs';
import { isDiscarded, nameOf, parentOf, variableOf } from './survey.mjs';

function usesArguments({ body }) {
  let found = false;
  walk(body, ({ type, name }) => !(found ||= name === 'arguments') && !type.startsWith('Function'));
  return found;
}

/** A rule for `simplified`. */
export function unwasting({ code, readsOf, writesOf, targetsOf, hasEffects, outside }) {
  /** `a.name.b = c` reads `name` only to write into it, which counts for nothing if no other holds that object. */
  const isWrittenInto = (read) => {
    const [member, assignment] = [parentOf(read), parentOf(parentOf(read))];
    return member.object === read && assignment.operator === '=' && assignment.left === member;
  };
  const isFresh = (write) => /^(Object|Array)Expression$/.test(valueWritten(write)?.type);

  function isUnread(name, isField) {
    if (!name || (isField ? outside.mayReadField(name) : outside.mayTouch(name))) return false;
    if (writesOf(name).some(({ kind }) => kind === 'set')) return false;
    return (
      readsOf(name).length === 0 || (readsOf(name).every(isWrittenInto) && writesOf(name).every(isFresh))
    );
  }

  function isLost(target) {
    if (!target.object) return variableOf(target)?.reads.length === 0;
    const isField = ({ object }) => object?.type === 'ThisExpression' && !!classOfThis(object);
    const isInto =
      target.object.object && parentOf(target).operator === '=' && writesOf(nameOf(target.object)).length > 0;
    return (
      !hasEffects(target) &&
      (isUnread(nameOf(target), isField(target)) || (isInto && isUnread(nameOf(target.object), false)))
    );
  }

  const isUnused = (pattern) =>
    variableOf(pattern.left ?? pattern)?.reads.length === 0 &&
    variableOf(pattern.left ?? pattern).writes.length === 0 &&
    !hasEffects(pattern);

  function isIgnored(call, index) {
    const takes = (target) =>
      usesArguments(target) ||
      target.params.some((each, at) =>
        at === index ? !isUnused(each) : at < index && each.type === 'RestElement',
      );
    const isSpread = call.arguments.some(({ type }) => type === 'SpreadElement');
    return !isSpread && !hasEffects(call.arguments[index]) && targetsOf(call)?.some(takes) === false;
  }

  /** Each gives the new text of a node of its type, if it has one. */
  const rules = {
    AssignmentExpression({ operator, left, right }, print) {
      if (isLost(left)) return `(${print(right)})`;
      if (operator === '=' && variableOf(left) && variableOf(left) === variableOf(right)) return left.name;
    },

    UpdateExpression: ({ argument }) => (isLost(argument) ? '0' : undefined),

    Property(node) {
      const isIdle =
        parentOf(node).type === 'ObjectExpression' && isUnread(nameOf(node)) && !hasEffects(node);
      return isIdle ? '...{}' : undefined;
    },

    ObjectPattern({ properties }, print) {
      const kept = properties.filter(({ value }) => !value || !isUnused(value));
      if (kept.length < properties.length && kept.every(({ key }) => key)) return `{${kept.map(print)}}`;
    },

    VariableDeclaration(node, print) {
      const kept = node.declarations.filter(({ id, init }) => !isUnused(id) || (init && hasEffects(init)));
      if (kept.length < node.declarations.length && /^(Program|BlockStatement)$/.test(parentOf(node).type))
        return kept.map((each) => `${node.kind} ${print(each)};`).join('');
    },

    CallExpression(node, print) {
      const kept = node.arguments.map((each, index) => (isIgnored(node, index) ? null : each));
      if (!kept.includes(null)) return;
      while (kept.at(-1) === null) kept.pop();
      const call = `${print(node.callee)}(${kept.map((each) => (each ? `(${print(each)})` : '0'))})`;
      return node.type === 'NewExpression' ? `new ${call}` : `(${call})`;
    },

    FunctionExpression(node, print) {
      const kept = node.params.slice(0, node.params.findLastIndex((each) => !isUnused(each)) + 1);
      // A setter must keep its parameter.
      if (kept.length === node.params.length || parentOf(node).kind === 'set') return;
      return `${code.slice(node.start, node.params[0].start)}${kept.map(print)}) ${print(node.body)}`;
    },
  };
  rules.NewExpression = rules.CallExpression;
  rules.FunctionDeclaration = rules.FunctionExpression;

  return (node, print) => {
    if (/Expression$|^Identifier$/.test(node.type) && isDiscarded(node) && !hasEffects(node)) return '0';
    if (/^(If|For\w*|Switch|Try)Statement$/.test(node.type) && !hasEffects(node)) return ';';
    return rules[node.type]?.(node, print);
  };
}
