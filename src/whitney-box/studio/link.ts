/** A shared link is the page's address, then this, then the recording. A fragment is never sent to the server. */
export const LINK_MARK = '#recording=';

/** The recording in the address that the page was opened with, if any. */
export function linkedRecording({ URL }: Document): string | null {
  return URL.split(LINK_MARK)[1] ?? null;
}

/** A link to this page that carries a recording. There is none for a page that routes by its fragment, or is not on the web. */
export function linkTo(text: string, { URL }: Document): string | null {
  return /^https?:/.test(URL) && !/#[/!]/.test(URL) ? URL.split('#')[0] + LINK_MARK + text : null;
}
