import { LINK_MARK } from './link.js';

/** The recording in a link. Other parameters may follow it. */
export function recordingIn(link: string): string | undefined {
  return link.split(LINK_MARK)[1]?.split('&')[0];
}

/** A link to this page that carries a recording. There is none for a page that routes by its fragment, or is not on the web. */
export function linkTo(text: string, URL: string): string | null {
  return /^https?:/.test(URL) && !/#[/!]/.test(URL) ? URL.split('#')[0] + LINK_MARK + text : null;
}
