import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix, sep } from 'node:path';
import { test } from 'node:test';
import { decodeHTML } from 'entities';
import { unzipSync } from 'fflate';
import { ROOT } from '../../../scripts/run.mjs';
import { readContents } from '../../../scripts/site/contents.mjs';
import { SITE } from '../../../scripts/site/files.mjs';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'));
const files = filesIn(SITE);
const read = (file) => readFileSync(join(SITE, file), 'utf8');
const pages = files.filter((file) => file.endsWith('.html'));

/** Each attribute of these names, as `[tag, value]`. An example's tags are escaped, and so are not found. */
function attributesIn(page, names) {
  return [...read(page).matchAll(/<([a-z][\w-]*)(\s[^>]*)>/g)].flatMap(([, tag, attributes]) =>
    [...attributes.matchAll(new RegExp(`\\s(?:${names})="([^"]*)"`, 'g'))].map(([, value]) => [
      tag,
      decodeHTML(value),
    ]),
  );
}
const ids = new Map(pages.map((page) => [page, attributesIn(page, 'id').map(([, id]) => id)]));

function addressesIn(file) {
  if (file.endsWith('.html')) return attributesIn(file, 'href|src');
  return file.endsWith('.css')
    ? [...read(file).matchAll(/url\(['"]?([^'")]*)/g)].map(([, url]) => ['css', url])
    : [];
}

function resolves(file, [tag, address]) {
  if (address.startsWith('data:')) return tag !== 'a';
  if (address.startsWith('https://')) return tag === 'a' && file.startsWith('manual/');
  const [, path, anchor] = /^([^?#]*)[^#]*#?(.*)/.exec(address);
  const target = path ? posix.join(posix.dirname(file), path) : file;
  // A folder is no target, since a disk has no index pages.
  return (
    !path.startsWith('/') &&
    files.includes(target) &&
    (!anchor || ids.get(target).includes(decodeURIComponent(anchor)))
  );
}

test('every link, anchor and asset of the site is a relative address of something in it', () => {
  const found = files.flatMap((file) => addressesIn(file).map((address) => [file, address]));
  assert.ok(found.length > pages.length);
  assert.deepEqual(
    found
      .filter(([file, address]) => !resolves(file, address))
      .map(([file, [, address]]) => `${file}: ${address}`),
    [],
  );
});

test('no page gives two things one id', () => {
  for (const [page, all] of ids) assert.deepEqual(all, [...new Set(all)], page);
});

test("the manual's front page lists every page of docs, the overview and the changelog", () => {
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const listed = addressesIn('manual/index.html').map(([, address]) => address);
  const wanted = [...docs.map((name) => basename(name, '.md')), 'overview', 'changelog'];
  assert.deepEqual(
    wanted.filter((name) => !listed.includes(`${name}.html`)),
    [],
  );
});

test("the manual's front page and each page's contents show the README's groups", () => {
  const titles = readContents().map(({ title }) => title);
  const found = (file, pattern) => [...read(file).matchAll(pattern)].map(([, title]) => title);
  assert.deepEqual(found('manual/index.html', /<h2>(.*?)<\/h2>/g), titles);
  // Once folded for a phone, and once beside the text.
  assert.deepEqual(found('manual/dailies.html', /<p class="group">(.*?)<\/p>/g), [...titles, ...titles]);
});

test("the modules' download holds the whole of dist/cdn", () => {
  const zipped = unzipSync(readFileSync(join(SITE, 'dist/parlour-games-modules.zip')));
  const built = filesIn(join(ROOT, 'dist/cdn')).map((name) => `cdn/${name}`);
  assert.deepEqual(Object.keys(zipped).sort(), built.sort());
  for (const name of built) assert.ok(readFileSync(join(ROOT, 'dist', name)).equals(zipped[name]), name);
});
