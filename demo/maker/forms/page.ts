/** A page that holds one game and fills the window with it. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { strToU8 } from 'fflate';
import { scormZip } from '../../../integrations/scorm/package.js';
import { CROSSWORD, TILES } from '../catalogue.js';
import type { Design, Plan } from '../design.js';
import { packDraft } from '../draft/format.js';
import { htmlAttribute, htmlText } from '../snippets/escape.js';
import { elementMarkup } from '../snippets/html.js';

/** The text of what a download carries: its game's script, the course's, and the styles of an ending. */
export interface Scripts {
  readonly game: string;
  readonly scorm: string;
  readonly ending: string;
}

/** A script that gives the game its answers, which are then not there for a pupil to read in the file's text. */
function giving({ tag, puzzle, attributes }: Design): string {
  const bytesOf = (given: string | Uint8Array): string =>
    `Uint8Array.from(atob("${toBase64(typeof given === 'string' ? strToU8(given) : given)}"), (byte) => byte.charCodeAt(0))`;
  const word = attributes['solution-word'];
  const properties = [
    puzzle && `puzzle: ${bytesOf(puzzle)}`,
    word && `solutionWord: new TextDecoder().decode(${bytesOf(String(word))})`,
  ].filter(Boolean);
  return properties.length > 0
    ? `<script>Object.assign(document.querySelector("${tag}"), { ${properties.join(', ')} });</script>`
    : '';
}

function pageOf(design: Design, { draft }: Plan, ending: string, scripts: string): string {
  const { tag, name } = design;
  const attributes = Object.fromEntries(
    Object.entries(design.attributes).filter(([name]) => name !== 'solution-word'),
  );
  return `<!doctype html>
<html lang=${htmlAttribute(String(attributes.lang ?? 'en'))}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(name)}</title>
<link rel="icon" href="data:,">
<style>
html, body { height: 100%; margin: 0; }
body { display: flex; flex-direction: column; }
${tag} { flex: 1; height: 0; min-height: 0; border-radius: 0; }
${design.ending ? ending : ''}
</style>
</head>
<body>
<noscript>This game needs JavaScript. Save the file, and open it in a web browser.</noscript>
${elementMarkup({ ...design, attributes, puzzle: null, height: null })}
${giving(design)}
${scripts}
<meta itemprop="source" content="${packDraft(draft, tag === CROSSWORD)}">
</body>
</html>
`;
}

export function singleFile(plan: Plan, { game, ending }: Scripts): string {
  // Either of these would end the script early, or keep it from ending.
  return pageOf(
    plan.design,
    plan,
    ending,
    `<script>${game.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`,
  );
}

export function coursePackage(plan: Plan, { game, scorm, ending }: Scripts): Uint8Array {
  const { design, settings } = plan;
  // The course keeps each pupil's work, and gives one mark for one rule.
  const attributes = {
    ...(design.tag === TILES && { variant: 'classic' }),
    ...design.attributes,
    storage: 'none',
  };
  // Printing the key is no hint, so it would give every answer for nothing.
  const scripts = `<style>${CROSSWORD}::part(print hint) { display: none; }</style>
<script src="${design.tag}.min.js"></script>
<script src="scorm.js"></script>`;
  return scormZip({
    title: design.name,
    passMark: (settings.good['pass-mark'] as number | undefined) ?? null,
    files: {
      'index.html': pageOf({ ...design, attributes }, plan, ending, scripts),
      [`${design.tag}.min.js`]: game,
      'scorm.js': scorm,
    },
  });
}
