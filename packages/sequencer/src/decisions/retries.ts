// How long the sequencer waits before it asks the rollup's code again.

const MOST_INTERVALS = 64;

/** One interval after the first try, and twice as long after each further one, up to a limit. */
export const waitAfter = (tries: number, interval: number): number =>
  Math.min(2 ** (tries - 1), MOST_INTERVALS) * interval;
