/** The address that Share gives, on real pages and in real frames. */
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { pageOf, serveFolder } from '../support/site.mjs';
import { CLASSIC, hosting } from '../support/visit.mjs';

/* global window, document */

const host = hosting({ shell: true });
const LIST = 'broom: Sweeping transport\nraven: Black bird\nmoon: Night light';
const PAGE = pageOf(`${CLASSIC}<creepy-crossword theme="paper" mute>${LIST}</creepy-crossword>`);
let site;
before(async () => (site = await serveFolder(ROOT, { '/post.html': PAGE })));
after(() => site.close());

const embed = (parameters) =>
  `${site.origin}/demo/embed.html?game=creepy-crossword&theme=paper#${new URLSearchParams(parameters)}`;
const framing = (src, attributes = '') =>
  host.site.addPage(
    `<iframe src="${src.replaceAll('&', '&amp;')}" width="340" height="600" ${attributes}></iframe>`,
  );

async function sharedFrom(address, change = () => {}) {
  const frame = (await host.visit(address)).frames().at(-1);
  await frame.evaluate(change);
  return frame.evaluate(async () => {
    const game = document.querySelector('creepy-crossword');
    window.navigator.share = async (given) => (window.shared = given);
    await game.ready;
    game.reveal('puzzle');
    await game.ready;
    game.shadowRoot.querySelector('.dialog [part~="share"]').click();
    return window.shared.url ?? null;
  });
}

test("is the page's, or the owner's share-url, if that is on the web", async () => {
  const post = `${site.origin}/post.html?puzzle=12&fbclid=${'a'.repeat(130)}`;
  const given = (url) => sharedFrom(post, `document.querySelector('creepy-crossword').shareUrl = '${url}'`);
  assert.deepEqual(
    [await sharedFrom(post), await given('/short'), await given('javascript:0')],
    [post, `${site.origin}/short`, post],
  );
  assert.equal(
    await sharedFrom(framing(embed({ puzzle: LIST, 'share-url': 'https://example.org/a' }))),
    'https://example.org/a',
  );
});

test('in a frame is the page round it, as far as that is known', async () => {
  const told = framing(embed({ puzzle: LIST }), 'referrerpolicy="no-referrer-when-downgrade"');
  assert.equal(await sharedFrom(told), told);
  assert.equal(await sharedFrom(framing(embed({ puzzle: LIST }))), `${host.site.origin}/`);
  assert.equal(await sharedFrom(framing(embed({}), 'referrerpolicy="no-referrer"')), embed({}));
});

test('is never one in which the answers can be read', async () => {
  const addresses = [
    embed({ puzzle: LIST }),
    embed({ file: Buffer.from(LIST).toString('base64url') }),
    framing(embed({ puzzle: LIST }), 'referrerpolicy="no-referrer"'),
    `${site.origin}/post.html?words=Broom,raven,moon`,
  ];
  for (const address of addresses) assert.equal(await sharedFrom(address), null, address);
});
