/** These stand for what markup makes, apart from the source's own white space: a block's edge, a `<br>` and a cell's start. */
const [EDGE, BREAK, CELL] = ['\0', '\x01', '\x02'];
const BLOCK = /^(p|div|li|dt|tr|pre|[uod]l|table)$/;
const HEADING = /^(h\d|caption)$/;
/** Their own line breaks are only the source's layout. */
const FLOWING = /^(li|d[ltd]|table|h\d)$/;
// eslint-disable-next-line no-control-regex
const BREAKS = /[ \t\n]*([\0\x01][\0\x01 \t\n]*)/g;

function textIn(parent: Node, flowing = false): string {
  return [...parent.childNodes]
    .map((node) => {
      if (node.nodeType === Node.TEXT_NODE)
        return flowing ? node.nodeValue!.replace(/\s+/g, ' ') : node.nodeValue;
      const name = (node as Element).localName;
      if (!name || /script$|^style$/.test(name) || (node as Element).slot === 'ending') return '';
      if (name === 'br') return BREAK;
      const text = textIn(node, flowing || FLOWING.test(name));
      if (/^(t[dh]|dd)$/.test(name)) return CELL + text.replace(BREAKS, ' ');
      if (HEADING.test(name)) return `${EDGE}# ${text.replace(BREAKS, ' ') + EDGE}`;
      // A list, a table or a paragraph of several lines stands apart, as if an empty line were above it.
      const apart = /l$|table/.test(name) || (name === 'p' && text.includes(BREAK)) ? BREAK : '';
      return BLOCK.test(name) ? EDGE + apart + text + (name === 'dt' ? '' : EDGE) : text;
    })
    .join('');
}

function laidOut(text: string): string {
  return text
    .replace(BREAKS, (_, run: string) => (run.includes(BREAK, 1) ? '\n\n' : '\n'))
    .replaceAll(CELL, '\t');
}

/** The puzzle written inside an element, as text. A data script or a template wins over any words beside it. The owner's ending is no part of it. */
export function contentOf(host: Element): string {
  const all = <Found extends Element>(selector: string): Found[] => [
    ...host.querySelectorAll<Found>(`${selector}:not([slot=ending], [slot=ending] *)`),
  ];
  const [script] = all('script:is([type*=json], [type*=plain], [type*=csv], [type*=xml])');
  // A framework that builds a template may fill the element itself, and not its content.
  const templates = all<HTMLTemplateElement>('template').map((each) => textIn(each.content) + textIn(each));
  const templated = laidOut(templates.join(EDGE));
  const text = script?.textContent ?? (templated.trim() ? templated : laidOut(textIn(host)));
  // A tab at either end may be an empty cell.
  return text.trim() && text.replace(/^\s*\n|\n\s*$/g, '');
}
