import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { PAGES, read } from '../support/manual.mjs';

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
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src="(?=docs))(?!https?:)([^)#"]*)#?([^)"]*)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : `${page}: ${link}`;
      },
    ),
  );
  assert.deepEqual(broken, []);
  assert.deepEqual(
    PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`)),
    [],
  );
});
