import { PuzzleError } from '../../core/errors.js';
import { digest, pageName } from '../../core/storage/keys.js';
import { checkBytes, drain } from '../../puzzles/formats/limits.js';

/** A server that sends nothing for this long is given up. A slow one that keeps sending is not. */
const SILENCE_SECONDS = 15;

/** Parameters with which a site gets a file past its caches. */
const CACHE_BUSTER = /^(_|v|ver|version|t|ts|time|timestamp|cb|cache|nocache|rev|r|date|\d+)$/i;

export interface Download {
  readonly bytes: Uint8Array;
  /** Where they came from, after any redirects. */
  readonly address: string;
}

/** The bytes at an address, which may be relative to `base`. An index changes from day to day, so its server is always asked. */
export function download(
  src: string,
  base: string,
  signal: AbortSignal,
  kind: 'puzzle' | 'index' = 'puzzle',
): Promise<Download> {
  // A `data:` address is the whole file.
  const what = `The ${kind} at ${src.length > 200 ? `${src.slice(0, 200)}...` : src}`;
  const request = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Download>((resolve, reject) => {
    const silence = new PuzzleError('network', `${what} did not answer for ${SILENCE_SECONDS} seconds.`);
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(silence), SILENCE_SECONDS * 1000);
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(request.abort()));
    wait();
    fetchBytes(
      src,
      base,
      what,
      { signal: request.signal, cache: kind === 'index' ? 'no-cache' : 'default' },
      wait,
    ).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    request.abort();
  });
}

async function fetchBytes(
  src: string,
  base: string,
  what: string,
  options: RequestInit,
  heard: () => void,
): Promise<Download> {
  try {
    const asked = new URL(src, base);
    const { ok, status, headers, body, url } = await fetch(asked, options);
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
    return { bytes: body ? await drain(body, what, heard) : new Uint8Array(), address: url || asked.href };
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
