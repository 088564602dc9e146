import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../run.mjs';
import { readScenes, sceneFiles } from './scenes.mjs';
import { CORE, split } from './split.mjs';

/** The libraries that are pruned, each by the path of its module. */
const MODULES = {
  three: /three[\\/]build[\\/]three\.module\.js$/,
  core: /three[\\/]build[\\/]three\.core\.js$/,
  tween: /tween\.js[\\/]dist[\\/]tween\.esm\.js$/,
};

/** Pruning takes some seconds, so its result is kept until a scene, the pruner or a package changes. */
async function cached() {
  const here = join(ROOT, 'scripts/build/three');
  const pruner = [...readdirSync(here), '../syntax.mjs', '../../../package-lock.json'].map((file) =>
    join(here, file),
  );
  const hash = createHash('sha256');
  for (const input of [...pruner, ...sceneFiles()]) hash.update(readFileSync(input));
  const folder = join(ROOT, '.cache/three');
  const file = join(folder, `${hash.digest('hex').slice(0, 16)}.json`);
  if (!existsSync(file)) {
    const [{ prunedThree }, { prunedTween }] = await Promise.all([
      import('./prune.mjs'),
      import('./tween.mjs'),
    ]);
    const scenes = readScenes();
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      `${file}.${process.pid}`,
      JSON.stringify({ ...split(prunedThree(scenes)), tween: prunedTween(scenes) }),
    );
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** A rollup plugin that puts the pruned three and tween.js in place of the real ones. */
export function pruneThree() {
  let pruned;
  return {
    name: 'prune-three',
    buildStart: () => void (pruned = undefined),
    resolveId: (id) => (id === CORE ? join(ROOT, 'node_modules/three/build/three.core.js') : null),
    async load(id) {
      const name = Object.keys(MODULES).find((each) => MODULES[each].test(id));
      return name ? (await (pruned ??= cached()))[name] : null;
    },
  };
}
