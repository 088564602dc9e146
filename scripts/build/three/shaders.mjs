/** Cuts three's GLSL down to the branches and functions that the kept programs can reach. */
import { ShaderChunk } from 'three';
import { ZERO_IN_SHADERS } from './unused.mjs';

const INCLUDE = /^#include <(\w+)>$/gm;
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

function withoutDeadBranches(glsl, mayBeDefined) {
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

function withoutUncalledFunctions(glsl, isCalled) {
  let result = glsl;
  for (const { 0: head, 1: name, index } of [
    ...glsl.matchAll(/^(?:highp )?\w+ (\w+)\([^(){};]*\) \{/gm),
  ].reverse()) {
    if (name === 'main' || isCalled(name)) continue;
    let end = index + head.length;
    for (let depth = 1; depth > 0; end++) depth += { '{': 1, '}': -1 }[result[end]] ?? 0;
    if (!result.slice(index, end).includes('#')) result = result.slice(0, index) + result.slice(end);
  }
  return result;
}

/** Directives keep their lines and their spaces, as both matter there. */
function compact(glsl) {
  const lines = glsl.split('\n').filter(Boolean);
  const tight = lines.map((line) =>
    line.startsWith('#')
      ? `\n${line}\n`
      : line.replace(/ ?([(){}[\],;=*/<>?:]) ?/g, '$1') + (/[;{}]$/.test(line) ? '' : ' '),
  );
  return tight.join('').replace(/\n+/g, '\n').trim();
}

/** The chunks that `script`, which is what is left of three, and the names and texts of our scenes can use. */
export function prunedChunks(script, { names, texts }) {
  const ours = texts.join('\n');
  const roots = [...script.matchAll(/ShaderChunk\.(\w+)/g), ...ours.matchAll(/#include <(\w+)>/g)].map(
    ([, name]) => name,
  );
  let chunks = { ...ShaderChunk };
  for (let before; before !== JSON.stringify(chunks);) {
    before = JSON.stringify(chunks);
    const reached = new Set(roots);
    for (const name of reached)
      for (const [, included] of chunks[name].matchAll(/#include <(\w+)>/g)) reached.add(included);
    const all = [script, ours, ...[...reached].map((name) => chunks[name])].join('\n');
    const mayBeDefined = (macro) =>
      macro.startsWith('GL_') ||
      names.includes(macro) ||
      texts.includes(macro) ||
      new RegExp(`(#define |["'])${macro}\\b|\\b${macro}:`).test(all);
    const isCalled = (name) => all.match(new RegExp(`\\b${name}\\b`, 'g')).length > 1;
    const prune = (name) =>
      withoutUncalledFunctions(withoutDeadBranches(chunks[name], mayBeDefined), isCalled).replace(
        INCLUDE,
        (line, included) => (chunks[included] || roots.includes(included) ? line : ''),
      );
    chunks = Object.fromEntries([...reached].map((name) => [name, prune(name)]));
  }
  return Object.fromEntries(Object.entries(chunks).map(([name, glsl]) => [name, compact(glsl)]));
}
