import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { ROOT } from './run.mjs';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
};
/** Only plain names under these two folders are served, so no address can reach another file. */
const SERVED = /^\/(demo|dist)(\/[\w-][\w.-]*)*\/?$/;

async function respond(request, response) {
  const [path] = request.url.split('?');
  if (path === '/' || path === '/demo') return response.writeHead(302, { location: '/demo/' }).end();
  const file = path.endsWith('/') ? `${path}index.html` : path;
  const body = SERVED.test(path) && (await readFile(join(ROOT, file)).catch(() => null));
  if (!body) return response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  response.writeHead(200, {
    'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
    'cache-control': 'no-cache',
  });
  response.end(body);
}

/** Serves the demo and the builds on loopback. Port 0 takes any free port. */
export function serve(port) {
  return new Promise((resolve, reject) => {
    const server = createServer(respond);
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}
