/** Text with styles and pictures, whichever markup it came in. */
import type { Emphasis, Picture } from '../puzzle.js';
import { replaced } from './values.js';

/** Plain text, with its styles and its pictures beside it. */
export interface Styled {
  readonly text: string;
  readonly emphasis: readonly Emphasis[];
  /** Their addresses are as the file gives them, and not yet checked. */
  readonly pictures?: readonly Picture[];
  /** The text already has each picture's description in its place. */
  readonly described?: boolean;
}

/** A stretch of text, a picture, or a tag that opens or closes. */
export type Piece = string | Picture | { readonly tag: string; readonly closes: boolean };

const STYLES = new Map<string, Emphasis['style']>([
  ['i', 'italic'],
  ['em', 'italic'],
  ['cite', 'italic'],
  ['b', 'bold'],
  ['strong', 'bold'],
  ['sub', 'subscript'],
  ['sup', 'superscript'],
]);
/** The tags that begin and end a line. */
export const BLOCK =
  /^([bh]r|p|div|[uod]l|li|d[dt]|h[1-6]|figure|(fig)?caption|blockquote|pre|center|table|tr|section|article|aside|header|footer|address|details|summary)$/;
export const TABLE_CELL = /^t[dh]$/;

/** Lays text out as HTML would: white space collapses, and a break is a new line. */
export function styled(pieces: Iterable<Piece>): Styled {
  const emphasis: Emphasis[] = [];
  const pictures: Picture[] = [];
  const opened = new Map<Emphasis['style'], number>();
  let [text, gap] = ['', ''];
  const close = (style: Emphasis['style']): void => {
    const start = opened.get(style) ?? Infinity;
    if (start < text.length) emphasis.push({ start, end: text.length, style });
    opened.delete(style);
  };
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      const words = replaced(piece.trim(), /\s{2,}|[^\S ]/, ' ');
      if (/^\s/.test(piece)) gap ||= ' ';
      if (!words) continue;
      if (text) text += gap;
      for (const [style, start] of opened) if (start === Infinity) opened.set(style, text.length);
      text += words;
      gap = /\s/.test(piece.at(-1)!) ? ' ' : '';
    } else if ('src' in piece) {
      pictures.push(piece);
      gap ||= ' ';
    } else {
      const style = STYLES.get(piece.tag);
      if (BLOCK.test(piece.tag)) gap = '\n';
      else if (TABLE_CELL.test(piece.tag)) gap ||= ' ';
      else if (style && piece.closes) close(style);
      // It starts with its first word, wherever that turns out to be.
      else if (style && !opened.has(style)) opened.set(style, Infinity);
    }
  }
  for (const style of opened.keys()) close(style);
  return { text, emphasis, ...(pictures.length > 0 && { pictures }) };
}

export function unstyled(text: string): Styled {
  return { text: text.trim(), emphasis: [] };
}
