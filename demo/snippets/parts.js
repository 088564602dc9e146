/**
 * What the snippets share. Each is a pure function of a design.
 *
 * @typedef {object} Design
 * @property {string} tag
 * @property {string} name The game's name.
 * @property {Record<string, string | number | true>} attributes
 * @property {{accent?: string, background?: string}} colours
 * @property {number | null} height In pixels.
 * @property {string | Uint8Array | null} puzzle The owner's crossword: its text, or a file that is not text.
 * @property {string} home The address of the folder that holds dist/ and demo/, ending in a slash.
 */
import { base64, htmlAttribute, jsLiteral } from './escape.js';

const LINE_LENGTH = 88;

export const wordsOf = ({ puzzle }) => (typeof puzzle === 'string' ? puzzle : null);

/** The attributes as pairs. A file that is not text travels inside `src`, so there is nothing to upload. */
export function attributesOf({ attributes, puzzle }) {
  const isFile = puzzle !== null && typeof puzzle !== 'string';
  const file = isFile ? { src: `data:application/octet-stream;base64,${base64(puzzle)}` } : {};
  return Object.entries({ ...attributes, ...file });
}

export function stylesOf({ colours, height }) {
  const styles = Object.entries(colours).map(([name, colour]) => [`--game-${name}`, colour]);
  return height ? [...styles, ['height', `${height}px`]] : styles;
}

/** The attributes and the style, as HTML and Vue write them. */
export function markupAttributes(design) {
  const style = stylesOf(design)
    .map((pair) => pair.join(': '))
    .join('; ');
  return [...attributesOf(design), ...(style ? [['style', style]] : [])].map(([name, value]) =>
    value === true ? name : `${name}=${htmlAttribute(String(value))}`,
  );
}

/** An opening tag: on one line if it is short, and otherwise with an attribute to a line. */
export function openingTag(name, attributes, { end = '>', indent = '' } = {}) {
  const line = `${indent}<${[name, ...attributes].join(' ')}${end}`;
  if (line.length <= LINE_LENGTH) return line;
  return [`<${name}`, ...attributes.map((each) => `  ${each}`), end.trim()]
    .map((each) => indent + each)
    .join('\n');
}

/** The statement that declares a crossword's text in JavaScript, and a blank line; or nothing. */
export function puzzleDeclaration(design) {
  const lines = wordsOf(design)?.split('\n');
  return lines
    ? ['const puzzle = [', ...lines.map((line) => `  ${jsLiteral(line)},`), '].join("\\n");', '']
    : [];
}
