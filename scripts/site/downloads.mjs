import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { escapeUTF8 as escape } from 'entities';
import { zipSync } from 'fflate';
import { readGames } from '../integrations/games.mjs';
import { describe } from '../integrations/settings.mjs';
import { ROOT } from '../run.mjs';
import { copySource, readSource, writeFile } from './files.mjs';
import { sitePage } from './page.mjs';

const SCRIPT = 'dist/parlour-games.min.js';
const MODULES = 'dist/cdn';
const MODULES_ZIP = 'dist/parlour-games-modules.zip';
const PLUGIN = 'dist/parlour-games-wordpress.zip';

const oneGame = ({ tag, title }) => ({
  path: `dist/${tag}.min.js`,
  name: title,
  called: title,
  about: 'This game, in every language, in one file. Put it beside your page, and nothing else is needed.',
  example: `<script src="${tag}.min.js">\n</script>\n<${tag}></${tag}>`,
  guide: `<a href="manual/${tag}.html">Its rules and settings</a>`,
});

const DOWNLOADS = [
  {
    path: SCRIPT,
    name: 'The whole set',
    about: 'All three games in one file, for a page that shows them all.',
    example:
      '<script src="parlour-games.min.js">\n</script>\n<the-black></the-black>\n<whitney-box></whitney-box>',
    guide: '<a href="manual/embedding.html">Using it on a plain page</a>',
  },
  {
    path: MODULES_ZIP,
    name: 'The modules',
    about:
      'For the quickest start: a visitor fetches one game, and the rest only as it is needed. Unzip it on your site.',
    example: '<script type="module"\n  src="cdn/the-black.js"></script>\n<the-black></the-black>',
    guide: '<a href="manual/embedding.html#builds">Choosing a build</a>',
  },
  {
    path: PLUGIN,
    name: 'The WordPress plugin',
    about:
      'A block and a shortcode for each game, with the scripts inside. Upload it under Plugins, Add New.',
    example: '[the-black level="3"]\n[whitney-box]\n[creepy-crossword]',
    guide: '<a href="manual/cms.html">Blocks and shortcodes</a>',
  },
];

const sizeOf = ({ length }) =>
  length < 1e6 ? `${Math.round(length / 1e3)} KB` : `${(length / 1e6).toFixed(1)} MB`;

function modulesZip() {
  const folder = join(ROOT, MODULES);
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [`cdn/${name.replaceAll(sep, '/')}`, readFileSync(join(folder, name))]);
  return zipSync(Object.fromEntries(files));
}

function card({ path, name, called = name.replace('The', 'the'), about, example, guide }, bytes) {
  const sent = path.endsWith('.zip') ? '' : `, or ${sizeOf(gzipSync(bytes))} gzipped`;
  return `<section>
<h2>${name}</h2>
<p>${about}</p>
<pre class="baize"><code>${escape(example)}</code></pre>
<a class="button primary" href="${path}" download>Download ${called}</a>
<p class="file"><code>${basename(path)}</code> ${sizeOf(bytes)}${sent}</p>
<p>${guide}</p>
</section>`;
}

/** Writes the builds that the site's pages load and that it offers, and the page that offers them. */
export function writeDownloads(siteFolder) {
  const games = readGames().map(describe).map(oneGame);
  for (const path of [...games.map(({ path }) => path), SCRIPT, MODULES, PLUGIN])
    copySource(path, join(siteFolder, path));
  writeFile(join(siteFolder, MODULES_ZIP), modulesZip());
  const { version } = JSON.parse(readSource('package.json'));
  const cards = [...games, ...DOWNLOADS].map((download) =>
    card(download, readFileSync(join(siteFolder, download.path))),
  );
  const page = sitePage({
    title: 'Downloads · Parlour Games',
    description: 'Each game as one script, and all of them as modules and as a WordPress plugin.',
    section: 'Downloads',
    head: '<link rel="stylesheet" href="styles/downloads.css">',
    body: `<main>
<div class="baize"><div class="banner measure">
<h1>Take them <em>home</em></h1>
<p>Version ${version}, free under <a href="manual/licence.txt">the MIT licence</a>. With no site to put them on, <a href="maker.html">make a link</a> instead.</p>
</div></div>
<div class="downloads measure">${cards.join('\n')}</div>
</main>`,
  });
  writeFile(join(siteFolder, 'downloads.html'), page);
}
