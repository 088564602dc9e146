import { PuzzleError } from '../../core/errors.js';
import { digest, pageName } from '../../core/storage/keys.js';
import { checkBytes, drain } from '../../puzzles/formats/limits.js';
import { send, type Sent } from './head-start.js';

/** A server that sends nothing for this long is given up. A slow one that keeps sending is not. */
const SILENCE_SECONDS = 15;

/** Parameters with which a site gets a file past its caches. */
const CACHE_BUSTER = /^(_|v|ver|version|t|ts|time|timestamp|cb|cache|nocache|rev|r|date|\d+)$/i;

export interface Download {
  readonly bytes: Uint8Array;
  /** Where they came from, after any redirects. */
  readonly address: string;
}

/** The bytes at an address, which may be relative to `base`, and may have been `sent` for already. */
export function download(
  src: string,
  base: string,
  signal: AbortSignal,
  kind: 'puzzle' | 'index' = 'puzzle',
  { response, request }: Sent = send(src, base, signal, kind),
): Promise<Download> {
  // A `data:` address is the whole file.
  const what = `The ${kind} at ${src.length > 200 ? `${src.slice(0, 200)}...` : src}`;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Download>((resolve, reject) => {
    const silence = new PuzzleError('network', `${what} did not answer for ${SILENCE_SECONDS} seconds.`);
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(silence), SILENCE_SECONDS * 1000);
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    wait();
    readBytes(response, src, base, what, wait).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    request.abort();
  });
}

async function readBytes(
  response: Promise<Response>,
  src: string,
  base: string,
  what: string,
  heard: () => void,
): Promise<Download> {
  try {
    const { ok, status, headers, body, url } = await response;
    if (!ok) {
      const missing = status === 404 || status === 410;
      throw new PuzzleError(
        missing ? 'not-found' : 'http-error',
        `${what} ${missing ? 'was not found' : 'was refused by its server'} (HTTP ${status}).`,
      );
    }
    checkBytes(Number(headers.get('content-length')), what);
    heard();
    // A response that a script made, as a test's or a service worker's, may have no address.
    return {
      bytes: body ? await drain(body, what, heard) : new Uint8Array(),
      address: url || new URL(src, base).href,
    };
  } catch (thrown) {
    if (thrown instanceof PuzzleError) throw thrown;
    // Browsers do not let a script tell these causes apart.
    throw new PuzzleError(
      'network',
      base.startsWith('file:')
        ? `${what} could not be loaded. A page opened from a file cannot read other files, or any without CORS: put both on a web server.`
        : `${what} could not be loaded. The network is down, or it is on another site that does not allow this one to read it (CORS), or this page’s security policy forbids it.`,
    );
  }
}

/** One name for a file, on whichever host it is, and however it is kept out of caches. */
export function fileName(address: URL): string {
  const kept = [...address.searchParams].filter(([name]) => !CACHE_BUSTER.test(name));
  return digest(pageName(Object.assign(new URL(address), { search: new URLSearchParams(kept), hash: '' })));
}
