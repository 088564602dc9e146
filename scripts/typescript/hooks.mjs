import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

/** TypeScript's imports name the `.js` file that a module would compile to. */
async function resolveSource(specifier, context, next) {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || !specifier.endsWith('.js')) throw error;
    return next(specifier.replace(/\.js$/, '.ts'), context).catch(() => Promise.reject(error));
  }
}

const resolved = new Map();

/** Node asks again at each `import()`, which a property test of the readers makes thousands of times. */
export async function resolve(specifier, context, next) {
  const key = `${context.parentURL} ${specifier}`;
  if (!resolved.has(key)) resolved.set(key, await resolveSource(specifier, context, next));
  return { ...resolved.get(key), shortCircuit: true };
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const options = { loader: 'ts', target: 'es2022', sourcefile: url, sourcemap: 'inline' };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
