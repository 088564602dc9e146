import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeIntegrations } from './integrations/write.mjs';
import { main, mustRun, ROOT } from './run.mjs';

await main(async () => {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  // This checks the source and writes its type declarations; rollup writes all of the code.
  mustRun('tsc', []);
  mustRun('rollup', ['--config', '--failAfterWarnings']);
  await writeIntegrations();
});
