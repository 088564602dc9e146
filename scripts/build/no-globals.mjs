/** lit counts its copies, and keeps a table for decorators, in globals. The bundled copy needs neither. */
const GLOBALS = [
  [/\(\w+\.litHtmlVersions\?\?=\[\]\)/, '[]'],
  [/\(\w+\.litElementVersions\?\?=\[\]\)/, '[]'],
  [/\(\w+\.reactiveElementVersions\?\?=\[\]\)/, '[]'],
  [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/, ''],
  [/this\[Symbol\.metadata\]/, 'null'],
];

/** A rollup plugin that keeps the bundled lit from adding globals. It fails the build if lit changes beneath it. */
export function noGlobals() {
  const missing = new Set(GLOBALS);
  return {
    name: 'no-globals',
    transform(source, id) {
      if (!id.includes('node_modules')) return null;
      let code = source;
      for (const global of GLOBALS.filter(([pattern]) => pattern.test(source))) {
        code = code.replace(...global);
        missing.delete(global);
      }
      return { code, map: null };
    },
    buildEnd(error) {
      if (!error && missing.size > 0) this.error(`lit no longer has ${[...missing][0][0]}.`);
    },
  };
}
