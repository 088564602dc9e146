/** What is sent for before the code that will read it has come, since each wait in turn costs a round trip. */

/** A request that is under way. */
export interface Sent {
  readonly response: Promise<Response>;
  readonly request: AbortController;
}

/** Asks for the bytes at an address. An index changes from day to day, so its server is always asked. */
export function send(src: string, base: string, signal: AbortSignal, kind: 'puzzle' | 'index'): Sent {
  const request = new AbortController();
  signal.addEventListener('abort', () => request.abort());
  const cache = kind === 'index' ? 'no-cache' : 'default';
  const response = (async () => fetch(new URL(src, base), { signal: request.signal, cache }))();
  // A failure is told by whoever reads the response.
  response.catch(() => {});
  return { response, request };
}

export function expectSeries(): void {
  import('./series.js').catch(() => {});
}

export function expectGraveyards(): void {
  import('./built-in.js').catch(() => {});
}

/**
 * Sends for the reader that a file's name or an inline text suggests, and says whether that is a grid's. The format is
 * still told from the bytes, so a wrong guess costs only its download.
 */
export function guessReader(src: string, inline?: unknown): boolean {
  const kind = /\.(i?puz|jpz|xd|[ct]sv|txt)($|[?#])/i.exec(src)?.[1]!.toLowerCase();
  const isGrid = /z|xd/.test(kind ?? '');
  const isList = kind ? !isGrid : typeof inline === 'string' && /^\s*[^\s[{<][^~]*$/.test(inline);
  void Promise.allSettled([
    import('./own-source.js'),
    kind === 'puz' && import('../../puzzles/formats/puz/puz.js'),
    kind === 'ipuz' && import('../../puzzles/formats/ipuz/ipuz.js'),
    kind === 'ipuz' && import('../../puzzles/formats/json-text.js'),
    kind === 'jpz' && import('../../puzzles/formats/jpz/jpz.js'),
    kind === 'xd' && import('../../puzzles/formats/xd/xd.js'),
    isList && import('../../puzzles/formats/word-list/word-list.js'),
    isList && import('./lists.js'),
  ]);
  return isGrid;
}
