import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

/** TypeScript's imports name the `.js` file that a module would compile to. */
export async function resolve(specifier, context, next) {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || !specifier.endsWith('.js')) throw error;
    return next(specifier.replace(/\.js$/, '.ts'), context).catch(() => Promise.reject(error));
  }
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const options = { loader: 'ts', target: 'es2022', sourcefile: url, sourcemap: 'inline' };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
