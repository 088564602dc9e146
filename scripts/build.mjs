import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import builds from '../rollup.config.mjs';
import { isBuilt, recordBuild } from './fingerprint.mjs';
import { writeIntegrations } from './integrations/write.mjs';
import { main, ROOT, runAlongside } from './run.mjs';
import { writeSite } from './site/write.mjs';

/** Runs these commands in order, one to a core. After a failure no more are begun. */
async function runAll(commands) {
  const waiting = [...commands];
  const failed = [];
  const work = async () => {
    while (waiting.length > 0 && failed.length === 0) {
      const [command, ...args] = waiting.shift();
      if (!(await runAlongside(command, args))) failed.push([command, ...args].join(' '));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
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
