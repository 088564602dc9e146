import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { moduleOf } from '../support/costs.mjs';
import { hosting } from '../support/visit.mjs';

const FOLDER = new URL('../../../shared/data/cases/', import.meta.url);
const skip = !existsSync(FOLDER) && 'the reference cases are absent';

/** Each file's language, and what a player types for each clue: keys, or an input method's drafts, word by word. */
const CASES = {
  'turkish.txt': ['tr', { cat: 'kedi', fish: 'balık', bottle: 'şişe', cow: 'inek', girl: 'kız' }],
  'german-caps.txt': ['de', { street: 'straße', door: 'tür', rose: 'rose' }],
  'french.txt': ['fr', { heart: 'coeur', pupil: 'eleve', school: "l'école", sister: 'sœur' }],
  'dutch.txt': ['nl', { 'polar bear': 'ijsbeer', rice: 'rijst', wine: 'wijn' }],
  'swedish.txt': ['sv', { horse: 'häst', bear: 'björn', fox: 'räv', eagle: 'örn' }],
  'vietnamese.txt': ['vi', { road: 'duong', water: 'nước', wonderful: 'tuyetvoi', school: 'truong' }],
  'persian.txt': ['fa', { book: 'كتاب', water: 'آب', pupil: 'دانش\u200cآموز' }],
  'hindi.txt': ['hi', { hello: 'नमस्ते', book: 'किताब', pardon: 'क्षमा', water: 'पानी', lotus: 'कमल' }],
  'tamil.txt': ['ta', { hello: 'வணக்கம்', tree: 'மரம்', milk: 'பால்' }],
  'kana.txt': [
    'ja',
    {
      school: 'がつこう',
      stamp: ['k き きt きって'],
      desk: ['t つ つく つくえ'],
      coffee: ['k こ こー こーひー コーヒー'],
      train: 'でんしや',
      mountain: ['y や やま'],
    },
  ],
  'chinese.txt': [
    'zh',
    {
      school: ["x xue xue'xiao 学校"],
      pupil: ['xue 学', 'sheng 生'],
      birthday: ["sheng'ri 生日"],
      Japan: ["ri'ben 日本"],
    },
  ],
  'korean.txt': [
    'ko',
    {
      school: ['ㅎ 하 학', 'ㄱ 교'],
      pupil: ['ㅎ 하 학 핛 학', '새 생'],
      birthday: ['ㅅ 새 생', 'ㅇ 이 일'],
      classroom: ['ㄱ 교 굣 교', '시 실'],
    },
  ],
  'either-letter.puz': [
    'en',
    { 'Pet, or flying mammal': 'bat', Tiny: 'wee', 'Farm beast, or ribbon knot': 'bow', 'Foot digit': 'toe' },
  ],
};

async function press(session, key) {
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
}

async function compose(session, drafts) {
  for (const text of drafts) {
    const end = text.length;
    await session.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
  }
  await session.send('Input.insertText', { text: drafts.at(-1) });
}

const host = hosting({ shell: true });

for (const [name, [lang, typed]] of Object.entries(CASES)) {
  test(`${name} is won by real keys or compositions, with its language named or not`, { skip }, async () => {
    const src = host.site.add(readFileSync(new URL(name, FOLDER)), 'application/octet-stream');
    for (const attribute of [`answer-lang="${lang}"`, '']) {
      const page = await host.visit(
        `${moduleOf('creepy-crossword')}<creepy-crossword view="flat" mute no-dialog src="${src}" ${attribute}></creepy-crossword>`,
      );
      const session = await page.createCDPSession();
      const game = await page.$('creepy-crossword');
      assert.equal(await game.evaluate((game) => game.ready.then(() => game.error?.message)), undefined);
      await page.click('creepy-crossword >>> [part~="cell"]');
      for (const [clue, input] of Object.entries(typed)) {
        const open = await game.evaluate(async (game, clue) => {
          const { cells, direction, solved } = game.state.entries.find((entry) => entry.clue === clue);
          game.select(cells[0].row, cells[0].col, direction);
          await game.updateComplete;
          return !solved;
        }, clue);
        for (const step of open ? input : [])
          await (Array.isArray(input) ? compose(session, step.split(' ')) : press(session, step));
      }
      const { entries, won } = await game.evaluate((game) => game.state);
      assert.deepEqual(
        [entries.flatMap(({ clue, solved }) => (solved ? [] : clue)), won],
        [[], true],
        attribute,
      );
    }
  });
}
