/** Each snippet that no browser can open is read back by the rules of its own language. */
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { htmlSnippet } from '../../../demo/maker/snippets/html.js';
import { iframeSnippet } from '../../../demo/maker/snippets/iframe.js';
import { reactSnippet } from '../../../demo/maker/snippets/react.js';
import { vueSnippet } from '../../../demo/maker/snippets/vue.js';
import { wordpressSnippet } from '../../../demo/maker/snippets/wordpress.js';

const AWKWARD = [
  '"',
  "'",
  '`',
  '${x}',
  '{{x}}',
  '\\',
  '\n',
  '&',
  '&amp;',
  '</script>',
  '<!--',
  '[/creepy-crossword]',
  '\u2028',
  'é',
  '👻',
  ' ',
  'a',
];
const text = fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1 });
const forAnyText = (check) => fc.assert(fc.property(text, text, check), { seed: 7, numRuns: 60 });

const design = (puzzle, attributes = {}, ending = null) => ({
  tag: 'creepy-crossword',
  name: 'Creepy Crossword',
  attributes: { 'grid-size': 12, 'no-hints': true, ...attributes },
  styles: { accent: '#ffb703' },
  height: 520,
  puzzle,
  ending,
});

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };
const decoded = (html) =>
  html.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => ENTITIES[name] ?? String.fromCodePoint(code));

function render(jsx) {
  const { code } = transformSync(jsx, { loader: 'jsx', format: 'cjs', jsxFactory: 'h' });
  const module = {};
  const require = (name) => (name === 'parlour-games/react' ? { CreepyCrossword: 'the component' } : null);
  new Function('module', 'require', 'h', code)(module, require, (type, props, ...children) => ({
    type,
    ...props,
    ...(children.length > 0 && { children }),
  }));
  return module.exports.default();
}

test('the React snippet compiles, and passes any text on unchanged', () => {
  forAnyText((puzzle, seed) => {
    const { onGameWin, ...props } = render(
      reactSnippet(design(puzzle, { seed, strings: JSON.stringify({ reset: seed }) })),
    );
    assert.equal(typeof onGameWin, 'function');
    assert.deepEqual(props, {
      type: 'the component',
      gridSize: 12,
      noHints: true,
      seed,
      strings: { reset: seed },
      puzzle,
      style: { '--game-accent': '#ffb703', height: '520px' },
    });
  });
});

test("no text ends the Vue snippet's script or its attribute early", () => {
  forAnyText((puzzle, seed) => {
    const [, script, template] = /^<script setup>\nimport .*?\n(.*?)<\/script>(.*)$/s.exec(
      vueSnippet(design(puzzle, { seed })),
    );
    assert.equal(new Function(`${script}; return puzzle`)(), puzzle);
    assert.equal(decoded(/ seed=(["'])(.*?)\1/s.exec(template)[2]), seed);
    assert.match(
      template,
      /^\s*<template>\s*<creepy-crossword\s[^<>]*:puzzle="puzzle"[^<>]*\/>\s*<\/template>$/,
    );
  });
});

test('no text ends the shortcode early, or leaves WordPress markup or a backslash to strip', () => {
  const SHORTCODE =
    /^\[creepy-crossword grid-size="12" no-hints seed="([^"[\]<>\\\n]*)" accent="#ffb703" height="520"\]\n([^[\]<>]*)\n\[\/creepy-crossword\]$/;
  forAnyText((puzzle, seed) => {
    assert.deepEqual(
      SHORTCODE.exec(wordpressSnippet(design(puzzle, { seed })))
        .slice(1)
        .map(decoded),
      [seed, puzzle],
    );
  });
});

test('a file that is not text travels whole in src', () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  for (const write of [reactSnippet, vueSnippet, wordpressSnippet]) {
    const [, base64] = /src="data:application\/octet-stream;base64,([^"]*)"/.exec(write(design(bytes)));
    assert.deepEqual(new Uint8Array(Buffer.from(base64, 'base64')), bytes);
  }
});

test("the HTML snippet loads its own game's script", () => {
  assert.match(
    htmlSnippet(design('bat: Flier'), '/games/'),
    /^<script src="\/games\/dist\/creepy-crossword\.min\.js"/,
  );
});

test('the HTML and iframe snippets are all ASCII, so no charset can change them', () => {
  forAnyText((puzzle, other) => {
    const awkward = { ...design(puzzle, { seed: other }, { heading: other, code: other }), name: other };
    for (const write of [htmlSnippet, iframeSnippet])
      assert.match(write(awkward, 'https://bücher.test/'), /^[\n -~]*$/);
    assert.equal(decoded(/<template>\n([^<]*)\n<\/template>/.exec(htmlSnippet(awkward, '/'))[1]), puzzle);
  });
});

test('an ending stays text in React, Vue and WordPress', () => {
  forAnyText((heading, code) => {
    const ended = design(null, {}, { heading, code });
    const [{ slot, hidden, children }] = render(reactSnippet(ended)).children;
    assert.deepEqual(
      [slot, hidden, children[0].children, children[1].children[0].children],
      ['ending', true, [heading], [code]],
    );
    const inVue = /<div slot="ending" hidden v-pre>\s*<h3>([^<]*)<\/h3>\s*<p><code>([^<]*)<\/code>/.exec(
      vueSnippet(ended),
    );
    assert.deepEqual(inVue.slice(1).map(decoded), [heading, code]);
    const inShortcode = / ending-heading="([^"[\]<]*)" ending-code="([^"[\]<]*)" \/\]$/.exec(
      wordpressSnippet(ended),
    );
    assert.deepEqual(inShortcode.slice(1).map(decoded), [heading, code]);
  });
});

test('the React snippet is a client component, as Next.js needs', () => {
  assert.match(reactSnippet(design(null)), /^"use client";\n/);
});
