/** Which property names mean something outside a library, and shorter ones for the rest. */
import { transformSync } from 'esbuild';
import { isBuiltIn } from './platform.mjs';
import { survey } from './survey.mjs';

export const wordsOf = (text) => text.match(/\w+/g) ?? [];

/**
 * What may be done to a property by code that a survey does not see: the browser, a scene, or the library itself with a
 * name that it takes from one of these texts, as it takes a uniform's from a shader.
 */
export function outsideOf({ members, names, texts, mostArguments }, ownTexts) {
  const spelt = new Set([...texts, ...ownTexts].flatMap(wordsOf));
  const whole = new Set([...texts, ...ownTexts]);
  /** No browser looks into an instance of the library's classes, so its fields may share the browser's names. */
  const mayTouchField = (name) => members.has(name) || whole.has(name);
  return {
    members,
    mostArguments,
    mayTouch: (name) => members.has(name) || names.has(name) || spelt.has(name) || isBuiltIn(name),
    mayTouchField,
    /** A scene may also read one through a type of its own. */
    mayReadField: (name) => mayTouchField(name) || names.has(name),
  };
}

/** Shortens the names of the properties that the library keeps to itself. */
export function withShortNames(code, scenes) {
  const { properties, strings } = survey(code);
  const { mayTouch } = outsideOf(scenes, strings);
  const own = [...properties].filter((name) => !mayTouch(name));
  // A new name must not be one that a scene puts on the same object.
  const taken = [...scenes.names, ...[...scenes.texts, ...strings].flatMap(wordsOf)].filter(
    ({ length }) => length < 3,
  );
  return transformSync(code, {
    mangleProps: new RegExp(`^(${own.join('|').replaceAll('$', '\\$')})$`),
    mangleCache: Object.fromEntries(taken.map((name) => [name, false])),
  }).code;
}
