import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { encodeFunctionData } from "viem";
import { executor } from "./rollup.ts";

async function eventsOf({ abi, address, node }, eventName) {
  return (await node.client.getContractEvents({ abi, address, eventName, fromBlock: 0n })).map(({ args }) => args);
}

export const leavesOf = async (rollup) => (await eventsOf(rollup, "NewPriorityOperation")).map(({ hash }) => hash);

/** What the chain executed, by its own logs: `{ hashes, commitment }` for each batch. */
export async function executionsOf(rollup) {
  const executions = await eventsOf(rollup, "BatchExecuted");
  const leaves = await leavesOf(rollup);
  return executions.map(({ from, to, commitment }) => ({ hashes: leaves.slice(Number(from), Number(to)), commitment }));
}

/** The call by which someone with no prover executes the next batch, with up to `count` operations. `prove` gives its proof. */
export async function rivalCall(rollup, count, commitment, prove) {
  const { firstUnexecuted, lastBatch } = await rollup.read("status");
  const tree = new PriorityTree();
  for (const leaf of await leavesOf(rollup)) tree.append(leaf);
  const proof = tree.prove(firstUnexecuted, Math.min(tree.size, Number(firstUnexecuted) + count));
  const { itemHashes } = proof;
  const batch = {
    number: lastBatch + 1n,
    operationCount: itemHashes.length,
    priorityOperationsHash: rollingHash(itemHashes),
    commitment,
  };
  const validityProof = prove && (await prove([batch], await rollup.read("lastBatchCommitment")));
  const call = validityProof
    ? { functionName: "proveAndExecute", args: [[batch], proof, [validityProof]] }
    : { functionName: "executeBatches", args: [[batch], proof] };
  return { to: rollup.address, data: encodeFunctionData({ abi: rollup.abi, ...call }), gas: 1_000_000 };
}

/** With the executor's own account, so the prover must have no key. */
export async function executeAsRival(rollup, count, commitment, prove) {
  return rollup.node.send({ ...(await rivalCall(rollup, count, commitment, prove)), from: executor.address });
}
