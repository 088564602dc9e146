import { expect } from '@open-wc/testing';
import { circle, click, mouse, press, stroke, tap, touch, type } from './input.js';
import { cellAt, DESKTOP, openPage, part, parts, solid, until } from './page.js';
import { ANSWERS, solveTiles } from './play.js';

/** Wins every game from the classic script by mouse, by touch and by keyboard, in whichever view the browser allows. */
export function winEveryGame({ webgl }) {
  async function open(markup, size) {
    const page = await openPage(markup, { size, pixels: false });
    if (webgl) await solid(page.game);
    else expect(page.document.createElement('canvas').getContext('webgl2'), 'WebGL is off').to.equal(null);
    return page;
  }

  async function expectOneWin({ game, heard, seen }, detail) {
    await until(() => game.matches(':state(won)'));
    expect(heard('game-win')).to.have.length(1);
    expect(heard('game-win')[0]).to.include({ game: game.localName, hints: 0, assisted: false, ...detail });
    expect(heard('game-win')[0].seconds).to.be.above(0);
    expect(game.matches(':state(flat)')).to.equal(!webgl);
    expect(game.shadowRoot.querySelectorAll('canvas')).to.have.length(webgl ? 1 : 0);
    expect(seen.sources, 'sounds played').to.be.above(0);
    expect([...seen.warnings]).to.eql([]);
  }

  async function tabTo(game, name) {
    game.ownerDocument.defaultView.focus();
    for (let tabs = 0; !game.shadowRoot.activeElement?.part.contains(name); tabs++) {
      expect(tabs, `Tab presses to reach a ${name}`).to.be.below(8);
      await press('Tab');
    }
  }

  describe('<the-black>', () => {
    for (const [how, point, size] of [
      ['mouse', click, DESKTOP],
      ['touch', tap],
    ]) {
      it(`is won by ${how}, and its dialog leads to the next level`, async () => {
        const page = await open('<the-black level="3"></the-black>', size);
        const { game } = page;
        await point(...solveTiles(game.state.rows).map((tile) => parts(game, 'tile')[tile]));
        await expectOneWin(page, { level: 3, moves: 4, par: 4 });
        await point(part(game, 'next'));
        await until(() => game.state.level === 4);
        expect(page.heard('game-win')).to.have.length(1);
      });
    }

    it('is won by keyboard alone, and Enter then starts the next level', async () => {
      const page = await open('<the-black></the-black>');
      const { game } = page;
      await tabTo(game, 'tile');
      for (const [index, tile] of solveTiles(game.state.rows).entries()) {
        await press(...Array(3).fill(['ArrowUp', 'ArrowLeft']).flat());
        await press(...Array(Math.floor(tile / 4)).fill('ArrowDown'), ...Array(tile % 4).fill('ArrowRight'));
        await press(index % 2 ? 'Space' : 'Enter');
      }
      await expectOneWin(page, { level: 1, moves: 2, par: 2 });
      expect(game.state.level).to.equal(1);
      await press('Enter');
      expect(game.state.level).to.equal(2);
      expect(game.shadowRoot.activeElement.part.contains('tile')).to.equal(true);
    });
  });

  describe('<whitney-box>', () => {
    it('is won by cranking a whole cycle with the mouse', async () => {
      const page = await open('<whitney-box></whitney-box>');
      const [first, ...rest] = circle(part(page.game, 'crank'), 48, 4).map(({ x, y }) => ['move', x, y]);
      await mouse(first, ['down'], ...rest);
      expect(page.game.state.turns).to.be.closeTo(48.9, 0.01);
      expect(page.heard('game-note')).to.have.length(1176);
      await mouse(['up']);
      await expectOneWin(page, { level: 0, moves: 48 });
      expect(part(page.game, 'dialog')).to.equal(null);
    });

    it('is won backwards by touch', async () => {
      const page = await open('<whitney-box grid-size="12"></whitney-box>');
      // A browser allows sound only once a finger has lifted.
      await tap(part(page.game, 'crank'));
      await touch(...stroke(circle(part(page.game, 'crank'), -13)), ['touchEnd', []]);
      await expectOneWin(page, { level: 0, moves: 13 });
    });

    it('is won by keyboard alone', async () => {
      const page = await open('<whitney-box></whitney-box>');
      await tabTo(page.game, 'crank');
      await press(...Array(47).fill('PageUp'), ...Array(7).fill('ArrowRight'));
      expect(page.game.state.won).to.equal(false);
      await press('ArrowRight', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight');
      await expectOneWin(page, { level: 0, moves: 48 });
    });
  });

  describe('<creepy-crossword>', () => {
    const activeAnswer = ({ state: { level, entries, cursor } }) => {
      const holdsCursor = ({ row, col }) => row === cursor.row && col === cursor.col;
      return ANSWERS[level - 1][
        entries.findIndex((entry) => entry.direction === cursor.direction && entry.cells.some(holdsCursor))
      ];
    };

    it('is won by clicking each word and typing it', async () => {
      const page = await open('<creepy-crossword></creepy-crossword>', DESKTOP);
      const { game } = page;
      for (const index of [5, 3, 4, 0, 2, 1]) {
        const { row, col } = game.state.entries[index].cells[0];
        const { cursor } = game.state;
        if (cursor.row !== row || cursor.col !== col) await click(cellAt(game, row, col));
        expect(activeAnswer(game)).to.equal(ANSWERS[0][index]);
        await type(ANSWERS[0][index].toLowerCase());
      }
      await expectOneWin(page, { level: 1, moves: 31 });
      expect(part(game, 'dialog').textContent).to.contain('Level Complete');
      expect(part(game, 'next').textContent).to.contain('Next Graveyard');
      await click(part(game, 'next'));
      expect(game.state.title).to.equal('Fang Hollow');
    });

    it('is won by touching only the on-screen keys', async () => {
      const page = await open('<creepy-crossword level="2"></creepy-crossword>');
      const keyFor = (letter) => parts(page.game, 'key').find((key) => key.textContent.trim() === letter);
      for (const answer of ANSWERS[1]) {
        expect(activeAnswer(page.game)).to.equal(answer);
        await tap(...[...answer].map(keyFor));
      }
      await expectOneWin(page, { level: 2 });
    });

    it('is won by keyboard alone with no pause between letters, and the last graveyard offers no next', async () => {
      const page = await open('<creepy-crossword level="3" last-level="3"></creepy-crossword>');
      await tabTo(page.game, 'cell');
      await type(ANSWERS[2].join(''));
      await expectOneWin(page, { level: 3 });
      expect(part(page.game, 'dialog')).to.not.equal(null);
      expect(part(page.game, 'next')).to.equal(null);
    });
  });
}
