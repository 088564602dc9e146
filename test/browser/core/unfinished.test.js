import { expect } from '@open-wc/testing';
import { circle, click, mouse, press, stroke, tap, touch } from '../../support/input.js';
import { cellAt, closePage, part, parts, TAGS, until } from '../../support/page.js';
import {
  choose,
  dialogTitle,
  fillStorage,
  flat,
  focusBoard,
  labelsOf,
  lookAway,
  move,
  openAt,
  pass,
  run,
  savedOf,
  settled,
  textOf,
  win,
  workOf,
} from '../../support/player.js';

const NOT_KEPT = 'This browser is not keeping your progress';
const HINTS = {
  'the-black': ['Hint'],
  'whitney-box': ['Hint'],
  'creepy-crossword': ['Help', 'Reveal: Letter'],
};

for (const tag of TAGS) {
  const open = (attributes = '', options) => openAt(flat(tag, `level="2" ${attributes}`), options);

  /** Leaves work on levels 2 and 3, and stays on 3. */
  async function workOnTwoLevels(game) {
    await move(game);
    const second = workOf(game);
    game.next();
    await move(game);
    return [second, workOf(game)];
  }

  describe(`<${tag}>'s unfinished levels`, () => {
    it('are found again through the picker with no question asked, on this visit and the next', async () => {
      const { game } = await open();
      const [second, third] = await workOnTwoLevels(game);
      await choose(game, 'menu', 'Level 2');
      expect([dialogTitle(game), workOf(game)]).to.eql([null, second]);
      const later = (await open()).game;
      expect(workOf(later)).to.eql(second);
      await choose(later, 'menu', 'Level 3');
      expect(workOf(later)).to.eql(third);
    });

    it("are where next() and the win's Next button lead, while goTo() starts afresh", async () => {
      const { game } = await open();
      game.goTo(3);
      const untouched = workOf(game);
      await move(game);
      const third = workOf(game);
      game.goTo(2);
      game.next();
      expect(workOf(game)).to.eql(third);
      game.goTo(2);
      await game.ready;
      await win(game);
      await choose(game, part(game, 'next').textContent.trim());
      expect(workOf(game)).to.eql(third);
      game.goTo(3);
      expect(workOf(game)).to.eql(untouched);
      expect(workOf((await open()).game)).to.eql(untouched);
    });

    it('travel in save() to a browser that has no storage', async () => {
      const { game } = await open();
      const [second, third] = await workOnTwoLevels(game);
      const text = game.save();
      expect(JSON.parse(text).unfinished.map(({ level }) => level)).to.eql([2]);
      const elsewhere = (await open('storage="none"')).game;
      elsewhere.restore(text);
      expect(workOf(elsewhere)).to.eql(third);
      await choose(elsewhere, 'menu', 'Level 2');
      expect(workOf(elsewhere)).to.eql(second);
    });

    it('keep a hint that was their only work, through a change of level and a reload', async () => {
      const { game } = await open();
      await choose(game, ...HINTS[tag]);
      const { position } = savedOf(game);
      game.next();
      const later = (await open()).game;
      await choose(later, 'menu', 'Level 2');
      expect(savedOf(later)).to.deep.include({ hints: 1, assisted: true, position });
    });
  });

  describe(`<${tag}>'s time`, () => {
    const WAYS_TO_LEAVE = {
      'the page is closed': () => closePage(),
      async 'the element is removed'(game) {
        game.remove();
        await Promise.resolve();
        pass(game, 5000);
      },
      async 'the player goes to another level and back'(game) {
        game.next();
        pass(game, 5000);
        await choose(game, 'menu', 'Level 2');
      },
      'the tab is hidden for an hour': (game) => lookAway(game, 3_600_000),
    };
    for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
      it(`since the last move is kept when ${way}`, async () => {
        const { game } = await open();
        await settled(game);
        await move(game);
        pass(game, 40_000);
        await leave(game);
        expect(savedOf((await open()).game).milliseconds).to.equal(40_000);
      });
    }

    it('and the rest of its result stay those of the win, whatever the player does next', async () => {
      const { game, heard } = await open();
      await settled(game);
      await move(game);
      pass(game, 7000);
      await win(game);
      const resultOf = (game) => {
        const { moves, hints, assisted, milliseconds, results } = savedOf(game);
        return { moves, hints, assisted, milliseconds, results, shown: labelsOf(game, '.figures dd') };
      };
      const result = resultOf(game);
      const [{ moves, hints, assisted, seconds }] = heard('game-win');
      expect(result).to.include({ moves, hints, assisted, milliseconds: seconds * 1000 });
      await choose(game, 'Close');
      pass(game, 60_000);
      focusBoard(game);
      await press('PageUp', 'PageUp', 'PageUp', 'x', 'Backspace');
      if (tag === 'whitney-box') game.play();
      if (tag === 'whitney-box') await run(game, 3);
      expect(heard('game-win')).to.have.length(1);
      expect(resultOf((await open()).game)).to.eql(result);
    });
  });

  describe(`<${tag}> in a browser that keeps nothing`, () => {
    const endToast = async (game) => {
      game.shadowRoot.querySelector('.toast').getAnimations()[0].finish();
      await until(() => textOf(game, '.toast') === null);
    };

    it('says so once when storage is full, and stores everything once there is room', async () => {
      const { game } = await open();
      await move(game);
      const makeRoom = fillStorage();
      game.next();
      await move(game);
      const third = workOf(game);
      await game.ready;
      expect(textOf(game, '.toast')).to.equal(NOT_KEPT);
      await endToast(game);
      game.next();
      await move(game);
      await game.ready;
      expect(textOf(game, '.toast')).to.equal(null);
      makeRoom();
      await move(game);
      const later = (await open()).game;
      await choose(later, 'menu', 'Level 3');
      expect(workOf(later)).to.eql(third);
    });

    it('says so, aloud too, at the first move and not before when storage is blocked', async () => {
      const before = `<script>Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })</script>`;
      const { game } = await open('', { before });
      await settled(game);
      expect(textOf(game, '.toast')).to.equal(null);
      await move(game);
      await game.ready;
      expect(textOf(game, '.toast')).to.equal(NOT_KEPT);
      expect(textOf(game, '[aria-live]')).to.contain(NOT_KEPT);
    });

    it('says nothing when the owner asked for no storage', async () => {
      fillStorage();
      const { game } = await open('storage="none"');
      await move(game);
      await settled(game);
      expect(textOf(game, '.toast')).to.equal(null);
    });
  });
}

describe('a hint that is showing', () => {
  for (const tag of ['the-black', 'whitney-box']) {
    it(`in <${tag}> is not charged again after a reload`, async () => {
      const open = async () => (await openAt(flat(tag, 'level="5"'))).game;
      const game = await open();
      await choose(game, 'Hint');
      const later = await open();
      expect(savedOf(later).position.hinted).to.not.be.oneOf([undefined, false]);
      await choose(later, 'Hint');
      expect(savedOf(later).hints).to.equal(1);
    });
  }
});

describe('game-change', () => {
  /** Does each step, and checks its count of events and that a page which saves at each has the whole game. */
  async function expectChanges({ game, seen }, steps) {
    const withoutAsides = (text) =>
      JSON.stringify(JSON.parse(text), (key, value) => (/^(milliseconds|cursor)$/.test(key) ? 0 : value));
    let onServer = game.save();
    game.addEventListener('game-change', () => (onServer = game.save()));
    for (const [what, count, step] of steps) {
      seen.changes = 0;
      await step();
      await game.ready;
      expect(seen.changes, what).to.equal(count);
      expect(withoutAsides(onServer), what).to.equal(withoutAsides(game.save()));
    }
  }

  const common = (game, reset) => {
    let text;
    return [
      ['a move', 1, () => move(game).then(() => (text = game.save()))],
      ['opening and closing the picker', 0, () => choose(game, 'menu', 'Close')],
      ['looking away', 0, () => lookAway(game, 1000)],
      ['Reset', 1, () => choose(game, ...reset)],
      ['restore()', 1, () => game.restore(text)],
      ['restoring what is there', 0, () => game.restore(game.save())],
      ['next()', 1, () => game.next()],
      ['Start over', 1, () => choose(game, 'menu', 'Start over', 'Start over')],
    ];
  };

  it("follows each change to <the-black>'s work, and nothing else", async () => {
    const page = await openAt(flat('the-black', 'level="5"'));
    const { game } = page;
    await expectChanges(page, [
      ['a tap', 1, () => tap(parts(game, 'tile')[3])],
      ['an arrow key', 0, () => press('ArrowDown')],
      ['Undo', 1, () => choose(game, 'Undo')],
      ['Undo with nothing to undo', 0, () => choose(game, 'Undo')],
      ['Redo', 1, () => choose(game, 'Redo')],
      ['a hint', 1, () => choose(game, 'Hint')],
      ['the same hint', 0, () => choose(game, 'Hint')],
      ...common(game, ['Reset']),
    ]);
  });

  it("follows each change to <creepy-crossword>'s work, and nothing else", async () => {
    const page = await openAt(flat('creepy-crossword', 'no-autocheck'));
    const { game } = page;
    const { row, col } = game.state.entries[1].cells[2];
    await expectChanges(page, [
      ['five letters', 5, () => (focusBoard(game), press(...'sheet'))],
      ['a check that locks a word', 1, () => choose(game, 'Help', 'Check: Grid')],
      ['a check that finds nothing', 0, () => choose(game, 'Help', 'Check: Grid')],
      ['a click on a cell', 0, () => click(cellAt(game, row, col))],
      ['Delete on a blank', 0, () => press('Delete')],
      ['a letter and Backspace', 2, () => press('x', 'Backspace')],
      ['a letter, a step back and Delete', 2, () => press('x', 'ArrowLeft', 'Delete')],
      ['a revealed letter', 1, () => choose(game, 'Help', 'Reveal: Letter')],
      ['a revealed word', 1, () => choose(game, 'Help', 'Reveal: Word')],
      ...common(game, ['Reset', 'Reset']),
    ]);
  });

  it("follows each change to <whitney-box>'s work, once for a drag with its coasting or a run of the motor", async () => {
    const page = await openAt(flat('whitney-box'));
    const { game, seen } = page;
    const crank = part(game, 'crank');
    const drag = async () => {
      const [first, ...rest] = circle(crank, 2.5).map(({ x, y }) => ['move', x, y]);
      await mouse(first, ['down'], ...rest);
      expect(seen.changes, 'in mid-drag').to.equal(0);
      await mouse(['up']);
    };
    const flick = async () => {
      for (const step of stroke(circle(crank, 1))) {
        pass(game, 30);
        await touch(step);
      }
      await touch(['touchEnd', []]);
      const { turns } = game.state;
      await until(() => (pass(game, 500), seen.changes > 0));
      expect(game.state.turns, 'after coasting').to.be.above(turns);
    };
    const motor = async () => {
      await choose(game, 'Motor');
      await run(game, 5);
      await choose(game, 'Motor');
    };
    const scale = async () => {
      await choose(game, 'Studio');
      await until(() => dialogTitle(game));
      pass(game, 1000);
      await click(game.shadowRoot.querySelectorAll('label')[1]);
      await choose(game, 'Close');
    };
    await expectChanges(page, [
      ['a tap that turns nothing', 0, () => tap(crank)],
      ['a drag', 1, drag],
      ['a flick', 1, flick],
      ['an arrow key', 1, () => press('ArrowRight')],
      ['the motor', 1, motor],
      ['a new scale', 1, scale],
      ['Puzzles', 1, () => choose(game, 'Puzzles')],
      ['a hint', 1, () => choose(game, 'Hint')],
      ...common(game, ['Reset']),
    ]);
  });

  for (const tag of TAGS) {
    it(`does not fire when <${tag}> opens, with or without stored work`, async () => {
      const first = await openAt(flat(tag));
      await settled(first.game);
      await move(first.game);
      expect(first.seen.changes).to.equal(1);
      const { game, seen } = await openAt(flat(tag));
      await settled(game);
      expect(seen.changes).to.equal(0);
    });
  }
});
