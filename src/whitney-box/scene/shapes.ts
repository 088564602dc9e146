import { LatheGeometry, PlaneGeometry, SplineCurve, type BufferGeometry, type Color } from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { pointsOf, type Part } from '../../core/stage/scene/shapes.js';

/** A shape turned on a lathe about the Z axis. The profile is radius, height, radius, height, from the rim inwards. */
export function turned(profile: readonly number[], { smooth = false, sides = 40 } = {}): BufferGeometry {
  const points = pointsOf(profile);
  const outline = smooth ? new SplineCurve(points).getPoints(3 * points.length) : points;
  return new LatheGeometry(outline, sides).rotateX(TAU / 4);
}

/** Runs the grain straight through a turned piece, not round it. `span` is the width that the board covers. */
export function sawn(geometry: BufferGeometry, span: number): BufferGeometry {
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  for (const index of upTo(uv.count))
    uv.setXY(index, 0.5 + position.getX(index) / span, 0.5 + position.getY(index) / span);
  return geometry;
}

/** Marks round a circle, every fourth one longer, in one shade of metal. */
export function graduations(
  count: number,
  radius: number,
  length: number,
  width: number,
  shade: Color,
): Part[] {
  return upTo(count).map((mark) => {
    const long = mark % 4 === 0 ? length : length / 2;
    const shape = new PlaneGeometry(width, long).translate(0, radius - long / 2, 0.004);
    return [shape.rotateZ((mark * TAU) / count), shade];
  });
}
