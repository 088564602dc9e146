import { parseAst } from 'rollup/parseAst';
import { applyEdits, walk } from './syntax.mjs';

const LETTERS = 'etsinrolahcdupfmgvbywxkjqzETSINROLAHCDUPFMGVBYWXKJQZ';

/** terser gives each private name in a file its own spelling. Every class can use the same few, which gzip likes. */
export function shortenPrivateNames() {
  return {
    name: 'shorten-private-names',
    renderChunk(code) {
      const edits = [];
      walk(parseAst(code), (body) => {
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
