import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { main, mustRun, ROOT } from './run.mjs';
import { ensurePackages } from './setup/packages.mjs';

await main(() => {
  const all = readdirSync(join(ROOT, 'bench')).flatMap((file) => /^(.*)\.mjs$/.exec(file)?.[1] ?? []);
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);
  ensurePackages();
  mustRun('node', ['scripts/build.mjs']);
  for (const name of named.length > 0 ? named : all) {
    console.log(`\n== ${name}`);
    mustRun('node', [`bench/${name}.mjs`]);
  }
});
