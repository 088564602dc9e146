import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Vector3 } from 'three';
import { upTo } from '../../../src/core/numbers.js';
import { Job } from '../../../src/core/job.js';
import { seededRandom } from '../../../src/core/random.js';
import { puzzleFor } from '../../../src/creepy-crossword/levels/graveyards/graveyard.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';
import { FACES } from '../../../src/creepy-crossword/scene/art/faces.js';
import { FIXTURES, GRAVES } from '../../../src/creepy-crossword/scene/art/fixtures.js';
import { DRAWINGS } from '../../../src/creepy-crossword/scene/art/index.js';
import { INKS } from '../../../src/creepy-crossword/scene/art/inks.js';
import { LANDMARKS } from '../../../src/creepy-crossword/scene/art/landmarks.js';
import { PROPS } from '../../../src/creepy-crossword/scene/art/props.js';
import { RESIDENTS } from '../../../src/creepy-crossword/scene/art/residents.js';
import { SKY_PIECES } from '../../../src/creepy-crossword/scene/art/sky-pieces.js';
import { WARDROBE } from '../../../src/creepy-crossword/scene/art/wardrobe.js';
import { arrange, stepsFor } from '../../../src/creepy-crossword/scene/diorama/arrangement.js';
import { Layer } from '../../../src/creepy-crossword/scene/diorama/layer.js';
import { boundsOf, overlap, within } from '../../../src/creepy-crossword/scene/diorama/picture.js';
import { colAt, Plot, pointAt, rowAt } from '../../../src/creepy-crossword/scene/diorama/plot.js';
import { Scenery } from '../../../src/creepy-crossword/scene/diorama/scenery.js';
import { CHEER, TURNS, WINCE } from '../../../src/creepy-crossword/scene/diorama/turns.js';
import { hauntAt, HAUNTS } from '../../../src/creepy-crossword/scene/haunts.js';
import { draw } from '../../../src/creepy-crossword/scene/model/notation.js';
import { Motions } from '../../../src/creepy-crossword/scene/motions.js';
import { drawnCol, placesIn } from '../../../src/puzzles/puzzle.js';
import { forAll } from '../../support/properties.js';
import { gridOf, newspaper } from '../../support/scene-grids.js';

/** The board on a phone, on a phone held sideways and on a desktop. */
const BOARDS = [
  { width: 390, height: 520 },
  { width: 572, height: 204 },
  { width: 782, height: 670 },
];
const sparse = (row, col) => (row % 4 === 0 || col % 5 === 0) && { answer: 'A' };
const arranged = (puzzle, box, haunt) =>
  new Job(arrange(puzzle, box, haunt, seededRandom(haunt.resident))).finish();
const strokesOf = (drawing) =>
  drawing
    .trim()
    .split(/\s*\n\s*/)
    .filter((line) => line[0] !== '@');

describe('the graveyards', () => {
  it('are thirteen, each with its own resident, landmark, groups and sky, and then come round again', () => {
    for (const field of ['resident', 'landmark', 'groups', 'haze', 'heavens'])
      expect(new Set(HAUNTS.map((haunt) => haunt[field])).size, field).to.equal(13);
    expect([1, 14, 26, 9999].map((level) => HAUNTS.indexOf(hauntAt(level)))).to.eql([0, 0, 12, 1]);
  });

  it('are drawn only with inks and drawings that exist, and use every drawing, which has one name', () => {
    const books = [FACES, WARDROBE, FIXTURES, PROPS, LANDMARKS, SKY_PIECES];
    expect(books.flatMap(Object.keys).sort()).to.eql(Object.keys(DRAWINGS).sort());
    const strokes = [
      ...Object.values(DRAWINGS),
      ...Object.values(RESIDENTS),
      ...GRAVES,
      ...HAUNTS.flatMap(({ groups, heavens, lair = heavens, landmark, trees, blooms }) => [
        ...groups,
        heavens,
        lair,
        ...[landmark, ...trees].map((name) => `${name} _`),
        ...blooms.split(' ').map((ink) => `flowers ${ink}`),
      ]),
    ].flatMap(strokesOf);
    for (const stroke of strokes) {
      expect(['_', ...Object.keys(INKS)], stroke).to.include(stroke.split(' ')[1].replace('*', ''));
      const { facets, lights } = draw(stroke);
      const points = [...facets.flatMap(({ corners }) => corners), ...lights.map(({ at }) => at)];
      expect(points.length > 0 && points.every(({ x, y, z }) => Number.isFinite(x + y + z)), stroke).to.equal(
        true,
      );
    }
    const used = strokes.map((stroke) => stroke.match(/\w+/)[0]);
    // The arrangement names these itself.
    expect(Object.keys(DRAWINGS).filter((name) => !used.includes(name.split('-')[0]))).to.have.members(
      'beacon lamp wall ruin pillar gatepost gate'.split(' '),
    );
  });

  it('have residents with a head, whose face differs in each mood', () => {
    for (const [name, drawing] of Object.entries(RESIDENTS)) {
      const heads = drawing.split('@').filter((part) => part.startsWith('head'));
      expect(heads, name).to.have.length(1);
      const faces = ['', 'wince', 'joy'].map((mood) =>
        JSON.stringify(draw(heads[0].replace(/.*/, ''), 0, mood)),
      );
      expect(new Set(faces).size, name).to.equal(3);
    }
  });

  it('have a turn of its own for each resident, which starts and ends at rest', () => {
    const turns = [WINCE, CHEER, ...HAUNTS.map(({ resident }) => TURNS[resident])];
    expect(new Set(turns.map((turn) => JSON.stringify(turn(0.3)))).size).to.equal(15);
    for (const turn of turns)
      for (const value of [0, 1].flatMap((share) => Object.values(turn(share))))
        expect(Math.sin(value / 2)).to.be.closeTo(0, 1e-9);
  });
});

describe('a drawing', () => {
  const volumeOf = (stroke) =>
    draw(stroke).facets.reduce((sum, { corners: [a, b, c] }) => sum + a.dot(b.clone().cross(c)) / 6, 0);

  it('has solids that are closed and face outwards, mirrored or not, wherever they stand', () => {
    const length = fc.integer({ min: 2, max: 20 });
    const place = fc.integer({ min: -30, max: 30 });
    forAll(length, length, length, place, place, (a, b, c, x, z) => {
      expect(volumeOf(`box red ${x} 0 ${z} ${a} ${b} ${c}`)).to.be.closeTo(a * b * c, 1e-6);
      expect(volumeOf(`|block red ${z} ${c} ${x} 0 ${x + a} 0 ${x} ${b}`)).to.be.closeTo(a * b * c, 1e-6);
      expect(volumeOf(`spin red ${x} 0 ${z} 4 ${a} 0 ${a} ${b}`)).to.be.closeTo(2 * a * a * b, 1e-6);
      expect(volumeOf(`ball red ${x} 0 ${z} ${a} ${b} ${c}`) / (4.19 * a * b * c)).to.be.within(0.5, 1.1);
      expect(volumeOf(`rod red 4 4 ${x} 0 ${z} ${x + a} ${b} ${z}`) / Math.hypot(a, b)).to.be.within(11, 20);
      expect(volumeOf(`puff red ${z} ${c} 0 0 ${a} 0 ${a} ${b} 0 ${b}`) / (a * b * c)).to.be.within(0.4, 1);
    });
  });

  it('lays paint on the front of its solids, each coat over the last', () => {
    const { facets } = draw('box red 0 0 5 20 20 10\n|dot white 5 10 3\ndot ink 5 10 1');
    const depths = (ink) =>
      facets.filter((each) => each.ink === ink).flatMap(({ corners }) => corners.map(({ z }) => z));
    expect(Math.min(...depths(INKS.white))).to.be.within(10.1, 11);
    expect(Math.min(...depths(INKS.ink))).to.be.within(Math.max(...depths(INKS.white)) + 0.05, 11);
  });

  it('places another at a size and a turn', () => {
    const [{ at, radius }] = draw('candle _ 10 0 3 20 90').lights;
    expect(at.distanceTo(new Vector3(-6, 0, 3))).to.be.below(1e-9);
    expect(radius).to.be.closeTo(24, 1e-9);
  });
});

describe('a diorama', () => {
  const all = GRAVEYARDS.map(puzzleFor).flatMap((puzzle, index) =>
    BOARDS.map((box) => ({
      name: `${puzzle.title} at ${box.width}`,
      puzzle,
      haunt: HAUNTS[index],
      ...arranged(puzzle, box, HAUNTS[index]),
    })),
  );

  it('shows its resident and its landmark whole at first, on each board', () => {
    for (const { name, site, resident, surroundings } of all) {
      expect(resident.size, name).to.be.at.least(0.6);
      for (const piece of [resident, surroundings[0]])
        expect(within(boundsOf(piece), site.first), name).to.equal(true);
    }
  });

  it('has most of its own groups, each once, and nothing in the yard that is cut for good or touches another', () => {
    for (const { name, site, plot, haunt, resident, raised, strewn } of all) {
      const counts = haunt.groups.map(
        (drawing) => raised.filter(({ model }) => model === draw(drawing, haunt.masonry)).length,
      );
      expect([Math.max(...counts), counts.filter(Boolean).length >= 4], name).to.eql([1, true]);
      const boxes = [resident, ...raised, ...strewn.filter(({ step }) => !step)].map(boundsOf);
      boxes.forEach((box, index) => {
        expect(within(box, site.seen) && plot.isOpen(box), name).to.equal(true);
        expect(
          boxes.slice(0, index).some((other) => overlap(box, other)),
          name,
        ).to.equal(false);
      });
    }
  });

  it('has a change for each word', () => {
    for (const { name, puzzle, strewn } of all)
      expect([...new Set(strewn.flatMap(({ step }) => step ?? []))], name).to.have.members(
        upTo(puzzle.entries.length).map((step) => step + 1),
      );
  });

  it('stands nothing in the blocks of a newspaper’s grid, and still changes for each word', () => {
    const cryptic = (row, col) => !(row % 2 && col % 2) && (row !== 7 || col % 4 === 0) && { answer: 'A' };
    for (const puzzle of [gridOf(15, 15, newspaper), gridOf(15, 15, cryptic, { blocks: true })])
      for (const box of BOARDS) {
        const { raised, strewn } = arranged(puzzle, box, HAUNTS[0]);
        const inside = [...raised, ...strewn].filter(({ at: { x, y } }) =>
          [rowAt(x, y), colAt(x, y)].every((along) => along > 0 && along < 15),
        );
        expect(inside).to.eql([]);
        expect(new Set(strewn.flatMap(({ step }) => step ?? [])).size).to.equal(stepsFor(puzzle));
      }
  });

  it('can be arranged round any grid on any board', () => {
    const side = fc.integer({ min: 2, max: 50 });
    const pixels = fc.integer({ min: 20, max: 2400 });
    const board = fc.record({ width: pixels, height: pixels });
    fc.assert(
      fc.property(side, side, board, fc.constantFrom(...HAUNTS), (width, height, box, haunt) => {
        const { surroundings, raised, strewn } = arranged(gridOf(width, height, sparse), box, haunt);
        const pieces = [...surroundings, ...raised, ...strewn];
        return (
          pieces.length < 1500 && pieces.every(({ at, size = 1 }) => Number.isFinite(at.x + at.y + size))
        );
      }),
      { seed: 1313, numRuns: 40 },
    );
  });

  it('gives nothing a spot where a slab would hide part of it', () => {
    const side = fc.integer({ min: 3, max: 50 });
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    let granted = 0;
    forAll(
      side,
      side,
      fc.boolean(),
      fc.array(fc.tuple(share, share, share), { minLength: 30, maxLength: 30 }),
      (width, height, rightToLeft, spots) => {
        const puzzle = gridOf(width, height, sparse, { rightToLeft });
        const plot = new Plot(puzzle);
        const points = placesIn(puzzle.cells).flatMap(({ row, col }) =>
          upTo(9).map((at) => pointAt(row + (at % 3) / 2, drawnCol(puzzle, col) + Math.floor(at / 3) / 2)),
        );
        return spots.every(([across, down, size]) => {
          const [x, y, reach] = [across * width, -down * height, 0.3 + size];
          if (!plot.isOpen({ left: x - reach, right: x + reach, bottom: y - reach, top: y + reach }))
            return true;
          granted++;
          return points.every((point) => Math.abs(point.x - x) > reach || Math.abs(point.y - y) > reach);
        });
      },
    );
    expect(granted).to.be.above(50);
  });
});

describe('building a diorama', () => {
  it('paints only a small part of it at each step', () => {
    const [scenery, board] = [
      new Scenery(puzzleFor(GRAVEYARDS[12]), HAUNTS[12], 'black', new Motions()),
      BOARDS[2],
    ];
    const { add } = Layer.prototype;
    const corners = [0];
    Layer.prototype.add = () => void corners[corners.length - 1]++;
    try {
      for (const steps = scenery.build(board); !steps.next().done;) corners.push(0);
    } finally {
      Layer.prototype.add = add;
    }
    expect(Math.max(...corners) / corners.reduce((sum, count) => sum + count)).to.be.within(0.001, 0.1);
  });
});
