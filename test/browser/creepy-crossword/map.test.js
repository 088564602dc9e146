import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { AXE, violations } from '../../support/axe.js';
import { centreOf, click, press, tap } from '../../support/input.js';
import {
  atRest,
  buttonNamed,
  DESKTOP,
  openPage,
  part,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SCRIPT,
  until,
} from '../../support/page.js';

const NARROWEST = { width: 280, height: 560 };
const STRICT = `<meta http-equiv="Content-Security-Policy" content="style-src 'none'; require-trusted-types-for 'script'">`;
const ENDING = '<p slot="ending" hidden>Yours</p>';

const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
const picks = (game) => all(game, '.picker button').map(({ ariaLabel }) => ariaLabel);
const textOf = (game, selector) => all(game, selector)[0]?.textContent.trim();

async function open(attributes = '', { content = '', after = '', ...options } = {}) {
  const page = await openPage(
    `<main><creepy-crossword view="flat" mute ${attributes}>${content}</creepy-crossword></main>${after}`,
    options,
  );
  // A finale plays only once the game knows that it is in view.
  await atRest(page);
  const completions = [];
  page.game.addEventListener('game-complete', ({ detail }) => completions.push(detail.level));
  return { ...page, completions };
}

/** Solves each level before this one, and gives the titles met on the way. */
function walkTo(game, level) {
  const titles = [];
  while (game.state.level < level) {
    titles.push(game.state.title);
    game.reveal('puzzle');
    game.next();
  }
  return titles;
}

async function showPicker(game) {
  await game.ready;
  part(game, 'level').click();
  await game.ready;
}

async function win(game) {
  game.reveal('puzzle');
  await game.ready;
}

describe('the map', () => {
  it('ticks what is solved, marks the level being played and locks the rest, which a tap does not open', async () => {
    const { game } = await open();
    walkTo(game, 3);
    await showPicker(game);
    expect(picks(game)).to.eql(['Level 1, solved', 'Level 2, solved', 'Level 3']);
    expect(all(game, '.rested button .icon')).to.have.length(2);
    expect(all(game, '.unreached .ahead .icon')).to.have.length(10);
    expect(all(game, '.place:has(.walker) [aria-current=true]')).to.eql([buttonNamed(game, 'Level 3')]);
    await tap(all(game, '.unreached')[0]);
    expect([game.state.level, all(game, '.map').length]).to.eql([3, 1]);
    await tap(all(game, '.place b')[1]);
    await until(() => game.state.level === 2);
    expect(part(game, 'dialog')).to.equal(null);
  });

  it('names each place as its puzzle does, and is walked in order by Tab, through the gate, under a strict CSP', async () => {
    const { game, document } = await open('', { size: DESKTOP, script: STRICT + SCRIPT });
    const refused = [];
    document.addEventListener('securitypolicyviolation', (event) => refused.push(event.violatedDirective));
    const titles = walkTo(game, 15);
    game.goTo(1);
    await game.ready;
    part(game, 'level').focus();
    await press('Enter');
    const { shadowRoot } = game;
    const described = (button) => textOf(game, `#${button.getAttribute('aria-describedby')}`);
    expect(all(game, '.map button').map(described)).to.eql(titles.slice(0, 13));
    const met = [shadowRoot.activeElement.ariaLabel];
    shadowRoot.addEventListener('focusin', ({ target }) => met.push(target.ariaLabel));
    await press(...Array(14).fill('Tab'));
    expect(met).to.eql([...titles.map((_, index) => `Level ${index + 1}, solved`), 'Level 15']);
    expect(all(game, '.gate.rested')).to.have.length(1);
    await press('Enter');
    await until(() => game.state.level === 15);
    expect(refused).to.eql([]);
  });

  for (const size of [NARROWEST, PHONE, PHONE_ON_ITS_SIDE, DESKTOP])
    it(`fits ${size.width} by ${size.height}, and shows the level being played without moving the page`, async () => {
      const { game, window } = await open('dir="rtl"', { size, after: '<div style="height: 200vh"></div>' });
      for (const level of [13, 16]) {
        walkTo(game, level);
        await showPicker(game);
        const [body, current] = [all(game, '.body')[0], all(game, '[aria-current=true].pick')[0]];
        const [list, box] = [body, current].map((each) => each.getBoundingClientRect());
        expect(box.top >= list.top - 1 && box.bottom <= list.bottom + 1, 'it is in view').to.equal(true);
        expect([window.scrollY, body.scrollWidth]).to.eql([0, body.clientWidth]);
      }
      expect(all(game, '.trail').filter((each) => each.checkVisibility())).to.have.length(1);
      const buttons = all(game, '.map button');
      for (const [index, button] of buttons.entries()) {
        const { width, height } = button.getBoundingClientRect();
        expect(Math.min(width, height)).to.be.at.least(44);
        const [here, before] = [button, buttons[index - 1] ?? button].map(centreOf);
        const gap = Math.hypot(here.x - before.x, here.y - before.y);
        expect(gap, 'it is beside the one before').to.be.below(1.1 * Math.max(width, height));
      }
    });

  for (const colours of ['', '--game-background: #fdf6e3; --game-accent: #b3261e'])
    it(`gives axe nothing to find ${colours ? 'in light colours' : 'at night'}, and has no inline style`, async () => {
      const page = await open(`style="${colours}"`, { script: AXE + SCRIPT });
      walkTo(page.game, 4);
      await showPicker(page.game);
      expect(await violations(page)).to.eql([]);
      expect(all(page.game, '.dialog [style], .dialog style')).to.eql([]);
    });

  it('keeps to level and last-level, takes strings, and starts over', async () => {
    const { game } = await open(
      `level="3" last-level="5" strings='{"level":"Niveau {level}","beyond":"Au-delà"}'`,
    );
    walkTo(game, 4);
    await showPicker(game);
    expect([picks(game), all(game, '.place').length]).to.eql([['Niveau 3, solved', 'Niveau 4'], 5]);
    expect(all(game, '.gate')).to.eql([]);
    await click(buttonNamed(game, 'Start over'));
    await press('Tab', 'Enter');
    await until(() => game.state.level === 3);
    game.lastLevel = null;
    await showPicker(game);
    expect([picks(game), textOf(game, '.gate')]).to.eql([['Niveau 3'], 'Au-delà']);
  });

  for (const [attributes, content] of [
    ['theme="paper" level="13"'],
    ['seed="a" level="13"'],
    ['grid-size="9" level="13"'],
    ['seed="daily" level="13"'],
    ['level="14"'],
    ['last-level="1"'],
    ['', 'cat: Purrer\ncow: Mooer'],
  ])
    it(`is not for ${attributes || "an owner's words"}, and nor is the journey's end`, async () => {
      const { game } = await open(attributes, { content });
      await win(game);
      expect(textOf(game, '.title')).to.match(/complete/i);
      await showPicker(game);
      expect([all(game, '.picker').length, all(game, '.map').length]).to.eql([1, 0]);
    });
});

describe("the journey's end", () => {
  it('has the finale and its own words, leads on, and is not the end of the game', async () => {
    const page = await open('', { content: ENDING, script: AXE + SCRIPT });
    const { game, completions } = page;
    walkTo(game, 12);
    await win(game);
    expect([textOf(game, '.title'), all(game, '.finale').length]).to.eql(['Level Complete', 0]);
    game.next();
    await win(game);
    expect([textOf(game, '.title'), all(game, '.finale').length]).to.eql(['A Dead End', 1]);
    expect(textOf(game, '.tally-note')).to.match(/^All thirteen/);
    expect([completions, game.results.complete, all(game, 'slot')]).to.eql([[], false, []]);
    expect(await violations(page)).to.eql([]);
    await click(buttonNamed(game, 'To the Great Beyond'));
    await until(() => game.state.level === 14);
    expect(all(game, '.finale')).to.eql([]);
  });

  it('claims no more than was solved, and is still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { game } = await open('level="13"');
    await win(game);
    expect(textOf(game, '.tally-note')).to.match(/^The thirteenth/);
    expect(all(game, '.finale')).to.eql([]);
  });

  it('gives way to the real end at last-level="13"', async () => {
    const { game, completions } = await open('last-level="13"', { content: ENDING });
    walkTo(game, 13);
    await win(game);
    expect([textOf(game, '.title'), textOf(game, '.tally-note')]).to.eql([
      'The End',
      'Levels solved: 13 of 13',
    ]);
    expect([completions, all(game, '.finale').length, all(game, 'slot').length]).to.eql([[13], 1, 1]);
    expect(part(game, 'next')).to.equal(null);
  });

  it("keeps to an owner's words for a win, unless they have reworded its own too", async () => {
    const { game } = await open('level="13"');
    const said = () => ['.title', '.tally-note', '[part=next]'].map((selector) => textOf(game, selector));
    game.strings = { won: 'Gagné', 'creepy-crossword.next': 'Suivant' };
    await win(game);
    expect(said()).to.eql(['Gagné', undefined, 'Suivant']);
    game.strings = { ...game.strings, journeyWon: 'Fin', shortcutNote: 'Ouf', journeyNext: 'Plus loin' };
    await game.ready;
    expect(said()).to.eql(['Fin', 'Ouf', 'Plus loin']);
  });
});
