import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { GAMES } from './scripts/games.mjs';

/** The folders that run in Node: plain functions and classes over plain data. */
const WITHOUT_DOM = {
  core: ['engine/**', 'storage/**', 'dailies/**'],
  puzzles: ['**'],
  ...Object.fromEntries(GAMES.map((game) => [game, ['game.ts', 'rules/**', 'levels/**']])),
};

const noFolders = (folders, message) => ({ regex: `(^|/)(${folders.join('|')})/`, message });
const noThree = {
  regex: '^(three|@tweenjs/)|(^|/)scene/',
  allowTypeImports: true,
  message: 'Only a scene/ imports three, and it is loaded with import(), so the flat view never fetches it.',
};
const noViews = {
  regex: '^lit|(^|/)(element|stage|ui|input|audio|board|sounds)/',
  message: 'This folder runs in Node, and imports nothing that needs a page.',
};

const onlyTypes = {
  regex: '.',
  allowTypeImports: true,
  message: 'The common text is fetched by any game, and so brings no code of any.',
};

/** What a folder of `src` may import: core, itself and, for the crossword alone, puzzles. */
function importRules(folder) {
  const others = [...GAMES, ...(folder === 'creepy-crossword' ? [] : ['puzzles'])];
  const strangers = noFolders(
    others.filter((other) => other !== folder),
    'Core imports no game, no game imports another, and only the crossword imports puzzles.',
  );
  const rule = (files, ...patterns) => ({
    files: files.map((each) => `src/${folder}/${each}`),
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [strangers, ...patterns] }] },
  });
  const pure = rule(WITHOUT_DOM[folder], noThree, noViews);
  pure.rules['no-restricted-globals'] = ['error', 'window', 'document', 'localStorage', 'sessionStorage'];
  return [rule(['**'], noThree), rule(['**/scene/**']), pure];
}

export default typescript.config(
  { ignores: ['dist', 'site', '.cache'] },
  js.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{src,demo,integrations/scorm}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ['core', 'puzzles', ...GAMES].flatMap(importRules),
  {
    files: ['src/languages/**'],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [onlyTypes] }] },
  },
);
