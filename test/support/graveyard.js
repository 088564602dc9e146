import { Job } from '../../src/core/job.ts';
import { sharedCanvas } from '../../src/core/stage/shared-canvas.ts';
import { GraveyardScene } from '../../src/creepy-crossword/scene/scene.ts';
import { project, TILTED } from '../../src/creepy-crossword/board/viewport.ts';

const THEME = {
  font: 'serif',
  colours: {
    background: 'rgb(23, 18, 46)',
    accent: 'rgb(79, 240, 255)',
    stone: 'rgb(98, 99, 122)',
    word: 'rgb(255, 148, 54)',
    solved: 'rgb(255, 214, 90)',
  },
};
const SIDE = 240;
const BOX = { width: SIDE, height: SIDE };

const LINEAR = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);
const luminance = (r, g, b) => 0.2126 * LINEAR[r] + 0.7152 * LINEAR[g] + 0.0722 * LINEAR[b];

let open = null;
afterEach(() => {
  open?.dispose();
  open = null;
});

/** The crossword's scene without its element, so that any viewport can be shown and every pixel read at once. */
export function openGraveyard() {
  const shared = sharedCanvas();
  const scene = (open = new GraveyardScene());
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
  let viewport;
  scene.dress(THEME);
  /** Where a point of the grid, as it is drawn, is in pixels. */
  const pointOf = (row, col, { origin, scale } = viewport) => {
    const { x, y } = project(TILTED, { row, col });
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  };
  const draw = () => scene.draw(shared, BOX, false);

  return {
    scene,
    gl: shared.context,
    draw,
    dress: (colours) => scene.dress({ ...THEME, colours: { ...THEME.colours, ...colours } }),
    show(
      position,
      { level = 1, scale = 50, origin = { x: 20, y: 20 }, calm = true, box = BOX, ...lit } = {},
    ) {
      viewport = { scale, origin, zoomed: true };
      const view = { level, position, viewport, ...lit };
      new Job(scene.build(view, box)).finish();
      scene.show(view, box, calm);
    },
    cellAt(row, col) {
      const { x, y } = pointOf(row + 0.5, col + 0.5);
      return scene.cellAt({ x: x / SIDE, y: y / SIDE });
    },
    /** Draws a frame, and returns its bytes and ways to read the greys and the luminances of a square about a point of the grid. */
    photo() {
      draw();
      pen.clearRect(0, 0, SIDE, SIDE);
      pen.drawImage(shared.canvas, 0, 0);
      const { data } = pen.getImageData(0, 0, SIDE, SIDE);
      const taken = viewport;
      const reader = (measure) => (row, col, reach) => {
        const found = [];
        const middle = pointOf(row, col, taken);
        const [wide, tall] = [reach * taken.scale, reach * taken.scale * TILTED.down.y];
        for (let down = -Math.floor(tall); down <= tall; down++)
          for (let across = -Math.floor(wide); across <= wide; across++) {
            const [x, y] = [Math.floor(middle.x) + across, Math.floor(middle.y) + down];
            const at = 4 * (y * SIDE + x);
            if (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE)
              found.push(measure(data[at], data[at + 1], data[at + 2]));
          }
        return found;
      };
      return { data, greys: reader((r, g, b) => 0.21 * r + 0.72 * g + 0.07 * b), lights: reader(luminance) };
    },
  };
}

/** The share of values that differ by more than `by`. */
export function unlike(a, b, by = 0) {
  return a.filter((value, index) => Math.abs(value - b[index]) > by).length / a.length;
}

/** The arguments of each call to these methods while `work` runs. */
export function callsTo(owner, names, work) {
  const calls = [];
  for (const name of names) {
    const original = owner[name];
    owner[name] = (...args) => (calls.push(args), original.apply(owner, args));
  }
  try {
    work();
  } finally {
    for (const name of names) delete owner[name];
  }
  return calls;
}
