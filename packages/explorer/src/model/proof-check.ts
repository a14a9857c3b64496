import type { BatchRecord, ProofRecord } from "@priority-tree/client";
import { rollingHash, verifyRangeProof } from "@priority-tree/tree";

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
