import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { packArt } from './scripts/build/art.mjs';
import { commonJs } from './scripts/build/common-js.mjs';
import { exportsToGlobal } from './scripts/build/global.mjs';
import { headStart } from './scripts/build/head-start.mjs';
import { sharedKeys, wholeLanguages } from './scripts/build/languages.mjs';
import { minifyLiterals } from './scripts/build/literals.mjs';
import { minified } from './scripts/build/minify.mjs';
import { notices } from './scripts/build/notices.mjs';
import { moreRepeats } from './scripts/build/repeats.mjs';
import { pruneThree } from './scripts/build/three/plugin.mjs';
import { GAMES } from './scripts/games.mjs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isDependency = (id) => Object.keys(dependencies).some((name) => `${id}/`.startsWith(`${name}/`));

const compile = () => esbuild({ target: 'es2022', sourceMap: false });
const bundling = () => [
  commonJs(),
  nodeResolve({ browser: true }),
  pruneThree(),
  compile(),
  minifyLiterals(),
  packArt(),
];
const inlined = () => ({
  name: 'inlined',
  load: (id) => (/core[\\/]inlined\.ts$/.test(id) ? 'export const INLINED = true;' : null),
});
// With all of its exports kept, the pruned three is the same file for every game, and a page fetches it once.
const sharedThree = () => ({
  name: 'shared-three',
  buildStart() {
    this.emitFile({ type: 'chunk', id: 'three-core', name: 'three', preserveSignature: 'strict' });
  },
});
// The first rewrite lets the minifier join more declarations.
const shrinking = () => [moreRepeats(), minified(), moreRepeats(), notices()];

const classic = (name, input) => ({
  input,
  plugins: [exportsToGlobal(), inlined(), ...bundling(), sharedKeys()],
  output: {
    file: `dist/${name}.min.js`,
    format: 'iife',
    inlineDynamicImports: true,
    plugins: shrinking(),
  },
});

// Each is built apart, so that all that its first move needs is one file, and comes in one round trip.
const modules = (name, input) => ({
  input: { [name]: input },
  plugins: [wholeLanguages(), headStart(), sharedThree(), ...bundling()],
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: 'dist/cdn',
    chunkFileNames: 'chunks/[name]-[hash].js',
    plugins: shrinking(),
  },
});

// They are begun in this order, several at a time, so the slowest come first.
export default [
  classic('parlour-games', 'src/index.ts'),
  modules('index', 'src/index.ts'),
  ...[classic, modules].flatMap((build) => GAMES.map((tag) => build(tag, `src/${tag}/index.ts`))),
  {
    input: ['src/index.ts', 'src/puzzles.ts', ...GAMES.map((tag) => `src/${tag}/index.ts`)],
    external: isDependency,
    plugins: [compile()],
    output: { dir: 'dist/lib', preserveModules: true, preserveModulesRoot: 'src' },
  },
];
