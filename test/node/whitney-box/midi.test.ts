import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseMidi } from 'midi-file';
import { anyVoicing } from '../../support/any-voicing.js';
import { forAll } from '../../support/properties.js';
import { cycleAt } from '../../support/voicing.js';
import { scoreOf } from '../../../src/whitney-box/studio/composition.js';
import { midiOf } from '../../../src/whitney-box/studio/midi.js';

const PROGRAMS = { celesta: 8, bells: 14, marimba: 12, organ: 19 };

/** Plays a file as a General MIDI synthesiser would, and gives each note's time, program and pitch. */
function played(composition) {
  const [programs, bends, held, notes] = [[], [], new Set(), []];
  let at = 0;
  for (const event of parseMidi(midiOf(composition)).tracks[0] as Record<string, never>[]) {
    const { type, deltaTime, channel, noteNumber } = event;
    const key = `${channel} ${noteNumber}`;
    at += deltaTime;
    if (type === 'programChange') programs[channel] = event.programNumber;
    if (type === 'pitchBend') {
      expect(notes, 'a bend after a note').to.eql([]);
      bends[channel] = (2 * event.value) / 8192;
    }
    if (type === 'noteOff') expect(held.delete(key)).to.equal(true);
    if (type !== 'noteOn') continue;
    expect([held.has(key), channel === 9]).to.eql([false, false]);
    held.add(key);
    notes.push({ at, program: programs[channel], note: noteNumber + (bends[channel] ?? 0) });
  }
  expect(held.size).to.equal(0);
  return notes;
}

/** How far the file's worst note is from the score's, in cents. */
function centsOut(composition) {
  const wanted = scoreOf(composition).flatMap(({ atMs, instrument, tones }) =>
    tones.map(({ note }) => ({ at: Math.round(atMs), program: PROGRAMS[instrument], note })),
  );
  const distinct = [...new Map(wanted.map((each) => [`${each.at} ${each.note}`, each])).values()];
  const [ours, theirs] = [distinct, played(composition)].map((all) =>
    all.sort((a, b) => a.at - b.at || a.note - b.note),
  );
  const plain = (all) => all.map(({ at, program }) => `${at} ${program}`).join();
  expect(plain(theirs)).to.equal(plain(ours));
  return Math.max(0, ...ours.map(({ note }, index) => 100 * Math.abs(note - theirs[index].note)));
}

describe("the music box's MIDI", () => {
  it('has each note that rang and no other, on its instrument and at its pitch, whatever changes on the way', () => {
    forAll(
      fc.constantFrom(12, 48, 96),
      fc.array(anyVoicing, { minLength: 1, maxLength: 3 }),
      (spheres, voicings) => {
        // Each passage is a turn and a little, and the first takes in the chord of every sphere.
        const mark = (index) => [200 * index, 3700 * index - 1800];
        const passages = voicings.map((voicing, index) => ({
          voicing,
          path: [mark(index), mark(index + 1)],
        }));
        expect(centsOut({ spheres, passages })).to.be.below(3.4);
      },
    );
  });

  for (const [spheres, cents] of [
    [30, 0.02],
    [48, 1.5],
    [96, 3],
  ]) {
    it(`holds all ${spheres} harmonics at once to within ${cents} cents`, () => {
      expect(centsOut(cycleAt(1, { spheres, turns: 2, tuning: 'harmonic' }))).to.be.below(cents);
    });
  }
});
