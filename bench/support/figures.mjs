/** The value that this share of the values are at or under. */
export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export const median = (values) => percentile(values, 0.5);

/** Three significant digits. */
export const rounded = (value) => Number(value.toPrecision(3));

export function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const kilobytes = (bytes) => Math.round(bytes / 100) / 10;
