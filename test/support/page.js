import { emulateMedia, resetMouse, setViewport } from '@web/test-runner-commands';

export const TAGS = ['the-black', 'whitney-box', 'creepy-crossword'];
export const SCRIPT = '<script src="/dist/parlour-games.min.js"></script>';
export const PHONE = { width: 390, height: 844 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 390 };
export const DESKTOP = { width: 1280, height: 800 };

const PATIENCE_MS = 60_000;

/** Runs in the page before anything else, and notes what the library does there. */
function watch(touchPoints) {
  Object.defineProperty(navigator, 'maxTouchPoints', { value: touchPoints });
  const seen = (window.seen = {
    events: [],
    warnings: [],
    errors: [],
    contexts: [],
    audio: [],
    vibrations: [],
    changes: 0,
    frames: 0,
    sources: 0,
  });
  for (const type of ['start', 'move', 'win', 'mute', 'error', 'note']) {
    document.addEventListener(`game-${type}`, (event) => seen.events.push(event));
  }
  document.addEventListener('game-change', () => seen.changes++);
  console.warn = (text) => seen.warnings.push(text);
  console.error = (text) => seen.errors.push(text);
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  navigator.vibrate = (length) => seen.vibrations.push(length);

  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, ...args);
      return result;
    };
  };
  after(window, 'requestAnimationFrame', () => seen.frames++);
  after(AudioScheduledSourceNode.prototype, 'start', () => seen.sources++);
  after(HTMLCanvasElement.prototype, 'getContext', (context, kind) => {
    if (context && kind.startsWith('webgl') && !seen.contexts.includes(context)) seen.contexts.push(context);
  });
  window.AudioContext = class extends AudioContext {
    constructor(...args) {
      super(...args);
      seen.audio.push(this);
    }
  };
}

/** Runs in the page. Its scenes are built, moved and sent to WebGL, which then colours no pixel. */
function skipPixels() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2') context?.enable(context.RASTERIZER_DISCARD);
    return context;
  };
}

let open = null;

/** Closes the page, and fails the test if anything in it threw. */
export function closePage() {
  const errors = [...(open?.contentWindow.seen.errors ?? [])];
  open?.remove();
  open = null;
  if (errors.length > 0) throw new Error(`The page had errors: ${errors.join('; ')}`);
}

afterEach(async () => {
  await resetMouse();
  await emulateMedia({ reducedMotion: 'no-preference' });
  try {
    closePage();
  } finally {
    localStorage.clear();
    sessionStorage.clear();
  }
});

/**
 * Opens a plain page that holds the built script and this markup, and waits for its games. It fills the window, so
 * that its coordinates are those of real input. Opening another is the visitor coming back. It says that it has
 * `touch` unless it is a desktop's size. A test in 3D that never reads the canvas is quicker with `pixels: false`.
 */
export async function openPage(
  markup,
  { size = PHONE, touch = size.width < 900, script = SCRIPT, path = 'page', pixels = true } = {},
) {
  closePage();
  await setViewport(size);
  const frame = (open = document.createElement('iframe'));
  // The page cannot tell that it is clear. It is laid out, painted and hit as ever, but never rastered.
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0; opacity: 0';
  frame.allow = 'fullscreen';
  const prelude = `(${watch})(${touch ? 5 : 0})${pixels ? '' : `;(${skipPixels})()`}`;
  frame.src = `/plain/${path}?${new URLSearchParams({ html: `<script>${prelude}</script>${script}${markup}` })}`;
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));

  const window = frame.contentWindow;
  const games = [...window.document.querySelectorAll(TAGS.join())];
  await Promise.all(games.map((game) => game.ready));
  const { seen } = window;
  const heard = (type) =>
    structuredClone(seen.events.filter((event) => event.type === type).map(({ detail }) => detail));
  return { window, document: window.document, games, game: games[0], seen, heard };
}

/** Markup that stops a page's clock at this time, given as for `new Date`. */
export function clockAt(...time) {
  return `<script>Date = class extends Date { constructor(...given) { super(...(given.length ? given : [${time}])); } }</script>`;
}

/** A copy of a game's state made of this window's objects, which chai can compare. */
export function stateOf(game) {
  return structuredClone(game.state);
}

export function parts(game, name) {
  return [...game.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
}

export function part(game, name) {
  return parts(game, name)[0] ?? null;
}

/** A crossword's cell, found by its place in row order, as an outside program would find it. */
export function cellAt(game, row, col) {
  const before = game.state.cells.flat().slice(0, row * game.state.width + col);
  return parts(game, 'cell')[before.filter(Boolean).length];
}

export function buttonNamed(game, name) {
  const buttons = [...game.shadowRoot.querySelectorAll('button')];
  return buttons.findLast((button) => (button.ariaLabel ?? button.textContent.trim()) === name);
}

export function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

export async function until(condition) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
    await nextFrame();
  }
}

/** Waits until the 3D view is what shows. */
export async function solid(game) {
  await until(() => !game.matches(':state(flat)'));
}

/** Waits until the page lets ten frames go by without asking for one. */
export async function atRest({ seen }) {
  let [count, quiet] = [seen.frames, 0];
  await until(() => {
    quiet = seen.frames === count ? quiet + 1 : 0;
    count = seen.frames;
    return quiet >= 10;
  });
}

/** The colour, as red, green, blue and alpha, that a game's canvas has at a point of the page. */
export function pixelAt(game, { x, y }) {
  const canvas = game.shadowRoot.querySelector('canvas');
  const box = canvas.getBoundingClientRect();
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  pen.drawImage(
    canvas,
    ((x - box.left) / box.width) * canvas.width,
    ((y - box.top) / box.height) * canvas.height,
    1,
    1,
    0,
    0,
    1,
    1,
  );
  return [...pen.getImageData(0, 0, 1, 1).data];
}
