import { once } from 'node:events';
import { createServer } from 'node:net';

/** Given "localhost" or "127.0.0.1", the test server listens on every interface. It takes this spelling at its word. */
export const LOOPBACK = 'LocalHost';

/** The runner's own search for a port also listens on every interface. */
export async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Stops the run if the server could be reached from another machine. */
export function loopbackOnly() {
  return {
    name: 'loopback-only',
    serverStart({ server }) {
      const { address } = server.address();
      if (address !== '127.0.0.1' && address !== '::1')
        throw new Error(`The test server is listening on ${address}.`);
    },
  };
}
