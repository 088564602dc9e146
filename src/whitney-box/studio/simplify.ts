import type { Mark } from './composition.js';

/** A crank that creeps is this many steps from a straight line through rounding alone. */
const SLACK_STEPS = 1;

/** The marks at which the crank turns back, and both ends. They alone decide which notes ring. */
function turningPoints(path: readonly Mark[]): number[] {
  const points = [0];
  let heading = 0;
  for (let index = 1; index < path.length; index++) {
    const way = Math.sign(path[index]![1] - path[index - 1]![1]);
    if (way * heading < 0) points.push(index - 1);
    heading = way || heading;
  }
  return [...points, path.length - 1];
}

/** The mark between two others that is furthest out of time with a steady crank, if any is out by more than `ticks`. */
function worstBetween(path: readonly Mark[], first: number, last: number, ticks: number): number | null {
  const [[fromTick, fromStep], [toTick, toStep]] = [path[first]!, path[last]!];
  const [time, travel] = [toTick - fromTick, toStep - fromStep];
  let [worst, most]: [number | null, number] = [null, ticks * Math.abs(travel) + SLACK_STEPS * time];
  for (let index = first + 1; index < last; index++) {
    const [tick, step] = path[index]!;
    const out = Math.abs((step - fromStep) * time - (tick - fromTick) * travel);
    if (out > most) [worst, most] = [index, out];
  }
  return worst;
}

/** Fewer marks that ring the same notes, each within about `ticks` of its time (Ramer, Douglas and Peucker's method). */
export function simplified(path: readonly Mark[], ticks: number): Mark[] {
  const ahead = turningPoints(path).reverse();
  const kept = [ahead.pop()!];
  while (ahead.length > 0) {
    const worst = worstBetween(path, kept.at(-1)!, ahead.at(-1)!, ticks);
    if (worst === null) kept.push(ahead.pop()!);
    else ahead.push(worst);
  }
  return kept.map((index) => path[index]!);
}
