import { Group, Matrix4, Object3D, PerspectiveCamera, Plane, Vector3, type InstancedMesh } from 'three';
import type { Point, Size } from '../../core/numbers.js';
import { free, GameScene } from '../../core/stage/scene/scene.js';
import type { Theme } from '../../core/stage/theme.js';
import { crossAround, isBlack, placeOf, type Board, type Tile } from '../rules/board.js';
import { CELL_PX, type TilesView } from '../board/view.js';
import type { Flight } from '../ending/wheels.js';
import { TILE_TOP, TileMotion, type Roll } from './motion.js';
import { makeInlays, makeStone, makeTiles, makeTray } from './pieces.js';
import { FIELD_OF_VIEW, frameBoard, makeDeskShadow, makeLights } from './lighting.js';

type Colour = 'white' | 'black' | 'tray' | 'marker';

/** A flip spreads to each tile this much later than to the one before it. */
const RIPPLE_MS = 55;
/** After the winning press, a wave runs across the board from it. */
const WAVE = { afterMs: 260, msPerTile: 70 };
/** A tile under a finger also looks this much smaller, as the camera is too high to show its travel alone. */
const SQUEEZE = 0.09;
const DOT_RADIUS = 0.075;
/** The radii of a hint's ring, and of an edge that shows it on a face of nearly its own colour. */
const MARKER = { inner: 0.14, outer: 0.205, edge: 0.24 };
const TILE_TOPS = new Plane(new Vector3(0, 0, 1), -TILE_TOP);

const pose = new Object3D();
// A tile in flight turns over first, and then spins.
pose.rotation.order = 'ZYX';
const placement = new Matrix4();

/** Puts an instance in the pose, at this share of its width. */
function place(mesh: InstancedMesh, index: number, scale: number, thickness = 1): void {
  pose.scale.set(scale, scale, thickness);
  pose.updateMatrix();
  mesh.setMatrixAt(index, pose.matrix);
  mesh.instanceMatrix.needsUpdate = true;
}

/** The board lies in the XY plane with its centre at the origin, and Z is up. */
export class TilesScene extends GameScene<TilesView, Colour> {
  protected readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  #colours!: Theme<Colour>['colours'];
  #set: { root: Group; tiles: InstancedMesh; dots: InstancedMesh; marker: InstancedMesh } | null = null;
  #motions: TileMotion[] = [];
  #size = 0;
  #box: Size | null = null;
  #hinted: Tile | null = null;
  #won = false;
  #lastAt = 0;
  /** The CSS transform that lays the DOM grid over the tiles. */
  gridTransform = '';
  /** Where each tile is while the finale has it. */
  flights: ((tile: Tile) => Flight) | null = null;

  dress({ colours }: Theme<Colour>): void {
    this.#colours = colours;
    this.#size = 0;
  }

  show({ board, origin, held, hovered, hinted }: TilesView, box: Size, calm: boolean): void {
    const { size } = board;
    if (size !== this.#size) this.#build(board);
    if (box !== this.#box) this.#frame(box);

    const now = (this.#lastAt = performance.now());
    const from = placeOf(size, origin ?? 0);
    const wouldTurn = hovered === null ? [] : crossAround(size, hovered);
    const justWon = isBlack(board) && !this.#won && origin !== null && !calm;
    this.#won = isBlack(board);
    this.#hinted = hinted;
    this.#motions.forEach((motion, tile) => {
      const { row, col } = placeOf(size, tile);
      const [x, y] = [col - from.col, from.row - row];
      // Tiles roll away from the press. The pressed one rolls away from the player.
      const roll: Roll =
        Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) || 1 };
      const delay = calm ? 0 : (Math.abs(x) + Math.abs(y)) * (origin === null ? RIPPLE_MS / 2 : RIPPLE_MS);
      motion.turnTo(board.white[tile]!, roll, now + delay);
      motion.sunk.target = Number(tile === held);
      motion.dot.target = Number(wouldTurn.includes(tile));
      if (justWon) motion.bounce(now + WAVE.afterMs + Math.hypot(x, y) * WAVE.msPerTile);
    });
  }

  advance(now: number): boolean {
    const { tiles, dots, marker } = this.#set!;
    const middle = (this.#size - 1) / 2;
    let moving = false;
    marker.visible = this.#hinted !== null;
    dots.count = 0;
    this.#motions.forEach((motion, tile) => {
      moving = motion.advance(now, now - this.#lastAt) || moving;
      const flight = this.flights?.(tile);
      const { angle, white } = motion;
      const { roll } = flight?.flip ? flight : motion;
      const turned = (white ? angle : angle + Math.PI) + (flight?.flip ?? 0);
      pose.position.set((tile % this.#size) - middle, middle - Math.floor(tile / this.#size), motion.height);
      pose.rotation.set(-roll.y * turned, roll.x * turned, flight?.spin ?? 0);
      if (flight) pose.position.set(flight.x, flight.y, motion.height + flight.lift);
      place(tiles, tile, flight?.scale ?? 1 - SQUEEZE * motion.sunk.value, flight?.scale);
      if (tile === this.#hinted) place(marker, 0, 1);
      if (motion.dot.value > 0) place(dots, dots.count++, motion.dot.value);
    });
    dots.visible = dots.count > 0;
    this.#lastAt = now;
    return moving;
  }

  /** Where the ray through a point of the board meets the grid, from 0 to 1 across and down it. */
  gridPointAt(point: Point): Point | null {
    const hit = this.cast(point, TILE_TOPS);
    return hit && { x: 0.5 + hit.x / this.#size, y: 0.5 - hit.y / this.#size };
  }

  #build({ size, white }: Board): void {
    if (this.#set) free(this.#set.root);
    const colours = this.#colours;
    const stone = makeStone();
    const tiles = makeTiles(stone, white.length, colours.white, colours.black);
    const dots = makeInlays(stone, white.length, [0, DOT_RADIUS, colours.black, colours.white]);
    const marker = makeInlays(
      stone,
      1,
      [MARKER.inner, MARKER.outer, colours.marker, colours.marker],
      [MARKER.outer, MARKER.edge, colours.black, colours.white],
    );
    const tray = makeTray(size, colours.tray);
    const root = new Group().add(makeLights(size), tiles, tray, makeDeskShadow(size), dots, marker);
    this.world.add(root);
    this.shadowed.splice(0, Infinity, tiles, tray);
    this.#set = { root, tiles, dots, marker };
    // A board of another size is laid black, and turns up its whites as any new level does.
    const isResized = this.#size > 0;
    this.#motions = white.map((isWhite) => new TileMotion(isWhite && !isResized));
    this.#size = size;
    this.#box = null;
  }

  #frame(box: Size): void {
    const half = this.#size / 2;
    this.#box = box;
    frameBoard(this.camera, this.#size, box);
    placement.makeScale(1 / CELL_PX, -1 / CELL_PX, 1).setPosition(-half, half, TILE_TOP);
    this.gridTransform = this.overlay(placement, box);
  }
}
