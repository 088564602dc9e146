/** Parts the pruned three in two, so that the file that all games share need not hold the shapes that only some use. */
import { walk } from '../syntax.mjs';
import { survey, variableOf } from './survey.mjs';

/** Each is a plain class or function that the rest of three does not use. */
const SHAPES = /^((Box|Lathe|Ring|Sphere)Geometry|(Spline)?Curve|CatmullRom)$/;

export const CORE = 'three-core';

/** Gives the source of `CORE`, and of a module with all of three's exports, which adds the shapes to those. */
export function split(code) {
  const { tree } = survey(code);
  const textOf = ({ start, end }) => code.slice(start, end);
  const [core, shapes, exported, topLevel] = [[], [], [], new Set()];
  for (const statement of tree.body) {
    if (statement.specifiers) exported.push(...statement.specifiers.map(({ local }) => local.name));
    else
      for (const node of statement.declarations ?? [statement]) {
        const text = statement.kind ? `${statement.kind} ${textOf(node)};` : textOf(node);
        (SHAPES.test(node.id?.name) ? shapes : core).push({ node, text });
        if (node.id) topLevel.add(variableOf(node.id));
      }
  }
  const usedBy = (parts) => {
    const names = new Set();
    for (const { node } of parts)
      walk(node, (each) => void (topLevel.has(variableOf(each)) && names.add(each.name)));
    return [...names];
  };
  const stray = usedBy(core).find((name) => SHAPES.test(name));
  if (stray) throw new Error(`three cannot be parted: its core uses ${stray}.`);
  const common = [...new Set([...exported, ...usedBy(shapes)])].filter((name) => !SHAPES.test(name));
  const sourceOf = (parts) => parts.map(({ text }) => text).join('\n');
  return {
    core: `${sourceOf(core)}\nexport { ${common} };`,
    three: `import { ${common} } from '${CORE}';\n${sourceOf(shapes)}\nexport { ${exported} };`,
  };
}
