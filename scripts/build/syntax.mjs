import { parseAst } from 'rollup/parseAst';

/** Calls `visit(node, parent)` on each node, parents first. Returning `false` skips a node's children. */
export function walk(node, visit, parent = null) {
  if (visit(node, parent) === false) return;
  for (const key in node) {
    const value = node[key];
    if (typeof value !== 'object' || value === null) continue;
    if (!Array.isArray(value)) value.type && walk(value, visit, node);
    else for (const child of value) if (child) walk(child, visit, node);
  }
}

/** Applies `[node, text]` pairs that do not overlap. */
export function applyEdits(code, edits) {
  let [result, done] = ['', 0];
  for (const [{ start, end }, text] of edits.sort(([a], [b]) => a.start - b.start)) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}

/** The code with each node replaced for which `replace(node, parent, text)` gives a string. */
export function rewrite(code, replace, tree = parseAst(code)) {
  const edits = [];
  const textOf = ({ start, end }) => code.slice(start, end);
  walk(tree, (node, parent) => {
    const text = replace(node, parent, textOf);
    if (typeof text === 'string') edits.push([node, text]);
    return typeof text !== 'string';
  });
  return applyEdits(code, edits);
}
