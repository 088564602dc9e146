import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { denseGrid, HEBREW, load, MARKED, puzzleOf } from '../../support/crosswords.js';
import { chord, click, press, type } from '../../support/input.js';
import { buttonNamed, cellAt, DESKTOP, openPage, part, parts, PHONE, SCRIPT } from '../../support/page.js';

async function open(puzzle, size) {
  const page = await openPage(
    '<main><button>Before</button><creepy-crossword view="flat" mute></creepy-crossword><button>After</button></main>',
    { script: AXE + SCRIPT, size },
  );
  await load(page.game, puzzle);
  return page;
}

/** What a screen reader is told: the focused element's name and description, and the latest announcement. */
function hear({ shadowRoot }) {
  const focused = shadowRoot.activeElement;
  const description = shadowRoot.getElementById(focused?.getAttribute('aria-describedby'));
  return {
    name: focused?.ariaLabel ?? focused?.textContent.trim(),
    description: description?.textContent.trim(),
    news: shadowRoot.querySelector('[aria-live]').textContent.trim(),
  };
}

async function tabToGrid(game) {
  for (let stop = 0; stop < 8 && game.shadowRoot.activeElement?.role !== 'gridcell'; stop++)
    await press('Tab');
}

describe('a crossword for a screen reader', () => {
  const RIDDLES = { Purrer: 'CAT', Mooer: 'COW', 'Five and five': 'TEN', 'Came first': 'WON' };
  const [purrer, mooer, ten, won] = Object.keys(RIDDLES);
  const SMALL = puzzleOf(['CAT', 'O#E', 'WON'], {
    clues: { '1 across': purrer, '1 down': mooer, '2 down': ten, '3 across': won },
  });

  it('can be finished, a slip and all, from what is told alone', async () => {
    const { game } = await open(SMALL);
    await tabToGrid(game);
    expect(hear(game)).to.include({
      name: 'blank, letter 1 of 3, 1 Across',
      description: '1 Across: Purrer (3) Crossed by 1 Down: Mooer (3)',
    });
    await type('car');
    expect(hear(game)).to.include({ name: 'C, letter 1 of 3, 1 Across', news: '1 Across is not right.' });

    await type('ca');
    const news = [];
    let clue = purrer;
    for (let key = 0; key < 20 && !hear(game).news.includes('Level Complete'); key++) {
      await type(RIDDLES[clue][/letter (\d)/.exec(hear(game).name)[1] - 1]);
      news.push(hear(game).news);
      clue = /: ([^:]*?) \(/.exec(news.at(-1))?.[1] ?? clue;
    }
    expect([...new Set(news)]).to.eql([
      '1 Across is right: CAT. 3 Across: Came first (3)',
      '3 Across is right: WON. 1 Down: Mooer (3)',
      '1 Down is right: COW.',
      '1 Down is right: COW. 2 Down: Five and five (3)',
      '2 Down is right: TEN. Level Complete',
    ]);
    expect(game.shadowRoot.activeElement.closest('[role="dialog"]')).to.not.equal(null);
  });

  /** Presses keys, and gives the focused cell's description and what the last of them announced. */
  async function toldBy(game, ...keys) {
    await press(...keys.slice(0, -1));
    const announcement = () => game.shadowRoot.querySelector('[aria-live] span');
    const before = announcement();
    await press(keys.at(-1));
    return [hear(game).description, announcement() === before ? '' : hear(game).news];
  }

  it('is told a clue once, as the word changes, and after a letter only the next cell', async () => {
    const { game } = await open(SMALL);
    await tabToGrid(game);
    expect(await toldBy(game, 'c')).to.eql([undefined, '']);
    expect(await toldBy(game, 'x')).to.eql([undefined, '']);
    expect(await toldBy(game, 'Backspace')).to.eql([undefined, '']);
    expect(await toldBy(game, 'ArrowLeft')).to.eql([undefined, 'Crossed by 1 Down: Mooer (3)']);
    expect(await toldBy(game, 'Delete')).to.eql([undefined, 'blank.']);
    expect(await toldBy(game, 'Space')).to.eql([undefined, '1 Down: Mooer (3)']);
    expect(await toldBy(game, 'Enter')).to.eql([undefined, '2 Down: Five and five (3)']);
    await press('t');
    await chord(['Control'], 'z');
    expect(hear(game).news).to.equal('2 Down: Five and five (3)');
  });

  it('is told the clue again on coming back to the grid, but only once after choosing it in the list', async () => {
    const { game } = await open(SMALL, PHONE);
    await tabToGrid(game);
    await press('c', 'Tab');
    await chord(['Shift'], 'Tab');
    expect(hear(game).description).to.equal('1 Across: Purrer (3)');
    const covered = cellAt(game, 0, 0);
    await press('Tab', 'Tab', 'Tab', 'Enter');
    expect(await toldBy(game, 'Tab', 'Enter')).to.eql([undefined, '3 Across: Came first (3)']);
    expect(hear(game).name).to.equal('blank, letter 1 of 3, 3 Across');
    // Orca loses the grid of a cell that has been inert.
    expect(covered.isConnected).to.equal(false);
  });

  it("has neither a whole row nor a bare letter to read in place of a cell's name", async () => {
    const { game } = await open(SMALL);
    const rows = [...game.shadowRoot.querySelectorAll('[role="row"]')];
    const nameOf = (row) =>
      (game.shadowRoot.getElementById(row.getAttribute('aria-labelledby')) ?? row).ariaLabel;
    await tabToGrid(game);
    expect(rows.map(nameOf)).to.eql(['blank, letter 1 of 3, 1 Across', '2', '3']);
    await type('c');
    expect(rows.map(nameOf)).to.eql(['1', '2', '3']);
    expect(cellAt(game, 0, 0).querySelector('b').ariaHidden).to.equal('true');
  });

  it('hears an answer of several words as those words', async () => {
    const { game } = await open(SMALL);
    game.puzzle = 'jack-o’-lantern: Carved grinner';
    await game.ready;
    await tabToGrid(game);
    await type('jackolantern');
    expect(hear(game).news).to.contain('is right: JACK O LANTERN.');
  });

  it("is told of a cell's marks, a clue's emphasis and the puzzle's notes", async () => {
    const { game } = await open(MARKED);
    await tabToGrid(game);
    const places = [
      [0, 1],
      [0, 2],
      [0, 3],
      [2, 3],
    ];
    expect(places.map((place) => cellAt(game, ...place).ariaLabel.replace(/.*Across, /, ''))).to.eql([
      'circled',
      'shaded',
      'given',
      'bar at top, bar at bottom',
    ]);
    expect(hear(game).description).to.contain(
      '1 Across: Dog in H2O, not a cat (4). In subscript: 2. In italics: not a cat. In bold: not.',
    );
    const notes = game.shadowRoot.querySelector('[role="grid"]').getAttribute('aria-describedby');
    expect(game.shadowRoot.getElementById(notes).textContent).to.equal(MARKED.notes);
  });

  it('keeps the focus on an on-screen key, and is told where the cursor has gone', async () => {
    const { game } = await open(SMALL);
    const key = parts(game, 'key').find(({ dataset }) => dataset.key === 'C');
    key.focus();
    key.click();
    await game.ready;
    expect(hear(game)).to.include({ name: 'C', news: 'blank, letter 2 of 3, 1 Across' });
  });

  it('lets Tab out of the grid either way, and out of the game without a stop at every clue', async () => {
    const { game, document } = await open(puzzleOf(denseGrid(15)), DESKTOP);
    await tabToGrid(game);
    await chord(['Shift'], 'Tab');
    expect(part(game, 'board').contains(game.shadowRoot.activeElement)).to.equal(false);
    await press('Tab', 'Tab');
    expect(hear(game).name).to.equal('Previous clue');
    for (let stop = 0; stop < 16 && document.activeElement === game; stop++) await press('Tab');
    expect(document.activeElement.textContent).to.equal('After');
  });

  for (const size of [PHONE, DESKTOP]) {
    it(`axe finds nothing in marks, long clues, other alphabets or dialogs, ${size.width} wide`, async () => {
      const page = await open(MARKED, size);
      const { game } = page;
      game.type('spot oheartlaz');
      await game.ready;
      expect(await violations(page)).to.eql([]);
      await click(size === PHONE ? buttonNamed(game, 'Clues') : part(game, 'hint'));
      expect(await violations(page)).to.eql([]);
      for (const puzzle of [HEBREW, puzzleOf(['ΑЖB1'], { clues: { '1 across': 'Boo '.repeat(500) } })]) {
        await load(game, puzzle);
        expect(await violations(page)).to.eql([]);
      }
    });
  }
});
