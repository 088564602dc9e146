/** A web site of our own on loopback, and a browser to visit it, for tests that need a whole page to themselves. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { ROOT } from '../../scripts/run.mjs';
import { CHROMIUM_FLAGS, ensureBrowser } from '../../scripts/setup/browser.mjs';

export const PATIENCE_MS = 90_000;

export async function launchChromium(options) {
  return puppeteer.launch({ executablePath: await ensureBrowser(), args: [...CHROMIUM_FLAGS], ...options });
}

/**
 * Serves the builds to any origin, and whatever is put in `files` by path as `{ body, headers }`. `encode` may change
 * a response before it is sent.
 */
export async function startSite(encode = (response) => response) {
  const files = new Map();
  const built = async (path) => {
    const body =
      /^\/dist(\/[\w-][\w.-]*)+$/.test(path) && (await readFile(join(ROOT, path)).catch(() => null));
    return (
      body && { body, headers: { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' } }
    );
  };
  const server = createServer(async ({ url }, response) => {
    const file = files.get(url) ?? (await built(url));
    if (!file) return response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
    const { body, headers } = encode(file);
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Adds a file, and gives its address. */
  const add = (body, type, headers = {}) => {
    const path = `/own/${files.size}`;
    files.set(path, { body, headers: { 'content-type': type, ...headers } });
    return origin + path;
  };
  return {
    origin,
    add,
    addPage: (markup, headers) => add(pageOf(markup), 'text/html; charset=utf-8', headers),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function pageOf(markup) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A host</title>${markup}`;
}
