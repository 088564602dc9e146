import { expect } from '@open-wc/testing';
import { centreOf, mouse } from '../../support/input.js';
import { openPage, parts } from '../../support/page.js';

describe('a mouse that drifts during a click', () => {
  const drag = (from, by) => {
    const { x, y } = centreOf(from);
    return mouse(['move', x, y], ['down'], ['move', x + by, y], ['up']);
  };

  it('presses the tile while it stays on it, and none once it has left', async () => {
    const { game } = await openPage('<the-black view="flat"></the-black>');
    await drag(parts(game, 'tile')[0], 25);
    expect(game.state.moves).to.equal(1);
    await drag(parts(game, 'tile')[0], 120);
    expect(game.state.moves).to.equal(1);
  });

  it("types the crossword's key", async () => {
    const { game, heard } = await openPage('<creepy-crossword view="flat"></creepy-crossword>');
    await drag(parts(game, 'key')[0], 14);
    expect(heard('game-move')).to.have.length(1);
  });
});
