import { PuzzleError } from '../../../core/errors.js';
import { quote } from '../../../core/json.js';
import { lineAt } from '../encoding.js';
import { unescaped } from '../entities.js';
import { checkDepth } from '../limits.js';

export interface XmlElement {
  /** In small letters, and without its namespace. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (XmlElement | string)[];
}

/** Text, CDATA, what is passed over, or the start of a tag. A document type's own entities are never expanded. */
const TOKEN =
  /([^<]+|<(?=[\s\d=]))|<!\[CDATA\[([^]*?)\]\]>|<!--[^]*?-->|<\?[^]*?\?>|<![A-Z][^>[]*(?:\[[^\]]*\]\s*)?>|<(\/?)(?:[\w.-]+:)?([\w.-]+)/y;
/** An attribute, or the end of the tag. */
const IN_TAG = /\s*(?:(\/?)>|([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'))/y;

/** Gives a nameless element that holds the whole document. */
export function parseXml(text: string): XmlElement {
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [] }];
  let at = 0;
  const fault = (why: string): PuzzleError =>
    new PuzzleError('bad-xml', `The puzzle is not valid XML: on line ${lineAt(text, at)}, ${why}.`);
  const take = (pattern: RegExp): RegExpExecArray => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match)
      throw fault(at < text.length ? `${quote(text.slice(at, at + 30))} cannot be read` : 'it is cut short');
    at = pattern.lastIndex;
    return match;
  };

  while (at < text.length || open.length > 1) {
    const [, words, raw, closes, tag] = take(TOKEN);
    const parent = open.at(-1)!;
    if (words ?? raw) parent.children.push(raw ?? unescaped(words!));
    if (!tag) continue;

    const name = tag.toLowerCase();
    const attributes: Record<string, string> = {};
    let part;
    while ((part = take(IN_TAG))[2]) attributes[part[2]] = unescaped(part[3] ?? part[4]!).trim();
    if (closes) {
      if (name === parent.name) open.pop();
      else if (name !== 'br')
        throw fault(`${quote(`</${tag}>`)} does not close ${quote(`<${parent.name}>`)}`);
    } else {
      const element = { name, attributes, children: [] };
      parent.children.push(element);
      checkDepth(open.length);
      if (!part[1] && name !== 'br') open.push(element);
    }
  }
  return open[0]!;
}

/** The elements of this name anywhere inside, in order. It does not look inside those that it finds. */
export function findAll(
  parent: XmlElement | undefined,
  name: string,
  found: XmlElement[] = [],
): XmlElement[] {
  for (const child of parent?.children ?? []) {
    if (typeof child === 'string') continue;
    if (child.name === name) found.push(child);
    else findAll(child, name, found);
  }
  return found;
}
