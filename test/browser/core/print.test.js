import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { solid, TAGS } from '../../support/page.js';

describe('printing', () => {
  it('gives sheets that are not blank when the games are in 3D', async () => {
    // A frame prints in one piece, so these games go in the runner's own page, which is split into sheets.
    await import('/dist/cdn/index.js');
    document.body.innerHTML = TAGS.map((tag) => `<${tag} storage="none"></${tag}>`).join('');
    await solid(document.body.firstElementChild);
    expect(await executeServerCommand('print')).to.be.above(0);
  });
});
