// Where L2 stands. The journal, the prover's database and L2 may each have been lost, or restored from any backup.
import type { BatchRecord, ChainStatus } from "@priority-tree/client";
import type { Hex } from "@priority-tree/tree";
import { type SealedBatch, ZERO } from "../batch.ts";
import type { L2Head, SequencerOptions } from "../options.ts";
import type { LedgerPosition } from "../position.ts";

export type Placement =
  /** L2's last batch is the journal's. */
  | { kind: "in_step" }
  /** It is an earlier one of the journal's. */
  | { kind: "behind" }
  /** It is the prover's, so the journal starts anew from there. */
  | { kind: "known_to_prover" }
  /** It is nobody's. L2 undoes the batches from `undo` on and is asked again, which may go on down to `floor`. */
  | { kind: "unknown"; undo: number; floor: number };

/** Zero stands for no state in particular. */
const telling = (commitment: Hex | undefined): Hex | undefined => (commitment === ZERO ? undefined : commitment);

/** Whether L2's last batch is the one that the prover shows under its number. */
function isKnownToProver({ number, commitment }: L2Head, shown: BatchRecord | undefined): boolean {
  return number === 0 || (shown?.status !== "invalid" && telling(shown?.commitment) === commitment);
}

/** `ours` and `shown` are the journal's and the prover's batch with the number of L2's last. */
export function placeL2(
  head: L2Head,
  { ours, shown }: { ours?: SealedBatch; shown?: BatchRecord },
  { final, last, needsRollback }: Pick<LedgerPosition, "final" | "last" | "needsRollback">,
  { nextBatch }: Pick<ChainStatus, "nextBatch">,
): Placement {
  const { number } = head;
  const expected = ours?.l2Commitment ?? telling(ours?.commitment);
  if (number >= final && number <= last && (number === 0 || head.commitment === expected))
    return { kind: number === last ? "in_step" : "behind" };
  if (isKnownToProver(head, shown)) return { kind: "known_to_prover" };
  // With no commitment on record, there is only the word of `firstBatch`, or of a journal that was kept without `head`.
  if (number === last && !expected && !telling(shown?.commitment)) return { kind: "in_step" };
  if (number > last && needsRollback) return { kind: "unknown", undo: last + 1, floor: last + 1 };
  const undo = Math.min(number, Math.max(last + 1, nextBatch));
  return { kind: "unknown", undo, floor: number > final ? final + 1 : 1 };
}

/**
 * The batch at which a new journal starts, and whether that is the operator's word. What L2 and the prover agree on
 * comes first. With no word either, L2 may hold anything or nothing, so it starts at 1.
 */
export function startOfJournal(
  firstBatch: SequencerOptions["firstBatch"],
  { head, shown }: { head?: L2Head; shown?: BatchRecord },
  { nextBatch }: Pick<ChainStatus, "nextBatch">,
): { first: number; isStated: boolean } {
  if (head && isKnownToProver(head, shown)) return { first: head.number + 1, isStated: false };
  const stated = firstBatch === "next" ? nextBatch : firstBatch;
  if (stated === undefined || (head && head.number + 1 < stated)) return { first: 1, isStated: false };
  return { first: stated, isStated: true };
}
