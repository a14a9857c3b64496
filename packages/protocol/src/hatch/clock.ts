// The arithmetic of a hatch's clock and quota, as contracts/EscapeHatch.sol does it. Times are in seconds.

export interface HatchClock {
  grace: number;
  step: number;
  /** The most time from a report to the opening. A hatch of release 2 has no such limit, and its quota never halves. */
  maxDelay?: number;
}

/** The quota of the moment. */
export interface CurrentQuota {
  operations: number;
  /** When it halves if nothing executes. Absent if it does not. */
  halvesAt?: number;
}

/**
 * The time from a report until the hatch can open, once `executed` operations have executed since. With all that were
 * ahead of the reported one, this is the promise's bound.
 */
export function hatchDelay({ grace, step, maxDelay = Number.POSITIVE_INFINITY }: HatchClock, executed: number): number {
  return Math.min(grace + Math.max(0, executed) * step, maxDelay);
}

/** What a quota that was read earlier has become at `time`, if nothing has executed since. */
export function quotaAt(quota: CurrentQuota, { grace }: Pick<HatchClock, "grace">, time: number): CurrentQuota {
  let { operations, halvesAt } = quota;
  while (halvesAt !== undefined && halvesAt <= time) {
    operations = Math.floor(operations / 2);
    halvesAt = operations > 1 ? halvesAt + grace : undefined;
  }
  return { operations, halvesAt };
}
