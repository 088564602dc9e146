import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packingOf } from '../../../scripts/build/art.mjs';

const numbers = (count) => Array.from({ length: count }, (_, index) => ` ${index}`).join('');

test('a packed drawing comes back letter for letter, with as many different words as there is room for', async () => {
  const texts = ['\n  |ball _ -.5\n  =flat *gold \n', numbers(750)];
  const { pack, unpacker } = packingOf(texts);
  const { unpack } = await import(`data:text/javascript,${encodeURIComponent(unpacker)}`);
  assert.deepEqual(texts.map(pack).map(unpack), texts);
});

test('the build fails on drawings that cannot be packed', () => {
  for (const text of [numbers(757), 'ball 1,5']) assert.throws(() => packingOf([text]), /cannot be packed/);
});
