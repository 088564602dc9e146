import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { denseGrid, load, MARKED, puzzleOf } from '../../support/crosswords.js';
import { centreOf, chord, click, line, mouse, press, type } from '../../support/input.js';
import {
  atRest,
  buttonNamed,
  cellAt,
  DESKTOP,
  openPage,
  part,
  parts,
  PHONE,
  until,
} from '../../support/page.js';
import {
  choose,
  dialogTitle,
  find,
  flat,
  focusBoard,
  heading,
  labelsOf,
  lettersOf,
  openAt,
  pass,
  savedOf,
  settled,
  textOf,
} from '../../support/player.js';
import { CRYPTIC, ipuzOf, WORKSHEET } from '../../support/whole-puzzles.js';

const RING = puzzleOf(['CAT', 'O#E', 'WON']);

async function open(attributes = '', { text = ipuzOf(RING), ...options } = {}) {
  const page = await openAt(flat('creepy-crossword', attributes), options);
  page.game.puzzle = text;
  await settled(page.game);
  return page;
}

const news = (game) => textOf(game, '[aria-live]');

describe('the solver’s tools', () => {
  it('pencil, undo and redo work by keys, and are spoken', async () => {
    const { game } = await open();
    focusBoard(game);
    await type('/');
    expect([news(game), part(game, 'pencil').ariaPressed]).to.eql(['Writing in pencil.', 'true']);
    await type('c/a');
    expect(cellAt(game, 0, 0).ariaLabel).to.equal('C, letter 1 of 3, 1 Across, in pencil');
    expect({ ...game.state.cells[0][0] }).to.eql({ text: 'C', locked: false, pencil: true });
    await chord(['Control'], 'z');
    // The focus has gone back with the cursor, so the cell is not announced as well.
    expect([lettersOf(game)[0], game.shadowRoot.activeElement.ariaLabel, news(game)]).to.eql([
      'C..',
      'blank, letter 2 of 3, 1 Across',
      'Writing in ink.',
    ]);
    await chord(['Meta'], 'z');
    await chord(['Control', 'Shift'], 'Z');
    await chord(['Control'], 'y');
    expect(lettersOf(game)[0]).to.equal('CA.');
    await choose(game, 'More', 'Undo');
    expect(news(game)).to.equal('blank, letter 2 of 3, 1 Across.');
  });

  it('are in a phone’s two menus, where Undo may be pressed again and again', async () => {
    const { game } = await open('no-autocheck');
    game.type('cxx');
    await choose(game, 'More', 'Undo', 'Undo', 'Redo', 'Close');
    game.select(0, 1);
    await choose(game, 'Help', 'Check: Letter');
    expect([lettersOf(game)[0], news(game)]).to.eql(['CX.', 'Wrong letters: 1.']);
    expect(cellAt(game, 0, 1).ariaLabel).to.match(/, wrong$/);
    await choose(game, 'Help', 'Reveal: Letter');
    expect(cellAt(game, 0, 1).ariaLabel).to.match(/, locked, revealed$/);
    expect(cellAt(game, 0, 1).querySelector('.revealed').getBBox().width).to.be.above(8);
  });

  it('do not call pencil right when they have not checked it', async () => {
    const { game } = await open();
    await choose(game, 'Pencil');
    game.type('xx');
    await choose(game, 'Help', 'Check: Grid');
    expect(news(game)).to.equal('There is no letter in ink to check.');
  });

  it('give the keys back to the grid when Escape closes what a click opened', async () => {
    const { game } = await open('', { size: DESKTOP });
    await choose(game, 'Reveal');
    await press('Escape');
    expect(game.shadowRoot.activeElement.role).to.equal('gridcell');
  });

  for (const names of [['Check'], ['Reveal', 'Letter'], ['Pencil'], ['Next clue'], ['More', 'Close']]) {
    it(`leave Enter and Space to the grid after a click on ${names}`, async () => {
      const { game } = await open('', { size: DESKTOP });
      await choose(game, ...names);
      const [{ hints }, { direction }] = [savedOf(game), game.state.cursor];
      expect(game.shadowRoot.activeElement.role).to.equal('gridcell');
      pass(game, 1000);
      await press('Enter', 'Enter', 'Space', 'Space');
      expect([savedOf(game).hints, dialogTitle(game), direction, game.state.cursor.direction]).to.eql([
        hints,
        null,
        'across',
        'down',
      ]);
    });
  }

  it('include a clock, whose pause hides the clues and counts no time', async () => {
    const { game } = await open('theme="paper"', { size: DESKTOP });
    const time = () => textOf(game, '[part="clock"]');
    game.type('c');
    pass(game, 61_000);
    await until(() => time() === '1:01');
    await choose(game, 'Pause');
    const seen = [part(game, 'clue'), find(game, '.listed')].map((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
    pass(game, 600_000);
    await type('a');
    expect([seen, lettersOf(game)[0]]).to.eql([[false, false], 'C..']);
    await choose(game, 'Resume');
    pass(game, 3000);
    await until(() => time() === '1:05');
  });

  it('have settings that the whole site remembers, but for one that the owner has turned off', async () => {
    const first = (await open('theme="paper"')).game;
    first.type('cat');
    await choose(first, 'Settings', 'Check as I type', 'Skip filled cells', 'Show the clock');
    expect([first.state.score.solved, part(first, 'clock') === null]).to.eql([1, true]);

    const { game } = await open('theme="paper"', { path: 'elsewhere' });
    game.type('catwono');
    expect([game.state.score.solved, part(game, 'clock') === null]).to.eql([3, true]);
    game.noAutocheck = true;
    await choose(game, 'Settings');
    expect(labelsOf(game, '[role="switch"]')).to.eql(['Skip filled cells', 'Show the clock']);
  });

  it('draw word breaks, and light the entry that a clue speaks of', async () => {
    const { game } = await open('', { text: CRYPTIC.text });
    const holding = (selector) =>
      parts(game, 'cell')
        .filter((cell) => cell.matches(selector))
        .map(({ dataset }) => dataset.cell);
    expect([holding(':has(.break)'), holding(':has(.hyphen)'), holding('.mentioned')]).to.eql([
      ['0,4'],
      ['14,10'],
      [],
    ]);
    game.select(6, 11, 'across');
    await game.ready;
    expect(holding('.mentioned')).to.eql(['0,10', '0,11', '0,12', '0,13', '0,14']);
    expect(textOf(game, '#cursor-clues')).to.contain('It refers to 6 Across: Quick ships (5).');
    expect(game.shadowRoot.textContent).to.not.contain('first five words');
    game.reveal('word');
    await game.ready;
    expect(
      [textOf(game, '[part="explanation"]'), news(game)].map((text) => text.includes('first five words')),
    ).to.eql([true, true]);
    expect(holding('.mentioned')).to.eql([]);
  });

  it('bring the current word back when its own clue is picked', async () => {
    const page = await openPage('<creepy-crossword view="flat" mute></creepy-crossword>');
    const { game } = page;
    await load(game, puzzleOf(denseGrid(30)));
    const [from, ...rest] = line(centreOf(part(game, 'board')), { x: 20, y: 90 });
    await mouse(['move', from.x, from.y], ['down'], ...rest.map(({ x, y }) => ['move', x, y]), ['up']);
    const left = () => cellAt(game, 0, 0).getBoundingClientRect().left;
    expect(left()).to.be.below(-100);
    await click(buttonNamed(game, 'Clues'));
    await click(find(game, '.dialog [aria-current]'));
    await atRest(page);
    expect(left()).to.be.above(0);
  });
});

describe('a teacher’s exercises', () => {
  it('fall back to a picture’s words, and load no address but an image’s', async () => {
    const entries = [
      { answer_string: 'CAT', image: '/missing.png', alt: '<b>whiskers</b>' },
      { answer_string: 'COW', image: 'javascript:top.ran=1', alt: 'horns' },
    ];
    const { game, window } = await open('', { text: { entries }, size: DESKTOP });
    await until(() => !find(game, 'img'));
    const shown = [...game.shadowRoot.querySelectorAll('.listed')].map(({ innerText }) =>
      innerText.replace(/\s+/g, ' '),
    );
    expect([shown.sort(), window.top.ran]).to.eql([['1 <b>whiskers</b> (3)', '1 horns (3)'], undefined]);
  });

  it('name a letter that the grid lacks, and play on with no loss once the word is mended', async () => {
    const { game, heard } = await open('storage="none"');
    game.type('cat');
    game.solutionWord = 'Herbst';
    await game.ready;
    expect(heard('game-error').map(({ code, message }) => [code, message])).to.eql([
      ['bad-solution-word', 'The solution word needs what the grid lacks: "H", "R", "B", "S".'],
    ]);
    game.solutionWord = 'neat';
    await game.ready;
    game.type('w');
    await game.ready;
    expect([lettersOf(game), part(game, 'solution-word').ariaLabel]).to.eql([
      ['CAT', '.#.', 'W..'],
      'Solution word: blank, blank, A, T',
    ]);
    expect(cellAt(game, 0, 1).ariaLabel).to.match(/letter 3 of the solution word$/);
  });

  it('hand in after asking, once, and stay handed in with the clock stopped', async () => {
    const { game, document } = await open('theme="paper" hand-in');
    const submitted = [];
    document.addEventListener('game-submit', ({ detail }) => submitted.push(structuredClone(detail)));
    game.type('cat');
    await choose(game, 'Pencil');
    game.type('won');
    await choose(game, 'Hand in', 'Cancel', 'Hand in', 'Ink the pencil', 'Hand in');
    expect([dialogTitle(game), textOf(game, '#dialog-body')]).to.eql([
      'Handed in',
      'Words right: 2 of 4. Without hints: 2.',
    ]);
    await choose(game, 'Close', 'Result', 'Close');
    expect(submitted).to.eql([
      {
        game: 'creepy-crossword',
        level: 1,
        puzzle: submitted[0].puzzle.match(/^\w+$/)[0],
        score: { solved: 2, unaided: 2, total: 4 },
        rows: ['CAT', '.#.', 'WON'],
      },
    ]);
    expect(textOf(game, '[part="clock"]')).to.equal('0:06');
    const later = (await open('theme="paper" hand-in')).game;
    later.type('xx');
    expect([later.state.handedIn, lettersOf(later)]).to.eql([true, ['CAT', '.#.', 'WON']]);
  });

  it('keep their hints through Reset, and offer no fresh start once they are solved or handed in', async () => {
    const { game } = await open('hand-in', { size: DESKTOP });
    game.reveal('word');
    game.type('won');
    await choose(game, 'Reset', 'Reset');
    expect(lettersOf(game)).to.eql(['CAT', '.#.', '...']);
    await choose(game, 'Reveal', 'Puzzle', 'Reveal', 'Close', 'Reset', 'Hand in', 'Hand in');
    expect([dialogTitle(game), textOf(game, '#dialog-body')]).to.eql([
      'Handed in',
      'Words right: 4 of 4. Without hints: 0.',
    ]);
    await choose(game, 'Close', 'Reset');
    expect([game.state.handedIn, dialogTitle(game)]).to.eql([true, null]);
  });

  it('play a contest only with hand-in, and offer it no check, reveal or key', async () => {
    const { game } = await open('word-bank', { text: ipuzOf(RING, { contest: true }) });
    expect(game.error.code).to.equal('no-solution');
    game.handIn = true;
    await game.ready;
    await choose(game, 'More');
    expect([
      game.state.score,
      ...['check', 'hint', 'word-bank'].map((name) => parts(game, name).length),
    ]).to.eql([null, 0, 0, 0]);
    expect(() => game.print('key')).to.throw('kind must be');
    game.handIn = false;
    await game.ready;
    expect(game.error.code).to.equal('no-solution');
  });

  it('offer the key only where Reveal is', async () => {
    const { game } = await open('no-hints');
    await choose(game, 'More');
    expect(labelsOf(game, '[part~="print"]')).to.eql(['Print']);
  });
});

describe('a theme', () => {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  function luminanceOf(colour) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }
  const contrastOf = (...colours) => {
    const [low, high] = colours.map(luminanceOf).sort((a, b) => a - b);
    return (high + 0.05) / (low + 0.05);
  };
  const faceOf = (cell) => getComputedStyle(cell, '::before').backgroundColor;

  it('of paper has neutral words, no music and no lock before Check, and can be changed in play', async () => {
    const { game } = await openAt(flat('creepy-crossword', 'theme="paper"'), { size: DESKTOP });
    game.type('sheet');
    const look = () => [
      heading(game),
      find(game, '.frame').ariaLabel,
      parts(game, 'music').length,
      parts(game, 'clock').length,
    ];
    expect([look(), game.state.score.solved]).to.eql([['Puzzle 1', 'Crossword', 0, 1], 0]);
    game.theme = null;
    await game.ready;
    expect([look(), lettersOf(game)[1]]).to.eql([['Level 1', 'Creepy Crossword', 1, 0], '.##SHEET']);
  });

  it('of paper follows the page’s scheme, has cells of whole pixels, and blocks only in a setter’s grid', async () => {
    const { game, document } = await open('theme="paper"', { text: CRYPTIC.text });
    const cell = cellAt(game, 2, 1);
    const { left, top, width, height } = cell.getBoundingClientRect();
    expect([left % 1, top % 1, width, height]).to.eql([0, 0, 25, 25]);
    expect([luminanceOf(faceOf(cell)), game.shadowRoot.querySelectorAll('.block').length]).to.eql([1, 65]);
    document.documentElement.style.colorScheme = 'dark';
    expect(luminanceOf(faceOf(cell))).to.be.within(0.02, 0.1);
    game.puzzle = 'on: Lit\nor: Else';
    await game.ready;
    expect(game.shadowRoot.querySelectorAll('.block').length).to.equal(0);
  });

  it('of paper suits its text to the owner’s background, in either scheme', async () => {
    const { game } = await open('theme="paper"');
    for (const scheme of ['light', 'dark']) {
      for (const background of ['', '#123', '#fff8e7']) {
        game.style.colorScheme = scheme;
        game.style.setProperty('--game-background', background);
        const { color, backgroundColor } = getComputedStyle(find(game, '.frame'));
        expect(contrastOf(color, backgroundColor), `${background} in ${scheme}`).to.be.above(12);
      }
    }
  });

  for (const theme of ['paper', 'boo-hill']) {
    it(`of ${theme} keeps letters, numbers and the cursor clear on any stone`, async () => {
      const { game } = await open(`theme="${theme}" no-autocheck`, { text: CRYPTIC.text });
      game.reveal('word');
      await choose(game, 'Pencil');
      game.type('ab');
      game.select(2, 0, 'across');
      await choose(game, 'Pencil');
      game.type('xxxxx');
      game.select(0, 0, 'down');
      await game.ready;
      const greys = ['000', '444', '5d5d5d', '6a6a6a', '757575', '777', '999', 'bbb', 'fff'].map(
        (grey) => `#${grey}`,
      );
      for (const stone of ['', 'red', 'blue', 'yellow', 'lightblue', ...greys]) {
        for (const word of ['', stone]) {
          for (const [name, value] of Object.entries({ stone, word, accent: word }))
            game.style.setProperty(`--game-${name}`, value);
          for (const cell of parts(game, 'cell').filter((each) => each.querySelector('b')))
            for (const text of [cell, cell.querySelector('b')])
              expect(
                contrastOf(getComputedStyle(text).color, faceOf(cell)),
                `${cell.className} on ${stone}`,
              ).to.be.at.least(4.45);
          const [ring] = getComputedStyle(cellAt(game, 0, 0), '::before').boxShadow.match(/^.*?\)/);
          expect(contrastOf(ring, faceOf(cellAt(game, 1, 0))), `the cursor on ${stone}`).to.be.at.least(3);
        }
      }
    });
  }

  for (const [theme, scheme] of [
    ['paper', 'light'],
    ['paper', 'dark'],
    ['boo-hill', 'light'],
  ]) {
    for (const size of [PHONE, DESKTOP]) {
      it(`of ${scheme} ${theme} gives axe nothing to find in any exercise or menu, ${size.width} wide`, async () => {
        const attributes = `theme="${theme}" style="color-scheme: ${scheme}" ${WORKSHEET.attributes}`;
        const page = await open(attributes, { text: WORKSHEET.text, size, before: AXE });
        const { game } = page;
        game.reveal('word');
        game.type('xxxxxx');
        game.check();
        await game.ready;
        // It is judged at full strength, and not as it fades.
        const [fading] = find(game, '.toast').getAnimations();
        fading.pause();
        fading.currentTime = 1000;
        expect(await violations(page)).to.eql([]);
        fading.finish();
        const menus = size === PHONE ? [['Clues'], ['Help']] : [['Choose what to check']];
        for (const names of [
          ...menus,
          ['More'],
          ['Settings'],
          ['Hand in'],
          ['Enlarge the picture for 5 Across'],
        ]) {
          await choose(game, ...names);
          expect([dialogTitle(game) !== null, await violations(page)], names[0]).to.eql([true, []]);
          await press('Escape');
        }
        Object.assign(game, { solutionWord: null, puzzle: CRYPTIC.text });
        await game.ready;
        game.reveal('word');
        game.select(6, 11, 'across');
        await game.ready;
        expect(await violations(page)).to.eql([]);
        await load(game, MARKED);
        expect(await violations(page)).to.eql([]);
      });
    }
  }
});
