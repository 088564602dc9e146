import { expect } from '@open-wc/testing';
import { Color, Matrix4, Vector3 } from 'three';
import { upTo } from '../../../src/core/numbers.ts';
import { blankPosition, cursorOn, withCells } from '../../../src/creepy-crossword/rules/position.ts';
import { placesIn } from '../../../src/puzzles/puzzle.ts';
import { project, TILTED } from '../../../src/creepy-crossword/board/viewport.ts';
import { callsTo, openGraveyard, unlike } from '../../support/graveyard.js';
import { gridOf, newspaper } from '../../support/scene-grids.js';

const sparse = (row, col) => (row % 4 === 0 || col % 5 === 0) && { answer: 'A' };
const filled = (position, places, text, locked = false) =>
  withCells(position, places, () => ({ text, locked }));
/** Three rows of three, with this square in the middle of the last, clear of the active word. */
const withSquare = (square, fields) =>
  blankPosition(gridOf(3, 3, (row, col) => ({ answer: 'M', ...(row === 2 && col === 1 && square) }), fields));
const SPOT = [{ row: 2, col: 1 }];

describe('the graveyards', () => {
  for (const [width, height, squareAt] of [
    [3, 3, newspaper],
    [13, 13, sparse],
    [50, 4, sparse],
    [50, 50, sparse],
  ]) {
    it(`neither cover nor fog a cell of a ${width}×${height} grid, at any zoom or pan`, () => {
      const graveyard = openGraveyard();
      const position = blankPosition(gridOf(width, height, squareAt));
      const views = [7, 28, 96].flatMap((scale) =>
        [0, 0.5, 1].map((share) => {
          const { x, y } = project(TILTED, { row: height * share, col: width * share });
          return { scale, origin: { x: 120 - x * scale, y: 120 - y * scale } };
        }),
      );
      // The slabs are the same in every graveyard, while the scenery and the fog's colour are not.
      const look = (level, view) => {
        graveyard.show(position, { level, ...view });
        const { data, greys } = graveyard.photo();
        const reach = 0.4 - 1.2 / view.scale;
        return {
          data,
          cells: placesIn(position.puzzle.cells).flatMap(({ row, col }) =>
            greys(row + 0.5, col + 0.5, reach),
          ),
        };
      };
      const first = views.map((view) => look(1, view));
      for (const level of upTo(12).map((index) => index + 2))
        for (const index of [level % 9, (level + 4) % 9]) {
          const { data, cells } = look(level, views[index]);
          if (cells.length > 0)
            expect(unlike(cells, first[index].cells), `level ${level}, view ${index}`).to.equal(0);
          expect(unlike(data, first[index].data)).to.be.above(0.05);
        }
      expect(first.filter(({ cells }) => cells.length > 0).length).to.be.above(6);
    });
  }
});

describe('a slab', () => {
  const lookAt = (graveyard, position, view) => {
    graveyard.show(position, view);
    return graveyard.photo().greys(2.5, 1.5, 0.5);
  };
  const expectAllUnlike = (looks, share) =>
    Object.entries(looks).forEach(([name, look], index, all) => {
      for (const [other, otherLook] of all.slice(index + 1))
        expect(unlike(look, otherLook, 25), `${name} and ${other}`).to.be.above(share);
    });

  it('shows each of its states without colour', () => {
    const graveyard = openGraveyard();
    const empty = withSquare({});
    const typed = filled(empty, SPOT, 'M');
    const entry = empty.puzzle.entries[2];
    const positions = {
      empty,
      typed,
      solved: filled(empty, SPOT, 'M', true),
      word: { ...typed, ...cursorOn(entry, 0) },
      cursor: { ...typed, ...cursorOn(entry, 1) },
      given: withSquare({ given: true }),
    };
    for (const name in positions) positions[name] = lookAt(graveyard, positions[name]);
    expectAllUnlike(positions, 0.015);
  });

  it("shows a circle, each bar, and a shade even of the stone's own grey", () => {
    const graveyard = openGraveyard();
    const squares = [
      {},
      { circle: true },
      { shade: '#62637a' },
      ...['top', 'right', 'bottom', 'left'].map((side) => ({ bars: [side] })),
    ];
    expectAllUnlike(
      Object.fromEntries(
        squares.map((square) => [JSON.stringify(square), lookAt(graveyard, withSquare(square))]),
      ),
      0.02,
    );
  });

  it('keeps a contrast of 4.5 between its letter and any shade', () => {
    const graveyard = openGraveyard();
    const light = (grey) => ((grey / 255 + 0.055) / 1.055) ** 2.4 + 0.05;
    for (const shade of ['#000000', '#ffffff', '#707070', '#808080', '#ffd65a', '#00a0a0'])
      for (const locked of [false, true]) {
        graveyard.show(filled(withSquare({ shade }), SPOT, 'M', locked));
        const greys = graveyard.photo().greys(2.55, 1.5, 0.25);
        expect(light(Math.max(...greys)) / light(Math.min(...greys)), shade).to.be.above(4.5);
      }
  });

  it('holds all of a long rebus and a number of four digits', () => {
    const graveyard = openGraveyard();
    const photo = (text, number) => {
      graveyard.show(filled(withSquare({ number }), SPOT, text));
      return graveyard.photo();
    };
    const [plain, full] = [photo('', ''), photo('THUNDERBOLT', '1234')];
    for (const [row, col] of [
      [2.5, 0.5],
      [2.5, 2.5],
      [1.5, 1.5],
    ])
      expect(unlike(full.greys(row, col, 0.5), plain.greys(row, col, 0.5))).to.equal(0);
    for (const other of [photo('THUNDERBOLX', '1234'), photo('THUNDERBOLT', '1238')])
      expect(unlike(full.data, other.data, 60)).to.be.above(0);
  });

  it('keeps its letter when the atlas runs out of room and is drawn again', () => {
    const graveyard = openGraveyard();
    let position = filled(blankPosition(gridOf(12, 20, () => ({ answer: 'M' }))), SPOT, 'Ж');
    const before = lookAt(graveyard, position);
    for (const index of upTo(80)) {
      position = filled(position, [{ row: 10 + (index % 10), col: Math.floor(index / 10) }], `X${index}`);
      graveyard.show(position);
    }
    expect(unlike(lookAt(graveyard, position), before, 60)).to.equal(0);
  });

  it('shows its own letter among four hundred different ones', () => {
    const graveyard = openGraveyard();
    const glyph = (index) => String.fromCodePoint(0x100 + index);
    const start = blankPosition(gridOf(20, 20, (row, col) => ({ answer: glyph(row * 20 + col) })));
    const looks = [0, 74, 140, 262, 286].map((index) => [
      glyph(index),
      lookAt(graveyard, filled(start, SPOT, glyph(index))),
    ]);
    expectAllUnlike({ blank: lookAt(graveyard, start), ...Object.fromEntries(looks) }, 0.03);
  });

  it('is drawn and found at the other side in a right-to-left grid, with its bars', () => {
    const graveyard = openGraveyard();
    const start = withSquare({ bars: ['right'] }, { rightToLeft: true });
    graveyard.show(filled(start, [{ row: 1, col: 0 }], 'M'));
    const { greys } = graveyard.photo();
    const bright = (row, col, reach) => Math.max(...greys(row, col, reach)) > 230;
    expect([bright(1.6, 2.5, 0.2), bright(1.6, 0.5, 0.2)]).to.eql([true, false]);
    expect([bright(2.6, 1, 0.1), bright(2.6, 2, 0.1)]).to.eql([true, false]);
    expect([graveyard.cellAt(1, 2), graveyard.cellAt(0, 0), graveyard.cellAt(1, 3)]).to.eql([
      { row: 1, col: 0 },
      { row: 0, col: 2 },
      null,
    ]);
  });
});

describe("the crossword's scene", () => {
  const won = (position) => filled(position, placesIn(position.puzzle.cells), 'A', true);

  it('celebrates a win for under five seconds, with no new three object, and ends as it does under reduced motion', () => {
    const graveyard = openGraveyard();
    const start = blankPosition(gridOf(5, 5));
    const view = { scale: 26, origin: { x: 60, y: 100 } };
    graveyard.show(start, view);
    graveyard.show(won(start), view);
    expect(graveyard.scene.advance(performance.now())).to.equal(false);
    const still = graveyard.photo().data;

    graveyard.show(start, view);
    graveyard.show(won(start), { ...view, calm: false });
    const now = performance.now();
    // A constructor's first assignment reaches a setter on the prototype, which older objects pass by.
    let made = 0;
    const traps = [
      [Color, 'r'],
      [Vector3, 'x'],
      [Matrix4, 'elements'],
    ];
    for (const [{ prototype }, key] of traps)
      Object.defineProperty(prototype, key, {
        configurable: true,
        set(value) {
          made++;
          Object.defineProperty(this, key, { value, writable: true, enumerable: true });
        },
      });
    const moving = graveyard.scene.advance(now + 250);
    const during = graveyard.photo().data;
    const inFrame = made;
    new Color().add(new Color());
    for (const [{ prototype }, key] of traps) delete prototype[key];
    expect([moving, inFrame, made]).to.eql([true, 0, 2]);
    expect(unlike(during, still, 25)).to.be.above(0.01);
    expect(graveyard.scene.advance(now + 5000)).to.equal(false);
    expect(unlike(graveyard.photo().data, still)).to.equal(0);
  });

  it('takes at most eleven draw calls at any size, and compiles no shader after its first frame', () => {
    const { show, draw, gl, scene } = openGraveyard();
    show(blankPosition(gridOf(3, 3)));
    draw();
    const compiled = callsTo(gl, ['compileShader'], () => {
      for (const position of [
        withSquare({ circle: true, shade: '#ff0000', bars: ['top'] }),
        blankPosition(gridOf(50, 50)),
      ]) {
        show(position, { level: 7 });
        show(position, { level: 8 });
        show(won(position), { level: 8, calm: false });
        scene.advance(performance.now() + 200);
        const draws = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
        expect(callsTo(gl, draws, draw).length).to.be.within(7, 11);
      }
    });
    expect(compiled).to.eql([]);
  });

  it('sends the GPU no more for a key in a 50×50 grid than in a 15×15', () => {
    const { show, draw, gl } = openGraveyard();
    const [small, large] = [15, 50].map((side) => {
      const start = blankPosition(gridOf(side, side));
      const sent = (position) =>
        callsTo(gl, ['bufferSubData', 'bufferData', 'texSubImage2D'], () => (show(position), draw()));
      sent(start);
      sent(filled(start, [{ row: 0, col: 0 }], 'A'));
      const calls = sent({ ...filled(start, [{ row: 0, col: 1 }], 'B'), ...cursorOn(start.entry, 2) });
      return calls.reduce((floats, call) => floats + (call.length === 5 ? call[4] : Infinity), 0);
    });
    expect(small).to.be.within(1, 400);
    expect(large).to.equal(small);
  });
});
