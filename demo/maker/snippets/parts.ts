/** What the snippets share. Each is a pure function of a design. */
import { toBase64 } from '@exodus/bytes/base64.js';
import type { Design, Ending } from '../design.js';
import { CSS_PREFIX, type Value } from '../settings/fields.js';
import { htmlAttribute, htmlText, jsLiteral } from './escape.js';

const LINE_LENGTH = 88;

export const wordsOf = ({ puzzle }: Design): string | null => (typeof puzzle === 'string' ? puzzle : null);

/** The attributes as pairs. A file travels inside `src`, so there is nothing to upload. */
export function attributesOf({ attributes, puzzle }: Design): [string, Value][] {
  const file = puzzle instanceof Uint8Array && {
    src: `data:application/octet-stream;base64,${toBase64(puzzle)}`,
  };
  return Object.entries({ ...attributes, ...file });
}

export function stylesOf({ styles, height }: Design): [string, string][] {
  const pairs = Object.entries(styles).map(([name, value]): [string, string] => [CSS_PREFIX + name, value]);
  return height ? [...pairs, ['height', `${height}px`]] : pairs;
}

/** The ending, as the iframe page and WordPress take it. */
export function endingPairs({ ending }: Design): [string, string][] {
  return Object.entries(ending ?? {}).map(([part, text]) => [`ending-${part}`, text]);
}

/** The attributes and the style, as HTML and Vue write them. */
export function markupAttributes(design: Design): string[] {
  const style = stylesOf(design)
    .map((pair) => pair.join(': '))
    .join('; ');
  return [...attributesOf(design), ...(style ? [['style', style] as const] : [])].map(([name, value]) =>
    value === true ? name : `${name}=${htmlAttribute(String(value))}`,
  );
}

/** An opening tag: on one line if it is short, and otherwise with an attribute to a line. */
export function openingTag(
  name: string,
  attributes: readonly string[],
  { end = '>', indent = '' } = {},
): string {
  const line = `${indent}<${[name, ...attributes].join(' ')}${end}`;
  if (line.length <= LINE_LENGTH) return line;
  return [`<${name}`, ...attributes.map((each) => `  ${each}`), end.trim()]
    .map((each) => indent + each)
    .join('\n');
}

export const shortAddress = (link: string): string => link.replace(/^https?:\/\/|\/?[?&]utm_.*|\/$/g, '');

/** The lines of an ending's element, in HTML or in what escapes otherwise. `more` is further attributes of its own. */
export function endingLines(
  { heading, text, code, link }: Ending,
  { inText = htmlText, inAttribute = htmlAttribute, more = '' } = {},
): string[] {
  const lines = [
    heading && `<h3>${inText(heading)}</h3>`,
    text &&
      `<p>${text
        .split('\n')
        .map((line) => inText(line))
        .join('<br />')}</p>`,
    code && `<p><code>${inText(code)}</code></p>`,
    link &&
      `<p><a href=${inAttribute(link)} target="_blank" rel="noopener">${inText(shortAddress(link))}</a></p>`,
  ];
  return [
    `<div slot="ending" hidden${more}>`,
    ...lines.flatMap((line) => (line ? `  ${line}` : [])),
    '</div>',
  ];
}

/** The statement that declares a crossword's text in JavaScript, and a blank line; or nothing. */
export function puzzleDeclaration(design: Design): string[] {
  const lines = wordsOf(design)?.split('\n');
  return lines
    ? ['const puzzle = [', ...lines.map((line) => `  ${jsLiteral(line)},`), '].join("\\n");', '']
    : [];
}

/** An element of JSX or of Vue, which closes itself when it holds nothing. */
export function componentTag(
  name: string,
  attributes: readonly string[],
  children: readonly string[],
  indent: string,
): string {
  if (children.length === 0) return openingTag(name, attributes, { end: ' />', indent });
  return [
    openingTag(name, attributes, { indent }),
    ...children.map((line) => `${indent}  ${line}`),
    `${indent}</${name}>`,
  ].join('\n');
}
