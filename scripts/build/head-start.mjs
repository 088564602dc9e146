import { posix } from 'node:path';

const MARK = 'head-start:';
const MARKED = /import\(['"]head-start:(\d+)['"]\)/g;

/**
 * A rollup plugin for each `import()` in a `head-start.ts`, which only sends for a module early. It asks at once for all
 * the files that the module needs, of which a browser would learn a round trip later. And it takes no part in cutting the
 * chunks, where it would break what the readers share into a dozen tiny files.
 */
export function headStart() {
  const wanted = [];
  return {
    name: 'head-start',
    async resolveDynamicImport(source, importer) {
      if (!importer.endsWith('head-start.ts')) return null;
      const { id } = await this.resolve(source, importer);
      return { id: MARK + (wanted.push(id) - 1), external: true };
    },
    renderChunk(code, chunk, _, { chunks }) {
      return code.replace(MARKED, (_, index) => {
        const holder = Object.values(chunks).find(({ moduleIds }) => moduleIds.includes(wanted[index]));
        const files = [holder.fileName, ...holder.imports].filter(
          (file) => file !== chunk.fileName && !chunk.imports.includes(file),
        );
        const imports = files.map(
          (file) => `import('./${posix.relative(posix.dirname(chunk.fileName), file)}')`,
        );
        return `Promise.all([${imports}])`;
      });
    },
  };
}
