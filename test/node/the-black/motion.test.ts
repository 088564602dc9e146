import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { TILE_SIDE, TILE_THICKNESS, TileMotion } from '../../../src/the-black/scene/motion.js';

const ROLL = { x: 1, y: 0 };

describe("a tile's motion", () => {
  it('ends on the face last asked for, however the presses and frames fall', () => {
    forAll(fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 0, max: 500 }))), (steps) => {
      const motion = new TileMotion(true);
      let [white, now] = [true, 0];
      for (const [turn, wait] of steps) {
        if (turn) motion.turnTo((white = !white), ROLL, now);
        motion.advance((now += wait), wait);
      }
      while (motion.advance((now += 16), 16));
      expect([motion.white, motion.angle]).to.eql([white, 0]);
    });
  });

  it('takes its time, and clears the tray and its neighbours all the way, even from right down', () => {
    const motion = new TileMotion(true);
    motion.sunk.value = motion.sunk.target = 1;
    motion.turnTo(false, ROLL, 0);
    let now = 0;
    while (motion.advance((now += 2), 2)) {
      const [sin, cos] = [Math.sin(motion.angle), Math.abs(Math.cos(motion.angle))];
      expect(motion.height).to.be.at.least((TILE_SIDE * sin + TILE_THICKNESS * cos) / 2 - 1e-12);
      expect((TILE_SIDE * cos + TILE_THICKNESS * sin) / 2).to.be.below(0.5);
    }
    expect(now).to.be.at.least(170);
  });
});
