// The one thing that holds each transaction up, for the operator.
import type { Account, TrackedTransaction, Wait } from "./state.ts";
import type { JobId } from "./store.ts";

const stuckFor = (reason: string): Wait => ({ waitingFor: "stuck_transaction", reason });

/** For each job that waits for more than the next block, or than an earlier nonce. */
export function waitsOf(account: Account): Map<JobId | undefined, Wait> {
  const waits = new Map(account.round.waits);
  for (const transaction of account.open.values()) {
    const wait = transaction.nonce < account.round.mined ? undefined : waitOf(account, transaction);
    if (wait) waits.set(transaction.last.job, wait);
  }
  return waits;
}

function waitOf({ address, round }: Account, transaction: TrackedTransaction): Wait | undefined {
  const { nonce, last, unsigned, feeHeld, sent } = transaction;
  const { refusal, details } = sent?.rejection ?? {};
  const words = `The node refuses nonce ${nonce} of ${address}: ${details}`;
  if (unsigned) return unsigned;
  if (feeHeld) return stuckFor(refusal ? `${feeHeld} ${words}` : feeHeld);
  if (refusal === "insufficient-funds") return { waitingFor: "funds", reason: words };
  // A nonce that is too low is used, by this transaction or another, and the next count should show it.
  const mayPass = refusal === "nonce-too-low" || refusal === "too-large";
  if (sent && refusal && (!mayPass || sent.at - sent.since >= 1)) return stuckFor(words);
  if (last.cancels) return { waitingFor: "cancellation", reason: `Nonce ${nonce} must be cancelled first.` };
  if (round.stuck !== nonce || last.attempt === 0) return undefined;
  return stuckFor(`Nonce ${nonce} is not mined yet, and its fee is being raised.`);
}
