import { expect } from "chai";
import { concat, keccak256 } from "viem";
import { naiveRoot } from "../../packages/tree/test/naive-tree.ts";

/** Holds the sequencer's ledger and the prover's last status against the chain's own logs. Returns what it counted. */
export async function audit(rollup, { ledger, halts }, status) {
  const { abi, address, node } = rollup;
  const eventsOf = async (eventName) =>
    (await node.client.getContractEvents({ abi, address, eventName, fromBlock: 0n })).map(({ args }) => args);
  const leaves = (await eventsOf("NewPriorityOperation")).map(({ hash }) => hash);
  const executions = await eventsOf("BatchExecuted");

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
    const batch = ledger[Number(execution.commitment)];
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

  const accepted = ledger.filter(({ storeId }) => storeId);
  const lapsed = accepted.filter((batch) => !executed.has(batch));
  for (const { number, verdict } of lapsed) {
    // `gone` comes from a new store, for a number under which an earlier seal won.
    const excuses = number <= executions.length ? ["invalid", "refused", "gone"] : ["invalid", "refused"];
    expect(verdict, `batch ${number} was accepted and never executed`).to.be.oneOf(excuses);
  }
  const invalid = lapsed.filter(({ verdict }) => verdict === "invalid").length;
  return {
    blocks: await node.head(),
    operations: leaves.length,
    batchesAccepted: accepted.length,
    batchesExecuted: accepted.length - lapsed.length,
    batchesReportedInvalid: invalid,
    batchesRefusedWhenPutAgain: lapsed.length - invalid,
  };
}
