import type { BatchRecord, ChainStatus, ProofRecord } from "@priority-tree/client";
import { DEFAULT_WINDOW, rollingHash, verifyRangeProof } from "@priority-tree/tree";
import { formatCount } from "./format.ts";

export const lastingSize = (treeSize: number): number => Math.ceil(treeSize / DEFAULT_WINDOW) * DEFAULT_WINDOW;

export function isKnownOnL1(treeSize: number, { totalOperations, startIndex }: ChainStatus): boolean {
  return treeSize === lastingSize(treeSize) || totalOperations - startIndex - treeSize < DEFAULT_WINDOW;
}

/** How the proof on the page stands to the one in the batch's transaction, if there is a transaction. */
export function provenanceOf({ transactionHash, sentProof }: BatchRecord, proof: ProofRecord): string | undefined {
  if (!transactionHash) return undefined;
  if (!sentProof) return "This proof may not be the one that was sent, of which this prover has no record.";
  const { treeSize, batches } = sentProof;
  if (treeSize === proof.treeSize && batches === 1) return "This is the proof that was sent, with its paths in full.";
  const covered = batches > 1 ? `covered ${formatCount(batches)} batches at once, against` : "was against";
  return `This is not the proof that was sent, which ${covered} size ${formatCount(treeSize)}. It shows the same of this batch.`;
}

export interface Check {
  claim: string;
  passed: boolean;
}

function rollsUpTo(hashes: ProofRecord["itemHashes"], expected: string): boolean {
  try {
    return rollingHash(hashes) === expected;
  } catch {
    // An item that is not a hash is a failed check, not a broken page.
    return false;
  }
}

/** Of the prover's answer, only the root and its size are taken on trust. */
export function checkProof(batch: BatchRecord, proof: ProofRecord, startIndex: number): Check[] {
  const { root, treeSize, itemHashes, legacyHashes, leftPath, rightPath } = proof;
  const firstLeaf = Math.min(Math.max(batch.from, startIndex), batch.to);
  return [
    {
      claim: "The proof holds one hash for each operation of the batch.",
      passed:
        legacyHashes.length === firstLeaf - batch.from &&
        itemHashes.length === batch.to - firstLeaf &&
        batch.operationCount === batch.to - batch.from,
    },
    {
      claim: "Those hashes, in order, give the batch's rolling hash.",
      passed: rollsUpTo([...legacyHashes, ...itemHashes], batch.priorityOperationsHash),
    },
    firstLeaf === batch.to
      ? { claim: "The batch takes no leaf, and its paths are empty.", passed: leftPath.length + rightPath.length === 0 }
      : {
          claim: "With the two paths, they hash up to the root.",
          passed: verifyRangeProof(proof, firstLeaf, { root, treeSize, startIndex }),
        },
  ];
}
