import { minify } from '@swc/core';

/** A rollup plugin that minifies each output file, to ASCII: that alone survives a page, or a server, that declares another encoding. */
export function minified() {
  return {
    name: 'minified',
    renderChunk: (code, _, { format }) =>
      minify(code, {
        module: format === 'es',
        ecma: 2022,
        // Rewriting loops saves characters, but costs bytes once gzipped.
        compress: { passes: 3, loops: false },
        mangle: true,
        format: { asciiOnly: true, comments: false },
      }),
  };
}
