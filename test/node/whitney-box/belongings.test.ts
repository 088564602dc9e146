import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll, mutations } from '../../support/properties.js';
import {
  merge,
  NO_BELONGINGS,
  read,
  recordingsOf,
  SPEEDS,
  withRecordings,
} from '../../../src/whitney-box/rules/belongings.js';

const belongings = fc
  .tuple(
    fc.constantFrom(null, { chosen: 'minor', over: 'major' }),
    fc.constantFrom(...SPEEDS),
    fc.subarray([...'abcd']),
  )
  .map(([tuning, speed, recordings]) => withRecordings({ ...NO_BELONGINGS, tuning, speed }, recordings));

describe('a player’s belongings', () => {
  it('lose no recording in a merge, and keep the first’s take and preferences', () => {
    forAll(belongings, belongings, (a, b) => {
      const both = merge(a, b);
      expect(recordingsOf(both)).to.have.members([...new Set([a, b].flatMap(recordingsOf))]);
      expect([both.take, both.speed, both.tuning]).to.eql([a.take ?? b.take, a.speed, a.tuning]);
    });
  });

  it('are read back whole, and damaged ones are refused or can be used', () => {
    forAll(belongings, (each) => void expect(read(JSON.parse(JSON.stringify(each)))).to.eql(each));
    const full = { tuning: { chosen: 'minor', over: 'major' }, speed: 1, take: 'a', drafts: ['b'] };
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
