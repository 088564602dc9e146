import type { Design } from '../design.js';
import { htmlAttribute, htmlText } from './escape.js';
import { endingLines, markupAttributes, openingTag, wordsOf } from './parts.js';

export function elementMarkup(design: Design): string {
  const words = wordsOf(design);
  const content = [
    // A template keeps the answers off the screen until the script runs.
    ...(words === null ? [] : ['<template>', htmlText(words), '</template>']),
    ...(design.ending ? endingLines(design.ending) : []),
  ];
  const inside = content.length > 0 ? `\n${content.join('\n')}\n` : '';
  return `${openingTag(design.tag, markupAttributes(design))}${inside}</${design.tag}>`;
}

/** `home` is the address of the site's folder, ending in a slash. */
export function htmlSnippet(design: Design, home: string): string {
  return `<script src=${htmlAttribute(`${home}dist/${design.tag}.min.js`)} defer></script>\n${elementMarkup(design)}`;
}
