/** Packages a game as the maker does. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';
import '../../scripts/typescript/register.mjs';

const { scormZip } = await import('../../integrations/scorm/package.ts');

const SCRIPTS = {
  'scorm.js': buildSync({
    entryPoints: [join(ROOT, 'integrations/scorm/sco.ts')],
    bundle: true,
    format: 'iife',
    write: false,
  }).outputFiles[0].text,
};

export function packageOf(tag, attributes, { puzzle, passMark = null, lang = 'en' } = {}) {
  const page = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A lesson</title>
    <style>
      html, body { height: 100%; margin: 0 }
      body { display: flex; flex-direction: column }
      ${tag} { flex: 1; min-height: 0 }
    </style>
    <${tag} storage="none" view="flat" mute ${attributes}></${tag}>
    ${puzzle ? `<script>document.querySelector('${tag}').puzzle = ${JSON.stringify(puzzle)}</script>` : ''}
    <script src="${tag}.min.js"></script>
    <script src="scorm.js"></script>`;
  const game = readFileSync(join(ROOT, `dist/${tag}.min.js`), 'utf8');
  return scormZip({
    title: 'A lesson',
    passMark,
    files: { 'index.html': page, [`${tag}.min.js`]: game, ...SCRIPTS },
  });
}
