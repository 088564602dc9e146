import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { anyVoicing } from '../../support/any-voicing.js';
import { forAll } from '../../support/properties.js';
import { hertzOf, upTo } from '../../../src/core/numbers.js';
import { readPins } from '../../../src/whitney-box/pins/reader.js';
import { toggled } from '../../../src/whitney-box/pins/toggle.js';
import { apply } from '../../../src/whitney-box/rules/moves.js';
import { rings } from '../../../src/whitney-box/rules/pins.js';
import { freePlay } from '../../../src/whitney-box/rules/rules.js';
import { noteOf, TUNINGS } from '../../../src/whitney-box/rules/tuning.js';
import { pitchOf } from '../../../src/whitney-box/rules/voicing.js';

const numbered = (count) => upTo(count).map((index) => index + 1);
const anyCount = fc.integer({ min: 12, max: 96 });

describe("the music box's tunings", () => {
  it('rise a semitone a sphere, or by harmonics, and stay between 34 and 8,400 Hz in every box', () => {
    for (let count = 12; count <= 96; count++) {
      const hertz = (tuning) => numbered(count).map((sphere) => hertzOf(noteOf(sphere, count, tuning)));
      hertz('chromatic').forEach((each, index, [first]) =>
        expect(each / first).to.be.closeTo(2 ** (index / 12), 1e-9),
      );
      hertz('harmonic').forEach((each, index, [first]) =>
        expect(each / first).to.be.closeTo(index + 1, 1e-9),
      );
      for (const each of TUNINGS.flatMap(hertz)) expect(each).to.be.within(34, 8400);
    }
  });

  it('are the same pitches from the outside in, when reversed', () => {
    forAll(anyVoicing, anyCount, (voicing, count) => {
      const pitches = (reverse) =>
        numbered(count).map((sphere) => pitchOf(sphere, count, { ...voicing, reverse }));
      expect(pitches(true)).to.eql(pitches(false).reverse());
      expect(pitches(true)[0]).to.be.above(pitches(true).at(-1));
    });
  });
});

describe("the music box's pins", () => {
  it('leave out the silent spheres, and change neither the moves nor the win', () => {
    forAll(anyVoicing, anyCount, fc.double({ min: -100, max: 100, noNaN: true }), (voicing, count, by) => {
      const turned = (pins) =>
        apply(freePlay(count), {
          type: 'turn',
          sweep: { by, fromMs: 0, toMs: 0 },
          voicing: { ...voicing, pins },
        });
      const [all, some] = [turned(null), turned(voicing.pins)];
      const listed = voicing.pins?.split(' ').map(Number) ?? numbered(count);
      expect(some.reports).to.eql(all.reports.filter(([, { sphere }]) => listed.includes(sphere)));
      expect([some.position, some.moves]).to.eql([all.position, all.moves]);
    });
  });

  it('change for one sphere alone at a toggle, and change back at another', () => {
    forAll(anyVoicing, fc.integer({ min: 1, max: 96 }), ({ pins }, sphere) => {
      const differing = (other) => numbered(96).filter((each) => rings(pins, each) !== rings(other, each));
      expect(differing(toggled(pins, sphere))).to.eql([sphere]);
      expect(differing(toggled(toggled(pins, sphere), sphere))).to.eql([]);
    });
  });

  it('are read from any order, spacing and repeats, as text or a list', () => {
    const spheres = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1 });
    forAll(spheres, fc.constantFrom(' ', ',', ' , ', '\n  '), (list, gap) => {
      const value = numbered(500)
        .filter((sphere) => list.includes(sphere))
        .join(' ');
      for (const given of [list, list.join(gap), gap + list.join(gap) + gap, value])
        expect(readPins(given)).to.eql({ value });
    });
  });

  it('tell none from nothing, and keep the good entries of a bad list', () => {
    const read = (given) => [readPins(given).value, 'expected' in readPins(given)];
    expect([' None ', [], '', ' ', 7].map(read)).to.eql([
      ['none', false],
      ['none', false],
      [undefined, false],
      [undefined, false],
      ['7', false],
    ]);
    expect(['2 x 5', '0 -1 2.5 3', 'primes', {}, [NaN]].map(read)).to.eql([
      ['2 5', true],
      ['3', true],
      [undefined, true],
      [undefined, true],
      [undefined, true],
    ]);
    forAll(
      fc.string(),
      (text) => void expect(readPins(text).value ?? 'none').to.match(/^(none|\d+( \d+)*)$/),
    );
  });
});
