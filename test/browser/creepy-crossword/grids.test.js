import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { answerOf, denseGrid, HEBREW, LINKED, load, MARKED, puzzleOf } from '../../support/crosswords.js';
import { centreOf, press, tap, type } from '../../support/input.js';
import {
  buttonNamed,
  cellAt,
  openPage,
  part,
  parts,
  PHONE,
  PHONE_ON_ITS_SIDE,
  until,
} from '../../support/page.js';
import { onShow } from '../../support/player.js';

const NARROWEST = { width: 280, height: 560 };

async function open(puzzle, size) {
  const page = await openPage('<creepy-crossword view="flat" storage="none" mute></creepy-crossword>', {
    size,
  });
  await load(page.game, puzzle);
  page.game.shadowRoot.querySelector('[role="gridcell"][tabindex="0"]').focus();
  return page;
}

const tapKeys = (game, text) =>
  tap(...[...text].map((letter) => parts(game, 'key').find((key) => key.textContent.trim() === letter)));
const textsOf = (game, row) => [...game.state.cells[row]].map((cell) => cell?.text ?? '#').join();

/** The runner's keyboard is a US one, so the keys of other layouts are dispatched. Says whether the game took it. */
function strike({ game, window }, key, modifiers) {
  const event = new window.KeyboardEvent('keydown', {
    key,
    bubbles: true,
    composed: true,
    cancelable: true,
    ...modifiers,
  });
  return !game.shadowRoot.activeElement.dispatchEvent(event);
}

describe('a crossword with marks', () => {
  it('takes a rebus in full or by its first letter, from either keyboard', async () => {
    for (const write of [(game, text) => type(text), tapKeys]) {
      for (const answer of ['OHEARTLAX', 'OHLAX']) {
        const { game } = await open(MARKED);
        await press('Enter');
        await write(game, answer);
        expect([textsOf(game, 2), game.state.entries[1].solved]).to.eql(['O,HEART,L,A,X', true]);
      }
    }
  });

  it('is won by typing each whole answer, through givens, links and signs', async () => {
    for (const puzzle of [MARKED, LINKED, puzzleOf(['12$@', 'A##?'])]) {
      const { game, heard } = await open(puzzle);
      for (const entry of puzzle.entries) {
        if (game.state.won) break;
        game.select(entry.cells[0].row, entry.cells[0].col, entry.direction);
        await type(answerOf(puzzle, entry));
      }
      expect(heard('game-win')).to.have.length(1);
    }
  });

  it('draws circles, shading, bars, givens and emphasis, and gives the notes and credits', async () => {
    const { game } = await open(MARKED);
    const drawn = (row, col, shape) => cellAt(game, row, col).querySelector(shape);
    expect(drawn(0, 1, 'circle').getBoundingClientRect().width).to.be.above(24);
    expect(getComputedStyle(drawn(0, 2, 'rect')).fill).to.equal('rgb(255, 230, 128)');
    expect([0, 1].map((row) => getComputedStyle(cellAt(game, row, row ? 0 : 2)).color)).to.eql([
      'color(srgb-linear 0 0 0)',
      'color(srgb-linear 1 1 1)',
    ]);
    expect(drawn(2, 3, 'svg').getBBox().height).to.equal(40);
    expect(cellAt(game, 0, 3).textContent.trim()).to.equal('T');

    const clue = part(game, 'clue');
    const styled = (tag) => [...clue.querySelectorAll(tag)].map((each) => each.textContent).join('');
    expect(['sub', 'i', 'strong'].map(styled)).to.eql(['2', 'not a cat', 'not']);
    expect(clue.textContent.replace(/\s+/g, ' ').trim()).to.equal('1 Across Dog in H2O, not a cat (4)');
    await tap(game.shadowRoot.querySelector('[aria-label="Clues"]'));
    for (const text of [MARKED.notes, 'By A. Setter', MARKED.copyright])
      expect(part(game, 'dialog').innerText).to.contain(text);
  });
});

describe('a crossword in another alphabet', () => {
  it('runs right to left, with arrows that follow what is seen', async () => {
    const { game } = await open(HEBREW);
    expect(centreOf(cellAt(game, 0, 0)).x).to.be.above(centreOf(cellAt(game, 0, 3)).x);
    await press('ArrowLeft');
    expect(game.state.cursor.col).to.equal(1);
    await press('ArrowRight');
    await tapKeys(game, 'שלומשמשמימ');
    expect([game.state.won, textsOf(game, 0)]).to.eql([true, 'ש,ל,ו,ם']);
  });

  it('keeps the start of a large right-to-left grid in view', async () => {
    const { game } = await open(puzzleOf(denseGrid(30), { rightToLeft: true }));
    expect(centreOf(cellAt(game, 0, 0)).x).to.be.within(PHONE.width - 60, PHONE.width);
  });

  it('takes dead keys, AltGr and Option letters, and leaves shortcuts alone', async () => {
    const page = await open(puzzleOf(['ÉÑŁØÑA']));
    const taken = [
      ['Dead'],
      ['é'],
      ['Dead'],
      ['Shift', { shiftKey: true }],
      ['N', { shiftKey: true }],
      ['ł', { ctrlKey: true, altKey: true, modifierAltGraph: true }],
      ['ø', { altKey: true }],
      ['n'],
      ['a', { altKey: true }],
      ['å', { metaKey: true, altKey: true, modifierAltGraph: true }],
    ].map((key) => strike(page, ...key));
    expect(taken).to.eql([false, true, false, false, true, true, true, true, false, false]);
    expect(textsOf(page.game, 0)).to.equal('É,Ñ,Ł,Ø,N,');
  });
});

describe("a crossword's layout", () => {
  const WORDY = 'A long clue that goes on and on about a ghost. '.repeat(43);

  function expectInView(element, { width, height }) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    expect(
      [left, top, width - right, height - bottom].every((gap) => gap >= 0),
      element.outerHTML,
    ).to.equal(true);
  }

  for (const size of [PHONE, PHONE_ON_ITS_SIDE, NARROWEST]) {
    it(`has the board over the clue over keys of 24 by 44 in every alphabet, at ${size.width} by ${size.height}`, async () => {
      const { game } = await open(MARKED, size);
      for (const word of ['BOO', 'R2D2', 'SPØK', 'ΦΩΣ', 'ЇЖАК', 'רוח', 'شبح']) {
        await load(game, puzzleOf([word]));
        const [board, clue, key] = ['board', 'clue', 'key'].map((name) =>
          part(game, name).getBoundingClientRect(),
        );
        expect([board.height > 130, board.bottom <= clue.top, clue.bottom <= key.top], word).to.not.include(
          false,
        );
        for (const each of parts(game, 'key')) {
          const { width, height } = each.getBoundingClientRect();
          expect(width >= 24 && height >= 44, `${each.dataset.key} is ${width} by ${height}`).to.equal(true);
          expectInView(each, size);
        }
      }
    });
  }

  for (const [size, leastBoard] of [
    [PHONE, 200],
    [PHONE_ON_ITS_SIDE, 130],
  ]) {
    it(`shows 500 characters of a clue whole and scrolls 2,000, with room for the board, at ${size.width} by ${size.height}`, async () => {
      const { game } = await open(MARKED, size);
      for (const length of [120, 500, 2000]) {
        await load(game, puzzleOf(denseGrid(9), { clues: { '1 across': WORDY.slice(0, length) } }));
        const clue = part(game, 'clue');
        const scroller = clue.querySelector('[tabindex="0"]');
        expect(part(game, 'board').clientHeight).to.be.at.least(leastBoard);
        expectInView(parts(game, 'key').at(-1), size);
        expect(scroller?.scrollHeight > scroller?.clientHeight + 1, `${length} scrolls`).to.equal(
          length > 500,
        );
        scroller?.scrollTo(0, scroller.scrollHeight);
        const end = clue.querySelector('.length').getBoundingClientRect();
        expect(end.bottom).to.be.at.most(clue.getBoundingClientRect().bottom);
        expect(end.bottom).to.be.below(part(game, 'key').getBoundingClientRect().top);
      }
    });
  }

  it('keeps its buttons in one row down to 280 px, and can still share a clue', async () => {
    for (const width of [358, 320, 280]) {
      const { game, window } = await open(MARKED, { width, height: 700 });
      const buttons = [...game.shadowRoot.querySelectorAll('.tools button')];
      const tops = buttons.filter((each) => each.checkVisibility()).map((each) => centreOf(each).y);
      expect(new Set(tops).size).to.equal(1);
      const shared = [];
      window.navigator.share = async ({ text }) => shared.push(text);
      await tap(await onShow(game, () => buttonNamed(game, 'Share this clue')));
      await until(() => shared.length === 1);
    }
  });

  it('leaves the board six rows in a small, squat element, with every button clear of the others', async () => {
    const size = { width: 420, height: 366 };
    const { game } = await open(puzzleOf(denseGrid(9), { clues: { '1 across': WORDY.slice(0, 70) } }), size);
    expect(part(game, 'board').clientHeight).to.be.at.least(6 * 24);
    const buttons = [...game.shadowRoot.querySelectorAll('button')].filter((each) => each.checkVisibility());
    for (const button of buttons) expectInView(button, size);
    const covered = buttons.filter((button) => {
      const { x, y } = button.getBoundingClientRect();
      return !button.contains(game.shadowRoot.elementFromPoint(x + 10, y + 10));
    });
    expect(covered.map(({ outerHTML }) => outerHTML)).to.eql([]);
  });

  it('keeps the board still from a short clue to one of three lines', async () => {
    const { game } = await open(
      puzzleOf(['CAT', 'O##', 'W##'], { clues: { '1 down': WORDY.slice(0, 100) } }),
    );
    const before = part(game, 'board').clientHeight;
    await press('Enter');
    expect([game.state.cursor.direction, part(game, 'board').clientHeight]).to.eql(['down', before]);
  });

  it('words no more of its cells and clues at a key in 50 by 50 than in 15 by 15', async () => {
    const lookupsAt = async (side) => {
      const { game } = await open(puzzleOf(denseGrid(side)));
      let lookups = 0;
      game.strings = new Proxy({}, { get: () => void lookups++ });
      await game.ready;
      lookups = 0;
      game.type('a');
      await game.updateComplete;
      return lookups;
    };
    expect(await lookupsAt(50)).to.be.within(1, await lookupsAt(15));
  });
});

describe('a printed crossword', () => {
  afterEach(() => emulateMedia({ media: 'screen' }));
  const shown = (game, selector) =>
    [...game.shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());

  it('has the givens and every clue in black, and no typed letter, key or button', async () => {
    const { game } = await open(MARKED);
    await type('spotoh');
    await emulateMedia({ media: 'print' });
    expect(shown(game, '[part="cell"] b').map((each) => each.textContent)).to.eql(['T']);
    const buttons = shown(game, 'button');
    expect(buttons.map((each) => each.querySelector('b')?.textContent)).to.eql(['1', '4', '1', '2', '3']);
    const inks = [...buttons, ...shown(game, '.wording, [part="cell"]')].map((each) =>
      getComputedStyle(each),
    );
    expect([
      ...new Set(inks.map(({ color, textDecorationLine }) => `${color} ${textDecorationLine}`)),
    ]).to.eql(['rgb(0, 0, 0) none']);
  });

  it('is the answer key once it is complete', async () => {
    const { game } = await open(MARKED);
    game.reveal('puzzle');
    await game.updateComplete;
    await emulateMedia({ media: 'print' });
    expect(shown(game, '[part="cell"] b').map((each) => each.textContent)).to.eql(
      game.state.cells.flat().flatMap((cell) => cell?.text ?? []),
    );
    expect(shown(game, '[part="dialog"]').length).to.equal(0);
  });

  it('tints no blank of a sparse grid but one that would pass for a cell', async () => {
    const { game } = await open(puzzleOf(['TOMBSTONE', 'E#A######', 'NOD######']));
    await emulateMedia({ media: 'print' });
    const inks = shown(game, '.gap').map((gap) => getComputedStyle(gap).backgroundColor);
    expect(inks).to.eql(['rgb(221, 221, 221)', ...Array(12).fill('rgba(0, 0, 0, 0)')]);
  });

  it('is whole at 50 by 50, though the page fixes its height', async () => {
    const { game } = await open(puzzleOf(denseGrid(50)), { width: 700, height: 900 });
    game.style.height = '500px';
    await emulateMedia({ media: 'print' });
    const boxes = [game, parts(game, 'cell')[0], parts(game, 'cell').at(-1), shown(game, '.listed').at(-1)];
    const [outer, first, last, lastClue] = boxes.map((each) => each.getBoundingClientRect());
    expect([
      first.left >= outer.left,
      last.right <= outer.right,
      lastClue.bottom <= outer.bottom,
    ]).to.not.include(false);
    expect(last.right - first.left).to.be.within(650, 700);
  });
});
