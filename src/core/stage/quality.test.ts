import { expect } from '@open-wc/testing';
import { afterFrame, FRESH_PACE, FULL_QUALITY, qualityAt } from './quality.js';

const after = (frames, from = FRESH_PACE) => frames.reduce(afterFrame, from);
const many = (count, milliseconds) => Array(count).fill(milliseconds);

describe('adaptive quality', () => {
  it('is not lowered by a stray slow frame, nor by a steady 30 Hz', () => {
    expect(qualityAt(after([16, 90, 16, 90, 90, 16, ...many(50, 33.4)]))).to.equal(FULL_QUALITY);
  });

  it('gives up resolution first and shadows last', () => {
    expect(qualityAt(after(many(3, 90)))).to.eql({ scale: 0.7, shadows: true });
    expect(qualityAt(after(many(99, 90)))).to.eql({ scale: 0.5, shadows: false });
  });

  it('comes back once frames have long been fast', () => {
    expect(qualityAt(after(many(360, 16), after(many(99, 90))))).to.equal(FULL_QUALITY);
  });
});
