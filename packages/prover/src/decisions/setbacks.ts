// What a duty does about transactions that pass simulation, are paid for, and fail. Times are in resend periods.

export interface Setbacks {
  /** The first batch of the last transaction, or 0 for a message. */
  work: number;
  /** The nonces that were used on that work in a row. */
  tries: number;
  lastNonce: number;
  /** The gas limit is half as high again for each step. */
  steps: number;
  /** The work is not sent again before this time. */
  until: number;
}

/** How a nonce was used. There is no `receipt` if the node shows none for any of our attempts. */
export interface Use {
  nonce: number;
  work: number;
  receipt?: { succeeded: boolean; gasUsed: bigint; gas: bigint } | undefined;
}

export const NO_SETBACKS: Setbacks = { work: 0, tries: 0, lastNonce: -1, steps: 0, until: 0 };

const MOST_STEPS = 4;
/** The waits after the first try, the second, and so on. The last one repeats. */
const WAITS = [0, 0, 8, 32, 128];

/** A batch that comes up again has failed, whatever its receipt said. So no node can hide a run of failures. */
export function afterUse(before: Setbacks, { nonce, work, receipt }: Use, now: number): Setbacks {
  // A reorg can have one nonce recorded twice.
  if (nonce === before.lastNonce) return before;
  const tries = work === before.work ? before.tries + 1 : 1;
  const steps = receipt?.succeeded ? stepsStillNeeded(before.steps, receipt) : Math.min(MOST_STEPS, before.steps + 1);
  if (receipt?.succeeded && work === 0) return { ...NO_SETBACKS, lastNonce: nonce, steps };
  return { work, tries, lastNonce: nonce, steps, until: now + (WAITS[Math.min(tries, WAITS.length) - 1] ?? 0) };
}

/** A step comes off if the limit without it would have had a tenth to spare. */
function stepsStillNeeded(steps: number, { gasUsed, gas }: { gasUsed: bigint; gas: bigint }): number {
  return steps > 0 && gasUsed * 15n < gas * 9n ? steps - 1 : steps;
}

/** The gas limit to send with, given the usual one and the `most` that a transaction may have. */
export function raisedGas(gas: bigint, { steps }: Setbacks, most: bigint): bigint {
  const raised = (gas * 3n ** BigInt(steps)) / 2n ** BigInt(steps);
  return raised < most ? raised : most;
}

/** The periods that this work must still wait. */
export function waitFor({ work, until }: Setbacks, next: number, now: number): number {
  return work === next ? Math.max(0, until - now) : 0;
}
