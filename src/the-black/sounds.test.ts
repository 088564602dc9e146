import { expect } from '@open-wc/testing';
import {
  between,
  expectCleanEffect,
  peakOf,
  renderTrack,
  renderVoice,
  rmsOf,
} from '../../test/support/audio.js';
import { clack, drone, winChord } from './sounds.js';

describe('the sounds of The Black', () => {
  it('the clack is clean', () => expectCleanEffect(clack));

  it('the winning chord is clean', () => expectCleanEffect(winChord));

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
