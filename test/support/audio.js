import { expect } from '@open-wc/testing';

export const RATE = 44_100;

/** Renders `play(context)` offline, with no limiter in the way, and gives the samples of each channel. */
export async function renderChannels(channels, seconds, play) {
  const context = new OfflineAudioContext(channels, Math.ceil(seconds * RATE), RATE);
  play(context);
  const buffer = await context.startRendering();
  return Array.from({ length: channels }, (_, channel) => buffer.getChannelData(channel));
}

export const render = async (seconds, play) => (await renderChannels(1, seconds, play))[0];

/** The samples of one voice, from a little before it starts to a little after it says that it ends. */
export async function renderVoice(voice) {
  const probe = new OfflineAudioContext(1, 1, RATE);
  const end = voice(probe, probe.destination, 0.05);
  return render(end + 0.05, (context) => voice(context, context.destination, 0.05));
}

export function renderTrack(track, bars) {
  return render(bars * track.barSeconds, (context) => {
    for (let bar = 0; bar < bars; bar++) track.bar(bar)(context, context.destination, bar * track.barSeconds);
  });
}

export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
export const rmsOf = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
export const between = (samples, from, to) =>
  samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

/** The amplitude of one frequency in the samples. */
export function strengthAt(samples, hertz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    real += sample * Math.cos((2 * Math.PI * hertz * index) / RATE);
    imaginary += sample * Math.sin((2 * Math.PI * hertz * index) / RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** An effect is audible, does not clip, rises from silence and fades back to it. */
export async function expectCleanEffect(voice) {
  const samples = await renderVoice(voice);
  const peak = peakOf(samples);
  expect(peak, 'peak').to.be.within(0.04, 0.9);
  const [first, last] = [samples.findIndex(Boolean), samples.findLastIndex(Boolean)];
  expect(Math.abs(samples[first]), 'first sample').to.be.below(peak * 0.05);
  expect(peakOf(samples.subarray(last - 20)), 'last samples').to.be.below(0.001);
  expect(peakOf(samples.subarray(-0.04 * RATE)), 'after its end').to.equal(0);
}

/** A jump between samples of this size, over 40 dB under the music, is a click. */
export const CLICK = 0.002;

/**
 * The size of the largest jump. Differencing many times leaves only what is near half the sample rate, where a note has
 * nothing and a jump has plenty.
 */
export function sharpestStep(samples) {
  const sharpen = (signal) => {
    const copy = Float64Array.from(signal);
    for (let pass = 0; pass < 24; pass++)
      for (let index = copy.length - 1; index > 0; index--) copy[index] -= copy[index - 1];
    return peakOf(copy.subarray(24));
  };
  return sharpen(samples) / sharpen(Array.from({ length: 100 }, (_, index) => Number(index > 50)));
}
