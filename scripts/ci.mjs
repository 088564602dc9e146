import { ensureDebianPackages } from './setup/hosts/debian.mjs';
import { report, suite } from './tally.mjs';

await ensureDebianPackages(['sox']).catch(({ message }) =>
  console.log(`One test will be skipped. ${message}`),
);
suite('npm test', 'npm', ['test']);
suite('npm run test:hosts', 'npm', ['run', 'test:hosts']);
report();
