import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { readContents } from '../../scripts/site/contents.mjs';
import { blocksOf, PAGES, read } from '../support/manual.mjs';

test('every link in the manual leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    read(page)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)#"]*)#?([^)"]*)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : `${page}: ${link}`;
      },
    ),
  );
  assert.deepEqual(broken, []);
});

test("the README's contents hold each page once: jobs, then reference, then the contributors'", () => {
  const groups = readContents();
  assert.deepEqual(
    groups.map(({ title }) => title),
    ['Jobs', 'Reference', 'For contributors'],
  );
  const listed = groups.flatMap(({ pages }) => pages.map(({ source }) => source));
  assert.deepEqual(listed.sort(), [...PAGES, 'CHANGELOG.md'].sort());
});

test('an example loads the script of each game that it shows, and no other', () => {
  const found = (pattern, markup) =>
    [...new Set([...markup.matchAll(pattern)].map(([, name]) => name))].sort();
  for (const markup of PAGES.flatMap((page) => blocksOf(page, 'html')))
    assert.deepEqual(
      found(/<script[^>]* src="(?:[^"]*\/)?([\w-]+)(?:\.min)?\.js"/g, markup),
      found(/<([a-z]+-[a-z]+)/g, markup),
      markup,
    );
});

test("the README's first example, and every whole page, has a viewport line", () => {
  const wholePages = PAGES.flatMap((page) => blocksOf(page, 'html')).filter((markup) =>
    markup.startsWith('<!doctype'),
  );
  for (const markup of [blocksOf('README.md', 'html')[0], ...wholePages])
    assert.match(markup, /<meta name="viewport"/);
});
