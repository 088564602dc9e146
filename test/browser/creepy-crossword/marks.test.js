import { expect } from '@open-wc/testing';
import { upTo } from '../../../src/core/numbers.ts';
import { blankPosition, cursorOn, withCells } from '../../../src/creepy-crossword/rules/position.ts';
import { placesIn } from '../../../src/puzzles/puzzle.ts';
import { callsTo, openGraveyard, unlike } from '../../support/graveyard.js';
import { gridOf } from '../../support/scene-grids.js';

const all = (colour) => ({ accent: colour, stone: colour, word: colour, solved: colour });
const PALETTES = {
  default: {},
  'white stone': { stone: '#ffffff' },
  'black stone': { stone: '#000000' },
  'mid grey stone': { stone: '#777777' },
  'light grey stone': { stone: '#888888' },
  'yellow stone': { stone: '#ffff00' },
  'red stone': { stone: '#ff0000' },
  'pale blue stone': { stone: '#add8e6' },
  'accent as word': { accent: '#ff9436' },
  'accent as stone': { accent: '#62637a' },
  'all white': all('#ffffff'),
  'all black': all('#000000'),
};

const SPOT = { row: 1, col: 1 };
const plain = (fields) => gridOf(3, 3, () => ({ answer: 'H' }), fields);
const written = (position, places, cell) =>
  withCells(position, places, () => ({ text: 'H', locked: false, ...cell }));
/** With the cursor in the last row, clear of the middle. */
const aside = (puzzle) => ({ ...blankPosition(puzzle), ...cursorOn(puzzle.entries[2], 0) });

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** The contrast that this many pixels reach against what is there without the mark. */
const standingOut = (marked, bare, pixels) =>
  marked.map((light, at) => contrast(light, bare[at])).sort((a, b) => b - a)[pixels - 1];

describe('what is carved, in any palette', () => {
  // Each row is in one state, and each column has one kind of cell.
  const ROWS = ['resting', 'active', 'mentioned'];
  const COLUMNS = {
    typed: {},
    solved: { cell: { locked: true } },
    pencil: { cell: { mark: 'pencil' } },
    wrong: { cell: { mark: 'wrong' } },
    'pale shade': { square: { shade: '#ffe9a0' } },
    'dark shade': { square: { shade: '#304080' }, cell: { locked: true } },
    cursor: {},
  };
  const kinds = Object.values(COLUMNS);
  const sampler = (text, number) => {
    const puzzle = gridOf(7, 3, (_, col) => ({ answer: 'H', number, ...kinds[col].square }));
    const position = withCells(blankPosition(puzzle), placesIn(puzzle.cells), ({ col }) => ({
      text,
      locked: false,
      ...kinds[col].cell,
    }));
    return { ...position, ...cursorOn(puzzle.entries[1], 6) };
  };

  it('has letters and numbers of contrast 4.5, and a cursor of 3 against its word', () => {
    const graveyard = openGraveyard();
    for (const [name, colours] of Object.entries(PALETTES)) {
      graveyard.dress(colours);
      const [full, bare] = [sampler('H', '4'), sampler('', '')];
      // As on a phone's screen, with two pixels to each of 28.
      const photos = (position) =>
        [0, 4].map((col) => {
          const mentioned = [position.puzzle.entries[2]];
          graveyard.show(position, { scale: 56, origin: { x: 12 - 55 * col, y: 10 }, mentioned });
          return graveyard.photo();
        });
      const [withText, without] = [full, bare].map(photos);
      const read = (pair, row, col, reach) => pair[col < 4 ? 0 : 1].lights(row, col, reach);
      /** The glyph's ink against the usual colour of the slab beneath it. Rims do not count. */
      const textAt = (row, col, reach) => {
        const ground = median(read(without, row, col, reach));
        const lights = read(withText, row, col, reach).sort((a, b) => a - b);
        return contrast(ground > 0.183 ? lights[5] : lights.at(-6), ground);
      };
      ROWS.forEach((state, row) =>
        Object.keys(COLUMNS).forEach((kind, col) => {
          expect(
            textAt(row + 0.585, col + 0.55, 0.22),
            `${name}: a letter, ${state} and ${kind}`,
          ).to.be.above(4.5);
          expect(textAt(row + 0.23, col + 0.2, 0.1), `${name}: a number, ${state} and ${kind}`).to.be.above(
            4.5,
          );
        }),
      );

      // Along each side, a line of the cursor stands out from the face of a slab in its word.
      const word = median(read(without, 1.5, 0.5, 0.3));
      for (const [down, across] of [
        [0.06, 0.5],
        [0.94, 0.5],
        [0.5, 0.06],
        [0.5, 0.94],
      ]) {
        const side = read(without, 1 + down, 6 + across, 0.07);
        const elsewhere = read(without, 1 + down, 2 + across, 0.07);
        expect(
          standingOut(
            side,
            side.map(() => word),
            7,
          ),
          `${name}: the cursor`,
        ).to.be.above(3);
        expect(unlike(side, elsewhere, 0.1), `${name}: the cursor and its word's edge`).to.be.above(0.2);
      }
    }
  });

  it('has bars, breaks and marks of contrast 3 on white, grey and black stone', () => {
    const graveyard = openGraveyard();
    const puzzle = gridOf(3, 3, (row, col) => ({ answer: 'H', ...(row + col === 0 && { bars: ['right'] }) }));
    puzzle.entries[1].enumeration = '1-1,1';
    const marked = written(
      written(aside(puzzle), [{ row: 0, col: 2 }], { text: '', mark: 'revealed' }),
      [{ row: 2, col: 2 }],
      { text: '', mark: 'wrong' },
    );
    for (const stone of ['#ffffff', '#777777', '#000000']) {
      graveyard.dress({ stone });
      const [bare, full] = [aside(plain()), marked].map(
        (position) => (graveyard.show(position, { scale: 56 }), graveyard.photo()),
      );
      for (const [name, row, col] of [
        ['bar', 0.5, 1],
        ['hyphen', 1.5, 1],
        ['break', 1.5, 2],
        ['triangle', 0.17, 2.83],
        ['stroke', 2.5, 2.5],
      ])
        expect(
          standingOut(full.lights(row, col, 0.15), bare.lights(row, col, 0.15), 15),
          `${name} on ${stone}`,
        ).to.be.above(3);
    }
  });
});

describe("a slab's marks, whichever way rows read,", () => {
  let rightToLeft;
  /** Runs a test in both directions, in one scene so that its shaders are compiled once. */
  const bothWays = (test) => () => {
    const graveyard = openGraveyard();
    const photo = (position, view) => (graveyard.show(position, { scale: 70, ...view }), graveyard.photo());
    for (rightToLeft of [false, true]) test(photo, rightToLeft ? { rightToLeft } : {});
  };
  /** Whether two pictures differ about each point of the middle cell, given from the side where rows start. */
  const changes = (before, after, points) =>
    points.map(([down, along]) => {
      const [a, b] = [before, after].map(({ greys }) =>
        greys(1 + down, rightToLeft ? 2 - along : 1 + along, 0.03),
      );
      return unlike(a, b, 50) > 0.15;
    });
  const CORNERS = [
    [0.17, 0.17],
    [0.17, 0.83],
    [0.83, 0.17],
    [0.83, 0.83],
  ];

  it(
    'are a triangle opposite the number if revealed, and a diagonal if wrong, and go without trace',
    bothWays((photo, fields) => {
      const start = aside(plain(fields));
      const bare = photo(start);
      const marked = (mark) => photo(written(start, [SPOT], { text: '', mark }));
      expect(changes(bare, marked('revealed'), [...CORNERS, [0.5, 0.5]])).to.eql([
        false,
        true,
        false,
        false,
        false,
      ]);
      expect(changes(bare, marked('wrong'), [...CORNERS, [0.5, 0.5]])).to.eql([
        false,
        true,
        true,
        false,
        true,
      ]);
      expect(unlike(photo(start).data, bare.data)).to.equal(0);
    }),
  );

  it(
    'are a pencil letter with much less ink than a carved one',
    bothWays((photo, fields) => {
      const start = aside(plain(fields));
      const [carved, pencil] = [undefined, 'pencil'].map(
        (mark) =>
          photo(written(start, [SPOT], { mark }))
            .greys(1.5, 1.5, 0.4)
            .filter((grey) => grey > 200).length,
      );
      expect(pencil / carved).to.be.within(0.3, 0.7);
    }),
  );

  it(
    'are a word break shorter than a bar, and a hyphen across the edge',
    bothWays((photo, fields) => {
      const bare = photo(aside(plain(fields)));
      const parted = (entry, enumeration) => {
        const puzzle = plain(fields);
        puzzle.entries[entry].enumeration = enumeration;
        return photo(aside(puzzle));
      };
      const barred = gridOf(
        3,
        3,
        (row, col) => ({ answer: 'H', ...(row === 1 && col === 0 && { bars: ['right'] }) }),
        fields,
      );
      // The edge's middle, part of the way along it, near its end, just inside the cell, and the far edge.
      const points = [
        [0.5, 0],
        [0.34, 0],
        [0.14, 0],
        [0.5, 0.12],
        [0.5, 1],
      ];
      const turned = points.map(([down, along]) => [along, down]);
      expect(changes(bare, photo(aside(barred)), points)).to.eql([true, true, true, false, false]);
      expect(changes(bare, parted(1, '1,2'), points)).to.eql([true, true, false, false, false]);
      expect(changes(bare, parted(1, '1-2'), points)).to.eql([true, false, false, true, false]);
      expect(changes(bare, parted(4, '1,2'), turned)).to.eql([true, true, false, false, false]);
      expect(changes(bare, parted(4, '1-2'), turned)).to.eql([true, false, false, true, false]);
    }),
  );

  it(
    'are dashes while its entry is mentioned, though the position stays the same',
    bothWays((photo, fields) => {
      const start = aside(plain(fields));
      const bare = photo(start);
      const { greys } = photo(start, { mentioned: [start.puzzle.entries[1]] });
      const lit = upTo(32).map((step) => greys(1.89, 1.18 + step * 0.02, 0)[0] > 150);
      expect(lit.filter((on, step) => on && !lit[step - 1])).to.have.length(3);
      expect(unlike(photo(start).data, bare.data)).to.equal(0);
    }),
  );

  it(
    'are a ring and its place in a solution word that comes late and then changes',
    bothWays((photo, fields) => {
      const start = aside(plain(fields));
      const bare = photo(start);
      const first = photo(start, { solution: [SPOT] });
      const second = photo(start, { solution: [{ row: 0, col: 0 }, SPOT] });
      const ring = [
        [0.1, 0.5],
        [0.5, 0.1],
        [0.5, 0.9],
        [0.5, 0.5],
      ];
      expect(changes(bare, first, ring)).to.eql([true, true, true, false]);
      expect(changes(first, second, CORNERS)).to.eql([false, false, false, true]);
      expect(unlike(photo(start).data, bare.data)).to.equal(0);
    }),
  );
});

describe('the marks', () => {
  it('take no draw call, shader or texture of their own, and stay off the slabs beside them', () => {
    const { show, draw, gl, photo } = openGraveyard();
    const busy = { circle: true, shade: '#ff0000', bars: ['right', 'bottom'], number: '12' };
    const puzzle = gridOf(3, 3, (row, col) => ({ answer: 'H', ...(row === 1 && col === 1 && busy) }));
    puzzle.entries[1].enumeration = puzzle.entries[4].enumeration = '1-2';
    const start = written({ ...blankPosition(puzzle), ...cursorOn(puzzle.entries[1], 0) }, [
      { row: 1, col: 2 },
    ]);
    show(start);
    draw();
    const view = { solution: [SPOT], mentioned: [puzzle.entries[4]] };
    expect(callsTo(gl, ['compileShader'], () => (show(start, view), draw()))).to.eql([]);
    const next = photo().greys(1.5, 2.55, 0.4);
    const draws = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
    const plainCalls = callsTo(gl, draws, draw).length;
    for (const mark of ['pencil', 'wrong', 'revealed']) {
      show(written(start, [SPOT], { mark, locked: mark === 'revealed' }), view);
      expect(callsTo(gl, [...draws, 'compileShader', 'texSubImage2D'], draw), mark).to.have.length(
        plainCalls,
      );
      expect(unlike(photo().greys(1.5, 2.55, 0.4), next), mark).to.equal(0);
    }
  });

  it('send the GPU no more for a key while entries are lit', () => {
    const { show, draw, gl } = openGraveyard();
    const start = blankPosition(gridOf(15, 15));
    const typed = { ...written(start, [{ row: 0, col: 0 }]), ...cursorOn(start.entry, 1) };
    const [unlit, lit] = [
      {},
      { mentioned: start.puzzle.entries.slice(5, 9), solution: [{ row: 9, col: 9 }] },
    ].map((view) => {
      for (const position of [start, typed, start]) {
        show(position, view);
        draw();
      }
      return callsTo(gl, ['bufferSubData'], () => (show(typed, view), draw())).reduce(
        (sum, call) => sum + call[4],
        0,
      );
    });
    expect(unlit).to.be.within(1, 400);
    expect(lit).to.equal(unlit);
  });
});
