import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { buttonNamed, TAGS } from '../../support/page.js';
import {
  choose,
  fillStorage,
  find,
  flat,
  lookAway,
  MINUTE,
  move,
  openAt,
  record,
  settled,
} from '../../support/player.js';

const NARROW = { width: 280, height: 600 };
const OFFLINE = `<script>fetch = () => Promise.reject(new TypeError('offline'))</script>`;

const open = (markup, options) => openAt(AXE + markup, { size: NARROW, ...options });
const daily = (tag, day) => open(flat(tag, 'seed="daily"'), { at: `2031-01-${day}T12:00` });

function expectWithin(game, element, name) {
  const [outer, inner] = [game, element].map((each) => each.getBoundingClientRect());
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  expect(Math.min(...margins), `the room round ${name}`).to.be.at.least(0);
}

/** These buttons, or else the toast, are whole in the game, and axe finds nothing. */
async function expectUsable(page, ...names) {
  const { game } = page;
  await settled(game);
  if (names.length === 0) {
    const [animation] = find(game, '.toast').getAnimations();
    animation.pause();
    animation.currentTime = 1000;
    expectWithin(game, find(game, '.toast'), 'the toast');
  }
  expect(await violations(page)).to.eql([]);
  for (const name of names) expectWithin(game, buttonNamed(game, name), name);
}

describe('on the narrowest screen, and to axe', () => {
  it('Try again is usable', async () => {
    await expectUsable(
      await open(flat('creepy-crossword', 'src="/a.puz"'), { before: OFFLINE }),
      'Try again',
    );
  });

  for (const tag of TAGS) {
    it(`<${tag}>'s notices of a new day and of unfinished ones are usable`, async () => {
      const first = await daily(tag, '05');
      await move(first.game);
      await lookAway(first.game, 24 * 60 * MINUTE);
      await expectUsable(first);
      await choose(first.game, 'menu', 'Today’s puzzle');
      await move(first.game);
      const later = await daily(tag, '09');
      await expectUsable(later, 'Today’s puzzle', 'Finish Jan 6');
      await choose(later.game, 'Finish Jan 6', 'menu');
      await expectUsable(later, 'Today’s puzzle', 'Finish Jan 5');
      buttonNamed(later.game, 'Start over').scrollIntoView({ block: 'nearest' });
      await expectUsable(later, 'Start over');
    });

    it(`<${tag}>'s notice that progress is not kept is usable`, async () => {
      const page = await open(flat(tag));
      fillStorage();
      await move(page.game);
      await expectUsable(page);
    });
  }

  it('the choice between two recordings is usable, and so is the Studio meanwhile', async () => {
    const page = await open(flat('whitney-box'));
    await record(page.game, 1);
    await choose(page.game, 'Close');
    await record(page.game, 2);
    await expectUsable(page, 'Keep earlier', 'Keep this one', 'Play');
    await choose(page.game, 'Close', 'Studio');
    await expectUsable(page, 'Last recording', 'Other recording', 'Record anew');
  });
});
