import { expect } from "chai";
import { concat, keccak256 } from "viem";
import { naiveRoot } from "../../packages/tree/test/naive-tree.ts";
import { leavesOf } from "../support/rival.ts";
import { resultOf } from "./l2.ts";
import { isRivals } from "./world.ts";

/** Holds L2, the ledger and the prover against the chain's own logs. Returns what it counted. */
export async function audit(world, prover, { batches, halts, gone }, l2) {
  const { rollup, gateway } = world;
  const { node, l2ChainId } = rollup;
  const status = await prover.chain(l2ChainId);
  const leaves = await leavesOf(rollup);
  const away = gateway ? await world.executions([gateway]) : [];
  const executions = (await world.executions()).sort((a, b) => Number(a.number - b.number));

  const root = naiveRoot(leaves);
  expect(await rollup.read("root"), "the contract's root").to.equal(root);
  expect(status, "the prover's status").to.include({
    root,
    firstUnexecuted: leaves.length,
    lastBatch: executions.length,
  });
  expect([...halts], "halts").to.deep.equal([]);

  const executed = new Set();
  let head = 0;
  for (const [at, execution] of executions.entries()) {
    if (isRivals(execution.commitment)) {
      head = Number(execution.to);
      continue;
    }
    const batch = batches.get(execution.commitment);
    const what = `execution ${at + 1}`;
    expect(executed.has(batch), `${what} is a repeat`).to.equal(false);
    executed.add(batch);
    const to = head + batch.input.operationCount;
    const rolled = leaves.slice(head, to).reduce((sum, leaf) => keccak256(concat([sum, leaf])), keccak256("0x"));
    const found = [execution.number, execution.from, execution.to].map(Number);
    expect(found, what).to.deep.equal([at + 1, head, to]);
    expect([batch.number, batch.input.from, batch.input.priorityOperationsHash], what).to.deep.equal([
      at + 1,
      head,
      rolled,
    ]);
    head = to;
  }
  expect(head, "operations executed").to.equal(leaves.length);

  expect(l2.torn, "half a batch on L2").to.equal(false);
  expect(
    l2.batches.flatMap(({ hashes }) => hashes),
    "the operations that L2 ran",
  ).to.deep.equal(leaves);
  // Of batches that a new database had no record of, the sequencer can compare only the operations.
  const onChain = executions.map(({ from, to, commitment }) => ({
    commitment,
    hashes: leaves.slice(Number(from), Number(to)),
  }));
  expect(l2.batches.slice(gone), "L2's batches").to.deep.equal(onChain.slice(gone));
  const results = await auditResults(prover, l2ChainId, l2.batches, gone);

  const accepted = [...batches.values()].filter(({ accepted, input }) => accepted && !isRivals(input.commitment));
  const lapsed = accepted.filter((batch) => !executed.has(batch));
  for (const { number, verdict } of lapsed.filter(({ number }) => number > gone))
    expect(verdict, `batch ${number} was accepted and never executed`).to.be.oneOf(["invalid", "refused", "overruled"]);
  const invalid = lapsed.filter(({ verdict }) => verdict === "invalid").length;
  return {
    blocks: await node.head(),
    operations: leaves.length,
    batchesAccepted: accepted.length,
    batchesExecuted: accepted.length - lapsed.length,
    batchesReportedInvalid: invalid,
    batchesRefusedOrOverruled: lapsed.length - invalid,
    batchesOfTheRival: executions.length - executed.size,
    batchesOnTheGateway: away.length,
    roundTrips: Number((await rollup.read("status")).epoch),
    results,
  };
}

/** Each result that the prover shows must be of the run that L2 has kept. Returns how many there are. */
async function auditResults(prover, chain, batches, gone) {
  let count = 0;
  for (let from, more = true; more; more = from !== undefined) {
    const { operations, next } = await prover.operations(chain, { from, limit: 1000 });
    for (const operation of operations.filter(({ result, batch }) => result && batch > gone)) {
      expect(operation.result).to.deep.equal(resultOf(operation, batches[operation.batch - 1].commitment));
      count++;
    }
    from = next;
  }
  return count;
}
