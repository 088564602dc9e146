import { expect } from '@open-wc/testing';
import { expectCleanEffect, peakOf, RATE, renderVoice } from './audio.js';

/** A phone's speaker carries little under this. */
const PHONE_HERTZ = 500;

const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);

function onPhone(voice) {
  return renderVoice((context, out, at) => {
    const speaker = new BiquadFilterNode(context, { type: 'highpass', frequency: PHONE_HERTZ, Q: -3 });
    speaker.connect(out);
    return voice(context, speaker, at);
  });
}

/** A finale is clean, stays under the limiter's knee, is soon over, and on a phone is far more than an ordinary win. */
export async function expectFinale(voice, ordinary) {
  await expectCleanEffect(voice);
  const [samples, phone] = [await renderVoice(voice), await onPhone(voice)];
  const peak = peakOf(samples);
  const heard = samples.findLastIndex((sample) => Math.abs(sample) > peak / 20) / RATE;
  expect(peak, 'peak').to.be.below(0.7);
  expect(heard, 'seconds until it has died away').to.be.within(2, 5);
  expect(energyOf(phone), 'on a phone').to.be.above(0.3 * energyOf(samples));
  expect(energyOf(phone), 'against an ordinary win').to.be.above(2 * energyOf(await onPhone(ordinary)));
}
