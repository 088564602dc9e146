import { writeFileSync } from 'node:fs';

/** A reporter for Node's test runner that hands the counts to `npm test`. */
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite') continue;
    if (type === 'test:pass') tally[data.skip ? 'skipped' : 'passed']++;
    if (type === 'test:fail') tally.failed++;
  }
  writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
  yield '';
}
