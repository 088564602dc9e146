import { readFile } from 'node:fs/promises';

/** Serves `/plain/<any name>?html=...`: a page that holds that markup and nothing of the test runner's. One name is one page. */
export function plainPages(context, next) {
  if (!context.path.startsWith('/plain/')) return next();
  // The runner adds its scripts to any response that it sees, so this one goes round it.
  context.respond = false;
  context.res.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
  context.res.end(
    `<!doctype html><html lang="en"><title>A plain page</title><link rel="canonical" href="${context.path}"><body style="margin: 0">${context.query.html}`,
  );
}

/** Serves `/shared/<path>` from the reference data kept beside the project. Where that is absent it answers 204. */
export async function sharedData(context, next) {
  const [, path] = /^\/shared\/((?:[\w-]+\/)*[\w-]+\.\w+)$/.exec(context.path) ?? [];
  if (!path) return next();
  context.body = await readFile(new URL(`../../../../shared/data/${path}`, import.meta.url)).catch(
    () => null,
  );
}

/** Nearly every test loads a large classic script. Served as it is and to be kept, it comes from the tab's memory. */
export async function keptScripts(context, next) {
  if (!/^\/(dist|node_modules\/axe-core)\/[\w-]+\.min\.js$/.test(context.path)) return next();
  const script = await readFile(new URL(`../../..${context.path}`, import.meta.url));
  context.respond = false;
  context.res.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'max-age=3600' });
  context.res.end(script);
}
