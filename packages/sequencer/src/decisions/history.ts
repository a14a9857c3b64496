// What the prover's history allows: to run batches again, and to compare operations that it no longer has.
import type { BatchRecord, ChainStatus } from "@priority-tree/client";
import { type Hex, PriorityTree, type Proof } from "@priority-tree/tree";
import { ZERO } from "../batch.ts";

/**
 * Whether L2 could run all that the chain executed from batch `number` on, given the prover's record of that batch.
 * A prover lacks only a prefix of its batches, and of its operations.
 */
export function canRebuild(
  number: number,
  shown: BatchRecord | undefined,
  status: Pick<ChainStatus, "lastBatch" | "firstStoredOperation" | "firstUnexecuted">,
): boolean {
  if (number > status.lastBatch) return true;
  return shown !== undefined && shown.from >= Math.min(status.firstStoredOperation, status.firstUnexecuted);
}

/** The tree of all operations before `end`. Its peaks stand for them, also once they are pruned. */
export function treeOf(peaks: Hex[], end: number, startIndex: number): PriorityTree {
  return PriorityTree.fromPeaks({ startIndex, treeSize: Math.max(0, end - startIndex), peaks });
}

/** The peaks of the operations before a proof's first. */
export const peaksBefore = ({ leftPath }: Proof): Hex[] => leftPath.filter((node) => node !== ZERO).reverse();

/** The peaks once `hashes` follow, of which the first has the index `from`. Those before `startIndex` are in no tree. */
export function peaksAfter(peaks: Hex[], from: number, hashes: Hex[], startIndex: number): Hex[] {
  const tree = treeOf(peaks, from, startIndex);
  for (const hash of hashes.slice(Math.max(0, startIndex - from))) tree.append(hash);
  return tree.peaksAt(tree.size);
}
