/** Fails the build if a scene asks for what unused.mjs says that none does. */
import { REVISION as INSTALLED } from 'three';
import { classOfThis, definitionOf, lineOf, titleOf } from './calls.mjs';
import { wordsOf } from './names.mjs';
import { parentOf, variableOf } from './survey.mjs';
import { METHODS, MOST_ARGUMENTS, REFUSED, REVISION, UNHEEDED, UNHEEDED_OF, UNIFORMS } from './unused.mjs';

export function fail(why) {
  throw new Error(`three cannot be pruned: ${why} See scripts/build/three/unused.mjs.`);
}

export const isDropped = (owner, method) =>
  METHODS.some(([owners, methods]) => owners.test(owner) && wordsOf(methods).includes(method));

export function checkScenes({ imports, members, typed, mostArguments }) {
  if (INSTALLED !== REVISION) fail(`it is r${INSTALLED}, and what goes unused was listed for r${REVISION}.`);
  const refused = [
    ...[...imports.three].filter((name) => REFUSED.some((pattern) => pattern.test(name))),
    ...wordsOf(UNHEEDED).filter((name) => members.has(name)),
    ...[...typed].filter((member) => UNHEEDED_OF.test(member) || isDropped(...member.split('.'))),
    ...Object.entries(MOST_ARGUMENTS).flatMap(([name, most]) =>
      mostArguments.get(name) > most ? `more arguments of ${name}` : [],
    ),
  ];
  if (refused.length > 0) fail(`a scene uses ${refused.join(', ')}.`);
}

/** The class of `this`, or of a variable that is made by `new`. */
function classOf(object) {
  if (object.type === 'ThisExpression') return classOfThis(object);
  const { init } = variableOf(object) ? parentOf(variableOf(object).id) : {};
  return init?.type === 'NewExpression' ? definitionOf(init.callee) : undefined;
}

/** A method that a scene has begun to use may itself call one that is dropped. */
export function checkCalls({ readsOf }) {
  for (const method of METHODS.flatMap(([, methods]) => wordsOf(methods))) {
    for (const read of readsOf(method).filter((each) => parentOf(each).callee === each)) {
      const owner = lineOf(classOf(read.object))
        .map(titleOf)
        .find((name) => isDropped(name, method));
      if (owner) fail(`what a scene uses calls ${owner}.${method}.`);
    }
  }
}

/** Each uniform in this GLSL must be of a kind that can still be set, or a struct of three's own. */
export function checkUniforms(glsl) {
  for (const [declaration, type, names] of glsl.matchAll(/\buniform\s+(?:\w+p\s+)?(\w+)\s+([^;]+);/g)) {
    const kinds = names.split(',').map((name) => (name.includes('[') ? `${type}[]` : type));
    if (!/^\w+Light$/.test(type) && !kinds.every((kind) => kind in UNIFORMS))
      fail(`a shader has "${declaration}".`);
  }
}
