/** Puts in the values that are known at build time, and drops the branches that they rule out. */
import { isDiscarded, isWritten, parentOf, variableOf } from './survey.mjs';
import { isExact, isTruthy } from './values.mjs';

/** A text that is longer costs more in each place than its variable does. */
const LONGEST_LITERAL = 40;

const isRead = (node) =>
  node.type === 'Identifier'
    ? variableOf(node) &&
      variableOf(node).id !== node &&
      !variableOf(node).writes.includes(node) &&
      parentOf(node).type !== 'ExportSpecifier'
    : /^(Member|Call|Binary|Logical|Conditional)Expression$/.test(node.type) && !isWritten(node);

/** Whether nothing after this statement runs. */
const isEnd = (statement) =>
  statement?.type === 'BlockStatement'
    ? isEnd(statement.body.at(-1))
    : /^(Break|Return|Throw)Statement$/.test(statement?.type);

/** A rule for `simplified`. */
export function folding({ valuesOf, hasEffects }) {
  function literalOf(node) {
    const values = valuesOf(node);
    if (values.length > 1 || !isExact(values[0]) || hasEffects(node)) return;
    const text = typeof values[0] === 'string' ? JSON.stringify(values[0]) : String(values[0]);
    return text.length <= LONGEST_LITERAL && !Object.is(values[0], -0) ? `(${text})` : undefined;
  }

  function truthOf(node) {
    const truths = new Set(valuesOf(node).map(isTruthy));
    return truths.size === 1 ? [...truths][0] : undefined;
  }

  /** The cases that a switch may jump to, or fall into. */
  function liveCases({ discriminant, cases }) {
    const values = valuesOf(discriminant);
    const labels = cases.map(({ test }) => (test ? valuesOf(test) : []));
    if (![...values, ...labels.flat()].every(isExact) || labels.some(({ length }) => length > 1))
      return cases;
    const entries = values.map(
      (value) => cases[labels.findIndex((label) => label.includes(value))] ?? cases.find(({ test }) => !test),
    );
    let isFallenInto = false;
    return cases.filter((each) => {
      const isLive = isFallenInto || entries.includes(each);
      isFallenInto = isLive && !isEnd(each.consequent.at(-1));
      return isLive;
    });
  }

  return (node, print) => {
    const { type, test, left, right } = node;
    if (node.shorthand && parentOf(node).type === 'ObjectExpression')
      return literalOf(node.value) && `${node.key.name}: ${literalOf(node.value)}`;
    const literal = isRead(node) && literalOf(node);
    if (literal) return literal;
    if (/^(IfStatement|ConditionalExpression)$/.test(type) && truthOf(test) !== undefined) {
      const branch = truthOf(test) ? node.consequent : node.alternate;
      if (type === 'ConditionalExpression') return `(${print(test)}, ${print(branch)})`;
      return `{(${print(test)}); ${branch ? print(branch) : ''}}`;
    }
    if (type === 'LogicalExpression' && node.operator !== '??') {
      const goesOn = node.operator === '&&';
      if (truthOf(left) === goesOn) return `(${print(left)}, ${print(right)})`;
      if (truthOf(left) === !goesOn || (isTest(node) && truthOf(right) === goesOn && !hasEffects(right)))
        return `(${print(left)})`;
    }
    if (type === 'BlockStatement' && node.body.slice(0, -1).some(isEnd)) {
      const end = node.body.findIndex(isEnd);
      const isLive = (each, index) => index <= end || /Declaration$/.test(each.type);
      if (!node.body.every(isLive)) return `{${node.body.filter(isLive).map(print).join('\n')}}`;
    }
    if (type === 'ForInStatement' && truthOf(right) === false && !hasEffects(right)) return ';';
    if (type === 'SwitchStatement' && liveCases(node).length < node.cases.length)
      return `switch (${print(node.discriminant)}) {${liveCases(node).map(print).join('\n')}}`;
  };
}

/** Whether only the truth of this expression matters. */
function isTest(node) {
  const parent = parentOf(node);
  if (parent.type === 'LogicalExpression' && parent.operator !== '??') return isTest(parent);
  return (
    (parent.test === node && parent.type !== 'SwitchCase') || parent.operator === '!' || isDiscarded(node)
  );
}
