import { readFileSync } from 'node:fs';
import { rewrite } from './syntax.mjs';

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

const TRANSLATION = /(languages|locales)[\\/](?!en)[a-z]{2}\.ts$/;
const KEYS = '\0keys:';
/** A shorter list of keys costs less than the code that would share it. */
const FEWEST_KEYS = 12;

/** A rollup plugin for a script that holds every language. It writes each table's keys once, and not once a language. */
export function sharedKeys() {
  return {
    name: 'shared-keys',
    resolveId: { order: 'pre', handler: (source) => (source.startsWith(KEYS) ? source : null) },
    load: (id) =>
      id.startsWith(KEYS)
        ? `export default (texts) => Object.fromEntries('${id.slice(KEYS.length)}'.split(' ').map((key, at) => [key, texts[at]]));`
        : null,
    transform(code, id) {
      if (!TRANSLATION.test(id)) return null;
      const imports = [];
      const packed = rewrite(code, ({ type, properties }, _, textOf) => {
        if (type !== 'ObjectExpression' || properties.length < FEWEST_KEYS) return null;
        const keys = properties.map(({ key }) => key.name ?? key.value);
        const name = `withKeys${imports.length}`;
        imports.push(`import ${name} from ${JSON.stringify(KEYS + keys.join(' '))};`);
        return `${name}([${properties.map(({ value }) => textOf(value))}])`;
      });
      return { code: imports.join('') + packed, map: null };
    },
  };
}
