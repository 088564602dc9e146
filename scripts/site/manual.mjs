import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { escapeUTF8 as escape } from 'entities';
import { ROOT } from '../run.mjs';
import { readContents } from './contents.mjs';
import { copySource, readSource, writeFile } from './files.mjs';
import { render, textOf } from './markdown.mjs';
import { sitePage } from './page.mjs';

const OUTSIDE_DOCS = new Map([
  ['README.md', 'overview.html'],
  ['CHANGELOG.md', 'changelog.html'],
  ['LICENSE', 'licence.txt'],
]);

/** The name in the manual's folder of a file of the project, if it goes there. */
function fileFor(source) {
  return OUTSIDE_DOCS.get(source) ?? /^docs\/(.+)/.exec(source)?.[1].replace(/\.md$/, '.html');
}

function locate(address, from) {
  if (/^(#|[a-z]+:)/.test(address)) return address;
  const [path, anchor] = address.split('#');
  const file = fileFor(posix.join(posix.dirname(from), path));
  return file ? file + (anchor ? `#${anchor}` : '') : null;
}

const manualPage = (page) =>
  sitePage({
    ...page,
    root: '../',
    section: 'Manual',
    head: '<link rel="stylesheet" href="../styles/manual.css">',
  });

const listOf = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('\n')}</ul>`;

function indexPage(contents) {
  const card = ({ source, name, summary }) => `<a href="${fileFor(source)}">${name}</a><p>${summary}</p>`;
  const groups = contents.map(({ title, pages }) => `<h2>${title}</h2>${listOf(pages.map(card))}`);
  return manualPage({
    title: 'Manual · Parlour Games',
    description: 'How to put the games on a page, make puzzles for them and hear what happens.',
    body: `<main>
<div class="baize"><div class="banner measure">
<h1>The <em>manual</em></h1>
<p>Start from the job that you have. To begin without reading, <a href="../maker.html">open the maker</a>.</p>
</div></div>
<nav class="topics measure" aria-label="Contents">${groups.join('\n')}</nav>
</main>`,
  });
}

/** Every page in its group, and under the open one its sections. */
function contentsList(contents, open, headings) {
  const sections = headings
    .filter(({ depth }) => depth === 2)
    .map(({ text, anchor }) => `<a href="#${anchor}">${escape(text)}</a>`);
  const item = ({ source, name }) =>
    source === open
      ? `<a href="${fileFor(source)}" aria-current="page">${name}</a>${sections.length ? listOf(sections) : ''}`
      : `<a href="${fileFor(source)}">${name}</a>`;
  return contents
    .map(({ title, pages }) => `<p class="group">${title}</p>${listOf(pages.map(item))}`)
    .join('\n');
}

function topicPage(source, contents) {
  const { markup, headings } = render(readSource(source), (address) => locate(address, source));
  const list = contentsList(contents, source, headings);
  const pages = contents.flatMap((group) => group.pages);
  const at = pages.findIndex((each) => each.source === source);
  const turnTo = (page, rel, word) =>
    page ? `<a rel="${rel}" href="${fileFor(page.source)}"><small>${word}</small> ${page.name}</a>` : '';
  // With no script, one list cannot be folded on a phone and open on a desktop. The styles show one of the two.
  return manualPage({
    title: `${headings[0].text} · Parlour Games manual`,
    description: textOf(pages[at]?.summary ?? headings[0].text),
    body: `<div class="manual measure">
<nav class="contents folded" aria-label="Contents"><details><summary>Contents</summary>${list}</details></nav>
<main>
<article class="prose">${markup}</article>
<nav class="turns" aria-label="Neighbouring pages">${turnTo(pages[at - 1], 'prev', 'Previous')}${turnTo(pages[at + 1], 'next', 'Next')}</nav>
</main>
<nav class="contents beside" aria-label="Contents">${list}</nav>
</div>`,
  });
}

export function writeManual(siteFolder) {
  const folder = join(siteFolder, 'manual');
  const contents = readContents();
  writeFile(join(folder, 'index.html'), indexPage(contents));
  const docs = readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`);
  for (const source of [...docs, ...OUTSIDE_DOCS.keys()]) {
    const path = join(folder, fileFor(source));
    if (source.endsWith('.md')) writeFile(path, topicPage(source, contents));
    else copySource(source, path);
  }
}
