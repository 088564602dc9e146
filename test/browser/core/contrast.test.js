import { expect } from '@open-wc/testing';
import { openPage, part, SCRIPT, TAGS, until } from '../../support/page.js';

/** Runs in the page, which then cannot parse a relative colour. */
function withoutRelativeColours() {
  const spoil = (css) => css.replaceAll('(from ', '(unknown ');
  const [{ replaceSync }, { supports }] = [CSSStyleSheet.prototype, CSS];
  CSSStyleSheet.prototype.replaceSync = function (css) {
    replaceSync.call(this, spoil(css));
  };
  CSS.supports = (...condition) => supports(...condition.map(spoil));
}

const OLDER = `<script>(${withoutRelativeColours})()</script>`;
const MODULE = '<script type="module" src="/dist/cdn/the-black.js"></script>';
/** Dark and light by turns. Several lie close to the luminance at which text turns, and the last just under it. */
const COLOURS = [
  ...['black', 'white', '#767676', '#777777', 'blue', 'red', '#c2552b', '#009000', '#d000d0', '#ffb703'],
  ...[
    'oklch(0.4 0.1 250)',
    'color-mix(in srgb, white 80%, teal)',
    'color(srgb-linear 0.181995 0.181995 0.181995)',
  ],
];

const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

function paint(colour) {
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

function luminanceOf(colour) {
  const [r, g, b] = paint(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** What a custom property of the frame comes to, as a colour. */
function colourOf(game, name) {
  const probe = game.shadowRoot.querySelector('.frame').appendChild(game.ownerDocument.createElement('b'));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function contrast(game, ...names) {
  const [a, b] = names.map((name) => luminanceOf(colourOf(game, name)) + 0.05);
  return Math.max(a / b, b / a);
}

const readable = (game) =>
  contrast(game, 'ink', 'background') >= 4.5 && contrast(game, 'on-accent', 'accent') >= 4.5;

function open(tag, script, style = '') {
  return openPage(`<${tag} view="flat" style="${style}"></${tag}>`, { script });
}

for (const [browser, script] of [
  ['with relative colours', SCRIPT],
  ['without relative colours', OLDER + SCRIPT],
]) {
  describe(`contrast ${browser}`, () => {
    for (const tag of TAGS) {
      it(`is 4.5 in <${tag}> as the background and the accent change`, async () => {
        const { game, document } = await open(tag, script);
        for (const property of ['--game-background', '--game-accent']) {
          for (const colour of COLOURS) {
            document.body.style.setProperty(property, colour);
            await until(() => readable(game));
          }
        }
      });
    }

    it("holds on the win dialog's button", async () => {
      const { game } = await open('the-black', script, '--game-accent: #ffb703');
      for (let tile; (tile = game.hint());) game.press(tile.row, tile.col);
      await until(() => part(game, 'next'));
      await until(() => paint(getComputedStyle(part(game, 'next')).color).join() === '0,0,0,255');
    });

    it('follows a change made while the game is hidden or out of the page', async () => {
      const { game, document } = await open('whitney-box', script);
      for (const [colour, hide, show] of [
        ['white', () => (game.hidden = true), () => (game.hidden = false)],
        ['black', () => game.remove(), () => document.body.append(game)],
      ]) {
        hide();
        game.style.setProperty('--game-background', colour);
        await new Promise((resolve) => setTimeout(resolve, 100));
        show();
        await until(() => readable(game));
      }
    });

    it("turns the box's gold to bronze on a light background", async () => {
      const { game } = await open('whitney-box', script);
      paint(colourOf(game, 'accent')).forEach((channel, index) =>
        expect(channel).to.be.closeTo([255, 226, 168, 255][index], 2),
      );
      game.style.setProperty('--game-background', 'white');
      await until(() => contrast(game, 'accent', 'background') >= 4.5);
    });

    it("gives way to the owner's text colour, and keeps text opaque on a clear background", async () => {
      const { game } = await open('the-black', script, '--game-background: transparent');
      await until(() => luminanceOf(colourOf(game, 'ink')) > 0.5);
      expect(paint(colourOf(game, 'ink'))[3]).to.equal(255);
      game.style.setProperty('--game-text', 'rgb(1, 2, 3)');
      expect(colourOf(game, 'ink')).to.equal('rgb(1, 2, 3)');
    });
  });
}

describe('relative colours', () => {
  for (const tag of TAGS) {
    it(`stand in <${tag}> only behind a guard that tests the very expression`, async () => {
      const { game } = await open(tag, SCRIPT);
      const rules = game.shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
      const relative = rules.filter(({ cssText }) => cssText.includes('(from '));
      expect(relative).to.have.length(tag === 'creepy-crossword' ? 2 : 1);
      for (const { conditionText, cssRules } of relative) {
        expect(conditionText).not.to.include('var(');
        for (const { style } of cssRules) {
          for (const name of style) {
            const [before, after] = style.getPropertyValue(name).split(/var\(--\w+\)/);
            expect(conditionText).to.include(`${before}color-mix(in oklab,red,red)${after}`);
          }
        }
      }
    });
  }

  it('are stood in for by a script that only other browsers fetch, and that chooses the same text', async () => {
    const visit = async (script) => {
      const { game, window } = await open('the-black', script);
      const inks = [];
      for (const colour of COLOURS) {
        game.style.setProperty('--game-background', colour);
        await until(() => readable(game));
        inks.push(paint(colourOf(game, 'ink'))[0]);
      }
      const files = window.performance.getEntriesByType('resource');
      return { inks, fetched: files.some(({ name }) => name.includes('measured-contrast')) };
    };
    const [newer, older] = [await visit(MODULE), await visit(OLDER + MODULE)];
    expect([newer.fetched, older.fetched]).to.eql([false, true]);
    older.inks.forEach((ink, index) => expect(ink, COLOURS[index]).to.be.closeTo(newer.inks[index], 1));
  });
});
