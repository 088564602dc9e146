import { report, suite } from './tally.mjs';

suite('npm test', 'npm', ['test']);
suite('npm run test:hosts', 'npm', ['run', 'test:hosts']);
report();
