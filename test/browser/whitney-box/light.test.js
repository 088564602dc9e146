import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { atRest, DESKTOP, nextFrame, solid } from '../../support/page.js';
import { find, flat, openAt, pass, settled } from '../../support/player.js';

/** WCAG's limit: a quarter of a block of 341 by 256 CSS pixels. */
const SAFE_AREA = (341 * 256) / 4;
const FRAME_MS = 1000 / 30;
/** The picture is judged at this share of its width. */
const SCALE = 0.5;

const linear = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** The relative luminance of the spheres' part of the scene, over the background. */
function luminanceOf(game) {
  const canvas = find(game, 'canvas');
  const [board, dial] = [canvas, find(game, '.dial')].map((each) => each.getBoundingClientRect());
  const side = Math.round(SCALE * dial.width);
  const pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  pen.fillStyle = '#111';
  pen.fillRect(0, 0, side, side);
  pen.scale(SCALE, SCALE);
  pen.drawImage(canvas, board.left - dial.left, board.top - dial.top, board.width, board.height);
  const { data } = pen.getImageData(0, 0, side, side);
  return Float32Array.from(
    { length: side ** 2 },
    (_, at) =>
      0.2126 * linear[data[4 * at]] + 0.7152 * linear[data[4 * at + 1]] + 0.0722 * linear[data[4 * at + 2]],
  );
}

/**
 * The largest area, in CSS pixels, that brightens or darkens at one time, of the pixels that flash more than three times
 * in these frames. A flash is a rise and a fall of a tenth.
 */
function flashingArea(frames) {
  const together = new Map();
  frames[0].forEach((first, at) => {
    const changes = [];
    let [low, high, way] = [first, first, 0];
    frames.forEach(({ [at]: light }, frame) => {
      [low, high] = [Math.min(low, light), Math.max(high, light)];
      const turn = way <= 0 && light - low >= 0.1 ? 1 : way >= 0 && high - light >= 0.1 ? -1 : 0;
      if (!turn) return;
      [low, high, way] = [light, light, turn];
      changes.push(turn * frame);
    });
    if (changes.length > 6)
      for (const change of changes) together.set(change, (together.get(change) ?? 0) + 1);
  });
  return Math.max(0, ...together.values()) / SCALE ** 2;
}

/** Spheres 16 and 32 ring together at 3 turns, and then stand a third and two thirds of the way round. */
async function afterChord(markup) {
  const page = await openAt(markup);
  if (page.game.view !== 'flat') await solid(page.game);
  page.game.turn(2);
  pass(page.game, 3000);
  await settled(page.game);
  page.game.turn(0.1);
  page.game.turn(0.4);
  pass(page.game, 500);
  await settled(page.game);
  return page;
}

describe("<whitney-box>'s light", () => {
  const strands = (game) =>
    [...game.shadowRoot.querySelectorAll('.strand')].map(({ points }) => points.length);

  it('is a ripple for each sphere that rang and a thread between them, and then is gone', async () => {
    const page = await afterChord(flat('whitney-box', 'pins="16 32"'));
    expect(strands(page.game)).to.eql([2, 29, 29]);
    pass(page.game, 2000);
    await atRest(page);
    expect(strands(page.game)).to.eql([]);
  });

  it('is drawn in 3D too', async () => {
    const page = await afterChord('<whitney-box mute pins="16 32" style="height: 100vh"></whitney-box>');
    const area = () => luminanceOf(page.game).filter((light) => light > 0.02).length;
    // By now the spheres' own glow is over.
    pass(page.game, 200);
    await settled(page.game);
    const lit = area();
    pass(page.game, 2000);
    await settled(page.game);
    expect(lit - area()).to.be.above(50);
  });

  it('outlasts a replay that brings a smaller box', async () => {
    const { game, seen } = await afterChord(
      '<whitney-box mute grid-size="48" recording="wb1-MAAg3LghHfo8xg"></whitney-box>',
    );
    game.replay();
    await settled(game);
    expect([game.state.spheres, game.matches(':state(flat)'), [...seen.warnings]]).to.eql([12, false, []]);
  });

  it('is left out for a player who asks for reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { game, heard } = await afterChord(flat('whitney-box', 'pins="16 32"'));
    expect([heard('game-note').at(-1).sphere, strands(game)]).to.eql([32, []]);
  });

  it('keeps within the flash limit on a desktop, with 96 spheres at five turns a second', async () => {
    const { game } = await openAt('<whitney-box mute grid-size="96" style="height: 100vh"></whitney-box>', {
      size: DESKTOP,
    });
    await solid(game);
    game.turn(26);
    pass(game, 3000);
    const frames = [];
    for (let frame = -15; frame <= 30; frame++) {
      pass(game, FRAME_MS);
      game.turn((5 * FRAME_MS) / 1000);
      if (frame < 0) continue;
      await nextFrame();
      await nextFrame();
      frames.push(luminanceOf(game));
    }
    expect(flashingArea(frames)).to.be.below(SAFE_AREA);
    // The measure does notice a picture that blinks.
    const blinking = frames.map((frame, index) => frame.map((light) => light + (index % 6 < 3 ? 0.2 : 0)));
    expect(flashingArea(blinking)).to.be.above(SAFE_AREA);
  });
});
