import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { press, tap } from '../../support/input.js';
import { buttonNamed, DESKTOP, part, parts, PHONE, PHONE_ON_ITS_SIDE, TAGS } from '../../support/page.js';
import {
  choose,
  dialogStill,
  dialogTitle,
  flat,
  heading,
  labelsOf,
  lookAway,
  MINUTE,
  move,
  openAt,
  pass,
  savedOf,
  settled,
  textOf,
  win,
  workOf,
} from '../../support/player.js';

const SHARING = `<script>navigator.share = async (given) => (window.shared = given)</script>`;
const on = (day, tag = 'the-black', attributes = '', options = {}) =>
  openAt(flat(tag, `seed="daily" ${attributes}`), {
    at: `2031-03-${day}`,
    before: SHARING + AXE,
    ...options,
  });
const focused = (game) => game.shadowRoot.activeElement?.dataset.date;
const standings = (game) => parts(game, 'day').map(({ ariaLabel }) => ariaLabel.split(': ')[1]);

for (const tag of TAGS) {
  describe(`<${tag}>'s calendar`, () => {
    it('shows solved, begun and untouched days, plays a past one, and offers no future one', async () => {
      await move((await on('02T12:00', tag)).game);
      const earlier = (await on('03T12:00', tag)).game;
      await choose(earlier, 'Today’s puzzle');
      await win(earlier);
      const { game, heard } = await on('05T12:00', tag);
      const [todays, { position }] = [workOf(game), savedOf(game)];
      await choose(game, 'menu');
      // A crossword is won here by revealing it.
      const solved = tag === 'creepy-crossword' ? 'Solved' : 'Solved on time';
      expect(standings(game)).to.eql(['Not played', 'Begun', solved, 'Not played', 'Not played']);
      expect(buttonNamed(game, 'Next month').ariaDisabled).to.equal('true');

      await choose(game, 'Previous month', 'Friday, February 14, 2031: Not played');
      expect([heading(game), heard('game-start').at(-1).puzzle]).to.eql(['Feb 14', '2031-02-14']);
      expect(savedOf(game).position).to.not.eql(position);
      await lookAway(game, 5 * MINUTE);
      await win(game);
      expect([heading(game), game.results.days[0].date, game.results.days[0].inStreak]).to.eql([
        'Feb 14',
        '2031-02-14',
        false,
      ]);
      await choose(game, 'Today’s puzzle');
      expect([heading(game), workOf(game)]).to.eql(['Mar 5', todays]);
    });

    for (const size of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP, { width: 320, height: 568 }]) {
      it(`has its days within reach at ${size.width}×${size.height}, and axe finds nothing`, async () => {
        const page = await on('31T12:00', tag, '', { size });
        const { game } = page;
        await (game.reveal ? game.reveal('puzzle') : win(game));
        await dialogStill(game);
        expect(await violations(page)).to.eql([]);
        await choose(game, 'Calendar');
        expect(await violations(page)).to.eql([]);
        const day = parts(game, 'day').at(-1);
        day.scrollIntoView({ block: 'nearest' });
        const { width, height } = day.getBoundingClientRect();
        expect(Math.min(width, height)).to.be.at.least(size.width < 340 ? 40 : 44);
        pass(game, 1000);
        await tap(day);
        expect(dialogTitle(game)).to.not.equal('Calendar');
      });
    }
  });
}

describe('a calendar', () => {
  it('is worked by keys, which stop at today and leave the board alone', async () => {
    const { game, heard } = await on('12T12:00');
    part(game, 'level').focus();
    await press('Enter');
    await settled(game);
    const visited = [focused(game)];
    for (const key of [
      'ArrowRight',
      'ArrowLeft',
      'ArrowUp',
      'ArrowUp',
      'Home',
      'End',
      'PageUp',
      'PageDown',
      'PageDown',
      'ArrowDown',
      'ArrowDown',
      'ArrowLeft',
    ]) {
      await press(key);
      await settled(game);
      visited.push(focused(game));
    }
    expect(visited.map((date) => date.slice(5)).join(' ')).to.equal(
      '03-12 03-12 03-11 03-04 02-25 02-23 03-01 02-01 03-01 03-01 03-08 03-12 03-11',
    );
    pass(game, 1000);
    await press('Enter');
    await settled(game);
    expect([
      heading(game),
      dialogTitle(game),
      heard('game-move'),
      game.shadowRoot.activeElement !== null,
    ]).to.eql(['Mar 11', null, [], true]);
  });

  it("is in the page's language, and starts the week where that does", async () => {
    const { game } = await on('12T12:00', 'the-black', 'lang="fr"');
    await choose(game, 'menu');
    expect([textOf(game, '#month'), labelsOf(game, 'th').join('')]).to.eql(['mars 2031', 'LMMJVSD']);
    expect(parts(game, 'day')[0].ariaLabel).to.match(/^samedi 1(er)? mars 2031/);
  });

  const BLOCKED = `<script>Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })</script>`;
  for (const [how, attributes, before] of [
    ['off', 'storage="none"', ''],
    ['blocked', '', BLOCKED],
  ])
    it(`keeps its days for as long as the page is open, with storage ${how}`, async () => {
      const { game } = await on('02T12:00', 'the-black', attributes, { before });
      await win(game);
      await choose(game, 'Calendar', 'Saturday, March 1, 2031: Not played', 'menu');
      expect([standings(game), localStorage.length]).to.eql([['Not played', 'Solved on time'], 0]);
    });
});

describe('a daily', () => {
  const list = (from) =>
    Array.from(
      { length: 30 },
      (_, index) => `${from}ea${'bcdfghlmnt'[index % 10]}${'sry'[index % 3]}: Clue ${index}`,
    ).join('\n');
  const own = (day, words, attributes = '') =>
    openAt(flat('creepy-crossword', `seed="daily" ${attributes}`, words), { at: `2031-03-${day}` });

  it('deals a few words of a long list under the date, and keeps its days when the list is replaced', async () => {
    const first = (await own('03T12:00', list('b'))).game;
    expect([heading(first), first.state.entries.length]).to.eql(['Mar 3', 6]);
    first.reveal('puzzle');
    const { game } = await own('04T12:00', list('t'));
    expect([...game.results.days].map(({ date }) => date)).to.eql(['2031-03-03']);
  });

  it('does not ask again for a grid that was handed in unfinished', async () => {
    const first = (await own('03T23:40', list('b'), 'hand-in')).game;
    first.type('q');
    first.submit();
    const { game } = await own('04T00:10', list('b'), 'hand-in');
    expect([heading(game), dialogTitle(game)]).to.eql(['Mar 4', null]);
  });

  it('of several levels reopens between them after midnight, under its date', async () => {
    const levels = 'level="1" last-level="2"';
    await win((await on('03T23:50', 'the-black', levels)).game);
    const { game } = await on('04T00:02', 'the-black', levels);
    await choose(game, 'Next level');
    expect([heading(game), game.results.streak.current]).to.eql(['Mar 3 · Level 2', 0]);
    await win(game);
    expect([game.results.complete, game.results.streak.current]).to.eql([true, 1]);
  });

  it('that is in view at midnight moves on if it is untouched, and otherwise offers the new day', async () => {
    const before = `<script>{ const set = setTimeout; setTimeout = (run, ms) => (ms > 30000 && (window.due = [run, ms]), set(run, ms)) }</script>`;
    const atMidnight = async (play) => {
      const { game, window } = await on('03T23:00', 'the-black', '', { before });
      await play(game);
      await settled(game);
      const [run, ms] = window.due;
      pass(game, ms);
      run();
      await settled(game);
      return [heading(game), ...labelsOf(game, '.actions .primary')];
    };
    expect([await atMidnight(settled), await atMidnight(win)]).to.eql([
      ['Mar 4'],
      ['Mar 3', 'Today’s puzzle'],
    ]);
  });
});

describe("a daily's win", () => {
  it('shows the streak and when the next puzzle comes, which a page has from game-start on', async () => {
    await win((await on('01T12:00')).game);
    const before = `<script>addEventListener('game-start', ({ target }) => (window.atStart = target.results))</script>`;
    const { game, window } = await on('02T19:00', 'the-black', '', { before });
    expect(window.atStart.streak.current).to.equal(1);
    await win(game);
    expect(textOf(game, '.streak').replace(/\s+/g, ' ')).to.equal(
      'Streak 2 Best streak 2 Next puzzle at midnight',
    );
    expect(labelsOf(game, '.actions button')).to.eql(['Calendar', 'Share']);
  });

  it('shares a picture that owns up to hints from before a reset, and to a replay', async () => {
    const { game, window } = await on('03T12:00');
    game.hint();
    game.reset();
    await win(game);
    await choose(game, 'Share');
    const { par } = game.state;
    expect(window.shared.text).to.equal(
      `The Black, Mar 3: ■■□ solved in ${par} moves, par ${par}.\n${'⬛'.repeat(par)}💡\n🔥 Streak: 1`,
    );
    game.reset();
    game.press(0, 0);
    game.press(0, 0);
    await win(game);
    await choose(game, 'Share');
    expect(window.shared.text).to.contain('⬜⬜💡').and.contain('Played again');
  });

  it('shares no letter of a crossword, and says that it was revealed', async () => {
    const { game, window } = await on('03T12:00', 'creepy-crossword');
    await win(game);
    await choose(game, 'Share');
    expect(window.shared.text).to.match(
      /^Creepy Crossword · Mar 3\nSolved in [\d:]+\. Hints: 1\.\n[⬛\n]+💡\nRevealed$/u,
    );
  });

  it('under hand-in waits past midnight to be handed in', async () => {
    const { game } = await on('03T23:50', 'creepy-crossword', 'hand-in');
    const handedIn = [];
    game.addEventListener('game-submit', ({ detail }) => handedIn.push(detail.puzzle));
    game.reveal('puzzle');
    await lookAway(game, 30 * MINUTE);
    await choose(game, 'Hand in');
    expect(handedIn).to.eql(['2031-03-03']);
  });
});
