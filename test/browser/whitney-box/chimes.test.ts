import { expect } from '@open-wc/testing';
import {
  between,
  CLICK,
  expectCleanEffect,
  peakOf,
  RATE,
  render,
  renderChannels,
  renderVoice,
  sharpestStep,
  strengthAt,
} from '../../support/audio.js';
import { expectFinale } from '../../support/finale-sound.js';
import { cycleAt, pieceOf, PLAIN_VOICING } from '../../support/voicing.js';
import { upTo } from '../../../src/core/numbers.js';
import { Chimes } from '../../../src/whitney-box/sounds/chimes.js';
import { chordsBetween } from '../../../src/whitney-box/rules/mechanism.js';
import { noteOn } from '../../../src/whitney-box/sounds/note.js';
import { ROOM_SECONDS } from '../../../src/whitney-box/sounds/room.js';
import { strikeOf } from '../../../src/whitney-box/sounds/strikes.js';
import { cadence, flourish } from '../../../src/whitney-box/sounds/tunes.js';
import { scoreOf } from '../../../src/whitney-box/studio/composition.js';
import { mix } from '../../../src/whitney-box/studio/mix.js';
import { TUNINGS } from '../../../src/whitney-box/rules/tuning.js';

const celesta = (hertz, strength) => noteOn('celesta', hertz, strength);
const inTuning = (tuning) => ({ ...PLAIN_VOICING, tuning });

/** Cranks steadily from one position to another, handing the chimes a frame at a time. */
function perform(play, { from, to, speed, fps, spheres = 48, voicing = PLAIN_VOICING }) {
  const chimes = new Chimes();
  for (let frame = 1; from + ((frame - 1) * speed) / fps < to; frame++) {
    const strikes = chordsBetween(
      spheres,
      from + ((frame - 1) * speed) / fps,
      from + (frame * speed) / fps,
    ).map((chord) => strikeOf((1000 * (chord.turns - from)) / speed, chord.spheres, spheres, voicing));
    chimes.ring({ now: frame / fps, play }, strikes, (1000 * (frame - 1)) / fps, (1000 * frame) / fps);
  }
}

/** Its clock is set so that the chimes' delay puts a strike at its own time. */
const outputTo = (context) => ({ now: -0.03, play: (voice, at) => voice(context, context.destination, at) });

describe('the celesta', () => {
  it('has a clean note at each end of its range, and a clean flourish', async () => {
    for (const voice of [
      celesta(196, 1).voice,
      celesta(4699, 1).voice,
      ...TUNINGS.map(inTuning).map(flourish),
    ])
      await expectCleanEffect(voice);
  });

  it('has a cadence in each tuning, which outdoes the flourish', async () => {
    for (const tuning of TUNINGS) await expectFinale(cadence(inTuning(tuning)), flourish(inTuning(tuning)));
  });

  it('plays the cadence in its own scale', async () => {
    const [D, E_FLAT] = [1174.66, 1244.51];
    const [major, minor] = await Promise.all(
      (['major', 'minor'] as const).map(async (tuning) =>
        between(await renderVoice(cadence(inTuning(tuning))), 3.2, 3.5),
      ),
    );
    expect(strengthAt(major, D)).to.be.above(5 * strengthAt(major, E_FLAT));
    expect(strengthAt(minor, E_FLAT)).to.be.above(5 * strengthAt(minor, D));
  });

  it('sounds each sphere at its pitch, to within five cents', async () => {
    const [G, A, C, D, E] = [196, 220, 261.63, 293.66, 329.63];
    const pitches = [1, 2, 4, 8, 16].flatMap((octave) => [G, A, C, D, E].map((hertz) => hertz * octave));
    for (const index of upTo(48)) {
      const hertz = pitches[Math.floor(index / 2)];
      const strikes = [strikeOf(0, [index + 1], 48, PLAIN_VOICING)];
      const samples = await render(0.4, (context) => new Chimes().ring(outputTo(context), strikes, 0, 0));
      const strength = strengthAt(samples, hertz);
      expect(strength).to.be.above(0.01);
      for (const cents of [-1200, -10, 10, 1200])
        expect(strength, `sphere ${index + 1}`).to.be.above(strengthAt(samples, hertz * 2 ** (cents / 1200)));
      if (hertz < 500) expect(strengthAt(samples, 2 * hertz), 'an overtone').to.be.above(strength / 4);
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

  for (const speed of [0.5, 5]) {
    it(`plays a whole cycle at ${speed} turns a second below 1 with no limiter, and with no click`, async () => {
      const [samples, right] = await mix(cycleAt(speed));
      expect(Math.max(peakOf(samples), peakOf(right))).to.be.within(0.1, 0.99);
      expect(sharpestStep(samples)).to.be.below(CLICK);
      // The measure does notice a jump of that size.
      const cut = between(samples, 5, 6).map((sample, index) => sample + (index > RATE / 2 ? 2 * CLICK : 0));
      expect(sharpestStep(cut)).to.be.above(CLICK);
    });
  }

  it('is mixed for a file just as it is played live', async () => {
    const path = [
      [0, 0],
      [300, 5 * 3600],
      [400, 3 * 3600],
    ];
    const composition = pieceOf(path, { spheres: 24, tuning: 'minor' });
    // A file's notes begin on whole samples.
    const strikes = scoreOf(composition).map(({ atMs, ...strike }) => ({
      atMs: (1000 * Math.round((atMs * RATE) / 1000)) / RATE,
      ...strike,
    }));
    const live = await renderChannels(2, 5, (context) => new Chimes().ring(outputTo(context), strikes, 0, 0));
    const mixed = await mix(composition);
    live.forEach((ear, side) => {
      expect(peakOf(ear)).to.be.above(0.2);
      expect(peakOf(ear.map((sample, index) => sample - (mixed[side][index] ?? 0)))).to.be.below(0.005);
    });
  });

  for (const [spheres, tuning, most] of [
    [48, 'major', 48],
    [96, 'chromatic', 96],
  ] as const) {
    it(`has at most ${most} voices alive for ${spheres} ${tuning} spheres, however fast it spins`, () => {
      for (const speed of [5, 50, 1000]) {
        const played = [];
        const run = { from: 0, to: speed, speed, fps: 60, spheres, voicing: inTuning(tuning) };
        perform((voice, at) => played.push({ voice, at }), run);
        const context = new OfflineAudioContext(1, 1, RATE);
        const spans = played.map(({ voice, at }) => [
          at,
          voice(context, context.destination, at) - ROOM_SECONDS,
        ]);
        const alive = spans.map(([at]) => spans.filter(([from, to]) => from <= at && at < to).length);
        expect(Math.max(...alive), `${speed} turns a second`).to.be.within(20, most);
      }
    });
  }

  it('is not late after a silence in which the audio clock stopped', () => {
    const chimes = new Chimes();
    const times = [];
    const output = { now: 7, play: (_voice, at) => times.push(at) };
    for (let ms = 0; ms < 3000; ms += 20) chimes.ring(output, [], ms, ms + 20);
    chimes.ring(output, [strikeOf(3010, [1], 48, PLAIN_VOICING)], 3000, 3020);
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
