import { resolve } from 'node:path';

const ENTRY = '\0global';

/**
 * A rollup plugin that makes a classic script add its exports to `ParlourGames`. The first script to bring a class
 * defines its element, so that class stays. Rollup's own `extend` would replace it, and throws under `type="module"`.
 */
export function exportsToGlobal() {
  let input;
  return {
    name: 'exports-to-global',
    resolveId(source, importer, { isEntry }) {
      if (!isEntry) return null;
      input = resolve(source);
      return ENTRY;
    },
    load: (id) =>
      id === ENTRY
        ? `import * as own from ${JSON.stringify(input)};
          for (const name in own) (globalThis.ParlourGames ??= {})[name] ??= own[name];`
        : null,
  };
}
