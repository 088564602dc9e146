import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import builds from '../rollup.config.mjs';
import { isBuilt, recordBuild } from './fingerprint.mjs';
import { writeIntegrations } from './integrations/write.mjs';
import { inLanes, main, ROOT, runAlongside } from './run.mjs';
import { writeSite } from './site/write.mjs';

/** Runs these commands in order, one to a core. After a failure no more are begun. */
async function runAll(commands) {
  const failed = [];
  const jobs = commands.map(([command, ...args]) => async () => {
    if (failed.length === 0 && !(await runAlongside(command, args)))
      failed.push([command, ...args].join(' '));
  });
  await inLanes(availableParallelism(), jobs);
  if (failed.length > 0) throw new Error(`"${failed[0]}" failed.`);
}

await main(async () => {
  // npm runs `prepare` twice to install from a git URL, and again to pack.
  if (process.argv.includes('--if-changed') && isBuilt(ROOT)) return;
  for (const folder of ['dist', 'site']) rmSync(join(ROOT, folder), { recursive: true, force: true });
  // tsc checks the source and writes its type declarations; rollup writes all of the code.
  await runAll([['tsc'], ...builds.map((_, index) => ['node', 'scripts/build/bundle.mjs', `${index}`])]);
  await writeIntegrations();
  await writeSite();
  recordBuild(ROOT);
});
