import { shortcodeAttribute, shortcodeText } from './escape.js';
import { attributesOf, wordsOf } from './parts.js';

/** @param {import('./parts.js').Design} design */
export function wordpressSnippet(design) {
  const { tag, colours, height } = design;
  const words = wordsOf(design);
  const attributes = [
    ...attributesOf(design),
    ...Object.entries(colours),
    ...(height ? [['height', height]] : []),
  ].map(([name, value]) => (value === true ? name : `${name}=${shortcodeAttribute(String(value))}`));
  const opening = [tag, ...attributes].join(' ');
  // Without the slash, WordPress would take this for the start of a later pair.
  return words === null ? `[${opening} /]` : `[${opening}]\n${shortcodeText(words)}\n[/${tag}]`;
}
