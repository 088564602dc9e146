import { Group, Matrix4, Object3D, PerspectiveCamera, Plane, Vector3, type InstancedMesh } from 'three';
import type { Steps } from '../../core/job.js';
import type { Point, Size } from '../../core/numbers.js';
import { free, GameScene } from '../../core/stage/scene/scene.js';
import type { Theme } from '../../core/stage/theme.js';
import { homeOf } from '../board/places.js';
import { CELL_PX, type TilesView } from '../board/view.js';
import type { Flight } from '../ending/wheels.js';
import { isBlack } from '../rules/board.js';
import type { Grid, Tile } from '../rules/grid.js';
import { FIELD_OF_VIEW, frameBoard } from './camera.js';
import type { Colour, Colours } from './materials.js';
import { TILE_THICKNESS, TILE_TOP, TileMotion, type Roll } from './motion.js';
import { makeContactShadows, makeDeskShadow, makeSlab } from './slab.js';
import { DEPTHS, makeTiles, type Tiles } from './tiles.js';

/** A flip spreads to each tile this much later than to the one before it. */
const SPREAD_MS = 55;
/** One that goes over an edge waits for the spark that carries it round. */
const ROUND_MS = 340;
/** After the winning press, a ripple runs across the board from it. */
const RIPPLE = { afterMs: 260, msPerTile: 70 };
/** A tile under a finger also looks this much smaller, as the camera is too high to show its travel alone. */
const SQUEEZE = 0.09;
const TILE_TOPS = new Plane(new Vector3(0, 0, 1), -TILE_TOP);

const pose = new Object3D();
// A tile in flight turns over first, and then spins.
pose.rotation.order = 'ZYX';
const axis = new Vector3();
const placement = new Matrix4();

/** Puts an instance in the pose, at this share of its width. */
function place(mesh: InstancedMesh, index: number, scale: number, thickness = 1): void {
  pose.scale.set(scale, scale, thickness);
  pose.updateMatrix();
  mesh.setMatrixAt(index, pose.matrix);
  mesh.instanceMatrix.needsUpdate = true;
}

/** Levels whose grids have the same can share a slab and tiles. */
function outlineOf({ variant, width, height, tiles }: Grid): string {
  return [variant, width, height, tiles].join();
}

interface Piece {
  readonly tile: Tile;
  readonly home: Point;
  readonly motion: TileMotion;
}

/** The board lies in the XY plane with its centre at the origin, and Z is up. */
export class TilesScene extends GameScene<TilesView, Colour> {
  protected readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  #colours!: Colours;
  #set: { root: Group; tiles: Tiles; shadows: InstancedMesh } | null = null;
  #pieces: Piece[] = [];
  #grid!: Grid;
  /** Empty while there is nothing built in the present colours. */
  #outline = '';
  #box: Size | null = null;
  #hinted: Tile | null = null;
  /** Where the last press was. */
  #from: Point = { x: 0, y: 0 };
  #won = false;
  #lastAt = 0;
  /** The CSS transform that lays the DOM grid over the tiles. */
  gridTransform = '';
  /** Where each tile is while the finale has it. */
  flights: ((tile: Tile) => Flight) | null = null;

  dress({ colours }: Theme<Colour>): void {
    this.#colours = colours;
    this.#outline = '';
  }

  *build({ board: { grid, faces } }: TilesView): Steps {
    const outline = outlineOf(grid);
    if (outline === this.#outline) return;
    if (this.#set) free(this.#set.root);
    yield;
    const tiles = makeTiles(grid, this.#colours);
    yield;
    const shadows = makeContactShadows(grid.tiles.length);
    const root = new Group().add(tiles.mesh, makeSlab(grid, this.#colours.tray));
    yield;
    this.world.add(root.add(makeDeskShadow(grid), shadows));
    this.#set = { root, tiles, shadows };
    // A board of another outline is laid black, and turns up its whites as any new level does.
    const isAnother = this.#outline !== '';
    this.#pieces = grid.tiles.map((tile) => ({
      tile,
      home: homeOf(grid, tile),
      motion: new TileMotion(isAnother ? 0 : faces[tile]!, grid.sides),
    }));
    this.#outline = outline;
    this.#box = null;
  }

  show({ board, origin, held, hovered, hinted }: TilesView, box: Size, calm: boolean): void {
    const { grid, faces } = board;
    this.#grid = grid;
    if (box !== this.#box) this.#frame(box);

    const now = (this.#lastAt = performance.now());
    const from = (this.#from = homeOf(grid, origin ?? 0));
    const justWon = isBlack(board) && !this.#won && origin !== null && !calm;
    this.#won = isBlack(board);
    this.#hinted = hinted;
    for (const { tile, home, motion } of this.#pieces) {
      const [x, y] = [home.x - from.x, home.y - from.y];
      const away = Math.hypot(x, y);
      const isRound = grid.variant === 'wrap' && origin !== null && away > 1;
      // Tiles roll away from the press, or in from the edge. The pressed one rolls away from the player.
      const way = isRound ? -1 : 1;
      const roll: Roll =
        Math.abs(x) > Math.abs(y) ? { x: way * Math.sign(x), y: 0 } : { x: 0, y: way * Math.sign(y) || 1 };
      const delay = isRound ? ROUND_MS : away * (origin === null ? SPREAD_MS / 2 : SPREAD_MS);
      motion.turnTo(faces[tile]!, roll, now + (calm ? 0 : delay));
      motion.sunk.target = Number(tile === held);
      motion.dot.target = Number(hovered !== null && grid.turns[hovered]?.includes(tile));
      if (justWon) motion.ripple(now + RIPPLE.afterMs + away * RIPPLE.msPerTile);
    }
  }

  advance(now: number): boolean {
    const { tiles, shadows } = this.#set!;
    let moving = false;
    this.#pieces.forEach((piece, index) => {
      moving = piece.motion.advance(now, now - this.#lastAt) || moving;
      this.#pose(piece, index);
    });
    tiles.marks.needsUpdate = tiles.upright.needsUpdate = shadows.instanceColor!.needsUpdate = true;
    this.#lastAt = now;
    return moving;
  }

  /** Where the ray through a point of the board meets the grid, from 0 to 1 across and down it. */
  gridPointAt(point: Point): Point | null {
    const hit = this.cast(point, TILE_TOPS);
    return hit && { x: 0.5 + hit.x / this.#grid.width, y: 0.5 - hit.y / this.#grid.height };
  }

  #pose({ tile, home, motion }: Piece, index: number): void {
    const { tiles, shadows } = this.#set!;
    const { sides, shapes } = this.#grid;
    const flight = this.flights?.(tile);
    const { roll } = flight?.flip && sides === 2 ? flight : motion;
    const turned = motion.angle + (flight?.flip ?? 0);
    const { x, y } = flight ?? home;
    const height = motion.height + (flight?.lift ?? 0);
    const scale = flight?.scale ?? 1 - SQUEEZE * motion.sunk.value;

    // A tile of three sides lies in a socket, with its face as high as any other's.
    pose.position.set(x, y, height + TILE_THICKNESS / 2 - DEPTHS[sides]);
    pose.rotation.set(-roll.y * turned, roll.x * turned, flight?.spin ?? 0);
    if (motion.tip)
      pose.rotateOnWorldAxis(axis.set(this.#from.y - y, x - this.#from.x, 0).normalize(), motion.tip);
    place(tiles.mesh, index, scale, flight?.scale);
    tiles.marks.setXYZW(index, shapes[tile]!, motion.dot.value, Number(tile === this.#hinted), tile);
    tiles.upright.setX(index, roll.y ? -1 : 1);

    // A shadow slides away from the window, spreads and fades as its tile rises.
    const risen = Math.max(0, height - TILE_THICKNESS / 2);
    pose.position.set(x + 0.02 + 0.2 * risen, y - 0.025 - 0.24 * risen, 0.004);
    pose.rotation.set(0, 0, flight?.spin ?? 0);
    place(shadows, index, scale * (1 + 0.1 * risen));
    shadows.instanceColor!.setX(index, 1 / (1 + 3 * risen));
  }

  #frame(box: Size): void {
    const { width, height } = this.#grid;
    this.#box = box;
    frameBoard(this.camera, this.#grid, box);
    placement.makeScale(1 / CELL_PX, -1 / CELL_PX, 1).setPosition(-width / 2, height / 2, TILE_TOP);
    this.gridTransform = this.overlay(placement, box);
  }
}
