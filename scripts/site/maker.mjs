import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from '../build/notices.mjs';
import { GAMES } from '../games.mjs';
import { ROOT } from '../run.mjs';
import { catalogue } from './catalogue.mjs';
import { sitePage } from './page.mjs';

/** As a classic script, which a page on a disk can load too. */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: 'none',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    ...options,
  });
  const used = Object.keys(Object.values(metafile.outputs)[0].inputs);
  return `${outputFiles[0].text}/*! @license\n${licencesOf(used)}\n*/\n`;
}

/** Writes the maker into the site. It needs a built dist. */
export async function writeMaker(site) {
  const [script, styles, scorm] = await Promise.all([
    bundle('demo/maker/main.ts', { define: { CATALOGUE: JSON.stringify(await catalogue()) } }),
    bundle('demo/maker/styles/maker.css'),
    bundle('integrations/scorm/sco.ts'),
  ]);
  const ending = readFileSync(join(ROOT, 'demo', 'embed', 'ending.css'), 'utf8');
  const scriptsOf = (tag) => {
    const game = readFileSync(join(ROOT, 'dist', `${tag}.min.js`), 'utf8');
    return `(window.parlourGamesScripts ??= {})['${tag}'] = ${JSON.stringify({ game, scorm, ending })};\n`;
  };
  const files = {
    'assets/maker.js': script,
    'assets/maker.css': styles,
    ...Object.fromEntries(GAMES.map((tag) => [`assets/scripts/${tag}.js`, scriptsOf(tag)])),
    'maker.html': sitePage({
      title: 'Make your own · Parlour Games',
      description:
        'Turn a word list into a crossword, and take it away as one file, a SCORM package, a link or a worksheet.',
      section: 'Maker',
      head: `<link rel="stylesheet" href="assets/maker.css">
<script src="dist/parlour-games.min.js" defer></script>
<script src="assets/maker.js" defer></script>`,
      body: '<main id="maker"><noscript>The maker needs JavaScript.</noscript></main>',
    }),
  };
  mkdirSync(join(site, 'assets', 'scripts'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
}
