import { transformSync } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { applyEdits, walk } from './syntax.mjs';

const HOLE = /__hole\d+__/;

/** Only spaces and comments go: a minifier that merged rules could drop a fallback for an older browser. */
function minifyCss(pieces) {
  const css = pieces.map((piece, index) => (index ? `__hole${index}__` : '') + piece).join('');
  const { code, warnings } = transformSync(css, {
    loader: 'css',
    minifyWhitespace: true,
    logLevel: 'silent',
  });
  // A value put into the sheet may make it no CSS until then.
  return warnings.length > 0 ? pieces : code.trim().split(HOLE);
}

/** A line break and its indent mean what one space does, and nothing at all before a tag's end. */
const minifyHtml = (pieces) =>
  pieces.map((piece) => piece.replace(/\s*\n\s*(\/?>)?/g, (_, end) => end?.replace('/', ' /') ?? ' '));

/** A rollup plugin that takes the layout of the source out of lit's `css`, `html` and `svg` templates. */
export function minifyLiterals() {
  const minifiers = { css: minifyCss, html: minifyHtml, svg: minifyHtml };
  return {
    name: 'minify-literals',
    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      const edits = [];
      walk(parseAst(code), ({ tag, quasi }) => {
        if (!Object.hasOwn(minifiers, tag?.name)) return;
        const pieces = minifiers[tag.name](quasi.quasis.map(({ value }) => value.cooked));
        quasi.quasis.forEach(({ start, end }, index) =>
          edits.push([{ start, end }, pieces[index].replace(/[\\`]|\$\{/g, '\\$&')]),
        );
      });
      return { code: applyEdits(code, edits), map: null };
    },
  };
}
