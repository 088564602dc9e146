/** The main thread's tasks, from a trace. */

/* global window, WebGL2RenderingContext, HTMLCanvasElement, CanvasRenderingContext2D */

/**
 * Runs in the page, and times what is drawing: every WebGL call, and making, sizing and copying a canvas. Shaders are
 * compiled and textures are rastered within those. A mark in the trace for each would cost more than the calls do.
 */
function timeDrawing() {
  const calls = (window.drawing = []);
  const timed = (original) =>
    function (...args) {
      const start = performance.now();
      const result = original.apply(this, args);
      calls.push([start, performance.now() - start]);
      return result;
    };
  const [gl, canvas, pen] = [WebGL2RenderingContext, HTMLCanvasElement, CanvasRenderingContext2D].map(
    ({ prototype }) => prototype,
  );
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl)))
    if (typeof value === 'function' && name !== 'constructor') gl[name] = timed(value);
  canvas.getContext = timed(canvas.getContext);
  pen.drawImage = timed(pen.drawImage);
  for (const name of ['width', 'height'])
    Object.defineProperty(canvas, name, { set: timed(Object.getOwnPropertyDescriptor(canvas, name).set) });
}

/**
 * Call it before the page loads. It gives a function that ends the trace and lists the tasks, in milliseconds. A task's
 * `own` time is its CPU time, or its length less its drawing if that is shorter. Neither can be too low, but on a busy
 * machine the second is too high.
 */
export async function traceTasks(page) {
  await page.evaluateOnNewDocument(timeDrawing);
  await page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  return async () => {
    const now = await page.evaluate(() => performance.mark('end').startTime);
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    const calls = await page.evaluate(() => window.drawing);
    // The tasks before the page is parsed set up the benchmark's own probes.
    const parsed = traceEvents.find(
      ({ name, args }) => name === 'ParseHTML' && args.beginData?.url === page.url(),
    );
    const events = traceEvents.filter(({ pid, tid }) => pid === parsed.pid && tid === parsed.tid);
    const origin = events.find(({ name }) => name === 'end').ts / 1000 - now;
    const drawing = calls.map(([start, length]) => [origin + start, length]);
    const rendering = events
      .filter(({ name }) => /^(UpdateLayoutTree|Layout|PrePaint|Paint)$/.test(name))
      .map(({ ts, tdur = 0 }) => [ts / 1000, tdur / 1000]);
    return events
      .filter(({ name, ts, dur, tdur }) => name === 'RunTask' && tdur && ts + dur > parsed.ts)
      .map(({ ts, dur, tdur }) => {
        const [start, length, cpu] = [ts / 1000, dur / 1000, tdur / 1000];
        const within = (spans) =>
          spans.reduce((sum, [at, each]) => sum + (at >= start && at < start + length ? each : 0), 0);
        const drawn = within(drawing);
        return { cpu, own: Math.min(cpu, length - drawn), rendering: within(rendering), draws: drawn > 0 };
      });
  };
}
