import { expect } from "chai";
import { batchOf, cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";

describe("a batch that a reorg made invalid, put again", () => {
  afterEach(cleanUp);

  it("is refused as invalid, with the batch to roll back to, until its operations come back", async () => {
    const node = await startNode();
    const rollup = await deployRollup(node);
    const prover = await runProver(rollup, { chain: { signer: undefined } });
    const snapshots = [await node.rpc("evm_snapshot"), await node.rpc("evm_snapshot")];
    // An operation's hash holds its expiry, and so its block's time.
    const time = Number((await node.client.getBlock()).timestamp) + 1000;
    const request = (data) => node.rpc("evm_setNextBlockTimestamp", time).then(() => rollup.request(4, { data }));
    const undo = () => node.rpc("evm_revert", snapshots.pop()).then(() => node.mine(3));
    const operations = await request("0x01");
    const batches = [operations.slice(0, 2), operations.slice(2)];
    for (const [at, batch] of batches.entries()) await prover.put(at + 1, batch);

    const refusalOf = (number, batch) => prover.client.putBatch(270, number, batchOf(batch)).catch((error) => error);
    async function expectInvalid() {
      for (const [at, batch] of batches.entries()) {
        const refusal = await refusalOf(at + 1, batch);
        expect(refusal).to.include({ status: 409, code: "batch_conflict" });
        expect(refusal.message).to.include(`Batch ${at + 1} is invalid. Roll L2 back to before batch 1,`);
      }
    }

    await undo();
    await prover.batchBecomes(1, { status: "invalid" });
    await prover.inStep();
    await expectInvalid();
    expect(await refusalOf(1, operations), "another batch").to.include({ code: "not_confirmed" });

    await request("0x02");
    await prover.inStep();
    await expectInvalid();

    await undo();
    await request("0x01");
    await prover.inStep();
    for (const [at, batch] of batches.entries())
      expect(await prover.put(at + 1, batch)).to.include({ status: "queued" });
  });
});
