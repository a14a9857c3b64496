// What a job does about transactions that pass simulation, are paid for, and fail. Times are in resend periods.

export interface Failures {
  /** The first piece of work in the last transaction, or 0 if its work has no numbers. */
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

export const NO_FAILURES: Failures = { work: 0, tries: 0, lastNonce: -1, steps: 0, until: 0 };

const MOST_STEPS = 4;
/** The waits after the first try, the second, and so on. The last one repeats. */
const WAITS = [0, 0, 8, 32, 128];

/** Work that comes up again has failed, whatever its receipt said. So no node can hide a run of failures. */
export function afterUse(before: Failures, { nonce, work, receipt }: Use, now: number): Failures {
  // A reorg can have one nonce recorded twice.
  if (nonce === before.lastNonce) return before;
  const tries = work === before.work ? before.tries + 1 : 1;
  const steps = receipt?.succeeded ? stepsStillNeeded(before.steps, receipt) : Math.min(MOST_STEPS, before.steps + 1);
  if (receipt?.succeeded && work === 0) return { ...NO_FAILURES, lastNonce: nonce, steps };
  return { work, tries, lastNonce: nonce, steps, until: now + (WAITS[Math.min(tries, WAITS.length) - 1] ?? 0) };
}

/** A step comes off if the limit without it would have had a tenth to spare. */
function stepsStillNeeded(steps: number, { gasUsed, gas }: { gasUsed: bigint; gas: bigint }): number {
  return steps > 0 && gasUsed * 15n < gas * 9n ? steps - 1 : steps;
}

/** The gas limit to send with, given the usual one and the `most` that a transaction may have. */
export function raisedGas(gas: bigint, { steps }: Failures, most: bigint): bigint {
  const raised = (gas * 3n ** BigInt(steps)) / 2n ** BigInt(steps);
  return raised < most ? raised : most;
}

/** Why this work is not to be sent yet, if it is not. */
export function waitAfterFailures(
  { work, until, tries, lastNonce }: Failures,
  next: number,
  now: number,
): string | undefined {
  if (work !== next || now >= until) return undefined;
  const finding = `It passes simulation, but ${tries} transactions in a row had no effect, the last with nonce ${lastNonce}.`;
  return `${finding} Each try costs gas, so the next one waits. See why they failed; a restart tries at once.`;
}
