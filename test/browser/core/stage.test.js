import { expect } from '@open-wc/testing';
import { isDrawn, tilesAsDrawn } from '../../support/drawn.js';
import { centreOf, click } from '../../support/input.js';
import {
  atRest,
  DESKTOP,
  openPage,
  parts,
  PHONE_ON_ITS_SIDE,
  pixelAt,
  SCRIPT,
  solid,
  stateOf,
  TAGS,
  until,
} from '../../support/page.js';
import { PLAYS } from '../../support/play.js';

const markupOf = (tags, attributes = '') =>
  tags.map((tag) => `<${tag} storage="none" ${attributes}></${tag}>`).join('');
const moduleScript = (name) => `<script type="module" src="/dist/cdn/${name}.js"></script>`;
const SIDE_BY_SIDE = 'style="float: left; width: 400px; height: 600px"';

describe('the 3D view', () => {
  it('draws each tile under its DOM twin, as the state says, after a flurry of presses', async () => {
    const page = await openPage(markupOf(['the-black'], 'level="20" grid-size="9"'), {
      size: PHONE_ON_ITS_SIDE,
    });
    const { game } = page;
    await solid(game);
    await click(...[0, 1, 1, 10, 80, 40, 41, 40].map((tile) => parts(game, 'tile')[tile]));
    await atRest(page);
    expect(game.state.moves).to.equal(8);
    expect(tilesAsDrawn(game)).to.eql(stateOf(game).rows);
  });

  it('shares one context, while every game goes on showing its own scene', async () => {
    const page = await openPage(markupOf(TAGS, SIDE_BY_SIDE), { size: DESKTOP });
    const [tiles, box] = page.games;
    for (const game of page.games) await solid(game);
    box.play();
    await click(parts(tiles, 'tile')[5]);
    await until(() => tilesAsDrawn(tiles).join() === tiles.state.rows.join());
    expect(page.games.map(isDrawn)).to.eql([true, true, true]);
    box.pause();
    await atRest(page);
    expect(tilesAsDrawn(tiles)).to.eql(stateOf(tiles).rows);
    expect(page.games.map(isDrawn)).to.eql([true, true, true]);
    expect(page.games.map((game) => game.shadowRoot.querySelectorAll('canvas').length)).to.eql([1, 1, 1]);
    expect(page.seen.contexts).to.have.length(1);
  });

  it('shares that context between the module build and the classic script', async () => {
    const late = SCRIPT.replace('<script', '<script defer');
    const page = await openPage(markupOf(TAGS, SIDE_BY_SIDE), {
      size: DESKTOP,
      script: moduleScript('the-black') + late,
    });
    for (const game of page.games) await solid(game);
    for (const game of [...page.games, page.game]) {
      PLAYS[game.localName].move(game);
      await atRest(page);
    }
    expect(tilesAsDrawn(page.game)).to.eql(stateOf(page.game).rows);
    expect(page.games.map(isDrawn)).to.eql([true, true, true]);
    expect([page.seen.contexts.length, page.seen.warnings.length, page.window.__THREE__]).to.eql([
      1,
      0,
      undefined,
    ]);
  });

  for (const tag of TAGS) {
    it(`of <${tag}> comes to rest at full resolution, in the box that the flat view had`, async () => {
      const page = await openPage(markupOf([tag], 'view="flat"'), { script: moduleScript(tag) });
      const { game, window } = page;
      const fetched = () =>
        window.performance.getEntriesByType('resource').some(({ name }) => name.includes('/scene-'));
      await atRest(page);
      const { height } = game.getBoundingClientRect();
      expect([fetched(), page.seen.contexts.length, game.matches(':state(flat)')]).to.eql([false, 0, true]);

      game.view = 'auto';
      await solid(game);
      PLAYS[tag].move(game);
      await atRest(page);
      const canvas = game.shadowRoot.querySelector('canvas');
      expect([fetched(), isDrawn(game), game.getBoundingClientRect().height]).to.eql([true, true, height]);
      expect(canvas.width).to.equal(canvas.clientWidth);
    });

    it(`of <${tag}> survives a move in the DOM, and is freed on removal`, async () => {
      const count = `<script>
        window.held = 0;
        for (const kind of ['Buffer', 'Texture', 'Program']) for (const [verb, by] of [['create', 1], ['delete', -1]]) {
          const original = WebGL2RenderingContext.prototype[verb + kind];
          WebGL2RenderingContext.prototype[verb + kind] = function (...args) { held += by; return original.apply(this, args); };
        }</script>`;
      const page = await openPage(`${count}<div></div>${markupOf([tag])}`);
      const { game, document, window } = page;
      await solid(game);
      PLAYS[tag].move(game);
      const before = game.state;
      document.querySelector('div').append(game);
      await atRest(page);
      expect([game.state, isDrawn(game), page.heard('game-start').length]).to.eql([before, true, 1]);

      const heldAfterRemoval = [];
      for (let round = 0; round < 3; round++) {
        const inUse = window.held;
        game.remove();
        await game.updateComplete;
        expect(window.held).to.be.below(inUse);
        heldAfterRemoval.push(window.held);
        document.body.append(game);
        await solid(game);
      }
      expect(new Set(heldAfterRemoval).size, heldAfterRemoval.join()).to.equal(1);
    });
  }

  it('is not built far below the fold, and runs no frames off screen', async () => {
    const page = await openPage(`<div style="height: 5000px"></div>${markupOf(['whitney-box'])}`);
    const { game, window, seen } = page;
    game.play();
    await atRest(page);
    expect([seen.contexts.length, seen.frames]).to.eql([0, 0]);
    game.scrollIntoView();
    await solid(game);
    await until(() => game.state.turns > 1);
    window.scrollTo(0, 0);
    await atRest(page);
    expect(game.state.playing).to.equal(true);
  });

  it('gives way to the flat game while the context is lost, and then returns', async () => {
    const page = await openPage(markupOf(['the-black']));
    const { game } = page;
    await solid(game);
    const loss = page.seen.contexts[0].getExtension('WEBGL_lose_context');
    loss.loseContext();
    await until(() => game.matches(':state(flat)'));
    await click(parts(game, 'tile')[6]);
    expect(game.state.moves).to.equal(1);
    loss.restoreContext();
    await solid(game);
    await atRest(page);
    expect(tilesAsDrawn(game)).to.eql(stateOf(game).rows);
  });

  it('gives way to the flat game, with one warning, if it cannot be built', async () => {
    const broken = `<script>CanvasRenderingContext2D.prototype.scale = () => { throw new Error('no pen'); }</script>`;
    const { game, seen } = await openPage(broken + markupOf(['the-black']));
    await until(() => seen.warnings.length > 0);
    await click(parts(game, 'tile')[6]);
    expect([game.state.moves, game.matches(':state(flat)')]).to.eql([1, true]);
    expect([...seen.warnings]).to.eql(['<the-black> plays flat, as its 3D view failed: no pen']);
  });

  it("takes the owner's colours, in any CSS syntax, and follows a change", async () => {
    const page = await openPage(
      markupOf(['the-black'], 'board="010/111/010" style="--game-tile-white: oklch(0.63 0.25 29)"'),
    );
    const { game } = page;
    const strongest = () => {
      const channels = pixelAt(game, centreOf(parts(game, 'tile')[4])).slice(0, 3);
      return channels.map((channel) => (channel > 150 ? 1 : 0)).join('');
    };
    await solid(game);
    expect(strongest()).to.equal('100');
    game.style.setProperty('--game-tile-white', 'blue');
    await until(() => strongest() === '001');
  });

  it('appears at the right size in a box that was hidden', async () => {
    const page = await openPage(`<details>${markupOf(['the-black'])}</details>`);
    page.document.querySelector('details').open = true;
    await solid(page.game);
    await atRest(page);
    expect(tilesAsDrawn(page.game)).to.eql(stateOf(page.game).rows);
  });
});
