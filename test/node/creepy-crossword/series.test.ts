import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { scheduleOf } from '../../../src/core/dailies/schedule.js';
import { fileName } from '../../../src/creepy-crossword/levels/download.js';
import { readIndex } from '../../../src/creepy-crossword/levels/series.js';

const read = (index) =>
  readIndex(Buffer.from(typeof index === 'string' || Buffer.isBuffer(index) ? index : JSON.stringify(index)));
const refusalOf = (index) =>
  read(index).then(
    () => 'read',
    ({ code, message }) => `${code}: ${message}`,
  );
const FIRST = { date: '2031-01-06', src: 'a.puz', title: 'Café' };

describe("a series' index", () => {
  it('reads the same as editors save it and people type it', async () => {
    const text = JSON.stringify([FIRST], null, 2);
    const saved = [
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      `// Ours\n${text.replace('}', '},')}`,
      [{ ...FIRST, date: ' 2031/01/06', src: 'a.puz ', setter: 'Owl' }],
    ];
    for (const index of saved)
      expect([...(await read(index))]).to.eql([['2031-01-06', { src: 'a.puz', title: 'Café' }]]);
  });

  it('names its faulty entry', async () => {
    const faults = [
      [{ date: '2031-02-30', src: 'b' }, /"2031-02-30"\): its date must be a real one/],
      [{ date: '7/1/2031', src: 'b' }, /YYYY-MM-DD, not "7\/1\/2031"/],
      [{ src: 'b.puz' }, /"b.puz"\): it has no "date"/],
      [{ date: '2031-01-07' }, /it has no "src"/],
      [{ date: '2031-01-07', src: ' ' }, /its src must be an address/],
      [{ date: '2031-01-07', src: 'b', title: {} }, /its title must be text/],
      [FIRST, /entry 1 has the same date/],
      ['b.puz', /must be an object/],
    ];
    for (const [entry, why] of faults)
      expect(await refusalOf([FIRST, entry]))
        .to.match(/^bad-series: .* entry 2/)
        .and.match(why);
  });

  it('names the cause when it is no list', async () => {
    expect(await refusalOf('[\n{"date": 2031-01-06}]')).to.match(
      /^bad-series: The series’ index is not valid JSON on line 2/,
    );
    expect(await refusalOf({ puzzles: [] })).to.match(/^bad-series: .*must be a list/);
    expect(await refusalOf([])).to.match(/^bad-series: .*lists no puzzle/);
    expect(await refusalOf(Buffer.from(JSON.stringify([FIRST]), 'latin1'))).to.match(
      /^bad-series: .*not in UTF-8/,
    );
  });

  it('keeps its name on another host and past a cache, but shares it with no other', () => {
    const nameOf = (address) => fileName(new URL(address, 'https://a.test/'));
    const same = ['/i.json', 'https://cdn.test/i.json?v=7', '/i.json?1700000000#x'];
    const others = ['/j.json', '/i.json?kind=quick', '/i.json?kind=cryptic'];
    expect([new Set(same.map(nameOf)).size, new Set([...same, ...others].map(nameOf)).size]).to.eql([1, 4]);
  });

  it('gives the issues either side of any date', () => {
    const date = fc
      .integer({ min: 1, max: 60 })
      .map((day) => new Date(Date.UTC(2031, 0, day)).toISOString().slice(0, 10));
    forAll(fc.uniqueArray(date), date, (dates, asked) => {
      const { latest, after } = scheduleOf(dates.sort());
      expect([latest(asked), after(asked)]).to.eql([
        dates.findLast((each) => each <= asked),
        dates.find((each) => each > asked),
      ]);
    });
  });
});
