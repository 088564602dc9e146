import { transformSync } from 'esbuild';
import { applyEdits, walk } from '../syntax.mjs';
import { callsIn } from './calls.mjs';
import { effectsIn } from './effects.mjs';
import { folding } from './fold.mjs';
import { outsideOf } from './names.mjs';
import { valuesIn } from './values.mjs';
import { unwasting } from './waste.mjs';

export const shrunk = (code) =>
  transformSync(code, {
    format: 'esm',
    minifySyntax: true,
    minifyWhitespace: true,
    treeShaking: true,
    logLevel: 'error',
  }).code;

/**
 * One round of folding and dropping, on a survey. A rule gives a node's new text, and has `print` for that of any part
 * that it keeps. `shaders` are texts that the code will hold but does not yet.
 */
export function simplified(script, scenes, { shaders = [], holders = new Map(), rules = [] } = {}) {
  const { code } = script;
  const outside = outsideOf(scenes, [...script.strings, ...shaders]);
  const calls = callsIn(script, outside);
  const facts = {
    ...script,
    ...calls,
    outside,
    hasEffects: effectsIn(script, calls),
    valuesOf: valuesIn(script, calls, outside, holders),
  };
  const all = [...rules, folding(facts), unwasting(facts)];

  function print(root) {
    const edits = [];
    walk(root, (node) => {
      let text;
      if (node !== script.tree) for (const rule of all) text ??= rule(node, print);
      if (text !== undefined)
        edits.push([{ start: node.start - root.start, end: node.end - root.start }, text]);
      return text === undefined;
    });
    return applyEdits(code.slice(root.start, root.end), edits);
  }

  return shrunk(print(script.tree));
}
