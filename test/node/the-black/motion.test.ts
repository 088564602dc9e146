import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { TILE_SIDE, TILE_THICKNESS, TileMotion } from '../../../src/the-black/scene/motion.js';

const ROLL = { x: 1, y: 0 };

describe("a tile's motion", () => {
  it('ends on the face last asked for, however the presses and frames fall', () => {
    const steps = fc.array(fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 0, max: 500 })));
    forAll(fc.constantFrom(2, 3), steps, (sides, steps) => {
      const motion = new TileMotion(1, sides);
      let [face, now] = [1, 0];
      for (const [turns, wait] of steps) {
        motion.turnTo((face = (face + turns) % sides), ROLL, now);
        motion.advance((now += wait), wait);
      }
      while (motion.advance((now += 16), 16));
      expect([motion.face, motion.angle]).to.eql([face, (face * 2 * Math.PI) / sides]);
    });
  });

  it('takes its time, and clears the slab and its neighbours all the way, even from right down', () => {
    const motion = new TileMotion(0, 2);
    motion.sunk.value = motion.sunk.target = 1;
    motion.turnTo(1, ROLL, 0);
    let now = 0;
    while (motion.advance((now += 2), 2)) {
      const [sin, cos] = [Math.sin(motion.angle), Math.abs(Math.cos(motion.angle))];
      expect(motion.height).to.be.at.least((TILE_SIDE * sin + TILE_THICKNESS * cos) / 2 - 1e-12);
      expect((TILE_SIDE * cos + TILE_THICKNESS * sin) / 2).to.be.below(0.5);
    }
    expect(now).to.be.at.least(170);
  });

  it('rides a ripple clear of the slab, in two crests, and comes to rest level', () => {
    const motion = new TileMotion(0, 2);
    const rest = motion.height;
    motion.ripple(100);
    const tips = [];
    for (let now = 0; motion.advance(now, 4); now += 4) {
      const sunk = TILE_SIDE * Math.abs(Math.sin(motion.tip)) + TILE_THICKNESS * Math.cos(motion.tip);
      expect(motion.height).to.be.at.least(sunk / 2);
      if (motion.tip && Math.sign(motion.tip) !== tips.at(-1)) tips.push(Math.sign(motion.tip));
    }
    expect([tips, motion.height, Math.abs(motion.tip)]).to.eql([[1, -1, 1, -1], rest, 0]);
  });
});
