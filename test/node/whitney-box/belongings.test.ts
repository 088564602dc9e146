import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll, mutations } from '../../support/properties.js';
import { anyVoicing } from '../../support/any-voicing.js';
import {
  merge,
  NO_BELONGINGS,
  read,
  recordingsOf,
  SPEEDS,
  voicingOf,
  withChoice,
  withRecordings,
} from '../../../src/whitney-box/rules/belongings.js';

const NAMES = ['instrument', 'tuning', 'reverse', 'pins'] as const;

const belongings = fc
  .tuple(anyVoicing, anyVoicing, fc.subarray(NAMES), fc.constantFrom(...SPEEDS), fc.subarray([...'abcd']))
  .map(([chosen, owners, names, speed, recordings]) =>
    names.reduce(
      (own, name) => withChoice(own, name, chosen[name], owners),
      withRecordings({ ...NO_BELONGINGS, speed }, recordings),
    ),
  );

describe('a player’s belongings', () => {
  it('lose no recording in a merge, and keep the first’s take and preferences', () => {
    forAll(belongings, belongings, (a, b) => {
      const both = merge(a, b);
      expect(recordingsOf(both)).to.have.members([...new Set([a, b].flatMap(recordingsOf))]);
      expect([both.take, both.speed]).to.eql([a.take ?? b.take, a.speed]);
      for (const name of NAMES) expect(both[name]).to.eql(a[name]);
    });
  });

  it('hold each choice for as long as the owner’s setting is the one that it replaced', () => {
    forAll(anyVoicing, anyVoicing, anyVoicing, fc.constantFrom(...NAMES), (chosen, then, now, name) => {
      const own = withChoice(NO_BELONGINGS, name, chosen[name], then);
      expect(voicingOf(own, then)).to.eql({ ...then, [name]: chosen[name] });
      expect(voicingOf(own, now)).to.eql({ ...now, [name]: (now[name] === then[name] ? chosen : now)[name] });
    });
  });

  it('are read back whole, and damaged ones are refused or can be used', () => {
    forAll(belongings, (each) => void expect(read(JSON.parse(JSON.stringify(each)))).to.eql(each));
    const full = {
      tuning: { chosen: 'minor', over: 'major' },
      pins: { chosen: '2', over: null },
      speed: 1,
      take: 'a',
      drafts: ['b'],
    };
    forAll(mutations(JSON.stringify(full)), (text) => {
      let own;
      try {
        own = read(JSON.parse(text));
      } catch (error) {
        return void expect(error.message).to.match(/JSON|must be/);
      }
      expect([
        SPEEDS.includes(own.speed),
        recordingsOf(own).every((each) => typeof each === 'string'),
      ]).to.eql([true, true]);
    });
  });
});
