import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkCalls, checkScenes, checkUniforms } from '../../../scripts/build/three/guards.mjs';
import { withShortNames } from '../../../scripts/build/three/names.mjs';
import { settled } from '../../../scripts/build/three/prune.mjs';
import { simplified } from '../../../scripts/build/three/simplify.mjs';
import { survey } from '../../../scripts/build/three/survey.mjs';

const scenesThat = ({ imports = [], members = [], typed = [], texts = [], mostArguments = {} }) => ({
  imports: { three: new Set(imports) },
  names: new Set(members),
  members: new Set(members),
  typed: new Set(typed),
  texts,
  mostArguments: new Map(Object.entries(mostArguments)),
});
const pruned = (code, scenes) =>
  withShortNames(
    settled(code, (each) => simplified(survey(each), scenes)),
    scenes,
  );
const loaded = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

const LAMP = `
  var Lamp = class {
    constructor(watts = 40, tinted = false) { this.watts = watts; this.tinted = tinted; this.dimmed = false; }
    shine() { return [this.watts, this.tinted ? 'amber glow' : 'plain glow', this.dimmed ? 'low beam' : 'full beam']; }
  };
  export { Lamp };`;

test('a branch goes when no scene can reach it', async () => {
  const code = pruned(LAMP, scenesThat({ members: ['shine'], mostArguments: { Lamp: 1 } }));
  assert.doesNotMatch(code, /amber|low beam|\.watts/);
  assert.deepEqual(new (await loaded(code)).Lamp(60).shine(), [60, 'plain glow', 'full beam']);
});

test('a branch stays when a scene gives the argument, or names the field, that leads to it', async () => {
  const code = pruned(LAMP, scenesThat({ members: ['shine', 'dimmed'], mostArguments: { Lamp: 2 } }));
  const lamp = Object.assign(new (await loaded(code)).Lamp(60, true), { dimmed: true });
  assert.deepEqual(lamp.shine(), [60, 'amber glow', 'low beam']);
});

/** Each is the body of a function of `gpu`, which stands for what only the browser knows. */
const TRAPS = {
  'a variable that shadows a constant':
    'const a = 1; { let a = 2; if (gpu) a = 3; out.push(a); } out.push(a);',
  'a call whose value is known':
    'function ask() { out.push(1); return false; } if (gpu && ask()) out.push(2);',
  'an argument that is never read': 'function take(idle) { out.push(1); } take(out.push(2));',
  'a store that is never read': 'const box = {}; box.lost = out.push(1);',
  'a function that is handed on': 'function see(n) { out.push(n); } see(1); [gpu].forEach(see);',
  'a field that only some objects have':
    'const one = gpu ? { isOdd: true } : {}; out.push(one.isOdd ? 1 : 2);',
  'a field that is named by a text':
    "const box = { flag: 0 }; box[gpu ? 'flag' : 'other'] = 1; out.push(box.flag);",
  'a case that is fallen into':
    'const n = gpu ? 1 : 4; switch (n) { case 1: out.push(1); case 2: out.push(2); break; case 3: out.push(3); default: out.push(4); }',
  'an object that is written under another name':
    'const inner = { count: 0 }, box = { held: inner }; box.held.count = 2; out.push(inner.count);',
  'a variable that is read before it is set': 'if (gpu) { var late = 1; } out.push(late);',
  'a default': 'function pad(n = 5) { out.push(n); } pad(gpu || undefined);',
  'a falsy value that is not false': 'out.push(gpu && false, gpu || 0);',
};

for (const [name, body] of Object.entries(TRAPS)) {
  test(`pruning keeps the meaning of ${name}`, async () => {
    const code = `function run(gpu) { const out = []; ${body} return out; } export { run };`;
    const [whole, less] = await Promise.all([code, pruned(code, scenesThat({}))].map(loaded));
    for (const gpu of [0, 7, null]) assert.deepEqual(less.run(gpu), whole.run(gpu));
  });
}

test('the build fails when a scene asks for what is dropped', () => {
  const asks = {
    PointLight: { imports: ['PointLight'] },
    DataTexture: { imports: ['DataTexture'] },
    LineSegments: { imports: ['LineSegments'] },
    castShadow: { members: ['castShadow'] },
    'Scene.fog': { typed: ['Scene.fog'] },
    'Material.clone': { typed: ['Material.clone'] },
    CanvasTexture: { mostArguments: { CanvasTexture: 2 } },
  };
  for (const [name, ask] of Object.entries(asks))
    assert.throws(() => checkScenes(scenesThat(ask)), new RegExp(name));
  checkScenes(scenesThat({ imports: ['LinearFilter'], typed: ['Vector3.clone', 'MeshBasicMaterial.fog'] }));
  const turning = 'var Quaternion = class { slerp() { return this.normalize(); } };';
  assert.throws(() => checkCalls(survey(turning)), /Quaternion.normalize/);
  assert.throws(() => checkUniforms('uniform highp vec4 tint;'), /vec4 tint/);
  assert.throws(() => checkUniforms('uniform vec2 pan, spots[2];'), /spots/);
  checkUniforms('uniform vec3 faces[3], marker;');
});
