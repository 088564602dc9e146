import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { anyVoicing } from '../../support/any-voicing.js';
import { pieceOf, PLAIN_VOICING } from '../../support/voicing.js';
import { hash } from '../../../src/core/random.js';
import { hertzOf, upTo } from '../../../src/core/numbers.js';
import { freePlay, turn } from '../../../src/whitney-box/rules/rules.js';
import { rings } from '../../../src/whitney-box/rules/pins.js';
import { pitchOf } from '../../../src/whitney-box/rules/voicing.js';
import { linkTo, recordingIn } from '../../../src/whitney-box/studio/address.js';
import { lengthMs, scoreOf, startTurns } from '../../../src/whitney-box/studio/composition.js';
import { digitsOf } from '../../../src/whitney-box/studio/digits.js';
import { Recorder } from '../../../src/whitney-box/studio/recorder.js';
import { Replay } from '../../../src/whitney-box/studio/replay.js';
import { LONGEST_TEXT, readComposition, writeComposition } from '../../../src/whitney-box/studio/text.js';

/** Turns a box by each sweep, and gives each sphere that rings with its time and its sound. */
function rungBy(position, sweeps, byOf = ({ by }) => by) {
  return sweeps.flatMap((sweep) => {
    const [from, by] = [position.turns, byOf(sweep, position)];
    const turned = turn(position, by);
    position = turned.position;
    return turned.chords.flatMap(({ turns, spheres }) =>
      spheres
        .filter((sphere) => rings(sweep.voicing.pins, sphere))
        .map((sphere) => ({
          sphere,
          sound: [sweep.voicing.instrument, pitchOf(sphere, position.spheres, sweep.voicing)],
          atMs: sweep.fromMs + ((sweep.toMs - sweep.fromMs) * (turns - from)) / by,
        })),
    );
  });
}

/** Records moves of [pause, duration, turns, any new voicing], as the box does. */
function record(moves, { spheres = 48, voicing = PLAIN_VOICING, turns = 0.9 } = {}) {
  const recorder = new Recorder(spheres, turns);
  let ms = 0;
  const sweeps = moves.map(([pause, duration, by, changed]) => ({
    by,
    voicing: (voicing = changed ?? voicing),
    fromMs: (ms += pause),
    toMs: (ms += duration),
  }));
  const rung = rungBy({ ...freePlay(spheres), turns: recorder.turns }, sweeps, (sweep, position) => {
    expect(recorder.add(sweep, sweep.voicing)).to.equal(true);
    return recorder.turns - position.turns;
  });
  return { rung, text: recorder.finish() };
}

function replay(composition, frameMs) {
  const [player, sweeps] = [new Replay(composition), []];
  for (let now = frameMs; !player.ended; now += frameMs)
    for (const sweep of player.advance(now, frameMs)) sweeps.push({ ...sweep, voicing: player.voicing });
  return rungBy({ ...freePlay(composition.spheres), turns: startTurns(composition) }, sweeps);
}

const soundsOf = (rung) => rung.map(({ sphere, sound }) => [sphere, ...sound]);
const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyMove = fc.tuple(
  fc.constantFrom(0, 0, 0, 7, 900),
  fc.constantFrom(0, 4, 16.7, 100),
  fc.oneof(between(-0.01, 0.01), between(-0.4, 0.4), fc.constantFrom(3 / 360, -3 / 360, 0.1, 1, -1)),
  fc.oneof({ arbitrary: fc.constant(null), weight: 20 }, anyVoicing),
);
const anyText = fc.array(anyMove, { maxLength: 30 }).map((moves) => record([[0, 10, 0.5], ...moves]).text);
const withPath = (...path) => writeComposition(pieceOf(path));

/** A text with a true check, of any numbers. */
function sealed(version, numbers) {
  const body = `wb${version}-${numbers.map(digitsOf).join('')}`;
  return body + hash(body).toString(36).padStart(5, '0').slice(-5);
}

/** A hand that hurries and slows, turns back now and then and trembles a little, at 60 samples a second. */
const byHand = (seconds) =>
  upTo(60 * seconds).map((frame) => [
    0,
    1000 / 60,
    (0.4 + 0.6 * Math.sin(frame / 70) + 0.1 * Math.sin(frame / 9) + 0.05 * Math.sin(frame ** 2)) / 60,
  ]);

describe('a recording', () => {
  it('replays the same notes from its share string, whatever was played or changed on the way, and at any frame rate', () => {
    const box = fc.record({
      spheres: fc.constantFrom(12, 48, 96),
      voicing: anyVoicing,
      turns: fc.oneof(between(-500, 500), fc.constantFrom(0.9, 23.5)),
    });
    forAll(
      fc.array(anyMove, { maxLength: 300, size: 'max' }),
      box,
      between(5, 300),
      (moves, box, frameMs) => {
        const { rung, text } = record([[0, 10, 0.5], ...moves], box);
        const composition = readComposition(text);
        expect(writeComposition(composition)).to.equal(text);
        expect(soundsOf(replay(composition, frameMs))).to.eql(soundsOf(rung));
        expect(
          scoreOf(composition).flatMap(({ instrument, tones }) =>
            tones.map(({ note }) => [instrument, note]),
          ),
        ).to.eql(rung.map(({ sound }) => sound));
      },
    );
  });

  it("keeps a hand's rhythm for five minutes, in a short string", () => {
    const { rung, text } = record(byHand(300));
    const late = replay(readComposition(text), 100).map(({ atMs }, index) =>
      Math.abs(atMs - rung[index].atMs),
    );
    late.sort((a, b) => a - b);
    expect(late[Math.floor(late.length * 0.99)]).to.be.below(25);
    expect(text.length).to.be.below(6000);
    expect(record(Array(18_000).fill([0, 1000 / 60, 0.5 / 60])).text.length).to.be.below(25);
  });

  it('runs from the first movement to the last, and is nothing without one', () => {
    expect(lengthMs(readComposition(record([[5000, 1000, 1]]).text))).to.equal(1000);
    expect(record([]).text).to.equal(null);
  });

  it('is full at five minutes, or sooner under a violent hand, and still fits a share string', () => {
    const fill = (byAt, stepMs, voicingAt?) => {
      const recorder = new Recorder(96, 0);
      for (
        let at = 0;
        recorder.add(
          { by: byAt(at), fromMs: at * stepMs, toMs: (at + 1) * stepMs },
          voicingAt?.(at) ?? PLAIN_VOICING,
        );
      )
        at++;
      return lengthMs(readComposition(recorder.finish()));
    };
    expect(fill(() => 0.05, 100)).to.equal(300_000);
    expect(fill((at) => 0.1 * Math.abs(Math.sin(at ** 2)) * (at % 4 < 2 ? 1 : 0.01), 15)).to.equal(300_000);
    expect(fill((at) => (at % 2 ? 0.3 : -0.3), 50)).to.be.within(200_000, 299_999);
    expect(fill(() => 100, 10)).to.equal(300);
    expect(
      fill(
        () => 4,
        400,
        (at) => ({ ...PLAIN_VOICING, pins: `${1 + (at % 2)}` }),
      ),
    ).to.equal(626 * 400);
  });
});

describe('a share string', () => {
  it('is refused as damaged when cut short, or when any character is changed', () => {
    forAll(anyText, fc.nat(), fc.constantFrom(...'Aa9_-<é'), (text, place, letter) => {
      const at = 4 + (place % (text.length - 4));
      expect(() => readComposition(text.slice(0, at))).to.throw(/is damaged/);
      if (text[at] !== letter)
        expect(() => readComposition(text.slice(0, at) + letter + text.slice(at + 1))).to.throw(/is damaged/);
    });
  });

  it('names what else is wrong with it', () => {
    const faults = [
      ['hello', 'bad-recording', /should begin "wb1-"/],
      ['wb3-AAAA', 'newer-recording', /has format 3, and this reads 2/],
      [`wb1-${'A'.repeat(LONGEST_TEXT)}`, 'recording-too-long', /32004 characters/],
      [withPath([0, 0], [60_001, 5]), 'recording-too-long', /over five minutes/],
      [withPath([0, 0], [10, 2 ** 40]), 'recording-too-long', /over 3000 turns/],
      [withPath([0, 2 ** 50], [10, 2 ** 50]), 'bad-recording', /too far round/],
      [withPath([0, 0]), 'bad-recording', /incomplete/],
      [writeComposition(pieceOf([[0, 0]], { spheres: 500 })), 'bad-recording', /500 spheres/],
      [sealed(1, [48, 4, 0, 10, 10]), 'bad-recording', /tuning is unknown/],
      [sealed(1, [48, 0, 0, 10, 10, 10]), 'bad-recording', /incomplete/],
      [sealed(2, [48, 0, 0, 4, 0, 1, 10, 10]), 'bad-recording', /instrument is unknown/],
      [sealed(2, [48, 0, 0, 0, 4, 1, 10, 10]), 'bad-recording', /settings are unknown/],
      [sealed(2, [48, 0, 0, 0, 2, 1, 10, 10]), 'bad-recording', /incomplete/],
    ];
    for (const [text, code, message] of faults)
      expect(() => readComposition(text))
        .to.throw(message)
        .with.property('code', code);
  });

  it('of any numbers is refused by name, or can be played', () => {
    const number = fc.oneof({ arbitrary: fc.nat(3), weight: 9 }, fc.nat(40), fc.maxSafeNat());
    forAll(fc.constantFrom(1, 2), fc.array(number, { maxLength: 16 }), (version, numbers) => {
      let composition;
      try {
        composition = readComposition(sealed(version, [12, ...numbers]));
      } catch ({ code }) {
        return void expect(code).to.be.oneOf(['bad-recording', 'recording-too-long']);
      }
      expect(scoreOf(readComposition(writeComposition(composition)))).to.eql(scoreOf(composition));
    });
  });

  it('is of the first format wherever that can hold it', () => {
    const formatOf = (voicing) =>
      record([[0, 10, 1]], { voicing: { ...PLAIN_VOICING, ...voicing }, spheres: 12 }).text[2];
    const plain = [{}, { tuning: 'hirajoshi' }, { pins: upTo(13).slice(1).join(' ') }];
    const more = [{ tuning: 'chromatic' }, { instrument: 'organ' }, { reverse: true }, { pins: 'none' }];
    expect([plain, more].map((each) => each.map(formatOf).join(''))).to.eql(['111', '2222']);
  });

  for (const version of [1, 2]) {
    it(`of format ${version} gives its sample's notes, and is written back the same`, () => {
      const file = new URL(`../../samples/whitney-box.recording.v${version}.json`, import.meta.url);
      const { text, notes, instruments = ['celesta'] } = JSON.parse(readFileSync(file, 'utf8'));
      const composition = readComposition(text);
      const rung = replay(composition, 16);
      expect(rung.map(({ sphere, sound }) => [sphere, Math.round(hertzOf(sound[1]))])).to.eql(notes);
      expect([...new Set(rung.map(({ sound }) => sound[0]))]).to.eql(instruments);
      expect(writeComposition(composition)).to.equal(text);
    });
  }

  it('survives a folded line and a link', () => {
    const text = withPath([0, -5], [200, 3600]);
    const link = linkTo(text, 'https://example.com/a?b#recording=old');
    expect([link, recordingIn(link)]).to.eql([`https://example.com/a?b#recording=${text}`, text]);
    expect(recordingIn(`${link}&mute`)).to.equal(text);
    for (const given of [link, `${link}&mute`, ` ${text.slice(0, 9)}\r\n${text.slice(9)}\n`])
      expect(readComposition(given)).to.eql(readComposition(text));
    expect(['https://example.com/#/games', 'about:srcdoc'].map((URL) => linkTo(text, URL))).to.eql([
      null,
      null,
    ]);
  });
});
