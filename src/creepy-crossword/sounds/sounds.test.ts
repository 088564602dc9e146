import { expect } from '@open-wc/testing';
import { between, expectCleanEffect, peakOf, renderTrack, rmsOf } from '../../../test/support/audio.js';
import * as effects from './effects.js';
import { waltz } from './waltz.js';

describe('the sounds of the graveyard', () => {
  for (const [name, voice] of Object.entries(effects))
    it(`the ${name} is clean`, () => expectCleanEffect(voice));

  it('the waltz is quiet, and sounds on every beat of 32 bars and into the repeat', async () => {
    const samples = await renderTrack(waltz, 34);
    const beat = waltz.barSeconds / 3;
    expect(peakOf(samples)).to.be.within(0.05, 0.3);
    for (let count = 0; count < 34 * 3; count++) {
      expect(rmsOf(between(samples, count * beat, (count + 1) * beat)), `beat ${count}`).to.be.above(0.002);
    }
  });
});
