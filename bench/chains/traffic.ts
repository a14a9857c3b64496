// Every chain gets the same traffic, so ten times the chains is ten times the work.
import { setTimeout as sleep } from "node:timers/promises";
import { encodeFunctionData, parseEther } from "viem";
import { admin } from "../../test/support/rollup.ts";
import { until } from "../../test/support/until.ts";

export const ROUNDS = 3;
export const BLOCKS_PER_ROUND = 10;
export const OPERATIONS_PER_BATCH = 4;
const SHORTEST_BLOCK_MS = 500;

function request(node, { address }) {
  const args = [address, OPERATIONS_PER_BATCH, admin.address, "0x1234"];
  const data = encodeFunctionData({ abi: node.spammer.abi, functionName: "spam", args });
  return node.submit({ to: node.spammer.address, data, value: parseEther("0.01"), gas: 600_000 });
}

/**
 * In each round, each chain gets requests in one block, and a batch as soon as they can be proven. Then blocks are
 * mined until all batches have executed. Returns the milliseconds from each block to each of its proofs.
 */
export async function runTraffic(node, chains, prover) {
  const waits = [];
  for (let block = 0; block < ROUNDS * BLOCKS_PER_ROUND; block++) {
    const blockTime = sleep(SHORTEST_BLOCK_MS);
    const round = Math.floor(block / BLOCKS_PER_ROUND);
    const range = { from: round * OPERATIONS_PER_BATCH, to: (round + 1) * OPERATIONS_PER_BATCH };
    const active = chains.filter((_, at) => at % BLOCKS_PER_ROUND === block % BLOCKS_PER_ROUND);
    for (const chain of active) await request(node, chain);
    await node.mine();

    const minedAt = performance.now();
    const proofs = new Map();
    for (const { l2ChainId } of active) {
      proofs.set(l2ChainId, await until(() => prover.proof(l2ChainId, range)));
      waits.push(performance.now() - minedAt);
    }
    for (const [l2ChainId, { priorityOperationsHash }] of proofs) {
      await prover.putBatch(l2ChainId, round + 1, { operationCount: OPERATIONS_PER_BATCH, priorityOperationsHash });
    }
    await blockTime;
  }

  const allExecuted = async () => {
    await node.mine();
    return (await prover.chains()).every(({ lastBatch }) => lastBatch === ROUNDS);
  };
  // If they never do, the count that the caller reads from the contracts says so.
  await until(allExecuted, { interval: 1000, timeout: 180_000 }).catch(() => {});
  return waits.sort((a, b) => a - b);
}
