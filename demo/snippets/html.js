import { htmlAttribute, htmlText } from './escape.js';
import { markupAttributes, openingTag, wordsOf } from './parts.js';

/** @param {import('./parts.js').Design} design */
export function htmlSnippet(design) {
  const words = wordsOf(design);
  // A template keeps the answers off the screen until the script runs. The lines go in as they were typed.
  const content = words === null ? '' : `\n<template>\n${htmlText(words)}\n</template>\n`;
  return [
    `<script src=${htmlAttribute(`${design.home}dist/parlour-games.min.js`)} defer></script>`,
    `${openingTag(design.tag, markupAttributes(design))}${content}</${design.tag}>`,
  ].join('\n');
}
