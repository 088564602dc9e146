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
        afterglow.ring([1], (now += gap), false);
        if (afterglow.glowOf(1, now) === 1) flares.push(now);
      }
      expect(flares).to.not.eql([]);
      flares.slice(3).forEach((fourth, index) => expect(fourth - flares[index]).to.be.above(1000));
    });
  });
});

describe('the light that chords leave', () => {
  const chords = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 200 }), fc.subarray([1, 2, 3, 4], { minLength: 1 })),
    {
      minLength: 30,
    },
  );
  const fresh = (traces) => traces.filter(({ age }) => age === 0);

  it('is no more than three threads a second, and three ripples for a sphere, and then is gone', () => {
    forAll(chords, (all) => {
      const afterglow = new Afterglow();
      const [threads, ripples] = [[], []];
      let now = 0;
      for (const [gap, chord] of [[0, [1, 2]], ...all]) {
        afterglow.ring(chord, (now += gap), false);
        for (const { spheres } of fresh(afterglow.light.threadsAt(now))) {
          expect([spheres, chord.length > 1]).to.eql([chord, true]);
          threads.push(now);
        }
        if (fresh(afterglow.light.ripplesAt(now)).some(({ spheres }) => spheres.includes(1)))
          ripples.push(now);
      }
      for (const times of [threads, ripples]) {
        expect(times[0]).to.equal(0);
        times.slice(3).forEach((fourth, index) => expect(fourth - times[index]).to.be.above(1000));
      }
      while (afterglow.activeAt(now)) now += 10;
      expect([afterglow.light.threadsAt(now), afterglow.light.ripplesAt(now)]).to.eql([[], []]);
    });
  });
});
