import { writeFileSync } from 'node:fs';

function testsOf(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];
}

/** A reporter that prints the counts and hands them to `npm test`. A file that fails to run is one failure. */
export function browserTally() {
  return {
    stop({ sessions }) {
      const tally = { passed: 0, failed: 0, skipped: 0 };
      for (const { testResults, errors } of sessions) {
        if (errors.length > 0) tally.failed++;
        for (const { name, skipped, passed } of testsOf(testResults)) {
          if (skipped) console.log(`Skipped: ${name}`);
          tally[skipped ? 'skipped' : passed ? 'passed' : 'failed']++;
        }
      }
      console.log(
        `In ${sessions.length} files: passed ${tally.passed}, failed ${tally.failed}, skipped ${tally.skipped}`,
      );
      if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
    },
  };
}
