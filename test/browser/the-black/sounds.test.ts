import { expect } from '@open-wc/testing';
import { between, expectCleanEffect, peakOf, renderTrack, renderVoice, rmsOf } from '../../support/audio.js';
import { expectFinale } from '../../support/finale-sound.js';
import { softTap } from '../../../src/core/audio/voice.js';
import { clack, drone, lastChord, winChord } from '../../../src/the-black/sounds/sounds.js';

describe('the sounds of The Black', () => {
  it('the clack is clean', () => expectCleanEffect(clack));

  it('the winning chord is clean', () => expectCleanEffect(winChord));

  it('the finale outdoes the winning chord', () => expectFinale(lastChord, winChord));

  it('the tap of a button is clean', () => expectCleanEffect(softTap));

  it('a swell of the drone rises from silence and returns to it', async () => {
    const samples = await renderVoice(drone.bar(0));
    const [first, last] = [samples.findIndex(Boolean), samples.findLastIndex(Boolean)];
    expect(peakOf(samples)).to.be.above(0.01);
    for (const edge of [first, last - 200])
      expect(peakOf(samples.subarray(edge, edge + 200))).to.be.below(0.0005);
  });

  it('no two clacks are the same', async () => {
    expect(rmsOf(await renderVoice(clack))).to.not.equal(rmsOf(await renderVoice(clack)));
  });

  it('the drone never drops out, and is well under the clack', async () => {
    const samples = await renderTrack(drone, 4);
    for (let second = 3; second < 23; second++)
      expect(rmsOf(between(samples, second, second + 1))).to.be.above(0.004);
    expect(peakOf(samples)).to.be.below(peakOf(await renderVoice(clack)) / 5);
  });
});
