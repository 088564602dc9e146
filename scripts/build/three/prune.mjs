/** Makes the three that is bundled: the real one, less all that our scenes cannot reach. */
import { buildSync } from 'esbuild';
import { ROOT } from '../../run.mjs';
import { checkCalls, checkScenes, checkUniforms } from './guards.mjs';
import { redefined, unchoosing, withoutListed } from './listed.mjs';
import { withShortNames, wordsOf } from './names.mjs';
import { withGlNumbers } from './platform.mjs';
import { shorteningPreamble } from './preamble.mjs';
import { compact, prunedChunks } from './shaders.mjs';
import { shrunk, simplified } from './simplify.mjs';
import { survey } from './survey.mjs';
import { sweep } from './sweep.mjs';
import { HOLDERS } from './unused.mjs';

const holders = new Map(
  Object.entries(HOLDERS).flatMap(([made, names]) => wordsOf(names).map((name) => [name, made])),
);

/** A module with what the scenes import from a package. */
export const importedFrom = (name, { imports }) =>
  buildSync({
    stdin: { contents: `export { ${[...imports[name]]} } from '${name}';`, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
    legalComments: 'none',
  }).outputFiles[0].text;

/** Each step opens the way for the others, so they are repeated until nothing more goes. */
export function settled(code, step) {
  const next = step(code);
  return next.length < code.length ? settled(next, step) : next;
}

export function prunedThree(scenes) {
  checkScenes(scenes);
  const mentioned = new Set([...scenes.members, ...scenes.texts]);
  let chunks;
  const first = shrunk(withGlNumbers(withoutListed(importedFrom('three', scenes), scenes)));
  const code = settled(first, (whole) => {
    const script = survey(sweep(whole, mentioned));
    chunks = prunedChunks(script, scenes, chunks);
    const shaders = Object.entries(chunks).flat();
    const rules = [
      unchoosing(script, scenes),
      shorteningPreamble(script, [...shaders, ...scenes.texts], scenes),
    ];
    return simplified(script, scenes, { shaders, holders, rules });
  });
  const written = JSON.stringify(chunks, (name, value) => (name ? compact(value) : value));
  const script = redefined(code, { ShaderChunk: () => written });
  const left = survey(script);
  checkCalls(left);
  checkUniforms([...left.strings, ...scenes.texts].join('\n'));
  return withShortNames(script, scenes);
}
