import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { merged, NO_RESULTS, readResults, writeResults } from '../../../src/core/engine/results.js';

const LEVELS = { min: 1, max: 6 };
const best = fc.option(fc.record({ rating: fc.nat(3), moves: fc.nat(9) }, { noNullPrototype: true }));
const results = fc
  .uniqueArray(fc.tuple(fc.integer(LEVELS), best), { selector: ([level]) => level })
  .map((each) => merged(NO_RESULTS, each));

describe('results', () => {
  it('merge the same way in either order, and never get worse', () => {
    forAll(results, results, (a, b) => {
      const both = merged(a, b);
      expect([...both]).to.eql([...merged(b, a)]);
      for (const [level, each] of a) expect(both.get(level)?.rating ?? -1).to.be.at.least(each?.rating ?? -1);
      expect(merged(both, a)).to.equal(both);
    });
  });

  it('are read back as they were written', () => {
    forAll(results, (each) => {
      expect([...readResults(writeResults(each), LEVELS)]).to.eql([...each]);
    });
  });
});
