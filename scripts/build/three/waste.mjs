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
    if (!name || (isField ? outside.mayTouchField(name) : outside.mayTouch(name))) return false;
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

  return (node, print) => {
    const { type } = node;
    const parent = parentOf(node);
    if (/Expression$|^Identifier$/.test(type) && isDiscarded(node) && !hasEffects(node)) return '0';
    if (/^(If|For\w*|Switch|Try)Statement$/.test(type) && !hasEffects(node)) return ';';
    if (type === 'AssignmentExpression' && isLost(node.left)) return `(${print(node.right)})`;
    if (node.operator === '=' && variableOf(node.left) && variableOf(node.left) === variableOf(node.right))
      return node.left.name;
    if (type === 'UpdateExpression' && isLost(node.argument)) return '0';
    if (
      type === 'Property' &&
      parent.type === 'ObjectExpression' &&
      isUnread(nameOf(node)) &&
      !hasEffects(node)
    )
      return '...{}';
    if (
      type === 'ObjectPattern' &&
      node.properties.every(({ key }) => key) &&
      node.properties.some(({ value }) => isUnused(value))
    )
      return `{${node.properties
        .filter(({ value }) => !isUnused(value))
        .map(print)
        .join()}}`;
    if (type === 'VariableDeclaration' && /^(Program|BlockStatement)$/.test(parent.type)) {
      const isIdle = ({ id, init }) => isUnused(id) && !(init && hasEffects(init));
      if (node.declarations.some(isIdle))
        return node.declarations.map((each) => (isIdle(each) ? '' : `${node.kind} ${print(each)};`)).join('');
    }
    if (/^(Call|New)Expression$/.test(type) && node.arguments.length > 0) {
      const texts = node.arguments.map((each, index) => (isIgnored(node, index) ? null : each));
      if (!texts.includes(null)) return;
      while (texts.at(-1) === null) texts.pop();
      const call = `${print(node.callee)}(${texts.map((each) => (each ? `(${print(each)})` : '0')).join()})`;
      return type === 'NewExpression' ? `new ${call}` : `(${call})`;
    }
    // A setter must keep its parameter.
    if (
      type.startsWith('Function') &&
      parent.kind !== 'set' &&
      node.params.length > 0 &&
      isUnused(node.params.at(-1))
    ) {
      const kept = node.params.slice(0, node.params.findLastIndex((each) => !isUnused(each)) + 1);
      const head = code.slice(node.start, node.params[0].start);
      return `${head}${kept.map(print).join()}) ${print(node.body)}`;
    }
  };
}
