import type { Point, Size } from '../../core/numbers.js';

/** A circle on the board, in CSS pixels from its top left. */
export interface Disc extends Point {
  readonly radius: number;
}

/** Where the style sheet has put the spheres and the crank. */
export interface Places {
  readonly dial: Disc;
  readonly crank: Disc;
}

/** The style sheet lays the box out and the scene follows it, so the crank's element is always on its axle. */
export function measurePlaces(root: ParentNode, size: Size): Places {
  const boxOf = (selector: string): DOMRect => root.querySelector(selector)!.getBoundingClientRect();
  const board = boxOf('.board');
  // The page may have scaled the element.
  const scale = size.width / (board.width || 1);
  const discOf = ({ left, top, width, height }: DOMRect): Disc => ({
    x: (left + width / 2 - board.left) * scale,
    y: (top + height / 2 - board.top) * scale,
    radius: (width / 2) * scale,
  });
  return { dial: discOf(boxOf('.dial')), crank: discOf(boxOf('.crank')) };
}
