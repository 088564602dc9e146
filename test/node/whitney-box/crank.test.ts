import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { coast, releaseSpeed } from '../../../src/whitney-box/input/momentum.js';
import { grab, moveTo } from '../../../src/whitney-box/input/grip.js';

const at = (turns) => ({ x: 60 * Math.sin(turns * 2 * Math.PI), y: -60 * Math.cos(turns * 2 * Math.PI) });

/** A finger that circles by these steps, one each 10 ms. */
function circling(steps) {
  let [grip, turns, total] = [grab(at(0), 0), 0, 0];
  steps.forEach((step, index) => {
    const moved = moveTo(grip, at((turns += step)), (index + 1) * 10);
    grip = moved.grip;
    total += moved.by;
  });
  return { grip, turns, total };
}

describe('a grip on the crank', () => {
  it('follows the finger one to one, round and round either way', () => {
    forAll(fc.array(fc.double({ min: -0.4, max: 0.4, noNaN: true }), { maxLength: 60 }), (steps) => {
      const { turns, total } = circling(steps);
      expect(total).to.be.closeTo(turns, 1e-9);
    });
  });

  it('makes no jump when the finger passes over the axle, even between two samples', () => {
    expect(moveTo(grab({ x: -50, y: 3 }, 0), { x: 50, y: 2 }, 10).by).to.equal(0);
  });

  it('lets go at the speed of its last moments, and at none if it had stopped', () => {
    const { grip } = circling([...Array(20).fill(0.005), ...Array(10).fill(-0.02)]);
    expect(releaseSpeed(grip, 300)).to.be.closeTo(-2, 1e-6);
    expect(releaseSpeed(grip, 400)).to.equal(0);
    expect(releaseSpeed(grab(at(0), 0), 0)).to.equal(0);
  });
});

describe('friction', () => {
  const spinDown = (speed, frame) => {
    let [turns, seconds] = [0, 0];
    for (; speed !== 0; seconds += frame) {
      const step = coast(speed, frame);
      speed = step.speed;
      turns += step.by;
    }
    return { turns, seconds };
  };

  it('stops any flick within 1.5 s, at the same place whatever the frame rate', () => {
    forAll(fc.double({ min: -100, max: 100, noNaN: true }), (speed) => {
      const [fast, slow] = [spinDown(speed, 1 / 120), spinDown(speed, 1 / 7)];
      expect(fast.turns).to.be.closeTo(slow.turns, 1e-9);
      expect(slow.seconds).to.be.below(1.5);
    });
  });

  it('carries a flick a quarter of a second further', () => {
    expect(spinDown(2, 1 / 60).turns).to.be.closeTo(0.5, 0.02);
  });
});
