/** Runs in a page before anything else, and counts the work that is done there in `window.work`. */
export function probe() {
  const work = (window.work = {
    callbacks: 0,
    timers: 0,
    contexts: 0,
    compiles: 0,
    sounds: 0,
    draws: 0,
    frames: [],
  });
  const before = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note.apply(this, args);
      return original.apply(this, args);
    };
  };

  const gl = WebGL2RenderingContext.prototype;
  let frame = {};
  const draw = (vertices, copies = 1) => {
    work.draws++;
    frame.draws++;
    frame.triangles += (vertices / 3) * copies;
  };
  before(gl, 'drawArrays', (mode, first, count) => draw(count));
  before(gl, 'drawElements', (mode, count) => draw(count));
  before(gl, 'drawArraysInstanced', (mode, first, count, copies) => draw(count, copies));
  before(gl, 'drawElementsInstanced', (mode, count, type, offset, copies) => draw(count, copies));
  before(gl, 'clear', function () {
    frame.pixels = this.drawingBufferWidth * this.drawingBufferHeight;
  });
  before(gl, 'linkProgram', () => work.compiles++);

  work.textures = new Map();
  let bound;
  before(gl, 'bindTexture', (target, texture) => (bound = texture));
  before(gl, 'texStorage2D', (target, levels, format, width, height) =>
    work.textures.set(bound, width * height * 4 * (levels > 1 ? 4 / 3 : 1)),
  );
  before(gl, 'texImage2D', (target, level, format, width, height) =>
    work.textures.set(bound, width * height * 4),
  );
  before(gl, 'deleteTexture', (texture) => work.textures.delete(texture));

  before(HTMLCanvasElement.prototype, 'getContext', (kind) => kind.startsWith('webgl') && work.contexts++);
  before(AudioScheduledSourceNode.prototype, 'start', () => work.sounds++);

  // The probe's own waiting is not counted.
  const [ask, later] = [requestAnimationFrame.bind(window), setTimeout.bind(window)];
  work.nextFrame = () => new Promise(ask);
  work.sleep = (milliseconds) => new Promise((resolve) => later(resolve, milliseconds));
  /** Waits until ten frames go by with no callback. */
  work.rest = async () => {
    for (let [quiet, count] = [0, work.callbacks]; quiet < 10; count = work.callbacks) {
      await work.nextFrame();
      quiet = work.callbacks === count ? quiet + 1 : 0;
    }
  };
  for (const name of ['setTimeout', 'setInterval']) {
    const set = window[name].bind(window);
    window[name] = (callback, ...rest) => set((...args) => (work.timers++, callback(...args)), ...rest);
  }
  window.requestAnimationFrame = (callback) => {
    let start;
    const handle = ask((time) => {
      work.callbacks++;
      work.frames.push((frame = { draws: 0, triangles: 0 }));
      start = frame.at = performance.now();
      callback(time);
    });
    // The next callback runs after the microtasks that this one queues, in which lit renders.
    ask(() => start && (frame.milliseconds = performance.now() - start));
    return handle;
  };

  work.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (work.shift += value))).observe({
    type: 'layout-shift',
  });
}
