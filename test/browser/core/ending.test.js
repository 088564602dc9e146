import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { click, press, type } from '../../support/input.js';
import { openPage, part, TAGS } from '../../support/page.js';
import { choose, dialogStill, dialogTitle, flat, openAt, pass, settled, win } from '../../support/player.js';

const ENDING = `<form slot="ending" hidden onsubmit="window.sent = this.elements.name.value; return false">
  <p>Code: BOO-20</p><input name="name" aria-label="Name"> <button>Send</button><template>ghost: Boo</template></form>`;
const LISTENING = `${AXE}<script>told = []; for (const type of ['game-win', 'game-complete']) addEventListener(type, ({ detail }) => told.push(type + ' ' + detail.puzzle))</script>`;
const open = (tag, attributes, content = '') =>
  openAt(flat(tag, attributes, content + ENDING), { before: LISTENING });
const shows = async (game) => (await settled(game), game.querySelector('form').checkVisibility());

for (const tag of TAGS) {
  describe(`<${tag}>'s campaign of three levels`, () => {
    const campaign = () => open(tag, 'level="1" last-level="3"');

    it('shows its ending once, only at the end, and again when it is reopened', async () => {
      const page = await campaign();
      const { game, window } = page;
      const seen = [await shows(game)];
      for (const level of [1, 2, 3]) {
        await win(game);
        seen.push(await shows(game), game.results.complete);
        if (level < 3) await choose(game, part(game, 'next').textContent.trim());
      }
      expect(seen).to.eql([false, false, false, false, false, true, true]);
      expect([...window.told]).to.eql([
        'game-win level-1',
        'game-win level-2',
        'game-win level-3',
        'game-complete level-3',
      ]);
      await dialogStill(game);
      expect([dialogTitle(game), await violations(page)]).to.eql(['The End', []]);
      await choose(game, 'Close');
      expect(await shows(game)).to.equal(false);

      const again = await campaign();
      expect(await shows(again.game)).to.equal(true);
      expect([...again.game.results.levels].map(({ level }) => level)).to.eql([1, 2, 3]);
      await choose(again.game, 'Play again');
      expect(await shows(again.game)).to.equal(false);
      await choose(again.game, 'menu', 'See the ending');
      expect(await shows(again.game)).to.equal(true);
      await choose(again.game, 'Close');
      await win(again.game);
      expect([...again.window.told]).to.eql(['game-win level-3']);
    });

    it("leaves the keys and the focus to the owner's form, and takes them back at Escape", async () => {
      const { game, window, document } = await open(tag, 'level="1" last-level="1"');
      await win(game);
      await dialogStill(game);
      pass(game, 3000);
      await click(game.querySelector('input'));
      await type('a z');
      await press('ArrowLeft', 'Backspace', 'Tab', 'Enter');
      await settled(game);
      expect([window.sent, document.activeElement.localName, game.state.won]).to.eql(['az', 'button', true]);
      await press('Escape');
      await settled(game);
      expect([dialogTitle(game), game.shadowRoot.activeElement !== null]).to.eql([null, true]);
    });
  });
}

describe('an ending', () => {
  it('does not show before the script has loaded', async () => {
    const { document } = await openPage(flat('the-black', '', ENDING), { script: '' });
    expect(document.querySelector('form').checkVisibility()).to.equal(false);
  });

  it('is no part of a word list, and an edit of it restarts nothing', async () => {
    const { game, heard } = await open('creepy-crossword', '', 'cat: Purrer\ncow: Mooer');
    expect([...game.state.entries].map(({ clue }) => clue)).to.have.members(['Purrer', 'Mooer']);
    await win(game);
    game.querySelector('p').textContent = 'bat: Flier';
    expect([await shows(game), heard('game-start').length]).to.eql([true, 1]);
  });

  it('waits for a grid to be handed in, and is there when that is reopened', async () => {
    const exercise = async () => (await open('creepy-crossword', 'hand-in', 'cat: Purrer\ncow: Mooer')).game;
    const game = await exercise();
    game.reveal('puzzle');
    expect(await shows(game)).to.equal(false);
    await choose(game, 'Hand in');
    expect([await shows(game), await shows(await exercise())]).to.eql([true, true]);
  });

  it("keeps the owner's own words for a win", async () => {
    const { game } = await open('the-black', `last-level="2" strings='{"won": "Bravo"}'`);
    game.goTo(2);
    await win(game);
    expect(dialogTitle(game)).to.equal('Bravo');
  });
});

describe('results', () => {
  it("are frozen JSON, with each level's bests", async () => {
    const { game } = await open('the-black', '');
    expect(JSON.stringify(game.results)).to.equal(
      '{"levels":[],"days":[],"streak":{"current":0,"best":0},"complete":false}',
    );
    await settled(game);
    game.press(0, 0);
    pass(game, 4000);
    game.press(0, 0);
    await win(game);
    game.reset();
    game.hint();
    await settled(game);
    pass(game, 9000);
    await win(game);
    expect(game.state.won).to.equal(true);
    const { results } = (await open('the-black', '')).game;
    expect(structuredClone(results.levels)).to.eql([{ level: 1, rating: 2, moves: 2, hints: 0, seconds: 4 }]);
    expect([results, results.levels[0], results.streak].every(Object.isFrozen)).to.equal(true);
  });
});

describe("an event's puzzle", () => {
  const nameOf = async (...markup) => (await openAt(flat(...markup))).heard('game-start')[0].puzzle;

  it('is short, tells puzzles apart, and outlasts a mended clue', async () => {
    const names = [
      await nameOf('the-black', 'level="2"'),
      await nameOf('the-black', 'level="2" seed="spring" grid-size="6"'),
      await nameOf('the-black', 'seed="daily"'),
    ];
    expect(names).to.eql(['level-2', 'spring-size-6-level-2', '2031-01-06']);
    expect(await nameOf('the-black', `seed="${'a long seed '.repeat(9)}"`)).to.match(/^\w{1,7}-level-1$/);
    const list = await nameOf('creepy-crossword', '', 'cat: Purrer\ncow: Mooer');
    expect(list).to.match(/^\w{1,7}$/);
    expect(await nameOf('creepy-crossword', '', 'cat: Pet\ncow: Mooer')).to.equal(list);
    expect(await nameOf('creepy-crossword', '', 'cat: Pet\ncar: Ride')).to.not.equal(list);
  });
});
