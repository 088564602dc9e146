import { expect } from '@open-wc/testing';
import { click, tap } from '../../support/input.js';
import { DESKTOP, openPage, part, parts, TAGS, until } from '../../support/page.js';

const pieceOf = (game) => part(game, 'tile') ?? part(game, 'crank') ?? part(game, 'cell');

/** Counts the intervals that are running: there is one for each piece of music. */
const COUNT_MUSIC = `<script>
  window.music = new Set();
  const [set, clear] = [setInterval, clearInterval];
  setInterval = (...args) => { const id = set(...args); music.add(id); return id; };
  clearInterval = (id) => { music.delete(id); clear(id); };
</script>`;

describe('sound', () => {
  it('waits for a gesture, then shares one context, with music only for the game last touched', async () => {
    const markup = TAGS.map((tag) => `<${tag} view="flat" style="float: left; width: 400px"></${tag}>`).join(
      '',
    );
    const { games, seen, window } = await openPage(COUNT_MUSIC + markup, { size: DESKTOP });
    games[0].press(0, 0);
    expect(seen.audio).to.have.length(0);
    const playing = [];
    for (const game of [games[0], games[2], games[1], games[0]]) {
      await click(pieceOf(game));
      playing.push(window.music.size);
    }
    expect([playing, seen.audio.length]).to.eql([[1, 1, 0, 1], 1]);
  });

  it('stops the music at its button, off screen and on removal', async () => {
    const { game, window } = await openPage(
      `${COUNT_MUSIC}<the-black view="flat"></the-black><div style="height: 5000px"></div>`,
    );
    await click(part(game, 'music'));
    expect(window.music.size).to.equal(0);
    await click(part(game, 'music'));
    expect(window.music.size).to.equal(1);
    window.scrollTo(0, 4000);
    await until(() => window.music.size === 0);
    window.scrollTo(0, 0);
    await until(() => window.music.size === 1);
    game.remove();
    await until(() => window.music.size === 0);
  });

  it('makes no context and no vibration while muted', async () => {
    const { game, seen } = await openPage('<the-black view="flat" mute></the-black>');
    await tap(pieceOf(game), pieceOf(game));
    expect([game.state.moves, seen.audio.length, seen.vibrations.length]).to.eql([2, 0, 0]);
    game.mute = false;
    await tap(pieceOf(game));
    expect([seen.audio.length, [...seen.vibrations]]).to.eql([1, [10]]);
  });

  it('suspends the context when silent, and resumes it at the next gesture', async () => {
    const { game, seen } = await openPage('<the-black view="flat" no-music></the-black>');
    await click(parts(game, 'tile')[0]);
    await until(() => seen.audio[0].state === 'running');
    await until(() => seen.audio[0].state === 'suspended');
    await click(parts(game, 'tile')[0]);
    await until(() => seen.audio[0].state === 'running');
  });

  it("plays when the page's own button starts the motor", async () => {
    const { document, seen } = await openPage(
      '<button onclick="box.play()">Go</button><whitney-box id="box" view="flat"></whitney-box>',
    );
    await click(document.querySelector('button'));
    await until(() => seen.sources > 0);
  });
});
