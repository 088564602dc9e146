import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../scripts/run.mjs';

const eslint = new ESLint({ cwd: ROOT });

async function isAllowed([folder, module]) {
  const [{ messages }] = await eslint.lintText(`import '${module}';\n`, { filePath: `src/${folder}/new.ts` });
  return messages.length === 0;
}

test('a new file is held to the imports that its folder allows', async () => {
  const allowed = [
    ['the-black/scene', 'three'],
    ['core/stage/scene', 'three'],
    ['creepy-crossword/rules', '../../puzzles/puzzle.js'],
    ['whitney-box/board', 'lit'],
  ];
  const refused = [
    ['core/ui', '../../the-black/game.js'],
    ['core/engine', 'lit'],
    ['core/storage', '../element/page.js'],
    ['puzzles/formats', '../../creepy-crossword/game.js'],
    ['the-black/rules', '../board/view.js'],
    ['the-black/levels', '../../puzzles/puzzle.js'],
    ['the-black/board', 'three'],
    ['whitney-box', './scene/scene.js'],
    ['whitney-box/scene', '../../the-black/game.js'],
  ];
  for (const pair of [...allowed, ...refused])
    assert.equal(await isAllowed(pair), allowed.includes(pair), pair.join(': '));
});
