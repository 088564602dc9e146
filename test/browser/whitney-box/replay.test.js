import { expect } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { buttonNamed, part, until } from '../../support/page.js';
import {
  choose,
  find,
  flat,
  labelsOf,
  openAt,
  pass,
  record,
  run,
  savedOf,
  settled,
  textOf,
} from '../../support/player.js';

const sample = await (await fetch('/test/samples/whitney-box.recording.v2.json')).json();
const open = (attributes = '') => openAt(flat('whitney-box', `recording="${sample.text}" ${attributes}`));
const notesOf = ({ heard }) =>
  heard('game-note').map(({ sphere, frequency }) => [sphere, Math.round(frequency)]);

async function begin(game) {
  game.replay();
  await settled(game);
  pass(game, 400);
  await settled(game);
}

describe("<whitney-box>'s paused replay", () => {
  for (const [how, pause, resume] of [
    ['its button', (game) => click(buttonNamed(game, 'Pause')), (game) => click(buttonNamed(game, 'Resume'))],
    ['pause() and play()', (game) => game.pause(), (game) => game.play()],
  ]) {
    it(`waits, and goes on from there to the same notes, by ${how}`, async () => {
      const page = await open('no-hints');
      const { game } = page;
      await begin(game);
      await pause(game);
      const [{ turns }, count] = [game.state, notesOf(page).length];
      pass(game, 5000);
      await settled(game);
      expect([game.state.playing, game.state.turns, textOf(game, '.status')]).to.eql([
        false,
        turns,
        'Paused · 0:00',
      ]);
      expect(count).to.be.within(1, sample.notes.length - 1);
      await resume(game);
      await run(game, 5);
      expect([notesOf(page), game.state.playing, savedOf(game).assisted]).to.eql([
        sample.notes,
        false,
        false,
      ]);
    });
  }

  it('is ended by Stop or by the crank, after which play() is the motor again', async () => {
    const { game } = await open();
    for (const end of [() => choose(game, 'Stop'), () => click(part(game, 'crank')), () => game.turn(0.1)]) {
      await begin(game);
      game.pause();
      await game.ready;
      await end();
      game.play();
      await game.ready;
      expect([part(game, 'motor').ariaLabel, part(game, 'motor').ariaPressed]).to.eql(['Motor', 'true']);
    }
  });
});

describe("the dialog of <whitney-box>'s recording", () => {
  it('leads with Play, Save and Share, and shows its code only when asked', async () => {
    const { game } = await openAt(flat('whitney-box'));
    await record(game, 2);
    expect(labelsOf(game, '.body :is(button, summary)')).to.eql([
      'Play',
      'Save WAV',
      'Save MIDI',
      'Share',
      'Show the code',
    ]);
    expect([
      game.shadowRoot.activeElement === buttonNamed(game, 'Play'),
      find(game, 'textarea').checkVisibility(),
    ]).to.eql([true, false]);
    pass(game, 1000);
    await click(find(game, 'summary'));
    await until(() => find(game, 'textarea').checkVisibility());
  });
});
