import { expect } from '@open-wc/testing';
import {
  between,
  CLICK,
  expectCleanEffect,
  peakOf,
  RATE,
  render,
  renderChannels,
  rmsOf,
  sharpestStep,
  strengthAt,
} from '../../support/audio.js';
import { cycleAt, pieceOf, PLAIN_VOICING } from '../../support/voicing.js';
import { upTo } from '../../../src/core/numbers.js';
import { TUNINGS } from '../../../src/whitney-box/rules/tuning.js';
import { INSTRUMENTS } from '../../../src/whitney-box/rules/voicing.js';
import { Chimes } from '../../../src/whitney-box/sounds/chimes.js';
import { noteOn } from '../../../src/whitney-box/sounds/note.js';
import { strikeOf } from '../../../src/whitney-box/sounds/strikes.js';
import { cadence } from '../../../src/whitney-box/sounds/tunes.js';
import { mix } from '../../../src/whitney-box/studio/mix.js';

/** The pitches of spheres 4, 20 and 48 of 48, in hertz. */
const PITCHES = {
  major: [220, 659.26, 4698.64],
  minor: [233.08, 698.46, 4978.03],
  suspended: [233.08, 698.46, 4698.64],
  hirajoshi: [207.65, 622.25, 4698.64],
  chromatic: [233.08, 587.33, 2959.96],
  harmonic: [261.63, 1308.13, 3139.51],
};

const decibels = (ratio) => 20 * Math.log10(ratio);
const powerOf = (ears) => Math.hypot(...ears.map(rmsOf));

/** One sphere as it is played live, in each ear. `through` may put something before the speaker. */
function heard(
  sphere,
  settings,
  { spheres = 48, seconds = 0.4, through = (context) => context.destination } = {},
) {
  return renderChannels(2, seconds, (context) => {
    const output = { now: -0.03, play: (voice, at) => voice(context, through(context), at) };
    new Chimes().ring(output, [strikeOf(0, [sphere], spheres, { ...PLAIN_VOICING, ...settings })], 0, 0);
  });
}

/** How far the strongest frequency within 30 cents of this one is from it, in cents. */
function centsFrom(samples, hertz) {
  const strengths = upTo(31).map((step) => strengthAt(samples, hertz * 2 ** ((2 * step - 30) / 1200)));
  return 2 * strengths.indexOf(Math.max(...strengths)) - 30;
}

describe("the music box's instruments", () => {
  for (const instrument of INSTRUMENTS) {
    for (const tuning of TUNINGS) {
      it(`${instrument}, ${tuning}: is in tune, and passes the chord of every sphere at speed with no clip or click`, async () => {
        for (const [index, sphere] of [4, 20, 48].entries()) {
          const hertz = PITCHES[tuning][index];
          const samples = (await heard(sphere, { instrument, tuning }, { seconds: 0.25 }))[
            sphere < 32 ? 0 : 1
          ];
          expect(Math.abs(centsFrom(samples, hertz)), `sphere ${sphere}`).to.be.at.most(4);
          for (const other of [0.5, 0.94, 1.06, 2])
            expect(strengthAt(samples, hertz), `sphere ${sphere}`).to.be.above(
              strengthAt(samples, other * hertz),
            );
        }
        const ears = await mix(cycleAt(5, { instrument, tuning, turns: 8 }));
        expect(Math.max(...ears.map(peakOf))).to.be.within(0.15, 0.7);
        expect(sharpestStep(between(ears[1], 0, 2.5))).to.be.below(CLICK);
      });
    }

    it(`${instrument}: stays under full scale with 96 spheres and the bass outside, and a phone carries its lowest note`, async () => {
      const settings = { instrument, tuning: 'chromatic' };
      const ears = await mix(cycleAt(5, { ...settings, spheres: 96, reverse: true, turns: 8 }));
      expect(Math.max(...ears.map(peakOf))).to.be.below(0.98);

      const through = (context) => {
        const [first, second] = [0, 1].map(
          () => new BiquadFilterNode(context, { type: 'highpass', frequency: 500 }),
        );
        first.connect(second).connect(context.destination);
        return first;
      };
      const [lowest, middle] = await Promise.all(
        [1, 56].map((sphere) => heard(sphere, settings, { spheres: 96, through })),
      );
      expect(decibels(powerOf(lowest) / powerOf(middle))).to.be.above(-12);
    });

    it(`${instrument}: has a clean note at each end of the range, and a clean finale`, async () => {
      for (const hertz of [34.6, 196, 4699]) await expectCleanEffect(noteOn(instrument, hertz, 1.8).voice);
      await expectCleanEffect(cadence({ ...PLAIN_VOICING, instrument }));
    });
  }

  it('each have an envelope and a spectrum of their own', async () => {
    const traits = {};
    for (const instrument of INSTRUMENTS) {
      const samples = await render(2.2, (context) =>
        noteOn(instrument, 880, 1).voice(context, context.destination, 0),
      );
      const level = (at) => peakOf(between(samples, at, at + 0.01)) / peakOf(samples);
      const share = (multiple) =>
        strengthAt(between(samples, 0, 0.1), 880 * multiple) / strengthAt(between(samples, 0, 0.1), 880);
      traits[instrument] = Object.entries({
        struck: level(0) > 0.8,
        held: level(0.35) > 0.9,
        short: level(0.35) < 0.03,
        long: level(1.5) > 0.03,
        clanging: share(2.4) > 0.4,
        reedy: share(2) > 0.5 && share(3) > 0.3,
      }).flatMap(([trait, has]) => (has ? trait : []));
    }
    expect(traits).to.eql({
      celesta: ['struck'],
      bells: ['struck', 'long', 'clanging'],
      marimba: ['struck', 'short'],
      organ: ['held', 'reedy'],
    });
  });

  it('are as loud as each other at any speed, and hardly louder at eight turns a second than at two', async () => {
    const loudness = {};
    for (const speed of [0.5, 2, 8]) {
      loudness[speed] = [];
      for (const instrument of INSTRUMENTS) {
        // Four seconds from the middle of a cycle.
        const path = [
          [0, 5 * 3600],
          [800, (5 + 4 * speed) * 3600],
        ];
        loudness[speed].push(
          decibels(powerOf((await mix(pieceOf(path, { instrument }))).map((ear) => between(ear, 0, 4)))),
        );
      }
      expect(Math.max(...loudness[speed]) - Math.min(...loudness[speed]), `${loudness[speed]}`).to.be.below(
        3.5,
      );
    }
    loudness[8].forEach((each, index) => expect(each - loudness[2][index]).to.be.below(3));
  });

  it('stand from left to right as the spheres go outwards, whichever way the pitches run', async () => {
    for (const reverse of [false, true]) {
      const leans = [];
      for (const sphere of [1, 20, 32, 40, 48]) {
        const [left, right] = await heard(sphere, { reverse }, { seconds: 0.03 });
        leans.push(decibels(rmsOf(right) / rmsOf(left)));
      }
      expect(leans).to.eql([...leans].sort((a, b) => a - b));
      expect([leans[0] < -10, Math.abs(leans[2]) < 2, leans[4] > 10]).to.eql([true, true, true]);
    }
  });

  it('sound in a small room, whose echo follows a note in both ears and is gone within a second', async () => {
    const ears = await heard(48, { instrument: 'marimba' }, { seconds: 1.2 });
    const silentAt = Math.ceil(noteOn('marimba', 4699, 1).seconds * RATE) + 1;
    for (const ear of ears) {
      expect(decibels(peakOf(ear.subarray(silentAt)) / peakOf(ears[1]))).to.be.within(-60, -20);
      expect(peakOf(between(ear, 1, 1.2))).to.be.below(1e-6);
    }
  });
});
