import { expect } from '@open-wc/testing';
import { chord, click, press } from '../../support/input.js';
import { buttonNamed, openPage, part, PHONE, PHONE_ON_ITS_SIDE, TAGS, until } from '../../support/page.js';
import { PLAYS } from '../../support/play.js';

const tiles = (attributes = '', options) =>
  openPage(`<the-black view="flat" ${attributes}></the-black>`, options);

async function won(page) {
  PLAYS[page.game.localName].win(page.game);
  await page.game.ready;
  return page;
}

describe('dialogs', () => {
  for (const tag of TAGS) {
    it(`the button that a closed win leaves covers no part of <${tag}>'s board`, async () => {
      for (const size of [PHONE, PHONE_ON_ITS_SIDE, { width: 320, height: 440 }]) {
        const { game } = await openPage(`<${tag} view="flat" level="1"></${tag}>`, { size });
        if (tag === 'whitney-box') game.turn(game.state.spheres - game.state.turns);
        else PLAYS[tag].win(game);
        await until(() => buttonNamed(game, 'Close'));
        buttonNamed(game, 'Close').click();
        await game.ready;
        const [button, board] = ['next', 'board'].map((name) => part(game, name).getBoundingClientRect());
        expect(button.top >= board.bottom || button.right <= board.left, `${size.width} wide`).to.equal(true);
      }
    });

    it(`one Enter too many does not wipe the last level of <${tag}>, and Share outlasts the dialog`, async () => {
      const last = tag === 'whitney-box' ? 'level="1" last-level="1"' : 'last-level="1"';
      const { game, window } = await openPage(`<${tag} view="flat" ${last}></${tag}>`);
      const shared = [];
      window.navigator.share = async ({ text }) => shared.push(text);
      part(game, 'level').focus();
      if (tag === 'whitney-box') game.turn(game.state.spheres - game.state.turns);
      else PLAYS[tag].win(game);
      await until(() => part(game, 'dialog'));
      await press('Enter', 'Escape');
      await click(buttonNamed(game, 'Share'));
      expect([game.state.won, part(game, 'dialog') === null, shared.length]).to.eql([true, true, 2]);
    });
  }

  it('give the focus to Close where the owner has hidden the main action', async () => {
    const hidden = '<style>the-black::part(share) { display: none }</style>';
    const page = await openPage(`${hidden}<the-black view="flat" last-level="1"></the-black>`);
    part(page.game, 'tile').focus();
    const { game } = await won(page);
    expect(game.shadowRoot.activeElement?.ariaLabel).to.equal('Close');
  });

  it("keep the game's keys from acting behind them", async () => {
    const { game } = await tiles();
    game.press(0, 0);
    await click(part(game, 'level'));
    await chord(['Control'], 'z');
    expect(game.state.moves).to.equal(1);
    await press('Escape');
    await chord(['Control'], 'z');
    expect(game.state.moves).to.equal(0);
  });

  it('show all of a win in the shortest element', async () => {
    for (const width of [280, 500]) {
      const { game } = await won(
        await tiles('storage="none" style="height: 300px"', { size: { width, height: 400 } }),
      );
      const { scrollHeight, clientHeight } = part(game, 'dialog').querySelector('.body');
      expect(scrollHeight, `at ${width}`).to.equal(clientHeight);
    }
  });

  it('write on the accent in whichever of black and white has a contrast of 4.5', async () => {
    const { game, window } = await won(await tiles());
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    const inkOn = (accent) => {
      game.style.setProperty('--game-accent', accent);
      pen.fillStyle = window.getComputedStyle(part(game, 'next')).color;
      pen.fillRect(0, 0, 1, 1);
      return pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
    };
    const [white, black] = ['255,255,255', '0,0,0'];
    expect(['#c2552b', '#767676', 'blue'].map(inkOn)).to.eql([white, white, white]);
    expect(['#777777', 'red', '#ffb703'].map(inkOn)).to.eql([black, black, black]);
  });
});
