import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  afterFrame,
  FRESH_PACE,
  FULL_QUALITY,
  pixelRatio,
  qualityAt,
} from '../../../src/core/stage/quality.js';

const after = (frames, from = FRESH_PACE) => frames.reduce(afterFrame, from);
const many = (count, milliseconds) => Array(count).fill(milliseconds);

describe('adaptive quality', () => {
  it('is not lowered by a stray slow frame, nor by a steady 30 Hz', () => {
    expect(qualityAt(after([16, 90, 16, 90, 90, 16, ...many(50, 33.4)]))).to.equal(FULL_QUALITY);
  });

  it('gives up resolution a step at a time, down to a floor', () => {
    expect([3, 6, 9, 99].map((count) => qualityAt(after(many(count, 90))))).to.eql([0.7, 0.5, 0.35, 0.35]);
  });

  it('falls sooner when frames crawl, but not at one long pause', () => {
    expect(qualityAt(after([16, 900, 16]))).to.equal(FULL_QUALITY);
    expect(qualityAt(after(many(2, 200)))).to.equal(0.7);
  });

  it('draws between half a pixel and two to a CSS pixel', () => {
    expect([pixelRatio(FULL_QUALITY, 3), pixelRatio(qualityAt(after(many(99, 90))), 1)]).to.eql([2, 0.5]);
  });

  it('comes back once frames have long been fast', () => {
    expect(qualityAt(after(many(480, 16), after(many(99, 90))))).to.equal(FULL_QUALITY);
  });
});
