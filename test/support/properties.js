import fc from 'fast-check';

/** Checks a property with a fixed seed. The last argument is the predicate. */
export function forAll(...args) {
  fc.assert(fc.property(...args), { seed: 1313, numRuns: 100 });
}

/** JSON text with one stretch cut out, or replaced by another value. */
export function mutations(text) {
  const patch = fc.constantFrom('', '0', '-1', '1e99', '0.5', 'null', '""', '[]', '{}', 'true', '"x"', '99');
  const tokens = [...text.matchAll(/"[^"]*"|[\d.]+|true|false|\[[^[\]]*\]|./g)];
  return fc
    .tuple(fc.constantFrom(...tokens), patch)
    .map(([{ 0: token, index }, value]) => text.slice(0, index) + value + text.slice(index + token.length));
}
