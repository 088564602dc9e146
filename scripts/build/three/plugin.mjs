import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../run.mjs';
import { prunedThree, readScenes } from './prune.mjs';

/** Pruning takes some seconds, so its result is kept until a scene, the pruner or a package changes. */
function cached() {
  const ours = readScenes();
  const here = join(ROOT, 'scripts/build/three');
  const inputs = [...readdirSync(here), '../syntax.mjs', '../../../package-lock.json'];
  const hash = createHash('sha256').update(JSON.stringify(ours));
  for (const input of inputs) hash.update(readFileSync(join(here, input)));
  const folder = join(ROOT, '.cache/three');
  const file = join(folder, `${hash.digest('hex').slice(0, 16)}.js`);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, prunedThree(ours));
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, 'utf8');
}

/** A rollup plugin that puts the pruned three in place of the real one. */
export function pruneThree() {
  return {
    name: 'prune-three',
    load: (id) => (/three[\\/]build[\\/]three\.module\.js$/.test(id) ? cached() : null),
  };
}
