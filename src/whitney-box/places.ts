import type { Size } from '../core/numbers.js';
import type { Disc, Places } from './view.js';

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
