// The arithmetic of a hatch's clock, as contracts/EscapeHatch.sol does it. Times are in seconds.

export interface HatchClock {
  grace: number;
  step: number;
  /** The most time from a report to the opening. A hatch of release 2 has no such limit, and its quota never halves. */
  maxDelay?: number;
}

/**
 * The time from a report until the hatch can open, once `executed` operations have executed since. With all that were
 * ahead of the reported one, this is the promise's bound.
 */
export function hatchDelay({ grace, step, maxDelay = Number.POSITIVE_INFINITY }: HatchClock, executed: number): number {
  return Math.min(grace + Math.max(0, executed) * step, maxDelay);
}
