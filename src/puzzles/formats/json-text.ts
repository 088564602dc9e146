import { messageOf, PuzzleError } from '../../core/errors.js';
import { lineAt } from './encoding.js';
import { checkDepth } from './limits.js';

/** Checks the nesting, and blanks out the comments and trailing commas that people leave, so that places keep. */
function strict(text: string): string {
  const mark = /\\.|["[\]{}]|\/[/*]|,(?=\s*[\]}])/g;
  let [kept, from, depth, quoted] = ['', 0, 0, false];
  for (let match; (match = mark.exec(text));) {
    const { 0: token, index } = match;
    if (token === '"') quoted = !quoted;
    else if (quoted) continue;
    else if ('[{'.includes(token)) checkDepth(++depth);
    else if (']}'.includes(token)) depth--;
    else if (token[0] !== '\\') {
      const closer = token === ',' ? ',' : token === '//' ? '\n' : '*/';
      const close = text.indexOf(closer, index);
      const end = close < 0 ? text.length : close + closer.length;
      kept += text.slice(from, index) + text.slice(index, end).replace(/./g, ' ');
      mark.lastIndex = from = end;
    }
  }
  return kept + text.slice(from);
}

export function isJson(text: string): boolean {
  const start = text.slice(0, 2000).replace(/^\s*\/\/.*|\/\*[^]*?\*\//gm, '');
  return /^\s*(\{|\[\s*([[\]{"“\d]|$)|ipuz\s*\()/.test(start);
}

/** Parses JSON, also inside `ipuz(...)` or after a CMS has curled its quotes and hardened its spaces. */
export function parseJson(written: string): unknown {
  const wrapper = /^\s*ipuz\s*\(/.exec(written);
  const unwrapped = wrapper ? written.slice(wrapper[0].length).trimEnd().replace(/\);?$/, '') : written;
  const text = (unwrapped.includes('"') ? unwrapped : unwrapped.replace(/[“”″]/g, '"')).replace(/\xa0/g, ' ');
  const json = strict(text);
  try {
    return JSON.parse(json);
  } catch (thrown) {
    const why = messageOf(thrown).replace(/\s+/g, ' ');
    const position = /position (\d+)$/.exec(why)?.[1];
    const line = position ? ` on line ${lineAt(text, Number(position))}` : '';
    throw new PuzzleError('bad-json', `The puzzle is not valid JSON${line}: ${why}`);
  }
}
