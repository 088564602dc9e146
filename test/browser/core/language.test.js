import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { tap } from '../../support/input.js';
import { openPage, part, parts, until } from '../../support/page.js';
import { find, flat, heading, labelsOf, lettersOf, textOf } from '../../support/player.js';

const moduleOf = (tag) => `<script type="module" src="/dist/cdn/${tag}.js"></script>`;
const languagesFetched = (window) =>
  window.performance
    .getEntriesByType('resource')
    .flatMap(({ name }) => /chunks\/(\w\w)-/.exec(name)?.[1] ?? []);
const rowsOf = (game) =>
  [...game.shadowRoot.querySelectorAll('.keys')].map((row) => row.textContent.replace(/\s/g, '')).join(' ');

describe("a game's language", () => {
  it('is the nearest lang, whatever its region or spelling, and English where we have none', async () => {
    const tags = ['pt-BR', 'PL', 'fr_CA', 'sv', '', 'constructor', 'not a tag', 'en'];
    const { games } = await openPage(
      `<div lang="ja">${tags.map((tag) => flat('the-black', `lang="${tag}"`)).join('')}${flat('the-black')}</div>`,
    );
    expect(games.map(heading)).to.eql([
      'Nível 1',
      'Poziom 1',
      'Niveau 1',
      ...Array(5).fill('Level 1'),
      'レベル1',
    ]);
  });

  it('is found through shadow roots, and followed as it changes and as the game moves, with no change to the game', async () => {
    const { document, game, heard } = await openPage(
      `<div id="outer" lang="pl"></div>${flat('creepy-crossword')}`,
    );
    const outer = document.getElementById('outer');
    const inner = outer.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
    game.type('x');
    const { state } = game;
    const says = (across) =>
      until(
        () =>
          textOf(game, '.clue .entry').includes(across) &&
          find(game, '.cell[aria-selected="true"]').ariaLabel.includes(across),
      );
    inner.attachShadow({ mode: 'open' }).append(game);
    await says('poziomo');
    outer.lang = 'de';
    await says('waagerecht');
    inner.lang = 'es';
    await says('horizontal');
    inner.removeAttribute('lang');
    outer.removeAttribute('lang');
    await says('Across');
    expect([game.state === state, heard('game-start').length]).to.eql([true, 1]);
  });

  it('is the last asked for, once ready, and leaves nothing said in the one before', async () => {
    const { game } = await openPage(flat('the-black'), { script: moduleOf('the-black') });
    game.hint();
    await game.ready;
    game.lang = 'pl';
    void game.ready;
    game.lang = 'fr';
    await game.ready;
    expect([heading(game), textOf(game, '[aria-live]')]).to.eql(['Niveau 1', '']);
  });

  for (const tag of ['the-black', 'whitney-box', 'creepy-crossword']) {
    it(`is alone in being fetched for <${tag}>, which never shows English on the way`, async () => {
      const spy = `<script>
        window.shown = [];
        const { attachShadow } = Element.prototype;
        Element.prototype.attachShadow = function (init) {
          const root = attachShadow.call(this, init);
          const note = () => shown.push(root.textContent + root.querySelector('.frame').ariaLabel);
          new MutationObserver(note).observe(root, { subtree: true, childList: true, characterData: true });
          return root;
        };
      </script>`;
      const { window } = await openPage(flat(tag, 'lang="uk"'), { script: spy + moduleOf(tag) });
      expect([...languagesFetched(window)]).to.eql(['uk']);
      expect(window.shown.length).to.be.above(1);
      expect(window.shown.join()).to.not.match(/Loading|Level|Free play|Creepy|box/);
    });
  }

  it('costs an English page no request', async () => {
    const { window } = await openPage(flat('the-black'), { script: moduleOf('the-black') });
    expect([...languagesFetched(window)]).to.eql([]);
  });

  it("writes the box's decimals and lists, unless the owner has a way to join them", async () => {
    const { game } = await openPage(flat('whitney-box', 'lang="de" level="13"'));
    expect(part(game, 'crank').ariaValueText).to.contain('9,00');
    expect(part(game, 'crank').parentElement.ariaLabel).to.contain('20 und 30').and.to.contain('5 oder 2');
    game.strings = { and: '{a} + {b}' };
    await game.ready;
    expect(part(game, 'crank').parentElement.ariaLabel).to.contain('20 + 30');
  });

  it('marks the built-in clues as English wherever they are read, and not those of an owner', async () => {
    const page = await openPage(AXE + flat('creepy-crossword', 'lang="fr"'));
    const { game } = page;
    const marked = (selector) => labelsOf(game, `${selector} [lang="en"]`);
    const clue = textOf(game, '.clue .wording');
    expect([marked('.clue'), marked('#cursor-clues')[0], marked('.clue-list').length]).to.eql([
      [clue],
      clue,
      6,
    ]);
    game.type('sheet');
    await game.ready;
    expect(marked('[aria-live]')).to.eql(['SHEET', textOf(game, '.clue .wording')]);
    expect(await violations(page)).to.eql([]);

    const builtIn = textOf(game, '.status bdi');
    game.puzzle = '# Boo Hill\nchat: Il miaule\nchien: Il aboie';
    await game.ready;
    expect([marked('.layout'), heading(game), builtIn === 'Boo Hill']).to.eql([[], 'Boo Hill', false]);
  });

  it("tells a failure in the language, and keeps the English for the page and under the owner's own faults", async () => {
    const { games } = await openPage(
      `<div lang="de">${flat('creepy-crossword', 'src="/nowhere.txt"')}${flat('the-black', 'board="x"')}${flat('the-black', `board="x" strings='{"error": "Hoppla"}'`)}</div>`,
    );
    const [missing, bad, reworded] = games.map((game) => part(game, 'message').innerText);
    expect([missing, games[0].error.message]).to.satisfy(
      ([shown, told]) => /^Das Rätsel .* nicht gefunden/.test(shown) && /was not found/.test(told),
    );
    expect([bad.includes('board'), textOf(games[1], 'details [lang="en"]'), reworded]).to.eql([
      false,
      games[1].error.message,
      'Hoppla',
    ]);
  });
});

describe('the on-screen keyboard', () => {
  it("is the language's own, fits the narrowest game, and still types an English answer", async () => {
    const { game } = await openPage(flat('creepy-crossword', 'style="width: 280px"'));
    const layouts = {
      de: 'QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM',
      fr: 'AZERTYUIOP QSDFGHJKLM WXCVBN',
      es: 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM',
      ja: 'QWERTYUIOP ASDFGHJKL ZXCVBNM',
      uk: 'QWERTYUIOP ASDFGHJKL ZXCVBNM',
      tr: 'QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ',
    };
    for (const [tag, rows] of Object.entries(layouts)) {
      game.lang = tag;
      await game.ready;
      expect(rowsOf(game), tag).to.equal(rows);
      const boxes = parts(game, 'key').map((key) => key.getBoundingClientRect());
      const { left, right } = game.getBoundingClientRect();
      expect(
        boxes.every((box) => box.left >= left && box.right <= right),
        tag,
      ).to.equal(true);
      expect(Math.min(...boxes.map(({ width }) => width)), tag).to.be.at.least(tag === 'tr' ? 23 : 24);
    }
    await tap(...[...'ŞHEET'].map((key) => find(game, `[data-key="${key}"]`)));
    expect(lettersOf(game).join()).to.contain('SHEET');
  });

  it("has each key once, and only adds those of the answers that the language's own lacks", async () => {
    const keysFor = async (tag, list) =>
      rowsOf((await openPage(flat('creepy-crossword', `lang="${tag}" storage="none"`, list))).game);
    expect(await keysFor('de', 'bär: a\nrübe: b')).to.equal('QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM');
    expect(await keysFor('uk', 'кіт: a\nїжак: b')).to.equal('ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮҐ');
    expect(await keysFor('uk', 'мышь: a\nшум: b')).to.match(/^\S*Ы\S* ЙЦУКЕНГШЩЗХЇ/);
  });
});

describe('strings', () => {
  it("win over the language, and take plural forms by the page's", async () => {
    const tally = { one: '{moves} ход', few: '{moves} хода', many: '{moves} ходов', other: '?' };
    const { game } = await openPage(
      flat('the-black', `lang="ru" level="9" strings='${JSON.stringify({ tally })}'`),
    );
    const said = [];
    for (let move = 0; move < 21; move++) {
      game.press(0, 0);
      await game.updateComplete;
      said.push(textOf(game, '.status'));
    }
    expect([0, 1, 4, 20].map((index) => said[index])).to.eql(['1 ход', '2 хода', '5 ходов', '21 ход']);
    game.lang = 'pl';
    await game.ready;
    expect([heading(game), textOf(game, '.status')]).to.eql(['Poziom 9', '21 ходов']);
  });

  it('warn once of keys that no game has, and of plural forms with no other', async () => {
    const strings = {
      across: 'a',
      'the-black.chaseOn': 'b',
      'the-black.across': 'c',
      rest: 'd',
      undo: { one: 'e' },
    };
    const { game, seen } = await openPage(flat('the-black', `strings='${JSON.stringify(strings)}'`));
    game.lang = 'de';
    await game.ready;
    await until(() => seen.warnings.length > 1);
    expect([...seen.warnings]).to.have.length(2);
    expect(seen.warnings[0]).to.contain('plural forms with an "other"');
    expect(seen.warnings[1]).to.equal(
      '<the-black>: strings has a key that no game has: "the-black.across", "rest".',
    );
  });
});
