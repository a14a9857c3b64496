import { concat, type Hex, keccak256 } from "viem";

/** The commitment that contracts/examples/HashChainVerifier.sol takes for a batch. */
export function hashChainCommitment(batch: { parent: Hex; priorityOperationsHash: Hex }): Hex {
  return keccak256(concat([batch.parent, batch.priorityOperationsHash]));
}
