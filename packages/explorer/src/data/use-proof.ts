import type { BatchRecord, ProofRecord } from "@priority-tree/client";
import { useRef } from "preact/hooks";
import { isKnownOnL1, lastingSize } from "../model/proof-check.ts";
import { prover } from "./prover.ts";
import type { LiveChain } from "./use-chain.ts";
import { type Loaded, useLoad } from "./use-task.ts";

/**
 * A proof of the batch against a size whose root L1 gives now, so that the reader can check it there with any node.
 * A proof can be large, so it is loaded again only when the batch moves on, or L1 forgets that size.
 */
export function useProof({ id, status }: LiveChain, batch: BatchRecord): Loaded<ProofRecord> {
  const range = { from: batch.from, to: batch.to };
  const size = useRef(0);
  const loaded = useLoad(
    async () => {
      const proof = await prover.proof(id, range);
      // The prover may have chosen a size that only the Gateway still knows.
      if (isKnownOnL1(proof.treeSize, status)) return proof;
      return prover.proof(id, { ...range, treeSize: lastingSize(proof.treeSize) });
    },
    `${batch.status} ${batch.waitingFor} ${isKnownOnL1(size.current, status)}`,
  );
  size.current = loaded.value?.treeSize ?? 0;
  return loaded;
}
