/** A clue and its pictures, as an entry holds them, whichever format they came in. */
import { attempt } from '../../core/errors.js';
import type { Entry, Picture } from '../puzzle.js';
import type { ReadContext } from './context.js';
import { checkClue } from './limits.js';
import { isSafe } from './pictures.js';
import type { Styled } from './styled.js';

/** Follows the name of an owner's entry that would give a blind player nothing. */
export const UNDESCRIBED =
  'has a picture, and no words for a player who cannot see it. Add a clue, or describe the picture under "alt"';

/** A safe address as a page is to use it, or nothing if it might reach another machine's files. */
function addressOf(src: string, base: string | undefined): string | undefined {
  if (base === undefined) return src;
  if (/^https?:/i.test(base)) return attempt(() => new URL(src, base).href);
  // On a file: page, `//host/a` would be a shared folder. What names its own host reads alike from any two sites.
  const [one, other] = [new URL(src, 'https://a.invalid'), new URL(src, 'https://b.invalid')];
  if (one.href === other.href) return one.href;
  return one.pathname.startsWith('//') ? undefined : src;
}

/** Keeps the first picture that has a safe address. Any other warns, and its description joins the clue. */
export function pictured(
  { text, pictures = [], described }: Omit<Styled, 'emphasis'>,
  name: string,
  { base, warn }: ReadContext,
): Pick<Entry, 'clue' | 'picture'> {
  const safe = pictures.find(isSafe);
  const src = safe && addressOf(safe.src, base);
  const lost = pictures.filter((each) => !src || each !== safe);
  if (lost.length > 0)
    warn(`A picture for ${name} is left out: a clue has one at most, at a web address or as data:image.`);
  const alts = described ? '' : [...new Set(lost.map(({ alt }) => alt))].filter(Boolean).join(' / ');
  const clue = checkClue(text && alts ? `${text} [${alts}]` : text || alts, name);
  const picture: Picture | undefined = src ? { src, alt: checkClue(safe.alt, name) } : undefined;
  return { clue, ...(picture && { picture }) };
}
