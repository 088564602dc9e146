import type { ReactiveElement } from 'lit';
import { windowOf } from '../../core/element/page.js';

/** A shared link is the page's address, then this, then the recording. A fragment is never sent to the server. */
export const LINK_MARK = '#recording=';

/** The recording in a link. Other parameters may follow it. */
export function recordingIn(link: string): string | undefined {
  return link.split(LINK_MARK)[1]?.split('&')[0];
}

type Box = Element & { readonly recording: string | null };

/**
 * The recording that a box offers to replay: the one in the page's address, or else its own. On a page of several
 * pieces each keeps its own, and only if no box is free for the link does the first give way.
 */
export function offeredBy(box: Box): string | null {
  const linked = recordingIn(box.ownerDocument.URL);
  if (!linked || !box.recording) return linked || box.recording;
  const boxes = [...(box.getRootNode() as ParentNode).querySelectorAll<Box>(box.localName)];
  return box === boxes[0] && boxes.every(({ recording }) => recording) ? linked : box.recording;
}

/** A link that is opened in the page's own tab changes the fragment, and loads nothing. */
export function watchLink(host: ReactiveElement): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      const { signal } = (connection = new AbortController());
      windowOf(host).addEventListener('hashchange', () => host.requestUpdate(), { signal });
    },
    hostDisconnected: () => connection?.abort(),
  });
}
