import { readFileSync } from 'node:fs';

/**
 * A rollup plugin that gives each game its own copy of a language's common text. As a chunk that the games share,
 * that text would be a second request, made only once the game's own had come.
 */
export function wholeLanguages() {
  return {
    name: 'whole-languages',
    async resolveId(source, importer) {
      const [, tag] = /\/languages\/([a-z]+)\.js$/.exec(source) ?? [];
      if (!importer?.replaceAll('\\', '/').endsWith(`/locales/${tag}.ts`)) return null;
      const { id } = await this.resolve(source, importer);
      return { id: importer.replace(/ts$/, 'common.ts'), meta: { copyOf: id } };
    },
    load(id) {
      const { copyOf } = this.getModuleInfo(id).meta;
      return copyOf ? readFileSync(copyOf, 'utf8') : null;
    },
  };
}
