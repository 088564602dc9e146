import { expect } from '@open-wc/testing';
import {
  between,
  expectCleanEffect,
  peakOf,
  RATE,
  renderTrack,
  renderVoice,
  rmsOf,
  strengthAt,
} from '../../support/audio.js';
import { expectFinale } from '../../support/finale-sound.js';
import { upTo } from '../../../src/core/numbers.js';
import { seededRandom } from '../../../src/core/random.js';
import { verdictSound } from '../../../src/creepy-crossword/sounds/index.js';
import { puzzleFor } from '../../../src/creepy-crossword/levels/graveyards/graveyard.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';
import { blankPosition } from '../../../src/creepy-crossword/rules/position.js';
import * as effects from '../../../src/creepy-crossword/sounds/effects.js';
import { lastWaltz } from '../../../src/creepy-crossword/sounds/last-waltz.js';
import * as paper from '../../../src/creepy-crossword/sounds/paper.js';
import { waltz } from '../../../src/creepy-crossword/sounds/waltz.js';

const BANDS = Array.from({ length: 15 }, (_, band) => 70 * 2 ** (band / 2));

/** The share of a sound's power in each half octave from 70 Hz, measured a twentieth of a second at a time. */
function spectrumOf(samples) {
  const powers = BANDS.map((low) => {
    let power = 0;
    for (let from = 0; from < Math.min(samples.length / RATE - 0.05, 1.2); from += 0.05) {
      const piece = between(samples, from, from + 0.05).map(
        (sample, index, { length }) => sample * Math.sin((Math.PI * index) / length) ** 2,
      );
      for (let probe = 0; probe < 12; probe++) power += strengthAt(piece, low * 2 ** (probe / 24)) ** 2 * low;
    }
    return power;
  });
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/** The largest jump from one sample to the next, which a click would make. */
const steepestIn = (samples) => peakOf(samples.subarray(1).map((sample, index) => sample - samples[index]));

describe('the sounds of the graveyard', () => {
  // Noise and the small changes of pitch are then the same at every run.
  const { random } = Math;
  before(() => (Math.random = seededRandom('bones')));
  after(() => (Math.random = random));

  for (const [name, voice] of Object.entries({ ...effects, ...paper }))
    it(`the ${name} is clean`, () => expectCleanEffect(voice));

  it('the last waltz outdoes the fanfare', () => expectFinale(lastWaltz, effects.fanfare));

  it('the stamp outdoes the chime', () => expectFinale(paper.stampChime, paper.finishChime));

  it('a move that finds a right word and a wrong one gets the ghost and then the groan', async () => {
    const position = blankPosition(puzzleFor(GRAVEYARDS[0]));
    const [right, wrong] = position.puzzle.entries;
    const voice = verdictSound({ position, solved: [right], wrong: [wrong] });
    await expectCleanEffect(voice);
    const [both, cheer] = [await renderVoice(voice), await renderVoice(effects.ghostlyCheer)];
    const loudness = (samples, from, to) => rmsOf(between(samples, from, to));
    expect(loudness(both, 0, 0.5)).to.be.closeTo(loudness(cheer, 0, 0.5), 1e-4);
    expect(loudness(both, 0.9, 1.2)).to.be.above(3 * loudness(cheer, 0.9, 1.2));
  });

  it('no two have more than three quarters of their spectrum in common', async () => {
    const spectra = { waltz: spectrumOf(await renderTrack(waltz, 1)) };
    for (const [name, voice] of Object.entries(effects)) spectra[name] = spectrumOf(await renderVoice(voice));
    for (const [one, first] of Object.entries(spectra)) {
      for (const [other, second] of Object.entries(spectra).filter(([name]) => name > one)) {
        const common = first.reduce((sum, share, band) => sum + Math.min(share, second[band]), 0);
        expect(common, `${one} and ${other}`).to.be.below(0.75);
      }
    }
  });

  describe('the waltz', () => {
    let samples;
    before(async () => (samples = await renderTrack(waltz, 34)));

    it('is quiet, and sounds on every beat of 32 bars and into the repeat', () => {
      const beat = waltz.barSeconds / 3;
      expect(peakOf(samples)).to.be.within(0.05, 0.3);
      for (let count = 0; count < 34 * 3; count++)
        expect(rmsOf(between(samples, count * beat, (count + 1) * beat)), `beat ${count}`).to.be.above(0.002);
    });

    it('comes round after 32 bars, and no sooner', async () => {
      const loudnessOf = async (bar) => rmsOf(await renderVoice(waltz.bar(bar))).toFixed(7);
      const bars = await Promise.all(upTo(36).map(loudnessOf));
      const repeatsAfter = (period) => bars.slice(period).every((bar, index) => bar === bars[index]);
      expect(upTo(33).filter(repeatsAfter)).to.eql([0, 32]);
    });

    it('has no click where it comes round', () => {
      const seam = (index) =>
        steepestIn(between(samples, index * waltz.barSeconds - 0.02, index * waltz.barSeconds + 0.02));
      expect(seam(32)).to.be.at.most(Math.max(seam(8), seam(16), seam(24)) * 1.1);
      expect(seam(32)).to.be.below(0.03);
    });
  });
});
