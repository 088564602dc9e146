import { expect } from '@open-wc/testing';
import {
  between,
  expectCleanEffect,
  peakOf,
  render,
  renderVoice,
  strengthAt,
} from '../../test/support/audio.js';
import { upTo } from '../core/numbers.js';
import { Chimes } from './chimes.js';
import { chordsBetween } from './mechanism.js';
import { celesta, flourish } from './sounds.js';
import { pitchOf } from './tuning.js';

/** Cranks steadily from one position to another, handing the chimes a frame at a time. */
function perform(play, { from, to, speed, fps }) {
  const chimes = new Chimes();
  for (let frame = 1; from + ((frame - 1) * speed) / fps < to; frame++) {
    const strikes = chordsBetween(48, from + ((frame - 1) * speed) / fps, from + (frame * speed) / fps).map(
      (chord) => ({
        atMs: (1000 * (chord.turns - from)) / speed,
        pitches: chord.spheres.map((sphere) => pitchOf(sphere, 48)),
      }),
    );
    chimes.ring({ now: frame / fps, play }, strikes, (1000 * (frame - 1)) / fps, (1000 * frame) / fps);
  }
}

const into = (context) => (voice, at) => voice(context, context.destination, at);

describe('the celesta', () => {
  it('has a clean note at each end of its range, and a clean flourish', async () => {
    for (const voice of [celesta(196, 1).voice, celesta(4699, 1).voice, flourish])
      await expectCleanEffect(voice);
  });

  it('sounds the pitch that it is given', async () => {
    for (const hertz of [196, 880, 4699]) {
      const samples = between(await renderVoice(celesta(hertz, 1).voice), 0.05, 0.55);
      for (const other of [0.5, 0.97, 1.03, 2])
        expect(strengthAt(samples, hertz)).to.be.above(2 * strengthAt(samples, hertz * other));
    }
  });

  it('damps a bar to silence without a click', async () => {
    const samples = await render(0.5, (context) => {
      const bar = celesta(196, 1);
      bar.voice(context, context.destination, 0);
      bar.damp(0.2);
    });
    const steps = between(samples, 0.15, 0.3).map(
      (sample, index, all) => sample - (all[index - 1] ?? sample),
    );
    expect(peakOf(steps)).to.be.below(0.01);
    expect(peakOf(between(samples, 0.25, 0.5))).to.equal(0);
  });

  it('stays below 1 with no limiter, through the great chord and at five turns a second', async () => {
    const all = [{ atMs: 0, pitches: upTo(48).map((index) => pitchOf(index + 1, 48)) }];
    const chord = await render(2, (context) => new Chimes().ring({ now: 0, play: into(context) }, all, 0, 0));
    const spin = await render(11, (context) =>
      perform(into(context), { from: 0.9, to: 48.9, speed: 5, fps: 60 }),
    );
    for (const samples of [chord, spin]) expect(peakOf(samples)).to.be.within(0.1, 0.99);
  });

  it('is not late after a silence in which the audio clock stopped', () => {
    const chimes = new Chimes();
    const times = [];
    const output = { now: 7, play: (_voice, at) => times.push(at) };
    for (let ms = 0; ms < 3000; ms += 20) chimes.ring(output, [], ms, ms + 20);
    chimes.ring(output, [{ atMs: 3010, pitches: [440] }], 3000, 3020);
    expect(times[0] - output.now).to.be.within(0, 0.2);
  });

  it('keeps the rhythm of a steady crank at any frame rate', () => {
    const exact = chordsBetween(48, 4, 10).map(({ turns }) => turns / 0.5);
    for (const fps of [60, 10]) {
      const times = new Set();
      perform((_voice, at) => times.add(at), { from: 4, to: 10, speed: 0.5, fps });
      const errors = [...times].map((at, index, all) =>
        index ? Math.abs(at - all[index - 1] - exact[index] + exact[index - 1]) : 0,
      );
      expect(times.size).to.equal(exact.length);
      expect(Math.max(...errors), `${fps} frames a second`).to.be.below(0.005);
    }
  });
});
