import { marked } from 'marked';
import { readSource } from './files.mjs';

const OVERVIEW = {
  source: 'README.md',
  name: 'Overview',
  summary: 'What the games are, how big, and their limits',
};

function pageIn([page, summary]) {
  const [link] = page.tokens;
  return {
    source: link.href,
    name: marked.parseInline(link.text),
    summary: marked.parseInline(summary.text),
  };
}

/**
 * The manual's groups in order, as `{title, pages}`: each is a heading of the README with a table of pages straight under it.
 * The README itself leads the first. A page is `{source, name, summary}`, and all but `source` is markup.
 */
export function readContents() {
  const blocks = marked.lexer(readSource('README.md')).filter(({ type }) => type !== 'space');
  const groups = blocks.flatMap(({ type, depth, text }, at) =>
    type === 'heading' && depth === 3 && blocks[at + 1]?.type === 'table'
      ? { title: marked.parseInline(text), pages: blocks[at + 1].rows.map(pageIn) }
      : [],
  );
  groups[0].pages.unshift(OVERVIEW);
  return groups;
}
