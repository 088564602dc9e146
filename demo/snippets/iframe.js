import { base64, htmlAttribute } from './escape.js';
import { openingTag } from './parts.js';

/** Suits every game at a phone's width. A frame cannot take its height from what it holds. */
const USUAL_HEIGHT_PX = 720;
/** These can outgrow the address that a server accepts, and a fragment is never sent. */
const LONG = ['strings', 'puzzle', 'file', 'recording'];

const parameters = (pairs) =>
  pairs.map(([name, value]) => (value === true ? name : new URLSearchParams({ [name]: value }))).join('&');

function puzzleParameter(puzzle) {
  if (puzzle === null) return [];
  if (typeof puzzle === 'string') return [['puzzle', puzzle]];
  return [['file', base64(puzzle).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')]];
}

/** @param {import('./parts.js').Design} design */
function embedAddress({ tag, attributes, colours, puzzle, home }) {
  const pairs = [
    ['game', tag],
    ...Object.entries(attributes),
    ...Object.entries(colours).map(([name, colour]) => [name, colour.replace('#', '')]),
    ...puzzleParameter(puzzle),
  ];
  const query = parameters(pairs.filter(([name]) => !LONG.includes(name)));
  const fragment = parameters(LONG.flatMap((long) => pairs.filter(([name]) => name === long)));
  return `${home}demo/embed.html?${query}${fragment && `#${fragment}`}`;
}

/** @param {import('./parts.js').Design} design */
export function iframeSnippet(design) {
  const attributes = [
    `src=${htmlAttribute(embedAddress(design))}`,
    `title=${htmlAttribute(design.name)}`,
    `width="100%" height="${design.height ?? USUAL_HEIGHT_PX}"`,
    'style="border: 0; border-radius: 16px; max-height: 100svh"',
    'allow="fullscreen; clipboard-write; web-share"',
    // Tells the frame which page it is on, so that each page has its own saved progress.
    'referrerpolicy="no-referrer-when-downgrade"',
  ];
  return `${openingTag('iframe', attributes)}</iframe>`;
}
