import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import {
  atRest,
  DESKTOP,
  openPage,
  part,
  parts,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SCRIPT,
  solid,
  TAGS,
} from '../../support/page.js';
import { PLAYS } from '../../support/play.js';

const NARROWEST = { width: 280, height: 560 };

for (const tag of TAGS) {
  describe(`<${tag}> is for everyone`, () => {
    for (const [view, size] of [
      ['auto', PHONE],
      ['flat', DESKTOP],
    ]) {
      it(`axe finds nothing in the ${view} view, in play, at the win or in the level picker`, async () => {
        const page = await openPage(`<main><${tag} view="${view}"></${tag}></main>`, {
          script: AXE + SCRIPT,
          size,
          pixels: false,
        });
        if (view === 'auto') await solid(page.game);
        PLAYS[tag].move(page.game);
        await atRest(page);
        expect(await violations(page)).to.eql([]);
        PLAYS[tag].win(page.game);
        await atRest(page);
        expect(await violations(page)).to.eql([]);
        part(page.game, 'level').click();
        await page.game.updateComplete;
        expect(await violations(page)).to.eql([]);
      });
    }

    for (const size of [NARROWEST, PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
      it(`fits ${size.width} by ${size.height}, with every control in view and large enough to tap`, async () => {
        const { game } = await openPage(`<${tag} view="flat"></${tag}>`, { size });
        const outer = game.getBoundingClientRect();
        expect(outer.width).to.equal(size.width);
        expect(outer.height).to.be.within(300, size.height);

        const controls = [...game.shadowRoot.querySelectorAll('button, [part="crank"]')];
        for (const control of controls.filter((each) => each.checkVisibility())) {
          const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
          const name = control.ariaLabel ?? control.textContent;
          const [wide, high] = { key: [24, 44], tile: [24, 24] }[control.part] ?? [44, 44];
          expect(width >= wide && height >= high, `${name} is ${width} by ${height}`).to.equal(true);
          expect(
            left >= 0 && top >= 0 && right <= outer.right && bottom <= outer.bottom,
            `${name} is in view`,
          ).to.equal(true);
          expect(
            control.contains(game.shadowRoot.elementFromPoint(left + width / 2, top + height / 2)),
            `${name} is on top`,
          ).to.equal(true);
        }
        for (const cell of parts(game, 'cell'))
          expect(cell.getBoundingClientRect().height).to.be.at.least(24);
      });
    }

    it('fits a height that it is given, and is untouched by the styles of the page', async () => {
      const plain = await openPage(`<${tag} view="flat" style="height: 500px"></${tag}>`);
      const boxes = ({ game }) =>
        ['board', 'level', tag === 'creepy-crossword' ? 'pencil' : 'reset'].map((name) =>
          JSON.stringify(part(game, name).getBoundingClientRect()),
        );
      const expected = boxes(plain);
      expect(plain.game.getBoundingClientRect().height).to.equal(500);
      const hostile =
        'html { font-size: 10px } body { letter-spacing: 4px; line-height: 3; text-transform: uppercase; direction: rtl; display: flex }';
      expect(
        boxes(await openPage(`<style>${hostile}</style><${tag} view="flat" style="height: 500px"></${tag}>`)),
      ).to.eql(expected);
    });
  });
}
