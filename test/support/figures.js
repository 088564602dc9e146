/** What a player of the music box can work out from a goal's words and the spheres, without the product's own rules. */

const SPHERES = Array.from({ length: 48 }, (_, index) => index + 1);
const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** Whether spheres that stand at these angles, in qths of a circle, are what the words ask for. */
function shows(words, angles, q) {
  const arms = new Set(angles).size;
  const onLine = (sphere) => angles[sphere - 1] === 0;
  let found;
  if ((found = /Form (one|\d+) straight arm/.exec(words))) return arms === (Number(found[1]) || 1);
  if ((found = /exactly (\d+) spheres/.exec(words)))
    return SPHERES.filter(onLine).length === Number(found[1]);
  if ((found = /Ring (.+) together, without ([\d or]+)/.exec(words)))
    return numbersIn(found[1]).every(onLine) && !numbersIn(found[2]).some(onLine);
  found = /(\d+) arms, with spheres 1 to \d+ joined by a line that goes (\d+) round, clockwise/.exec(words);
  return arms === Number(found[1]) && (angles[1] - angles[0] + q) % q === Number(found[2]);
}

/** Every phase p/q that satisfies the words. */
export function answersIn(words) {
  return SPHERES.flatMap((q) =>
    Array.from({ length: q }, (_, p) => ({ p, q, angles: SPHERES.map((sphere) => (sphere * p) % q) }))
      .filter(({ angles }) => new Set(angles).size === q && shows(words, angles, q))
      .map(({ p }) => ({ p, q })),
  );
}

/** The answer nearest to a position of the crank, and how far either side of it counts, both in turns. */
export function nearestAnswer(words, turns) {
  return answersIn(words)
    .flatMap(({ p, q }) =>
      [-1, 0, 1].map((cycle) => ({ at: 48 * (cycle + p / q), q, reach: Math.min(45, 180 / q) / 360 })),
    )
    .sort((a, b) => Math.abs(a.at - turns) - Math.abs(b.at - turns))[0];
}
