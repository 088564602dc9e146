import { parseAst } from 'rollup/parseAst';
import { applyEdits, walk } from './syntax.mjs';

const LETTERS = 'etsinrolahcdupfmgvbywxkjqzETSINROLAHCDUPFMGVBYWXKJQZ';

/**
 * A rollup plugin that makes minified code repeat itself more, which gzip likes. The minifier gives each private name in a file
 * its own spelling, where every class can use the same few; and `let` can stand for every `const`.
 */
export function moreRepeats() {
  return {
    name: 'more-repeats',
    renderChunk(code) {
      const edits = [];
      const tree = parseAst(code);
      walk(tree, ({ type, kind, start }) => {
        if (type === 'VariableDeclaration' && kind === 'const')
          edits.push([{ start, end: start + kind.length }, 'let']);
      });
      walk(tree, (body) => {
        if (body.type !== 'ClassBody') return true;
        const names = new Map();
        walk(body, (node) => {
          if (node.type !== 'PrivateIdentifier') return;
          if (!names.has(node.name)) names.set(node.name, LETTERS[names.size] ?? `$${names.size}`);
          edits.push([node, `#${names.get(node.name)}`]);
        });
        return false;
      });
      return applyEdits(code, edits);
    },
  };
}
