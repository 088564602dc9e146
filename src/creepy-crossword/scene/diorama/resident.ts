import { Group, Vector3, type Mesh, type MeshBasicMaterial } from 'three';
import type { Steps } from '../../../core/job.js';
import { clamp, TAU, type Point } from '../../../core/numbers.js';
import { RESIDENTS } from '../art/residents.js';
import type { Haunt } from '../haunts.js';
import type { Model } from '../model/model.js';
import { drawInSteps, type Mood } from '../model/notation.js';
import type { Motions } from '../motions.js';
import { Layer, meshOf } from './layer.js';
import { coatOf, moonOn } from './lighting.js';
import { groundAt, PITCH, seenAt, UNIT, type Piece } from './picture.js';
import { CHEER, TURNS, WINCE, type Pose } from './turns.js';

type Name = Haunt['resident'];
/** What the player has just done. */
export type Deed = 'wrong' | 'word' | 'win';

const MOODS: readonly Mood[] = ['', 'wince', 'joy'];
const MILLISECONDS = { wrong: 800, word: 900, win: 3000, look: 220 };
/** How far the head turns and nods to see the cursor, in radians. The body turns by a share of that. */
const [WIDEST_LOOK, LOWEST_LOOK, BODY_SHARE] = [0.4, 0.14, 0.45];
/** In the finale the resident grows by this share. */
const PROUDEST = 0.2;

/** All of it at rest, with its lair. */
export function* modelOf({ resident, lair = '' }: Haunt): Steps<Model> {
  const parts: Model[] = [];
  for (const part of [...RESIDENTS[resident].split(/@.*/), lair])
    if (part.trim()) parts.push(yield* drawInSteps(part));
  return { facets: parts.flatMap(({ facets }) => facets), lights: parts.flatMap(({ lights }) => lights) };
}

/** The one who lives here, and plays along. */
export class Resident {
  readonly root = new Group();
  readonly #figure = new Group();
  readonly #head = new Group();
  readonly #neck = new Vector3();
  /** The head in each mood. */
  readonly #faces: Mesh[] = [];
  readonly #arms: Mesh[] = [];
  readonly #name: Name;
  readonly #motions: Motions;
  readonly #look = { turn: 0, nod: 0 };
  #at: Point = { x: 0, y: 0 };
  #watched?: Point;
  #pose: Pose = {};
  #finale = { pride: 0, turns: 0 };

  constructor(name: Name, motions: Motions) {
    this.#name = name;
    this.#motions = motions;
  }

  *build(side: number, material: MeshBasicMaterial, order: number): Steps {
    // Its light turns with it, so it is lit more from the front than what keeps still.
    const moon = moonOn(0.7 * side).setZ(0.6);
    function* mesh(drawing: string, joint: Vector3, mood?: Mood): Steps<Mesh> {
      const layer = new Layer();
      for (const facet of (yield* drawInSteps(drawing, 0, mood)).facets) {
        const coat = coatOf(facet, moon);
        for (const corner of facet.corners) layer.add(corner.clone().sub(joint), coat);
      }
      return meshOf(layer, material, order);
    }
    const [body, ...parts] = RESIDENTS[this.#name].split('@');
    if (body!.trim()) this.#figure.add(yield* mesh(body!, new Vector3()));
    for (const part of parts) {
      const [heading] = part.split('\n') as [string];
      const [kind, ...place] = heading.split(' ');
      const [joint, drawing] = [new Vector3(...place.map(Number)), part.slice(heading.length)];
      if (kind === 'head') {
        this.#neck.copy(joint);
        for (const mood of MOODS) this.#faces.push(yield* mesh(drawing, joint, mood));
      } else {
        const arm = yield* mesh(drawing, joint);
        arm.position.copy(joint);
        this.#arms.push(arm);
      }
    }
    this.root.add(this.#figure.add(this.#head.add(...this.#faces), ...this.#arms));
    this.root.rotation.x = PITCH;
    this.feel('');
    this.#move();
  }

  standAt(piece: Piece | undefined): void {
    this.root.visible = !!piece;
    if (!piece) return;
    this.#at = piece.at;
    const { x, y, z } = seenAt(groundAt(piece.at));
    this.root.position.set(x, y, z);
    this.root.scale.setScalar(UNIT * piece.size!);
    const watched = this.#watched;
    this.#watched = undefined;
    if (watched) this.watch(watched, true);
  }

  /** Looks towards a point of the picture. */
  watch(point: Point, calm: boolean): void {
    const before = this.#watched;
    if (before?.x === point.x && before.y === point.y) return;
    this.#watched = point;
    const from = { ...this.#look };
    const turn = clamp(0.075 * (point.x - this.#at.x), -WIDEST_LOOK, WIDEST_LOOK);
    const nod = clamp(0.025 * (this.#at.y - point.y) - 0.06, -LOWEST_LOOK, LOWEST_LOOK);
    const look = (share: number): void => {
      this.#look.turn = from.turn + (turn - from.turn) * share;
      this.#look.nod = from.nod + (nod - from.nod) * share;
      this.#move();
    };
    if (calm || !before) look(1);
    else this.#motions.start(this.#look, MILLISECONDS.look, 0, (share) => look(share * (2 - share)));
  }

  /** Its face, which is all that changes under reduced motion. */
  feel(mood: Mood): void {
    this.#faces.forEach((face, index) => (face.visible = MOODS[index] === mood));
  }

  react(deed: Deed): void {
    const turn = { wrong: WINCE, word: CHEER, win: TURNS[this.#name] }[deed];
    this.#motions.start(this, MILLISECONDS[deed], 0, (share) => {
      this.#pose = share < 1 ? turn(share) : {};
      this.#move();
    });
  }

  pirouette(pride: number, turns: number): void {
    this.#finale = { pride, turns };
    this.#move();
  }

  #move(): void {
    const { aside = 0, rise = 0, spin = 0, tilt = 0, bow = 0, stretch = 0, arms = 0 } = this.#pose;
    const { headRise = 0, headSpin = 0, headTilt = 0, nod = 0 } = this.#pose;
    const { turn } = this.#look;
    const size = 1 + PROUDEST * this.#finale.pride;
    const girth = size * (1 - stretch / 2);
    this.#figure.position.set(aside / UNIT, rise / UNIT, 0);
    this.#figure.rotation.set(bow, spin + BODY_SHARE * turn + TAU * this.#finale.turns, tilt, 'ZYX');
    this.#figure.scale.set(girth, size * (1 + stretch), girth);
    this.#head.position.copy(this.#neck).y += headRise / UNIT;
    this.#head.rotation.set(nod + this.#look.nod, headSpin + (1 - BODY_SHARE) * turn, headTilt, 'ZYX');
    for (const arm of this.#arms) arm.rotation.z = arms * Math.sign(arm.position.x);
  }
}
