import { expect } from '@open-wc/testing';
import { TAGS } from '../../support/page.js';
import {
  choose,
  dialogTitle,
  flat,
  heading,
  labelsOf,
  lookAway,
  MINUTE,
  move,
  openAt,
  record,
  savedOf,
  settled,
  textOf,
  win,
  workOf,
} from '../../support/player.js';

const TODAY = 'Today’s puzzle';
const WAITING = 'Today’s puzzle is waiting after this one';

for (const tag of TAGS) {
  const open = async (at, attributes = '') =>
    (await openAt(flat(tag, `seed="daily" ${attributes}`), { at: `2031-01-${at}` })).game;

  async function begin(at = '06T23:55') {
    const game = await open(at);
    await move(game);
    return [game, workOf(game)];
  }

  describe(`<${tag}>'s unfinished daily`, () => {
    it("reopens just after midnight, and its win leads to today's", async () => {
      const [, work] = await begin();
      const game = await open('07T00:02');
      expect([heading(game), dialogTitle(game), workOf(game)]).to.eql(['Jan 6', null, work]);
      await choose(game, 'menu');
      expect(labelsOf(game, '.actions button')).to.include(TODAY);
      await choose(game, 'Close');
      await win(game);
      await choose(game, TODAY);
      expect([heading(game), savedOf(game).moves, game.state.won]).to.eql(['Jan 7', 0, false]);
      const later = await open('07T00:10');
      expect([heading(later), dialogTitle(later)]).to.eql(['Jan 7', null]);
    });

    it("is offered over today's after an hour, and can be finished", async () => {
      const [, work] = await begin();
      const game = await open('07T00:56');
      expect([heading(game), ...labelsOf(game, '.actions button')]).to.eql(['Jan 7', TODAY, 'Finish Jan 6']);
      await choose(game, 'Finish Jan 6');
      expect([heading(game), dialogTitle(game), workOf(game)]).to.eql(['Jan 6', null, work]);
    });

    it("outlasts other days' puzzles and other dailies, and waits in the calendar", async () => {
      const [, work] = await begin();
      await move(await open('07T09:00', 'id="another"'));
      const seventh = await open('07T09:00');
      await choose(seventh, TODAY);
      await win(seventh);
      const ninth = await open('09T09:00');
      await move(ninth);
      const todays = workOf(ninth);
      await choose(ninth, 'menu');
      expect(labelsOf(ninth, '.actions button')).to.eql([
        'Finish Jan 6',
        ...(tag === 'the-black' ? ['Variants'] : []),
      ]);
      await choose(ninth, 'Finish Jan 6');
      expect([heading(ninth), workOf(ninth)]).to.eql(['Jan 6', work]);
      await choose(ninth, 'menu', TODAY);
      expect([heading(ninth), workOf(ninth)]).to.eql(['Jan 9', todays]);
    });

    it("stays in a tab left open, which says that today's is waiting", async () => {
      const [game, work] = await begin();
      await lookAway(game, 600 * MINUTE);
      expect([heading(game), workOf(game), textOf(game, '.toast')]).to.eql(['Jan 6', work, WAITING]);
      await choose(game, 'menu', TODAY);
      expect(heading(game)).to.equal('Jan 7');
      await choose(game, 'menu', 'Finish Jan 6');
      expect(workOf(game)).to.eql(work);
    });

    it("does not come back at a reload once the player has chosen today's", async () => {
      await begin();
      await choose(await open('07T00:02'), 'menu', TODAY);
      expect(heading(await open('07T00:03'))).to.equal('Jan 7');
    });
  });

  describe(`<${tag}>'s daily in a tab left open`, () => {
    for (const [how, play] of Object.entries({ untouched: settled, solved: win })) {
      it(`gives way to today's when it is ${how}`, async () => {
        const game = await open('06T23:55');
        await play(game);
        await lookAway(game, MINUTE);
        expect(heading(game)).to.equal('Jan 6');
        await lookAway(game, 3 * 24 * 60 * MINUTE);
        expect([heading(game), dialogTitle(game), game.state.won]).to.eql(['Jan 9', null, false]);
      });
    }
  });
}

describe('a daily box', () => {
  it('has its recording on every later day', async () => {
    const open = async (at) => (await openAt(flat('whitney-box', 'seed="daily" level="0"'), { at })).game;
    const text = await record(await open('2031-01-06T12:00'), 2);
    const next = await open('2031-01-07T12:00');
    if (dialogTitle(next)) await choose(next, TODAY);
    await move(next);
    expect(savedOf(await open('2031-03-01T12:00')).position.belongings.take).to.equal(text);
  });
});
