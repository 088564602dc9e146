import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { dictionary, flag, integer, oneOf } from '../../../src/core/element/readers.js';

describe('reading a setting', () => {
  const level = integer({ min: 1, max: 9 });

  it('takes a whole number as it is, clamps one out of range, and has no value for the rest', () => {
    expect([3, ' 3 ', '3.0'].map(level)).to.eql(Array(3).fill({ value: 3 }));
    expect([0, '-4', 1e9, Infinity].map((input) => level(input).value)).to.eql([1, 1, 9, 9]);
    for (const input of ['', 'abc', '3px', 2.5, NaN, true, [], {}])
      expect(level(input)).to.have.all.keys('expected');
  });

  it('never gives a number out of range, whatever it is given', () => {
    forAll(fc.oneof(fc.anything(), fc.double().map(String)), (input) => {
      expect([undefined, 1, 2, 3, 4, 5, 6, 7, 8, 9]).to.include(level(input).value);
    });
  });

  it('takes a boolean written "false" as false', () => {
    expect(['', 'mute', 'true', true].map((input) => flag(input).value)).to.not.include(false);
    expect(['false', ' FALSE', false, 0].map((input) => flag(input).value)).to.not.include(true);
  });

  it('takes a keyword in any case', () => {
    expect(oneOf('auto', 'flat')(' Flat')).to.eql({ value: 'flat' });
    expect(oneOf('auto', 'flat')('round')).to.eql({ expected: 'one of auto, flat' });
  });

  it('keeps the good entries of a dictionary that has a bad one', () => {
    expect(dictionary('{"a": "x", "b": 2}').value).to.eql({ a: 'x' });
    expect(dictionary('{"a": "x", "b": 2}').expected).to.contain('text');
    for (const input of ['{oops', '[]', 4]) expect(dictionary(input)).to.have.all.keys('expected');
  });
});
