import { build } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';

/** The exports of these files under `src`, compiled and imported. */
export async function source(...files) {
  const contents = files.map((file) => `export * from './src/${file}';`).join('');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}
