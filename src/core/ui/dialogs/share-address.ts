import { windowOf } from '../../element/page.js';
import { attempt } from '../../errors.js';

type Host = Element & { readonly shareUrl: string | null };

/** The game's page and those round it, outermost first. One on another origin is known only as a referrer. */
function pagesRound(host: Element): string[] {
  const pages = [host.ownerDocument.URL];
  for (let frame: Window = windowOf(host); frame.parent !== frame; frame = frame.parent) {
    const outer = attempt(() => frame.parent.document.URL);
    pages.unshift(outer ?? frame.document.referrer);
    if (!outer) break;
  }
  return pages;
}

function webAddress(text: string | null | undefined, { baseURI }: Element): URL | undefined {
  const address = text ? attempt(() => new URL(text, baseURI)) : undefined;
  return address && /^https?:$/.test(address.protocol) ? address : undefined;
}

export function ownersAddress(host: Host): URL | undefined {
  return webAddress(host.shareUrl?.trim(), host);
}

/** Where a friend can find the game: the owner's address, else the page's, but none that `betrays` the answers. */
export function shareAddress(host: Host, betrays: (address: URL) => boolean | undefined): string | null {
  const pages = pagesRound(host).flatMap((page) => webAddress(page, host) ?? []);
  return (ownersAddress(host) ?? pages.find((page) => !betrays(page)))?.href ?? null;
}
