import { expect } from '@open-wc/testing';
import { centreOf, click, keyboard, press, tap, type } from '../../support/input.js';
import { buttonNamed, DESKTOP, part, parts, TAGS, until } from '../../support/page.js';
import { ANSWERS, solveTiles } from '../../support/play.js';
import {
  choose,
  dialogStill,
  dialogTitle,
  find,
  flat,
  focusBoard,
  move,
  openAt,
  pass,
  record,
  savedOf,
  settled,
  workOf,
} from '../../support/player.js';

const POINTERS = Object.entries({ tap, click });

/** Shifts the open dialog so that this button of it lies under a point, as on some screen or other it does. */
async function bringUnder(game, name, point) {
  await dialogStill(game);
  const { x, y } = centreOf(buttonNamed(game, name));
  find(game, '[role="dialog"]').style.transform = `translate(${point.x - x}px, ${point.y - y}px)`;
  const under = game.shadowRoot.elementFromPoint(point.x, point.y).closest('button');
  expect(under?.textContent.trim(), 'under the finger').to.equal(name);
}

describe('a dialog', () => {
  for (const tag of TAGS) {
    for (const [kind, point] of POINTERS) {
      it(`of <${tag}> does not start over at a double or triple ${kind}, but does at a later one`, async () => {
        const { game } = await openAt(flat(tag));
        await move(game);
        const work = workOf(game);
        await choose(game, 'menu');
        pass(game, 1000);
        const spot = centreOf(buttonNamed(game, 'Start over'));
        await point(spot);
        await bringUnder(game, 'Start over', spot);
        for (const wobble of [10, -10]) {
          pass(game, 400);
          await point({ x: spot.x + wobble, y: spot.y });
          expect([dialogTitle(game), workOf(game)]).to.eql(['Start over', work]);
        }
        pass(game, 600);
        await point(spot);
        expect(savedOf(game).moves).to.equal(0);
      });
    }

    it(`of <${tag}> stays open through a double tap on its opener, and takes a quick tap elsewhere`, async () => {
      const { game } = await openAt(flat(tag));
      const spot = centreOf(part(game, 'level'));
      await tap(spot);
      await dialogStill(game);
      pass(game, 200);
      await tap(spot);
      await dialogStill(game);
      expect(dialogTitle(game)).to.not.equal(null);
      await tap(buttonNamed(game, 'Start over'));
      expect(dialogTitle(game)).to.equal('Start over');
    });
  }

  for (const [opener, action] of [
    ['Reset', 'Reset'],
    ['Reveal', 'Puzzle'],
  ]) {
    it(`keeps a crossword's letters through a double tap on ${opener}`, async () => {
      const { game } = await openAt(flat('creepy-crossword'), { size: DESKTOP });
      await move(game);
      const [work, spot] = [workOf(game), centreOf(buttonNamed(game, opener))];
      await tap(spot);
      await bringUnder(game, action, spot);
      pass(game, 200);
      await tap(spot);
      expect([dialogTitle(game), workOf(game)]).to.eql([opener, work]);
    });
  }

  for (const key of ['Enter', 'Space']) {
    it(`charges no hint when ${key} on Reveal is struck twice, or held past the keyboard's delay`, async () => {
      const { game, window } = await openAt(flat('creepy-crossword'), { size: DESKTOP });
      window.focus();
      part(game, 'hint').focus();
      await press(key);
      pass(game, 200);
      await press(key);
      expect([dialogTitle(game), savedOf(game).hints], 'struck twice').to.eql(['Reveal', 0]);
      await press('Escape');
      await keyboard(['down', key]);
      pass(game, 700);
      await keyboard(['down', key], ['down', key], ['up', key]);
      expect(savedOf(game).hints, 'held').to.equal(0);
    });
  }

  it('takes Enter at once from a player who has tabbed to a button', async () => {
    const { game, window } = await openAt(flat('creepy-crossword'), { size: DESKTOP });
    window.focus();
    part(game, 'hint').focus();
    await press('Enter', 'Tab', 'Enter');
    expect(savedOf(game).hints).to.equal(1);
  });

  it('does not choose between two recordings at a double tap on Stop', async () => {
    const { game } = await openAt(flat('whitney-box'));
    const first = await record(game, 1);
    await choose(game, 'Close', 'Studio', 'Record anew');
    await move(game);
    pass(game, 1000);
    const spot = centreOf(buttonNamed(game, 'Stop'));
    await tap(spot);
    await bringUnder(game, 'Keep this one', spot);
    pass(game, 200);
    await tap(spot);
    const { take, drafts } = savedOf(game).position.belongings;
    expect([take, drafts?.length]).to.eql([first, 1]);
  });

  it('does not let the second half of a double tap on Next press a tile of the new level', async () => {
    const { game } = await openAt(flat('the-black'));
    await tap(...solveTiles(game.state.rows).map((tile) => parts(game, 'tile')[tile]));
    const spot = centreOf(parts(game, 'tile')[10]);
    await bringUnder(game, 'Next level', spot);
    pass(game, 2000);
    await tap(spot);
    await settled(game);
    pass(game, 150);
    await tap(spot);
    expect(savedOf(game)).to.include({ level: 2, moves: 0 });
  });
});

describe('the win dialog', () => {
  for (const keys of [['Enter'], ['Space'], ['s', 'Enter'], ['Backspace', 'Enter'], ['Enter', 'Enter']]) {
    it(`ignores ${keys.join(' and ')} straight after a last letter, and takes Enter after a pause`, async () => {
      const { game } = await openAt(flat('creepy-crossword'));
      focusBoard(game);
      await type(ANSWERS[0].join(''));
      for (const key of keys) {
        pass(game, 400);
        await press(key);
      }
      expect([game.state.level, dialogTitle(game)]).to.eql([1, 'Level Complete']);
      pass(game, 1000);
      await press('Enter');
      expect(game.state.level).to.equal(2);
    });
  }

  it('closes at Escape straight after a last letter', async () => {
    const { game } = await openAt(flat('creepy-crossword'));
    focusBoard(game);
    await type(ANSWERS[0].join(''));
    await press('Escape');
    expect([game.state.won, dialogTitle(game)]).to.eql([true, null]);
  });

  for (const key of ['Enter', 'Space']) {
    it(`ignores a second ${key} after the one that turned the last tile`, async () => {
      const { game } = await openAt(flat('the-black', 'board="1100/1000/0000/0000"'));
      focusBoard(game);
      await press(...Array(3).fill(['ArrowUp', 'ArrowLeft']).flat(), key);
      const main = game.shadowRoot.activeElement;
      let presses = 0;
      main.addEventListener('click', () => presses++);
      pass(game, 700);
      await press(key);
      expect([game.state.won, main.matches('.action'), presses]).to.eql([true, true, 0]);
    });
  }

  for (const [kind, point] of POINTERS) {
    it(`ignores a second ${kind} on the last tile`, async () => {
      const { game } = await openAt(flat('the-black'));
      const spots = solveTiles(game.state.rows).map((tile) => centreOf(parts(game, 'tile')[tile]));
      await point(...spots);
      await bringUnder(game, 'Play again', spots.at(-1));
      pass(game, 700);
      await point(spots.at(-1));
      expect(game.state.won).to.equal(true);
    });
  }

  it('ignores a second tap on the on-screen key of the last letter', async () => {
    const { game } = await openAt(flat('creepy-crossword'));
    game.type(ANSWERS[0].slice(0, -1).join(''));
    let spot;
    for (const letter of ANSWERS[0].at(-1)) {
      if (!game.state.won) await tap((spot = centreOf(buttonNamed(game, letter))));
    }
    await until(() => dialogTitle(game));
    await bringUnder(game, 'Play again', spot);
    pass(game, 300);
    await tap(spot);
    expect(game.state.won).to.equal(true);
  });
});

describe("a double tap on a recording's Play", () => {
  it('does not also take hold of the crank that was under it', async () => {
    const { game } = await openAt(flat('whitney-box'));
    await record(game, 3);
    const spot = centreOf(part(game, 'crank'));
    await bringUnder(game, 'Play', spot);
    pass(game, 1000);
    await tap(spot, spot);
    expect([dialogTitle(game), game.state.playing]).to.eql([null, true]);
  });
});
