/** The address of the site's folder, to which snippets and links point. */
import { webAddress } from '../settings/fields.js';

export interface Home {
  /** It ends in a slash. */
  readonly address: string;
  /** Why nobody else could reach it, if they could not. */
  readonly problem: string;
}

/** People give the address of whatever they had open. */
const INSIDE =
  /(?:^|(?<!\/)\/)(?:(?:dist(?:\/cdn)?|demo)(?:\/[\w.-]+\.(?:js|html))?|[\w-]+\.min\.js|(?:index|maker|downloads|manual\/[\w-]+)\.html)\/*$/i;
const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** `page` is the maker's own address, which stands in when none is typed. */
export function homeOf(typed: string, page: string): Home {
  const text = typed.trim().replace(/[?#].*/s, '');
  // A host may serve the maker without its ".html".
  const address = text
    ? (webAddress(text) ?? text).replace(INSIDE, '').replace(/\/*$/, '/')
    : new URL('.', page).href;
  if (/^\/(?!\/)/.test(text)) return { address, problem: '' };
  const url = webAddress(address);
  if (!url && !/^file:/i.test(address))
    return { address, problem: 'Start it with https://, or with / for a folder on the same site.' };
  const isLocal = !url || THIS_COMPUTER.test(new URL(url).hostname);
  return { address, problem: isLocal ? 'This address works only on this computer.' : '' };
}
