import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { LANGUAGES } from '../support/languages.mjs';
import { allPlay, CLASSIC, classicOf, contextsIn, games, hosting, plays, TAGS } from '../support/visit.mjs';

/* global customElements, window */

const host = hosting({ shell: true });
const OWN_KEYS = { 'the-black': 'lesson', 'whitney-box': 'sharedRecording', 'creepy-crossword': 'checkNote' };
const CLASSES = ['TheBlack', 'WhitneyBox', 'CreepyCrossword'];

for (const [index, tag] of TAGS.entries()) {
  test(`${tag}.min.js plays its game in another language with no other request, and has no other game`, async () => {
    const page = await host.visit(classicOf(tag) + games('view="flat" lang="pl"'));
    const game = await page.$(tag);
    await plays(game, { flat: true });
    const { common, own } = LANGUAGES.pl[tag];
    const markup = await game.evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
    assert.deepEqual(
      [common.mute, own.motor ?? own.hint ?? own.clues].filter((text) => !markup.includes(text)),
      [],
    );
    assert.deepEqual(
      await page.evaluate(
        (tags) => [
          tags.filter((tag) => customElements.get(tag)),
          Object.keys(window.ParlourGames),
          performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length,
        ],
        TAGS,
      ),
      [[tag], [CLASSES[index]], 1],
    );
    const script = readFileSync(join(ROOT, `dist/${tag}.min.js`), 'utf8');
    assert.deepEqual(
      TAGS.filter((game) => script.includes(LANGUAGES.nl[game].own[OWN_KEYS[game]])),
      [tag],
    );
  });
}

test('one-game scripts and the script with every game share a page, its WebGL context, its sound and one global', async () => {
  const warnings = [];
  const page = await host.visit(classicOf('whitney-box') + classicOf('the-black') + CLASSIC + games(), {
    prepare: (page) =>
      page.on('console', (message) => /INVALID/.test(message.text()) && warnings.push(message.text())),
  });
  await allPlay(page);
  assert.deepEqual(warnings, []);
  assert.deepEqual([await contextsIn(page), await page.evaluate(() => window.seen.audio.length)], [1, 1]);
});

test('each script adds its classes to ParlourGames, and they are those of the elements', async () => {
  for (const scripts of [
    TAGS.map(classicOf),
    [CLASSIC, classicOf('the-black')],
    [CLASSIC.replace('src', 'type="module" src')],
  ]) {
    const page = await host.visit(scripts.join(''));
    assert.deepEqual(
      await page.evaluate(
        (names) => names.map((name) => customElements.getName(window.ParlourGames[name])),
        CLASSES,
      ),
      TAGS,
    );
  }
});
