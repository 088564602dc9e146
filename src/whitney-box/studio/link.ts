import type { ReactiveElement } from 'lit';
import { windowOf } from '../../core/element/page.js';

/** A shared link is the page's address, then this, then the recording. A fragment is never sent to the server. */
export const LINK_MARK = '#recording=';

/**
 * Gives a function that calls `linked` if the page's address holds a recording. It also runs when a link is opened in
 * the page's own tab, which changes the fragment and loads nothing.
 */
export function watchLink(host: ReactiveElement, linked: () => void): () => void {
  let connection: AbortController | undefined;
  const follow = (): void => {
    if (host.ownerDocument.URL.includes(LINK_MARK)) linked();
    host.requestUpdate();
  };
  host.addController({
    hostConnected() {
      const { signal } = (connection = new AbortController());
      windowOf(host).addEventListener('hashchange', follow, { signal });
    },
    hostDisconnected: () => connection?.abort(),
  });
  return follow;
}
