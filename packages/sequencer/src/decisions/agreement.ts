// Whether the journal's batches are the chain's and the prover's. Only contents count: a number proves nothing.
import type { BatchRecord, ChainStatus } from "@priority-tree/client";
import { endOf, hasExecuted, isSameBatch, type SealedBatch } from "../batch.ts";

/**
 * `overruled`: the chain executed another under its number. `unrecorded`: it executed before the prover's first record.
 * `lacking`: it must be put, since the prover has none, has another, or knows it only from the chain.
 */
export type Agreement = "same" | "overruled" | "unrecorded" | "lacking";

export function judgeBatch(
  ours: SealedBatch,
  shown: BatchRecord | undefined,
  { lastBatch }: Pick<ChainStatus, "lastBatch">,
): Agreement {
  if (ours.number <= lastBatch) {
    if (!shown) return "unrecorded";
    if (!isSameBatch(ours, shown)) return "overruled";
  }
  const isHeld = shown && shown.status !== "invalid" && shown.putAt !== undefined && isSameBatch(ours, shown);
  return isHeld ? "same" : "lacking";
}

/** Whether a batch that was compared is still that record, so that no reorg or restore has changed those before it. */
export function stillStands(before: BatchRecord, now: BatchRecord | undefined): boolean {
  if (!now || now.status === "invalid" || !isSameBatch(before, now)) return false;
  if (before.putAt !== undefined && before.putAt !== now.putAt) return false;
  if (!hasExecuted(before)) return true;
  return hasExecuted(now) && now.transactionHash === before.transactionHash && now.blockNumber === before.blockNumber;
}

/**
 * What a refused put means for our batch, given what the prover shows under its number.
 * `dead`: it can never execute. `taken`: another waits in its place. `unsure`: a later round will tell.
 */
export function judgeRefusal(
  ours: SealedBatch,
  code: "batch_conflict" | "hash_mismatch" | "not_confirmed",
  shown: BatchRecord | undefined,
  { totalOperations, blockNumber }: Pick<ChainStatus, "totalOperations" | "blockNumber">,
): "dead" | "taken" | "unsure" {
  if (shown && hasExecuted(shown)) return "unsure";
  if (shown && shown.status !== "invalid") return isSameBatch(ours, shown) ? "unsure" : "taken";
  if (code === "hash_mismatch" || (shown && isSameBatch(ours, shown))) return "dead";
  // A prover that has not read the operations' block may merely lag, which must not cost L2 a batch.
  const vanished = totalOperations < endOf(ours) && blockNumber >= (ours.requestedIn ?? Infinity);
  return code === "not_confirmed" && vanished ? "dead" : "unsure";
}
