import fc from 'fast-check';

const spheres = fc.uniqueArray(fc.integer({ min: 1, max: 96 }), { minLength: 1, maxLength: 96, size: 'max' });

/** Any way that the music box can be set to sound. */
export const anyVoicing = fc.record(
  {
    instrument: fc.constantFrom('celesta', 'bells', 'marimba', 'organ'),
    tuning: fc.constantFrom('major', 'minor', 'suspended', 'hirajoshi', 'chromatic', 'harmonic'),
    reverse: fc.boolean(),
    pins: fc.oneof(
      fc.constantFrom(null, null, 'none'),
      spheres.map((list) => list.sort((a, b) => a - b).join(' ')),
    ),
  },
  { noNullPrototype: true },
);
