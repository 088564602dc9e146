import { expect } from '@open-wc/testing';
import { expectCleanEffect, peakOf, render } from '../../support/audio.js';
import { limiter } from '../../../src/core/audio/limiter.js';
import { softTap, tone } from '../../../src/core/audio/voice.js';

const limited = async (gain) =>
  peakOf(
    await render(0.3, (context) =>
      tone({ hertz: 441, gain, hold: 0.1, seconds: 0.2 })(context, limiter(context), 0),
    ),
  );

describe('the way to the speaker', () => {
  it('leaves an ordinary sound as it is', async () => {
    expect(await limited(0.5)).to.be.closeTo(0.5, 0.002);
  });

  it('keeps any sound below 1', async () => {
    for (const gain of [1, 3, 50]) expect(await limited(gain)).to.be.within(0.9, 0.99);
  });

  it("carries a button's tap cleanly", () => expectCleanEffect(softTap));
});
