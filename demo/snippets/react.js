import { jsLiteral } from './escape.js';
import { attributesOf, openingTag, puzzleDeclaration, stylesOf, wordsOf } from './parts.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function prop([attribute, value]) {
  const name = camelCase(attribute);
  if (value === true) return name;
  if (name === 'strings') return `strings={${jsLiteral(JSON.parse(value))}}`;
  // JSX has no backslash escapes between quotes, and reads entities there.
  const isPlain = typeof value === 'string' && /^[\w ,./:;+=-]*$/.test(value);
  return isPlain ? `${name}="${value}"` : `${name}={${jsLiteral(value)}}`;
}

/** @param {import('./parts.js').Design} design */
export function reactSnippet(design) {
  const component = camelCase(`-${design.tag}`);
  const styles = stylesOf(design).map((pair) => pair.map(jsLiteral).join(': '));
  const props = [
    ...attributesOf(design).map(prop),
    ...(wordsOf(design) === null ? [] : ['puzzle={puzzle}']),
    ...(styles.length > 0 ? [`style={{ ${styles.join(', ')} }}`] : []),
    'onGameWin={(event) => console.log(event.detail)}',
  ];
  return [
    `import { ${component} } from "parlour-games/react";`,
    '',
    ...puzzleDeclaration(design),
    'export default function Game() {',
    '  return (',
    openingTag(component, props, { end: ' />', indent: '    ' }),
    '  );',
    '}',
  ].join('\n');
}
