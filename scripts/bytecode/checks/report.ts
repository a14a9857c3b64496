// The hatch's `report`, which checks a single leaf with `LeafProof`, takes only the true operation at its index.
import { calldata } from "../abi.ts";
import { demand, HATCH, USER } from "../contracts.ts";
import { Transaction } from "../evm/transaction.ts";
import { hasPeaks, isValidProof, type ProofShape, type Queue } from "../queue.ts";
import { operationWith } from "../true-tree.ts";
import { AnyCaller, proofOf } from "./claims.ts";

/** Returns whether the shape is valid. */
export function checkReport(queue: Queue, position: bigint, proof: ProofShape): boolean {
  const { tree } = queue;
  const caller = new AnyCaller();
  const index = tree.startIndex + position;
  const operation = operationWith(caller.claim("operation.data", tree.data(position)));
  const input = calldata("report", index, operation, proofOf(caller, tree, position, proof));
  // The hatch reads all the peaks of the size, and not only the one above the leaf.
  const isValid =
    position >= queue.head &&
    proof.items === 1n &&
    isValidProof(queue, position, proof) &&
    hasPeaks(queue, proof.treeSize);

  caller.judge(isValid, (path) => {
    const transaction = new Transaction(queue.world, path, USER);
    if (!transaction.call({ from: USER, to: HATCH, input }).succeeded) return undefined;
    return () => demand(transaction.logs[0]?.topics[1] === index, "Another index is reported.");
  });
  return isValid;
}
