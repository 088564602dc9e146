/** Signals are untouched up to this level, and bent from there towards the ceiling. */
const KNEE = 0.7;
const CEILING = 0.98;
/** A wave shaper's curve covers inputs of ±1, so the signal is scaled down by this much on the way in. */
const HEADROOM = 4;
const CURVE_POINTS = 2049;

/** A way to the speakers on which nothing clips. Unlike a compressor it adds no delay and no make-up gain. */
export function limiter(context: BaseAudioContext): AudioNode {
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, index) => {
    const level = ((2 * index) / (CURVE_POINTS - 1) - 1) * HEADROOM;
    const over = Math.abs(level) - KNEE;
    const room = CEILING - KNEE;
    return over <= 0 ? level : Math.sign(level) * (KNEE + room * Math.tanh(over / room));
  });
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}
