import { expect } from '@open-wc/testing';
import { closePage, stateOf } from '../../support/page.js';
import { choose, dialogTitle, move, openAt, savedOf, settled } from '../../support/player.js';

const CASES = await (await fetch('/test/samples/v1/storage.json')).json();

/** A game's state and save, less the fields that 0.1.0 did not have. */
function asReleased(game) {
  const [state, save] = [stateOf(game), savedOf(game)];
  delete save.days;
  if (game.localName === 'the-black') {
    const { variant, width, height, neighbours, ...rest } = state;
    expect([variant, width, height, neighbours.length]).to.eql([
      'classic',
      state.size,
      state.size,
      state.size,
    ]);
    return [rest, save];
  }
  if (game.localName !== 'creepy-crossword') return [state, save];
  const { score, handedIn, ...rest } = state;
  expect([score.solved, handedIn]).to.eql([state.entries.filter(({ solved }) => solved).length, false]);
  delete save.position.blocks;
  return [rest, save];
}

describe('what 0.1.0 stored', () => {
  for (const { name, path, date, markup, storage, session = {}, save, state } of CASES) {
    const open = async (html = markup) =>
      (await openAt(html, { path: path.replace('/plain/', ''), at: `${date}T12:00` })).game;
    const keysLeft = () => [
      ...Object.keys(storage).filter((key) => key in localStorage),
      ...Object.keys(session).filter((key) => key in sessionStorage),
    ];

    it(`for ${name} opens whole, and is replaced only at the next move`, async () => {
      for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
      for (const [key, text] of Object.entries(session)) sessionStorage.setItem(key, text);
      const keys = keysLeft();

      // The first visit may cut an owner's file out of storage, so there is a second.
      let game;
      for (const visit of ['first visit', 'second visit']) {
        game = await open();
        await settled(game);
        expect(asReleased(game), visit).to.eql([state, save]);
        expect(keysLeft(), visit).to.eql(keys);
      }

      const { level } = game;
      if (game.state.won) await choose(game, game.state.level ? 'Play again' : 'Reset');
      await move(game);
      const played = [stateOf(game), savedOf(game)];
      expect(played[1].results).to.eql(save.results);
      expect(played[1].position.belongings).to.eql(save.position.belongings);
      closePage();
      // The keys of an app's other starting levels stay, for when it comes back with one of them.
      const isAnothers = (key) => !key.endsWith(']') || (keys.length > 1 && !key.includes(`",${level},`));
      expect(keysLeft()).to.eql(keys.filter(isAnothers));
      game = await open();
      expect([stateOf(game), savedOf(game)]).to.eql(played);

      game.clearProgress();
      game.restore(JSON.stringify(save));
      expect(asReleased(game), 'restored').to.eql([state, save]);
    });
  }

  for (const { name, markup, storage, save, state } of CASES.filter(({ name }) => name.includes('daily'))) {
    it(`for ${name} is offered on a later day, and opens whole`, async () => {
      for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
      const { game } = await openAt(markup, { at: '2031-01-08T12:00' });
      expect(dialogTitle(game)).to.not.equal(null);
      expect(savedOf(game).position.belongings).to.eql(save.position.belongings);
      await choose(game, 'Finish Jan 6');
      expect(asReleased(game)).to.eql([state, save]);
    });
  }

  it('for a word list keeps its letters when the list has since been corrected', async () => {
    const { markup, storage, state } = CASES.find(({ name }) => name.endsWith('word list in mid-solve'));
    for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
    const { game } = await openAt(markup.replace('</', '\nbat: Cave flier</'));
    const solvedIn = ({ entries }) => entries.filter(({ solved }) => solved).map(({ clue }) => clue);
    expect(solvedIn(state)).to.not.eql([]);
    expect(solvedIn(stateOf(game))).to.have.members(solvedIn(state));
  });
});
