/** The main thread's tasks, from a trace. Times are the thread's own CPU time, which other programs do not lengthen. */

/* global WebGL2RenderingContext, HTMLCanvasElement, CanvasRenderingContext2D */

const [ENTER, LEAVE] = ['drawing', 'drawn'];

/**
 * Runs in the page, and marks what is drawing: making and sizing a WebGL context, copying its picture, and the WebGL
 * calls that compile, ask, upload or draw. A texture's raster is within its upload. Calls that only set state are not
 * marked, as the marks would cost more than they do.
 */
function markDrawing(enter, leave) {
  const marked = (original) =>
    function (...args) {
      console.timeStamp(enter);
      const result = original.apply(this, args);
      console.timeStamp(leave);
      return result;
    };
  const [gl, canvas, pen] = [WebGL2RenderingContext, HTMLCanvasElement, CanvasRenderingContext2D].map(
    ({ prototype }) => prototype,
  );
  for (const name of Object.keys(gl))
    if (
      /^(get|create|shaderSource|compile|link|tex(Sub)?Image|texStorage|generate|bufferData|clear$|draw[AE])/.test(
        name,
      )
    )
      gl[name] = marked(gl[name]);
  canvas.getContext = marked(canvas.getContext);
  pen.drawImage = marked(pen.drawImage);
  for (const name of ['width', 'height'])
    Object.defineProperty(canvas, name, { set: marked(Object.getOwnPropertyDescriptor(canvas, name).set) });
}

/** Call it before the page loads. It gives a function that ends the trace and lists the tasks, in milliseconds. */
export async function traceTasks(page) {
  await page.evaluateOnNewDocument(markDrawing, ENTER, LEAVE);
  await page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  return async () => {
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    // The tasks before the page is parsed set up the benchmark's own probes.
    const parsed = traceEvents.find(
      ({ name, args }) => name === 'ParseHTML' && args.beginData?.url === page.url(),
    );
    const events = traceEvents.filter((event) => event.pid === parsed.pid && event.tid === parsed.tid);
    const marks = events.filter(({ name }) => name === 'TimeStamp');
    const rendering = events.filter(({ name }) => /^(UpdateLayoutTree|Layout|PrePaint|Paint)$/.test(name));
    const sign = { [ENTER]: -1, [LEAVE]: 1 };
    return events
      .filter(({ name, ts, dur, tdur }) => name === 'RunTask' && tdur && ts + dur > parsed.ts)
      .map(({ ts, dur, tdur }) => {
        const sum = (list, timeOf) =>
          list.reduce((all, event) => all + (event.ts >= ts && event.ts < ts + dur ? timeOf(event) : 0), 0) /
          1000;
        const drawing = sum(marks, ({ args, tts }) => (sign[args.data.message] ?? 0) * tts);
        return { own: tdur / 1000 - drawing, drawing, rendering: sum(rendering, (event) => event.tdur ?? 0) };
      });
  };
}
