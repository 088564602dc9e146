import { once } from 'node:events';
import { DevServer } from '@web/dev-server-core';
import { ROOT } from './run.mjs';

/** Only plain names under these two folders are served, so no address can reach another file. */
const SERVED = /^\/(demo|dist)(\/[\w-][\w.-]*)*\/?$/;

function onlyTheDemo(context, next) {
  if (context.path === '/' || context.path === '/demo') return context.redirect('/demo/');
  if (SERVED.test(context.path)) return next();
}

/** Serves the demo and the builds on loopback. Port 0 takes any free port. */
export async function serve(port) {
  // Left to listen for itself, the dev server takes "127.0.0.1" to mean every interface.
  const config = { rootDir: ROOT, middleware: [onlyTheDemo], middlewareMode: true, disableFileWatcher: true };
  const server = new DevServer(config, { ...console, debug() {} }).koaApp.listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
