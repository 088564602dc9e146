import { expect } from '@open-wc/testing';
import { click, press, tap } from '../../support/input.js';
import { buttonNamed, openPage, part, parts, SCRIPT, stateOf, TAGS, until } from '../../support/page.js';
import { PLAYS } from '../../support/play.js';
import { onShow } from '../../support/player.js';

const namesOf = ({ events }) => [...events].map(({ type }) => type).filter((type) => type !== 'game-note');

for (const tag of TAGS) {
  const { move, win } = PLAYS[tag];
  const open = (attributes = '') => openPage(`<${tag} view="flat" ${attributes}></${tag}>`);
  const firstLevel = tag === 'whitney-box' ? 0 : 1;

  describe(`<${tag}> keeps the contract`, () => {
    it('starts once, after connecting, and refuses moves until then', async () => {
      const { document, heard } = await openPage('');
      const game = document.createElement(tag);
      document.body.append(game);
      expect([game.state, game.error, heard('game-start').length]).to.eql([null, null, 0]);
      expect(() => move(game)).to.throw(/not playable yet/);
      expect(() => game.reset()).to.throw(/not playable yet/);
      await game.ready;
      expect(heard('game-start')).to.eql([{ game: tag, level: firstLevel, puzzle: `level-${firstLevel}` }]);
      expect(game.level).to.equal(firstLevel);
    });

    it('is heard starting by a script further down the page', async () => {
      const { window } = await openPage(
        `<${tag} view="flat"></${tag}><script>addEventListener('game-start', () => (window.late = true))</script>`,
      );
      expect(window.late).to.equal(true);
    });

    it('gives a frozen snapshot, which changes at the move and only then', async () => {
      const { game } = await open();
      const before = game.state;
      const frozen = (value) =>
        typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(frozen));
      expect(frozen(before)).to.equal(true);
      expect(stateOf(game)).to.eql(JSON.parse(JSON.stringify(before)));
      expect(game.state).to.equal(before);
      move(game);
      expect(stateOf(game)).to.not.eql(structuredClone(before));
    });

    it('fires game-move and then game-win, once, and again only after a reset', async () => {
      const { game, seen, heard } = await open();
      win(game);
      expect(namesOf(seen).slice(-2)).to.eql(['game-move', 'game-win']);
      expect(seen.events.every(({ bubbles, composed }) => bubbles && composed)).to.equal(true);
      expect(heard('game-win')[0]).to.include.keys('game', 'level', 'moves', 'hints', 'seconds', 'assisted');
      move(game);
      const won = game.save();
      await game.ready;
      expect([game.state.won, game.matches(':state(won)')]).to.eql([true, true]);

      game.reset();
      await game.ready;
      expect([game.state.won, game.matches(':state(won)')]).to.eql([false, false]);
      game.restore(won);
      expect([game.state.won, heard('game-win').length]).to.eql([true, 1]);
      game.reset();
      win(game);
      expect(heard('game-win')).to.have.length(2);
    });

    it('warns once of each bad attribute, by name, and plays', async () => {
      const { game, seen, heard } = await open(
        'level="soon" last-level="" grid-size="5000" storage="attic" strings="{oops"',
      );
      game.level = 'soon';
      const named = [...seen.warnings].map((warning) => /^<[\w-]+>: ([\w-]+) must/.exec(warning)[1]);
      expect(named).to.eql(['level', 'last-level', 'grid-size', 'storage', 'strings']);
      expect([game.level, game.lastLevel, game.storage, game.strings]).to.eql([
        firstLevel,
        null,
        'local',
        null,
      ]);
      expect(game.gridSize).to.equal({ 'the-black': 9, 'whitney-box': 96, 'creepy-crossword': 50 }[tag]);
      move(game);
      expect(heard('game-move')).to.have.length(1);
    });

    it('reads back its attributes as properties, and takes "false" as false', async () => {
      const { game } = await open(
        'mute="false" no-music no-hints="true" no-dialog="false" seed="7" storage="none"',
      );
      const { mute, noMusic, noHints, noDialog, seed, storage, view } = game;
      expect([mute, noMusic, noHints, noDialog, seed, storage, view]).to.eql([
        false,
        true,
        true,
        false,
        '7',
        'none',
        'flat',
      ]);
      expect([part(game, 'music'), part(game, 'hint')]).to.eql([null, null]);
      Object.assign(game, { noHints: null, seed: undefined });
      await game.ready;
      expect(game.seed).to.equal(null);
      expect(part(game, 'hint')).to.not.equal(null);
    });

    it('is not disturbed by a framework that assigns the same values again', async () => {
      const { game, heard } = await open('seed="a" storage="none"');
      move(game);
      const before = game.state;
      Object.assign(game, { level: firstLevel, seed: 'a', gridSize: null, strings: {}, mute: false });
      await game.ready;
      expect(game.state).to.equal(before);
      expect(heard('game-start')).to.have.length(1);
    });

    it('takes properties that were set before it was defined', async () => {
      const early = `<script>Object.assign(document.querySelector('${tag}'), { mute: true, view: 'flat', strings: { reset: 'Anew' } })</script>`;
      const { game } = await openPage(`<${tag}></${tag}>${early}${SCRIPT}`, { script: '' });
      expect([game.hasAttribute('mute'), game.view, part(game, 'reset').ariaLabel]).to.eql([
        true,
        'flat',
        'Anew',
      ]);
    });

    it('shows strings as text, never as markup', async () => {
      const { game } = await open();
      game.strings = { level: '<img src=x> {level}', freePlay: '<img src=x> 0' };
      await game.ready;
      expect(part(game, 'level').textContent.trim()).to.equal(`<img src=x> ${firstLevel}`);
      expect(game.shadowRoot.querySelector('img')).to.equal(null);
    });

    it('throws at a bad argument, and changes nothing', async () => {
      const { game } = await open();
      move(game);
      const before = game.state;
      const bad = {
        'the-black': [() => game.press(4, 0), () => game.press(0, '1'), () => game.press(0.5, 0)],
        'whitney-box': [() => game.turn(NaN), () => game.turn('1'), () => game.turn(Infinity)],
        'creepy-crossword': [
          () => game.select(0, 1),
          () => game.select(0, 0, 'across'),
          () => game.type('a#'),
          () => game.type(5),
          () => game.reveal('all'),
        ],
      };
      for (const call of [() => game.goTo(-1), () => game.goTo('2'), () => game.restore(7), ...bad[tag]]) {
        expect(call, String(call)).to.throw(/must|no cell/);
      }
      expect(game.state).to.equal(before);
    });

    it('reflects its mute button, and tells the page only of the player’s own toggles', async () => {
      const { game, heard } = await open();
      await tap(await onShow(game, () => parts(game, 'mute').at(-1)));
      await until(() => game.mute);
      expect([game.getAttribute('mute'), part(game, 'mute').ariaPressed]).to.eql(['', 'true']);
      game.mute = false;
      expect(game.hasAttribute('mute')).to.equal(false);
      expect(heard('game-mute')).to.eql([
        { game: tag, level: firstLevel, puzzle: `level-${firstLevel}`, mute: true },
      ]);
    });

    it('takes the keys once any part of it is clicked', async () => {
      const { game } = await open();
      await click(game.shadowRoot.querySelector('.status'));
      expect(game.shadowRoot.activeElement?.part.value).to.match(/tile|crank|cell/);
    });

    it('goes full screen and back', async () => {
      const { game, document } = await open();
      const button = () => onShow(game, () => parts(game, 'fullscreen').at(-1));
      await click(await button());
      await until(
        () => document.fullscreenElement === game && part(game, 'fullscreen').ariaPressed === 'true',
      );
      await click(await button());
      await until(() => !document.fullscreenElement && !window.document.fullscreenElement);
    });

    it('starts over from its menu, after asking', async () => {
      const { game } = await open();
      const fresh = stateOf(game);
      move(game);
      await click(part(game, 'level'));
      await press('Escape');
      expect(game.shadowRoot.activeElement.part.value, 'opened by a click').to.match(/tile|crank|cell/);
      part(game, 'level').focus();
      await press('Enter', 'Escape');
      expect([part(game, 'dialog'), game.shadowRoot.activeElement, localStorage.length]).to.eql([
        null,
        part(game, 'level'),
        1,
      ]);
      await press('Enter');
      await click(buttonNamed(game, 'Start over'));
      await until(() => buttonNamed(game, 'Cancel'));
      await click(buttonNamed(game, 'Start over'));
      expect([stateOf(game), localStorage.length]).to.eql([fresh, 0]);
    });
  });
}

for (const tag of ['the-black', 'creepy-crossword']) {
  const { move, win } = PLAYS[tag];
  const open = (attributes = '') => openPage(`<input /><${tag} view="flat" ${attributes}></${tag}>`);

  describe(`the levels of <${tag}>`, () => {
    it('move on without rewriting the level attribute, and end at last-level', async () => {
      const { game, heard } = await open('level="1" last-level="2"');
      game.next();
      game.next();
      expect([game.state.level, game.level, game.getAttribute('level')]).to.eql([2, 1, '1']);
      expect(heard('game-start').map(({ level }) => level)).to.eql([1, 2]);
      expect(() => game.goTo(3)).to.throw(/from 1 to 2/);
      win(game);
      await game.ready;
      expect([Boolean(part(game, 'dialog')), part(game, 'next')]).to.eql([true, null]);
    });

    it('follow a change of level at once, unless that level is the one being played', async () => {
      const { game } = await open();
      game.setAttribute('level', '2');
      expect(game.state.level).to.equal(2);
      game.next();
      move(game);
      const playing = game.state;
      game.level = 3;
      expect(game.state).to.equal(playing);
    });

    it('reach the page in order when a listener moves on at the win', async () => {
      const { game, seen } = await open('no-dialog');
      game.addEventListener('game-win', () => game.next());
      win(game);
      expect([...namesOf(seen).slice(-3), game.state.level]).to.eql([
        'game-move',
        'game-win',
        'game-start',
        2,
      ]);
    });

    it('end in a dialog that stays inside the element and does not steal the focus', async () => {
      const { game, document } = await open();
      document.querySelector('input').focus();
      win(game);
      await game.ready;
      const [outer, inner] = [game, part(game, 'dialog')].map((element) => element.getBoundingClientRect());
      expect(
        inner.top >= outer.top &&
          inner.bottom <= outer.bottom &&
          inner.left >= outer.left &&
          inner.right <= outer.right,
      ).to.equal(true);
      expect(document.activeElement.localName).to.equal('input');
    });

    it('can still move on once the dialog is closed, and show none under no-dialog', async () => {
      const { game } = await open();
      win(game);
      await game.ready;
      await click(buttonNamed(game, 'Close'));
      expect(part(game, 'dialog')).to.equal(null);
      await click(part(game, 'next'));
      game.noDialog = true;
      win(game);
      await game.ready;
      expect([game.state.level, game.state.won, part(game, 'dialog'), part(game, 'next')]).to.eql([
        2,
        true,
        null,
        null,
      ]);
    });
  });
}
