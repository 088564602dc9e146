import { describe, it } from 'node:test';
import { expect } from 'chai';
import { writeDate } from '../../../src/core/i18n/dates.js';
import { fill } from '../../../src/core/i18n/strings.js';
import { STRINGS } from '../../../src/creepy-crossword/locales/en.js';
import { clockTime } from '../../../src/core/i18n/time.js';

describe('strings', () => {
  it('fills placeholders, and leaves unknown ones and those inside values alone', () => {
    expect(fill('{a} {b} {c} {toString}', { a: '{b}$&', b: 0 })).to.equal('{b}$& 0 {c} {toString}');
  });

  it('chooses a plural form by the count, by the first number or by the one named', () => {
    const forms = { one: '{name}: {a}, {b} one', other: '{name}: {a}, {b} other' };
    const chosen = (text, values) =>
      fill(text, { name: 'x', a: 1, b: 2, ...values })
        .split(' ')
        .at(-1);
    expect([chosen(forms), chosen({ ...forms, by: 'b' }), chosen(forms, { total: 5 })]).to.eql([
      'one',
      'other',
      'other',
    ]);
    expect([chosen(forms, { a: 0 }), fill(forms, { a: 0 }, 'fr'), fill({ other: 'none' })]).to.eql([
      'other',
      '{name}: 0, {b} one',
      'none',
    ]);
    expect(fill(STRINGS.tally, { solved: 0, total: 1 })).to.equal('0 of 1 word');
  });

  it("writes a fraction in the language's way, and a level's number as it is", () => {
    expect(fill('{a} {b}', { a: 0.125, b: 9999 }, 'de')).to.equal('0,125 9999');
  });

  it('writes times as a clock does', () => {
    expect([0, 59_600, 754_000, 3_723_000].map(clockTime)).to.eql(['0:00', '1:00', '12:34', '1:02:03']);
  });
});

describe('a date', () => {
  it("is in the page's language", () => {
    const shortDate = (date, language) => writeDate(date, language, { day: 'numeric', month: 'short' });
    expect(shortDate('2031-01-06', 'fr')).to.equal('6 janv.');
  });
});
