import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { upTo } from '../../../src/core/numbers.js';
import { chordsBetween, phaseOf } from '../../../src/whitney-box/rules/mechanism.js';
import { freePlay, turn } from '../../../src/whitney-box/rules/rules.js';
import { noteOf, PENTATONICS } from '../../../src/whitney-box/rules/tuning.js';

function crank(position, steps) {
  const turned = steps.map((by) => {
    const step = turn(position, by);
    position = step.position;
    return step;
  });
  return {
    position,
    chords: turned.flatMap(({ chords }) => chords),
    wholeTurns: turned.reduce((sum, step) => sum + step.wholeTurns, 0),
  };
}

describe("the music box's mechanism", () => {
  it('rings 1,176 notes at 712 instants in a cycle', () => {
    const chords = chordsBetween(48, 0, 48);
    expect(chords).to.have.length(712);
    expect(chords.flatMap(({ spheres }) => spheres)).to.have.length(1176);
  });

  it('rings sphere i exactly i times, in order, over any whole cycle in any steps either way', () => {
    const starts = fc.integer({ min: -9600, max: 9600 }).map((hundredths) => hundredths / 100);
    const weights = fc.array(fc.integer({ min: 1, max: 1000 }), {
      minLength: 1,
      maxLength: 3000,
      size: 'max',
    });
    forAll(
      fc.constantFrom(12, 48, 96),
      starts,
      weights,
      fc.constantFrom(1, -1),
      (spheres, turns, parts, direction) => {
        const total = parts.reduce((sum, part) => sum + part);
        const steps = parts.map((part) => (direction * spheres * part) / total);
        const { chords, wholeTurns } = crank({ ...freePlay(spheres), turns }, steps);
        const counts = Array(spheres).fill(0);
        for (const chord of chords) for (const sphere of chord.spheres) counts[sphere - 1]++;
        expect(counts).to.eql(upTo(spheres).map((index) => index + 1));
        expect(wholeTurns).to.equal(spheres);
        expect(
          chords.every(
            (chord, index) => index === 0 || direction * (chord.turns - chords[index - 1].turns) > 0,
          ),
        ).to.equal(true);
      },
    );
  });

  it('rings where it arrives and not where it leaves', () => {
    expect(chordsBetween(48, 23.9, 24).at(-1).spheres).to.eql(upTo(24).map((index) => 2 * index + 2));
    expect(chordsBetween(48, 24.1, 24).at(-1).turns).to.equal(24);
    expect([chordsBetween(48, 24, 24.01), chordsBetween(48, 24, 23.99), chordsBetween(48, 24, 24)]).to.eql([
      [],
      [],
      [],
    ]);
  });

  it('does not rattle under a trembling finger, and rings again after moving 3 degrees away', () => {
    const degree = 1 / 360;
    const before = { ...freePlay(48), turns: 24 - degree };
    expect(
      crank(
        before,
        [2, -2, 2, -2, 2].map((by) => by * degree),
      ).chords,
    ).to.have.length(1);
    expect(
      crank(
        before,
        [5, -5].map((by) => by * degree),
      ).chords,
    ).to.have.length(2);
  });

  it('is won on reaching a whole cycle either way, and stays won', () => {
    expect(crank(freePlay(48), [47.09]).position.cycled).to.equal(false);
    expect(crank(freePlay(48), Array(471).fill(0.1)).position.cycled).to.equal(true);
    expect(crank(freePlay(48), [-48.9, 20]).position.cycled).to.equal(true);
  });

  it('keeps its phase from 0 up to 1', () => {
    expect([12, 48, -12, -48, -1e-18].map((turns) => phaseOf(48, turns))).to.eql([0.25, 0, 0.75, 0, 0]);
  });

  it('gives neighbours one pitch of C major pentatonic, from G3 to D8', () => {
    const notes = upTo(48).map((index) => noteOf(index + 1, 48, 'major'));
    expect(notes.slice(0, 12)).to.eql([55, 55, 57, 57, 60, 60, 62, 62, 64, 64, 67, 67]);
    expect(notes.every((note, index) => note === notes[index - (index % 2)])).to.equal(true);
    expect([...new Set(notes.map((note) => note % 12))]).to.have.members([0, 2, 4, 7, 9]);
    for (const spheres of [12, 48, 96]) {
      expect([noteOf(1, spheres, 'major'), noteOf(spheres, spheres, 'major')]).to.eql([55, 110]);
    }
  });

  it('has 24 rising pitches of a pentatonic scale on C in each of four tunings', () => {
    const scales = {
      major: [0, 2, 4, 7, 9],
      minor: [0, 3, 5, 7, 10],
      suspended: [0, 2, 5, 7, 10],
      hirajoshi: [0, 2, 3, 7, 8],
    };
    expect(PENTATONICS).to.eql(Object.keys(scales));
    for (const tuning of PENTATONICS) {
      const notes = upTo(24).map((index) => noteOf(index + 1, 24, tuning));
      expect([...new Set(notes.map((note) => note % 12))]).to.have.members(scales[tuning]);
      expect(notes.every((note, index) => note > (notes[index - 1] ?? 0))).to.equal(true);
    }
  });
});
