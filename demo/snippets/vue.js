import { markupAttributes, openingTag, puzzleDeclaration, wordsOf } from './parts.js';

/** @param {import('./parts.js').Design} design */
export function vueSnippet(design) {
  const attributes = [
    ...markupAttributes(design),
    ...(wordsOf(design) === null ? [] : [':puzzle="puzzle"']),
    '@game-win="onWin"',
  ];
  return [
    '<script setup>',
    `import "parlour-games/${design.tag}";`,
    '',
    ...puzzleDeclaration(design),
    'const onWin = (event) => console.log(event.detail);',
    '</script>',
    '',
    '<template>',
    openingTag(design.tag, attributes, { end: ' />', indent: '  ' }),
    '</template>',
  ].join('\n');
}
