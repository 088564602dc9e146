import { readFile } from 'node:fs/promises';

/** Serves `/plain/<any name>?html=...`: a page that holds that markup and nothing of the test runner's. */
export function plainPages(context, next) {
  if (!context.path.startsWith('/plain/')) return next();
  // The runner adds its scripts to any response that it sees, so this one goes round it.
  context.respond = false;
  context.res.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
  context.res.end(
    `<!doctype html><html lang="en"><title>A plain page</title><body style="margin: 0">${context.query.html}`,
  );
}

/** Serves the reference boards, which are kept beside the project. Where they are absent it answers 204. */
export async function sharedData(context, next) {
  if (context.path !== '/shared/lights-out.json') return next();
  context.body = await readFile(new URL('../../../shared/data/lights-out.json', import.meta.url)).catch(
    () => null,
  );
}
