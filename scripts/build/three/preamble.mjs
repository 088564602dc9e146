/** three puts some hundreds of lines before each shader, and counts into it. This drops those that no shader heeds. */
import { compact, definedIn, withoutDeadBranches, wordsUsedIn } from './shaders.mjs';
import { parentOf } from './survey.mjs';

const textIn = ({ value, quasis }) =>
  quasis?.length === 1 ? quasis[0].value.cooked : typeof value === 'string' ? value : null;

/** How a line begins, if it is there at all. */
const startOf = (line) =>
  textIn(line) ?? ((line.left ?? line.consequent) ? startOf(line.left ?? line.consequent) : '');

/** A rule for `simplified`, from a survey of three and all other GLSL. */
export function shorteningPreamble({ strings, properties }, shaders, { members }) {
  const all = [...strings, ...shaders].join('\n');
  const [used, mayBeDefined] = [wordsUsedIn(all), definedIn(all, new Set([...properties, ...members]))];

  function isHeeded(line) {
    const [, macro] = /^#define (\w+)/.exec(startOf(line)) ?? [];
    return line.value !== '' && (!macro || used.has(macro));
  }

  return (node, print) => {
    const [pattern] = node.arguments ?? [];
    if (/^(NUM|UNION)_\w+$/.test(pattern?.regex?.pattern) && !used.has(pattern.regex.pattern))
      return print(node.callee.object);
    if (node.type !== 'ArrayExpression' || !/^(filter|join)$/.test(parentOf(node).property?.name)) return;
    if (!node.elements.some((line) => /^#define/.test(startOf(line)))) return;
    // Lines that are always there are joined, as a branch may span them.
    const runs = [];
    for (const line of node.elements.filter(isHeeded)) {
      if (!textIn(line)?.trim()) runs.push(print(line));
      else if (Array.isArray(runs.at(-1))) runs.at(-1).push(textIn(line));
      else runs.push([textIn(line)]);
    }
    const joined = (lines) => JSON.stringify(compact(withoutDeadBranches(lines.join('\n'), mayBeDefined)));
    return `[${runs.map((run) => (Array.isArray(run) ? joined(run) : run))}]`;
  };
}
