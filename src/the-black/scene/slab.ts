/** The slab that the tiles lie on, and the shadows. Those are drawn once, softer than a shadow map could make them. */
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from 'three';
import { upTo, type Point } from '../../core/numbers.js';
import { blockGeometry, type Step } from '../../core/stage/scene/shapes.js';
import { drawnTexture } from '../../core/stage/scene/textures.js';
import { homeOf } from '../board/places.js';
import { isPaved, placeOf, type Grid, type Tile } from '../rules/grid.js';
import { makeHonedStone } from './materials.js';
import { TILE_SIDE } from './motion.js';

/** The slab reaches this far past each cell. */
export const MARGIN = 0.2;
export const SLAB_DEPTH = 0.2;
/** It lies this much further back than the tiles, whose height hides more of it there. */
export const SETBACK = 0.06;
const CHAMFER = 0.035;
/** The side of a tile's shadow, with its blur. */
const SHADOW_SIDE = 1.4;

function pavedIn(grid: Grid): Tile[] {
  return upTo(grid.shapes.length).filter((tile) => isPaved(grid, tile));
}

/** A block for each place, less the edges that lie inside a neighbour's. They overlap into one, whose top is at height 0. */
export function makeSlab(grid: Grid, colour: string): Mesh {
  const profile: Step[] = [
    [0, -SLAB_DEPTH],
    [0, -CHAMFER],
    [CHAMFER, 0],
  ];
  const { position, normal } = blockGeometry(1 + 2 * MARGIN, 0.8 * MARGIN, profile, 5).toNonIndexed()
    .attributes;
  const positions: number[] = [];
  const normals: number[] = [];
  const paved = pavedIn(grid);
  for (const tile of paved) {
    const { row, col } = placeOf(grid, tile);
    const home = homeOf(grid, tile);
    const meets = (down: number, right: number): unknown =>
      (down || right) &&
      col + right >= 0 &&
      col + right < grid.width &&
      paved.includes((row + down) * grid.width + col + right);
    for (let first = 0; first < position!.count; first += 3) {
      const corners = [first, first + 1, first + 2];
      const [x, y, z] = upTo(3).map((axis) =>
        Math.sign(
          Math.round(99 * corners.reduce((sum, index) => sum + normal!.getComponent(index, axis), 0)),
        ),
      );
      for (const index of z! < 0 || meets(0, x!) || meets(-y!, 0) ? [] : corners) {
        positions.push(position!.getX(index) + home.x, position!.getY(index) + home.y, position!.getZ(index));
        normals.push(normal!.getX(index), normal!.getY(index), normal!.getZ(index));
      }
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
  const slab = new Mesh(geometry, makeHonedStone(colour));
  slab.position.y = SETBACK;
  // After the tiles, which hide most of it.
  slab.renderOrder = 1;
  return slab;
}

/** The shadow of some squares, on a plane of this side. Each of `layers` is a blur, in the plane's units, and a strength. */
function shadowOf(
  squares: readonly Point[],
  side: number,
  plane: number,
  pixels: number,
  layers: [number, number][],
): MeshBasicMaterial {
  const map = drawnTexture(pixels, (pen) => {
    // The squares lie off the canvas, and only their shadow falls on it. Offset and blur are in pixels.
    pen.shadowOffsetX = pixels;
    for (const { x, y } of squares)
      pen.rect((x - side / 2) / plane - 0.5, 0.5 - (y + side / 2) / plane, side / plane, side / plane);
    for (const [blur, strength] of layers) {
      pen.shadowBlur = (blur * pixels) / plane;
      pen.shadowColor = `rgba(0,0,0,${strength})`;
      pen.fill();
    }
  });
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
}

export function makeDeskShadow(grid: Grid): Mesh {
  const plane = Math.max(grid.width, grid.height) + 2;
  const cells = pavedIn(grid).map((tile) => homeOf(grid, tile));
  const material = shadowOf(cells, 1 + 1.6 * MARGIN, plane, 256, [
    [0.3, 0.3],
    [0.07, 0.4],
  ]);
  const shadow = new Mesh(new PlaneGeometry(plane, plane), material);
  shadow.position.set(0.04, SETBACK - 0.05, -SLAB_DEPTH);
  return shadow;
}

/** Where each tile meets the slab. An instance's red is the strength of its shadow. */
export function makeContactShadows(count: number): InstancedMesh {
  const material = shadowOf([{ x: 0, y: 0 }], TILE_SIDE - 0.04, SHADOW_SIDE, 64, [
    [0.2, 0.42],
    [0.06, 0.5],
  ]);
  material.onBeforeCompile = (shader): void => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <color_fragment>',
      'diffuseColor.a *= vColor.r;',
    );
  };
  const shadows = new InstancedMesh(new PlaneGeometry(SHADOW_SIDE, SHADOW_SIDE), material, count);
  shadows.setColorAt(0, new Color());
  shadows.frustumCulled = false;
  shadows.renderOrder = 1;
  return shadows;
}
