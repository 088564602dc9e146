import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { upTo } from '../../../src/core/numbers.js';
import { hash, seededRandom, shuffled } from '../../../src/core/random.js';

describe('seeded randomness', () => {
  it('hashes as FNV-1a does', () => {
    expect([hash(''), hash('a'), hash('foobar')]).to.eql([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  });

  it('repeats for a seed, and stays from 0 up to 1', () => {
    forAll(fc.string(), (seed) => {
      const [a, b] = [seededRandom(seed), seededRandom(seed)];
      for (let count = 0; count < 20; count++) expect(a()).to.equal(b()).and.be.at.least(0).and.below(1);
    });
  });

  it('shuffles without loss, and gives each item its turn in front', () => {
    const random = seededRandom('fair');
    const firsts = [0, 0, 0, 0];
    for (let count = 0; count < 4000; count++) {
      const order = shuffled(random, upTo(4));
      expect(order).to.have.members([0, 1, 2, 3]);
      firsts[order[0]]++;
    }
    for (const count of firsts) expect(count).to.be.within(900, 1100);
  });
});
