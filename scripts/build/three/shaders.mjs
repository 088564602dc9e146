/** Cuts three's GLSL down to the branches and functions that the kept programs can reach. */
import { ShaderChunk } from 'three';
import { wordsOf } from './names.mjs';
import { ZERO_IN_SHADERS } from './unused.mjs';

const INCLUDE = /#include <(\w+)>/g;
const ATOM = /defined\s*\(\s*(\w+)\s*\)|defined\s+(\w+)|([A-Z_]\w*)(\s*[<>=!]=?\s*\w+)?/g;

/** True or false if a preprocessor condition always is, and otherwise `undefined`. */
function truthOf(condition, mayBeDefined) {
  let unknowns = 0;
  const expression = condition.replace(ATOM, (atom, bracketed, bare, count, comparison = '') => {
    if (count && ZERO_IN_SHADERS.test(count) && !/[A-Z]/.test(comparison)) return `(0${comparison})`;
    return !count && !mayBeDefined(bracketed ?? bare) ? '0' : `(bits >> ${unknowns++} & 1)`;
  });
  const evaluate = new Function('bits', `return Boolean(${expression})`);
  const outcomes = new Set(Array.from({ length: 2 ** unknowns }, (_, bits) => evaluate(bits)));
  return outcomes.size === 1 ? [...outcomes][0] : undefined;
}

export function withoutDeadBranches(glsl, mayBeDefined) {
  const kept = [];
  /** For each open `#if`: whether its branch is live, whether one was sure to be taken, and whether it was written. */
  const open = [];
  const write = (line, within = open) => within.every(({ live }) => live) && kept.push(line);
  for (const line of glsl.split('\n').map((each) => each.replace(/\/\/.*/, '').trim())) {
    const [, directive, rest] = /^#\s*(ifdef|ifndef|if|elif|else|endif)\b(.*)/.exec(line) ?? [];
    if (!directive) {
      if (line) write(line);
    } else if (directive === 'endif') {
      if (open.pop().written) write(line);
    } else {
      if (directive.startsWith('if')) open.push({});
      const chain = open.at(-1);
      const condition = { ifdef: `defined${rest}`, ifndef: `!defined${rest}`, else: '1' }[directive] ?? rest;
      const truth = chain.taken ? false : truthOf(condition, mayBeDefined);
      const outer = open.slice(0, -1);
      if (truth === undefined) write(chain.written ? line : line.replace('elif', 'if'), outer);
      else if (truth && chain.written) write('#else', outer);
      chain.written ||= truth === undefined;
      chain.taken ||= truth;
      chain.live = truth !== false;
    }
  }
  return kept.join('\n');
}

const FUNCTION = /^(?:highp )?\w+ (\w+)\([^(){};]*\) ?\{/gm;
const MACRO = /^#define (\w+).*$/gm;

/** Drops the functions and macros that nothing uses. */
function withoutUnused(glsl, isUsed) {
  let result = glsl;
  for (const { 0: head, 1: name, index } of [...glsl.matchAll(FUNCTION)].reverse()) {
    if (name === 'main' || isUsed(name)) continue;
    let end = index + head.length;
    for (let depth = 1; depth > 0; end++) depth += { '{': 1, '}': -1 }[result[end]] ?? 0;
    const count = (directive) => result.slice(index, end).split(directive).length;
    if (count('#if') === count('#endif')) result = result.slice(0, index) + result.slice(end);
  }
  return result.replace(MACRO, (line, name) => (isUsed(name) ? line : ''));
}

/** The words in this GLSL, other than where they are defined. */
export const wordsUsedIn = (glsl) =>
  new Set(
    wordsOf(glsl.replace(FUNCTION, (head, name) => head.replace(name, '')).replace(/#define \w+/g, '')),
  );

/** A test of whether any of this GLSL may define a macro. A material's `defines` name theirs as keys. */
export const definedIn = (glsl, keys) => (macro) =>
  macro.startsWith('GL_') || keys.has(macro) || new RegExp(`(#define |^)${macro}\\b`, 'm').test(glsl);

/** Directives keep their lines and their spaces, as both matter there. */
export function compact(glsl) {
  const lines = glsl.split('\n').filter(Boolean);
  const tight = lines.map((line) =>
    line.startsWith('#')
      ? `\n${line.replace(/\s+/g, ' ').replace(/([(,]) | (\))/g, '$1$2')}\n`
      : line.replace(/\s*([(){}[\],;=*/<>?:])\s*/g, '$1').replace(/(?<![+-]) ([+-]) ?(?![ +-])/g, '$1') +
        (/[;{}]$/.test(line) ? '' : ' '),
  );
  return tight.join('').replace(/\n+/g, '\n').trim();
}

/** The chunks that `script`, which is a survey of what is left of three, and our scenes can use, from those kept so far. */
export function prunedChunks(script, { texts, members }, kept = ShaderChunk) {
  const patched = [...texts.join().matchAll(/#include <(\w+)>/g)].map(([, name]) => name);
  const roots = [...script.code.matchAll(/ShaderChunk\.(\w+)/g)].map(([, name]) => name);
  const keys = new Set([...script.properties, ...members]);
  // Only the lines that a scene looks for need stay, and the rest cost less written out.
  const inlined = (name) =>
    kept[name].replace(INCLUDE, (line, included) => (patched.includes(included) ? line : inlined(included)));
  let chunks = [...roots, ...patched].map((name) => [name, inlined(name)]);
  for (let before; before !== JSON.stringify(chunks);) {
    before = JSON.stringify(chunks);
    const all = [...script.strings, ...texts, ...chunks.map(([, glsl]) => glsl)].join('\n');
    const [used, mayBeDefined] = [wordsUsedIn(all), definedIn(all, keys)];
    chunks = chunks.map(([name, glsl]) => [
      name,
      withoutUnused(withoutDeadBranches(glsl, mayBeDefined), (word) => used.has(word)),
    ]);
  }
  return Object.fromEntries(chunks);
}
