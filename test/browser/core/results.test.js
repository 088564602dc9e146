import { expect } from '@open-wc/testing';
import { click, press } from '../../support/input.js';
import { buttonNamed, openPage, part, stateOf, until } from '../../support/page.js';
import { PLAYS } from '../../support/play.js';

const { win } = PLAYS['the-black'];
const TILES = '<the-black view="flat"></the-black>';

function waste(game, pairs) {
  for (let press = 0; press < 2 * pairs; press++) game.press(0, 0);
}

/** Opens the picker, and gives what it says of each level. */
async function picks(game) {
  part(game, 'level').click();
  await game.updateComplete;
  return [...part(game, 'dialog').querySelectorAll('.picker button')].map(({ ariaLabel }) => ariaLabel);
}

describe('the level picker', () => {
  it('shows the levels reached and the best for each, also on coming back', async () => {
    const first = (await openPage(TILES)).game;
    for (const wasted of [2, 0, 1]) {
      first.reset();
      waste(first, wasted);
      win(first);
    }
    first.next();
    first.hint();
    win(first);
    first.next();
    first.press(1, 1);
    const left = stateOf(first);

    const { game } = await openPage(TILES);
    expect(stateOf(game)).to.eql(left);
    expect(await picks(game)).to.eql([
      'Level 1, 3 of 3 marks, fewest moves: 2',
      'Level 2, 2 of 3 marks, fewest moves: 3',
      'Level 3',
    ]);
  });

  it('goes to a level by keyboard, and finds the work that was left there', async () => {
    const { game } = await openPage(TILES);
    win(game);
    game.next();
    game.press(0, 0);
    part(game, 'level').focus();
    await press('Enter');
    expect(game.shadowRoot.activeElement.ariaLabel).to.equal('Level 2');
    game.shadowRoot.activeElement.previousElementSibling.focus();
    await press('Enter');
    expect([game.state.level, part(game, 'dialog')]).to.eql([1, null]);
    game.next();
    expect([game.state.level, game.state.moves]).to.eql([2, 1]);
  });

  it('offers nothing past the last level, and forgets all on starting over', async () => {
    const { game } = await openPage(TILES.replace('view', 'last-level="2" view'));
    game.next();
    win(game);
    expect(await picks(game)).to.eql(['Level 1', 'Level 2, 3 of 3 marks, fewest moves: 3']);
    game.clearProgress();
    expect(await picks(game)).to.eql(['Level 1']);
  });

  it('opens the sample of format 1 with its results', async () => {
    const { game } = await openPage(TILES);
    game.restore(await (await fetch('/test/samples/the-black.results-save.v1.json')).text());
    expect(await picks(game)).to.eql([
      'Level 1, 3 of 3 marks, fewest moves: 2',
      'Level 2, 1 of 3 marks, fewest moves: 9',
      'Level 3',
    ]);
  });

  it('closes when the game gives way to an error', async () => {
    const { game } = await openPage(TILES);
    await picks(game);
    game.board = 'x';
    await game.ready;
    expect([part(game, 'dialog') === null, part(game, 'message').role]).to.eql([true, 'alert']);
  });

  it('loses no best result to the same game in another tab', async () => {
    const [one, other] = (await openPage(TILES + TILES)).games;
    win(one);
    other.goTo(5);
    win(other);
    one.goTo(2);
    expect(await picks((await openPage(TILES)).game)).to.eql([
      'Level 1, 3 of 3 marks, fewest moves: 2',
      'Level 2',
      'Level 5, 3 of 3 marks, fewest moves: 6',
      'Level 6',
    ]);
  });

  it('keeps results in a save, and when an app binds level to the level being played', async () => {
    const { game } = await openPage(TILES.replace('view', 'storage="none" view'));
    win(game);
    game.level = 2;
    const [expected, saved] = [['Level 1, 3 of 3 marks, fewest moves: 2', 'Level 2'], game.save()];
    expect(await picks(game)).to.eql(expected);
    const elsewhere = (await openPage(TILES)).game;
    elsewhere.restore(saved);
    expect(await picks(elsewhere)).to.eql(expected);
  });
});

describe('sharing a win', () => {
  const RESULT = 'The Black, Level 1: \u25a0\u25a0\u25a0 solved in 2 moves, par 2.';
  const refuse = (name) => () => Promise.reject(new DOMException('No', name));

  async function share(sheet, writeText) {
    const page = await openPage(TILES);
    Object.assign(page.window.navigator, { share: sheet });
    page.window.navigator.clipboard.writeText = writeText;
    win(page.game);
    await page.game.updateComplete;
    await click(buttonNamed(page.game, 'Share'));
    return page;
  }

  it('uses the share sheet where there is one, and leaves the dialog open', async () => {
    const shared = [];
    const { game } = await share(async (data) => shared.push({ ...data }), refuse('Unexpected'));
    expect(shared).to.eql([{ text: RESULT, url: location.href }]);
    expect(part(game, 'next')).to.not.equal(null);
  });

  it('copies where the sheet is missing or refused, but not where the player closed it', async () => {
    for (const [sheet, copies] of [
      [undefined, true],
      [refuse('NotAllowedError'), true],
      [refuse('AbortError'), false],
    ]) {
      const copied = [];
      const { game } = await share(sheet, async (text) => copied.push(text));
      expect(copied).to.eql(copies ? [`${RESULT}\n${location.href}`] : []);
      expect(game.shadowRoot.querySelector('[aria-live]').textContent.includes('Copied')).to.equal(copies);
    }
  });

  it('shows the text, selected, where the clipboard is refused too', async () => {
    const { game } = await share(undefined, refuse('NotAllowedError'));
    await until(() => game.shadowRoot.activeElement?.localName === 'textarea');
    const { value, selectionStart, selectionEnd } = game.shadowRoot.activeElement;
    expect(value.slice(selectionStart, selectionEnd)).to.equal(`${RESULT}\n${location.href}`);
  });
});
