import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { Afterglow } from '../../../src/whitney-box/board/afterglow.js';

describe("a sphere's glow", () => {
  it('flares no more than three times a second, however fast it rings', () => {
    forAll(fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 30 }), (gaps) => {
      const afterglow = new Afterglow();
      const flares = [];
      let now = 0;
      for (const gap of gaps) {
        afterglow.ring(1, (now += gap));
        if (afterglow.glowOf(1, now) === 1) flares.push(now);
      }
      expect(flares).to.not.eql([]);
      flares.slice(3).forEach((fourth, index) => expect(fourth - flares[index]).to.be.above(1000));
    });
  });
});
