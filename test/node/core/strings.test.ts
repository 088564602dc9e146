import { describe, it } from 'node:test';
import { expect } from 'chai';
import { writeDate } from '../../../src/core/i18n/dates.js';
import { fill } from '../../../src/core/i18n/strings.js';
import { clockTime } from '../../../src/core/i18n/time.js';

describe('strings', () => {
  it('fills placeholders, and leaves unknown ones and those inside values alone', () => {
    expect(fill('{a} {b} {c} {toString}', { a: '{b}$&', b: 0 })).to.equal('{b}$& 0 {c} {toString}');
  });

  it('writes times as a clock does', () => {
    expect([0, 59_600, 754_000, 3_723_000].map(clockTime)).to.eql(['0:00', '1:00', '12:34', '1:02:03']);
  });
});

describe('a date', () => {
  it("is in the page's language, or the browser's where the page names none that can be", () => {
    const shortDate = (date, language) => writeDate(date, language, { day: 'numeric', month: 'short' });
    expect(shortDate('2031-01-06', 'fr')).to.equal('6 janv.');
    expect(shortDate('2031-01-06', 'en_GB')).to.equal(shortDate('2031-01-06', null));
  });
});
