/** A web site of our own on loopback, and a browser to visit it, for tests that need a whole page to themselves. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { ROOT } from '../../scripts/run.mjs';
import { launchOptions } from '../../scripts/setup/browser.mjs';

export const PATIENCE_MS = 90_000;

export async function launchChromium({ shell, args, ...options } = {}) {
  return puppeteer.launch({ ...(await launchOptions({ shell, args })), ...options });
}

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves on loopback whatever `find` gives for a path, as `{ body, headers }`. */
async function listen(find) {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const file = await find(pathname);
    if (file) response.writeHead(200, file.headers).end(file.body);
    else response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function fileIn(folder, path, overlay = {}, headers = {}) {
  const body = overlay[path] ?? (await readFile(join(folder, path)).catch(() => null));
  const type = TYPES[extname(path)] ?? 'text/plain';
  return body === null ? null : { body, headers: { 'content-type': type, ...headers } };
}

/** Serves a folder, with `pages` (markup by path) laid over it. */
export const serveFolder = (folder, pages) => listen((path) => fileIn(folder, path, pages));

/** Serves the builds to any origin, and whatever is added. `encode` may change a response before it is sent. */
export async function startSite(encode = (response) => response) {
  const files = new Map();
  const built = (path) =>
    path.startsWith('/dist/') && fileIn(ROOT, path, {}, { 'access-control-allow-origin': '*' });
  const site = await listen(async (path) => {
    const file = files.get(path) ?? (await built(path));
    return file && encode(file);
  });

  /** Adds a file, and gives its address. */
  const add = (body, type, headers = {}, ending = '') => {
    const path = `/own/${files.size}${ending}`;
    files.set(path, { body, headers: { 'content-type': type, ...headers } });
    return site.origin + path;
  };
  return {
    ...site,
    add,
    addPage: (markup, headers) => add(pageOf(markup), TYPES['.html'], headers),
  };
}

export function pageOf(markup) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A host</title>${markup}`;
}
