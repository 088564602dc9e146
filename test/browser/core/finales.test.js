import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { tilesAsDrawn } from '../../support/drawn.js';
import { click } from '../../support/input.js';
import { atRest, nextFrame, openPage, solid, stateOf, until } from '../../support/page.js';
import { PLAYS } from '../../support/play.js';

/** Small, as drawing may be in software. */
const SIZE = { width: 320, height: 480 };
const HIGH_POINT_MS = 1500;
/** By now all that an ordinary win moves is still. */
const ORDINARY_MS = 2600;
const OVER_MS = 4500;
const MOST_DRAWS = { 'the-black': 6, 'whitney-box': 12, 'creepy-crossword': 20 };
/** The level that each starts on. The box's is free play. */
const FIRST = { 'the-black': 1, 'whitney-box': 0, 'creepy-crossword': 1 };

const layerOf = (game) => game.shadowRoot.querySelector('.finale');
const isPlaying = (game) => layerOf(game) !== null;
const movedPieces = (game) => game.shadowRoot.querySelectorAll('.tile[style], .cell[style]').length;

/** Opens a game whose clock moves only by `pass`, once its ending has loaded. */
async function open(tag, attributes = '', lastLevel = FIRST[tag]) {
  const page = await openPage(
    `<${tag} last-level="${lastLevel}" no-music no-dialog ${attributes}></${tag}>`,
    { size: SIZE },
  );
  const { game, window } = page;
  if (!/flat|paper/.test(attributes)) await solid(game);
  await atRest(page);
  let now = window.performance.now();
  window.performance.now = () => now;
  const pass = async (milliseconds) => {
    now += milliseconds;
    await nextFrame();
    await nextFrame();
  };
  /** Lets all movement end, and the stage draw its last, sharp frame. */
  const settle = async () => {
    for (let step = 0; step < 3; step++) await pass(1000);
    await atRest(page);
  };
  return { ...page, pass, settle, win: () => PLAYS[tag].win(game) };
}

/** Counts the most draws in one frame, and the shaders compiled, from now on. */
function watchDrawing({ window, seen }) {
  const [gl] = seen.contexts;
  const work = { mostDraws: 0, compiles: 0 };
  let [frame, draws] = [0, 0];
  const note = (name, count) => {
    gl[name] = (...args) => (count(), window.WebGL2RenderingContext.prototype[name].apply(gl, args));
  };
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    note(name, () => {
      [frame, draws] = [seen.frames, frame === seen.frames ? draws + 1 : 1];
      work.mostDraws = Math.max(work.mostDraws, draws);
    });
  note('linkProgram', () => work.compiles++);
  return work;
}

const pictureOf = (game) => game.shadowRoot.querySelector('canvas').toDataURL();

describe('the finales', () => {
  for (const tag of Object.keys(FIRST)) {
    describe(`<${tag}>`, () => {
      it('in 3D keeps to its budget, changes no state, and leaves the picture of an ordinary win', async () => {
        const page = await open(tag, '', 2);
        const { game, seen, pass } = page;
        page.win();
        await pass(0);
        await pass(HIGH_POINT_MS);
        expect(isPlaying(game), 'before the last level').to.equal(false);
        await page.settle();
        const won = pictureOf(game);

        game.lastLevel = FIRST[tag];
        await game.ready;
        game.reset();
        await page.settle();
        const work = watchDrawing(page);
        page.win();
        await pass(0);
        const before = [stateOf(game), seen.events.length, seen.changes];
        await pass(HIGH_POINT_MS);
        expect(isPlaying(game)).to.equal(true);
        await pass(ORDINARY_MS - HIGH_POINT_MS);
        expect(pictureOf(game) === won, 'the scene is already at rest').to.equal(false);
        await pass(OVER_MS - ORDINARY_MS);
        expect(isPlaying(game)).to.equal(false);
        await page.settle();
        expect(pictureOf(game) === won, 'the scene is as after an ordinary win').to.equal(true);
        expect([stateOf(game), seen.events.length, seen.changes]).to.eql(before);
        expect(work.mostDraws).to.be.within(1, MOST_DRAWS[tag]);
        expect(work.compiles).to.equal(0);
      });

      it('is only heard under reduced motion, and is more than the ordinary sound', async () => {
        await emulateMedia({ reducedMotion: 'reduce' });
        const sources = [];
        for (const lastLevel of [2, FIRST[tag]]) {
          const { game, seen, pass, win } = await open(tag, 'view="flat"', lastLevel);
          await click({ x: 150, y: 12 });
          await until(() => seen.audio.length > 0);
          const before = seen.sources;
          win();
          sources.push(seen.sources - before);
          await pass(HIGH_POINT_MS);
          expect([isPlaying(game), movedPieces(game)]).to.eql([false, 0]);
        }
        expect(sources[1]).to.be.above(sources[0] + 20);
      });
    });
  }

  for (const [tag, attributes] of [
    ...Object.keys(FIRST).map((each) => [each, 'view="flat"']),
    ['creepy-crossword', 'theme="paper"'],
  ])
    it(`<${tag} ${attributes}> plays out of the way of pointers and screen readers, and leaves nothing`, async () => {
      const page = await open(tag, attributes);
      const { game, document, window, pass } = page;
      const extent = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      const before = extent();
      page.win();
      await pass(HIGH_POINT_MS);
      const layer = layerOf(game);
      expect(tag === 'the-black' ? movedPieces(game) : layer.getBBox().width).to.be.above(15);
      expect(layer.ariaHidden).to.equal('true');
      for (const shape of [layer, ...layer.querySelectorAll('*')])
        expect(window.getComputedStyle(shape).pointerEvents).to.equal('none');
      expect(extent()).to.eql(before);
      await pass(OVER_MS - HIGH_POINT_MS);
      expect([isPlaying(game), movedPieces(game)]).to.eql([false, 0]);
      await atRest(page);
    });

  it('stops at whatever ends the win or changes the look, and can then play again', async () => {
    const { game, window, document, pass, win } = await open('creepy-crossword', 'view="flat"');
    for (const [name, interrupt] of Object.entries({
      reset: () => game.reset(),
      print: () => window.dispatchEvent(new window.Event('beforeprint')),
      theme: () => (game.theme = 'paper'),
      removal: () => game.remove(),
    })) {
      game.reset();
      win();
      await pass(HIGH_POINT_MS);
      expect(game.shadowRoot.querySelectorAll('.finale').length, `before ${name}`).to.equal(1);
      interrupt();
      await game.updateComplete;
      expect([isPlaying(game), movedPieces(game)], `after ${name}`).to.eql([false, 0]);
    }
    document.body.append(game);
    await pass(0);
    expect(isPlaying(game)).to.equal(false);
  });

  it('puts the tiles back at an undo, and stops at a change of view', async () => {
    const { game, pass, settle, win } = await open('the-black');
    win();
    await pass(0);
    await pass(HIGH_POINT_MS);
    game.undo();
    await pass(0);
    expect(isPlaying(game)).to.equal(false);
    await settle();
    expect(tilesAsDrawn(game)).to.eql([...game.state.rows]);

    game.reset();
    win();
    await pass(HIGH_POINT_MS);
    expect(isPlaying(game)).to.equal(true);
    game.view = 'flat';
    await game.updateComplete;
    expect([isPlaying(game), movedPieces(game)]).to.eql([false, 0]);
  });
});
