import js from '@eslint/js';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const GAMES = readdirSync(new URL('src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'core')
  .map(({ name }) => name);

/** Plain functions over plain data. */
const RULES = [
  '{rules,game,levels,save}.ts',
  '{board,solver,mechanism,tuning,puzzle,position,cursor,letters,viewport}.ts',
  '{formats,graveyards,layout,puzzles}/**',
];

const otherGames = (own) => ({
  group: GAMES.filter((game) => game !== own).map((game) => `**/${game}/**`),
  message: 'Core imports no game, and no game imports another.',
});
const threeOutsideScenes = {
  regex: '^(three|@tweenjs/.*)$|(^|/)scene(/.*)?\\.js$|/scene/|(^|/)(renderer|shapes|showing|textures)\\.js$',
  allowTypeImports: true,
  message:
    'Only a scene may import three, and a scene is loaded with import(), so that the flat view never fetches it.',
};
const domInRules = { regex: '^lit|/core/(stage|ui|input)/', message: 'Rules use no DOM.' };

const importRules = (files, patterns, ignores = []) => ({
  files,
  ignores: ['**/*.test.ts', ...ignores],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default typescript.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  importRules(['src/core/**'], [otherGames()]),
  importRules(
    ['src/core/**'],
    [otherGames(), threeOutsideScenes],
    ['src/core/stage/{scene,renderer,shapes,textures}.ts'],
  ),
  GAMES.flatMap((game) => [
    importRules([`src/${game}/**`], [otherGames(game)]),
    importRules([`src/${game}/**`], [otherGames(game), threeOutsideScenes], [`src/${game}/scene/**`]),
    importRules(
      RULES.map((files) => `src/${game}/${files}`),
      [otherGames(game), threeOutsideScenes, domInRules],
    ),
  ]),
);
