import { ensureDebianPackages } from './setup/hosts/debian.mjs';
import { report, suite } from './tally.mjs';

await ensureDebianPackages(['sox']).catch(({ message }) =>
  console.log(`One test will be skipped. ${message}`),
);
await suite('npm test', 'npm', ['test']);
await suite('npm run test:hosts', 'npm', ['run', 'test:hosts']);
report();
