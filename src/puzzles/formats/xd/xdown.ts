/** The .xd text format: the markup in its clues. */
import type { Picture } from '../../puzzle.js';
import { checkClue } from '../limits.js';
import { styled, type Piece, type Styled } from '../styled.js';

/** Literal text, the start or end of a style, or a new line. */
const MARK = /(\{\\.{1,99}?\\\}|\{[/*_~^=-]|[/*_~^=-]\}|\\)/;
/** Underlining, striking through and small capitals keep only their text. */
const TAGS: Readonly<Record<string, string>> = { '/': 'i', '*': 'b', '~': 'sub', '^': 'sup' };
const MAX_FIELDS = 9;

function piecesOf(text: string): Piece[] {
  const paired = [...'/*_~^=-'].filter((mark) => text.includes(`{${mark}`) && text.includes(`${mark}}`));
  return text.split(MARK).map((part, index) => {
    const mark = index % 2 ? part.replace(/[{}]/, '') : '';
    if (mark[0] === '\\') return part.slice(2, -2) || { tag: 'br', closes: false };
    return paired.includes(mark) ? { tag: TAGS[mark] ?? '', closes: part[0] !== '{' } : part;
  });
}

function pictureOf(fields: readonly string[]): Picture {
  const named = fields.find((field) => field.startsWith('src:'));
  // Before version 4, a picture's address came first.
  const [src = '', alt = ''] = named ? [named.slice('src:'.length).trim(), fields[0]] : fields;
  return { src, alt: alt === named ? '' : alt };
}

/** A link and coloured text keep their text, and a picture its description. */
export function fromXdown(text: string, name: string): Styled {
  const pictures: Picture[] = [];
  const bare = text.replace(/\{([@#!])!?([^{}]*?)\1\}/g, (_, mark: string, inside: string) => {
    const fields = inside
      .replace(/^\[|\]$/g, '')
      .split('|', MAX_FIELDS)
      .map((field) => field.trim());
    if (mark !== '!') return fields[0]!;
    pictures.push(pictureOf(fields));
    return pictures.at(-1)!.alt;
  });
  return {
    ...styled(piecesOf(checkClue(bare, name))),
    ...(pictures.length > 0 && { pictures, described: true }),
  };
}
