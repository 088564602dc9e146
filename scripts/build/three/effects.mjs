import { walk } from '../syntax.mjs';
import { closest, isFunction, nameOf, variableOf } from './survey.mjs';

const EFFECT =
  /^((Assignment|Update|Await|Yield|TaggedTemplate)Expression|(Throw|Return|Break|Continue)Statement)$/;

/** Built-in calls that only give an answer, and `clone`, which three's classes all mean in one way. */
const ANSWERS = /^(Math\.\w+|_?gl\.get(Parameter|ContextAttributes)|.*\.(clone|toLowerCase|trim|indexOf))$/;

/**
 * Gives a test of whether some code may do anything but work out a value. No getter in the libraries has an effect, and
 * no constructor whose result goes unused.
 */
export function effectsIn({ code }, { targetsOf }) {
  const known = new Map();

  function acts(definition) {
    if (!known.has(definition))
      known.set(definition, true).set(definition, hasEffects(definition.body, definition));
    return known.get(definition);
  }

  function isEffect(node, root, within) {
    if (node.type === 'CallExpression') {
      const { start, end } = node.callee;
      if (nameOf(node.callee) && ANSWERS.test(code.slice(start, end))) return false;
      return targetsOf(node)?.some(acts) ?? true;
    }
    if (node.type === 'ReturnStatement' && within) return false;
    const { id } = variableOf(node.left ?? node.argument ?? node) ?? {};
    const isOwnVariable =
      id && /^(Assignment|Update)/.test(node.type) && closest(id, (each) => each === (within ?? root));
    const isHoisted = node.kind === 'var' && !within;
    return !isOwnVariable && (EFFECT.test(node.type) || node.operator === 'delete' || isHoisted);
  }

  function hasEffects(root, within) {
    let found = false;
    walk(root, (node) => !(found ||= isEffect(node, root, within)) && !isFunction(node));
    return found;
  }

  return (node) => hasEffects(node);
}
