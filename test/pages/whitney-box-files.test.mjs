/** Records on the built script in a browser, saves both files as a player would, and opens them with other programs. */
import { parseMidi } from 'midi-file';
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../support/site.mjs';

const SCRIPT = new URL('../../dist/parlour-games.min.js', import.meta.url);
const RATE = 44_100;
/** Each step is a time in milliseconds and a turn of the crank, which rings a few of the twelve spheres. */
const STEPS = [0.15, 0.15, 0.2, -0.2, 0.2, 0.2, 0.3, 0.25, 0.2].map((by, index) => [index * 450, by]);

const folder = mkdtempSync(join(tmpdir(), 'whitney-box-'));
const [wav, midi] = ['wav', 'mid'].map((type) => join(folder, `whitney-box.${type}`));
/** What the page heard: `{ atMs, frequency }`. */
let notes;

before(async () => {
  const html = join(folder, 'page.html');
  writeFileSync(
    html,
    `<meta charset="utf-8"><script src="${SCRIPT}"></script><whitney-box id="box" view="flat" grid-size="12" tuning="minor" mute></whitney-box>`,
  );
  const browser = await launchChromium({ downloadBehavior: { policy: 'allow', downloadPath: folder } });
  try {
    const page = await browser.newPage();
    const buttonNamed = (name) =>
      [...globalThis.box.shadowRoot.querySelectorAll('button')].find(
        (button) => (button.ariaLabel ?? button.textContent.trim()) === name,
      );
    const choose = async (name) => (await page.waitForFunction(buttonNamed, {}, name)).click();
    await page.goto(pathToFileURL(html).href);
    await choose('Studio');
    await choose('Record');
    notes = await page.$eval(
      'whitney-box',
      (box, steps) => {
        const [heard, start] = [[], performance.now()];
        for (const [atMs, by] of steps) {
          const hear = ({ detail }) => heard.push({ atMs, frequency: detail.frequency });
          performance.now = () => start + atMs;
          box.addEventListener('game-note', hear);
          box.turn(by);
          box.removeEventListener('game-note', hear);
        }
        return heard;
      },
      STEPS,
    );
    await choose('Stop');
    for (const [name, file] of [
      ['Save WAV', wav],
      ['Save MIDI', midi],
    ]) {
      await choose(name);
      for (let waited = 0; !existsSync(file); waited += 50) {
        assert.ok(waited < 60_000, `${name} gave no file`);
        await pause(50);
      }
    }
  } finally {
    await browser.close();
  }
});

after(() => rmSync(folder, { recursive: true }));

test("the music box's MIDI file holds the notes that were played, on a celesta, each ended", () => {
  const { header, tracks } = parseMidi(readFileSync(midi));
  const { microsecondsPerBeat } = tracks[0].find(({ type }) => type === 'setTempo');
  const [played, held] = [[], new Set()];
  let atMs = 0;
  for (const { type, deltaTime, noteNumber } of tracks[0]) {
    atMs += (deltaTime * microsecondsPerBeat) / header.ticksPerBeat / 1000;
    if (type === 'noteOff') assert.ok(held.delete(noteNumber));
    if (type !== 'noteOn') continue;
    assert.ok(!held.has(noteNumber));
    held.add(noteNumber);
    played.push([atMs, noteNumber]);
  }
  assert.ok(notes.length >= STEPS.length);
  assert.deepEqual(
    played,
    notes.map(({ atMs, frequency }) => [atMs, Math.round(69 + 12 * Math.log2(frequency / 440))]),
  );
  assert.equal(held.size, 0);
  assert.equal(tracks[0].find(({ type }) => type === 'programChange').programNumber, 8);
  assert.equal(tracks[0].at(-1).type, 'endOfTrack');
});

const skip = spawnSync('sox', ['--version']).error ? 'sox is not installed' : false;

test("the music box's WAV file opens in sox, and each note is struck in it at its time", { skip }, () => {
  const info = (flag) => Number(execFileSync('sox', ['--info', flag, wav]));
  assert.deepEqual(['-r', '-c', '-b'].map(info), [RATE, 2, 16]);
  const { stdout, stderr } = spawnSync('sox', [wav, '-t', 'f32', '-'], { maxBuffer: 1e8 });
  assert.equal(String(stderr), '');
  const frames = new Float32Array(new Uint8Array(stdout).buffer);
  const [left, right] = [0, 1].map((ear) => frames.filter((_, index) => index % 2 === ear));
  const samples = left.map((sample, index) => (sample + right[index]) / 2);
  const peakOf = (some) => some.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  assert.ok(peakOf(frames) > 0.8 && peakOf(frames) < 0.95);
  assert.equal(peakOf(frames.subarray(-200)), 0);

  assert.ok(peakOf(left.map((sample, index) => sample - right[index])) > 0.2, 'the ears differ');

  /** The amplitude of a frequency over the 50 ms from a time. */
  const strength = (hertz, fromMs) => {
    const [first, count] = [Math.round((fromMs * RATE) / 1000), RATE / 20];
    let [real, imaginary] = [0, 0];
    for (let index = 0; index < count; index++) {
      real += (samples[first + index] ?? 0) * Math.cos((2 * Math.PI * hertz * index) / RATE);
      imaginary += (samples[first + index] ?? 0) * Math.sin((2 * Math.PI * hertz * index) / RATE);
    }
    return (2 * Math.hypot(real, imaginary)) / count;
  };
  for (const { atMs, frequency } of notes) {
    const struck = strength(frequency, atMs + 5);
    assert.ok(struck > 0.05, `${frequency} Hz sounds at ${atMs} ms`);
    assert.ok(struck > 2 * strength(frequency, atMs - 55), `${frequency} Hz begins at ${atMs} ms`);
    assert.ok(struck > 2 * strength(frequency * 1.06, atMs + 5), `${frequency} Hz is in tune`);
  }
});
