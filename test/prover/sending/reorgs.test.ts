import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { cleanUp, executor } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { NEVER, setStage, story, swallow } from "./stage.ts";

describe("sending through reorgs", () => {
  afterEach(cleanUp);

  it("finds its transaction in a block that it had already seen", async () => {
    const stage = await setStage();
    stage.onSend = swallow;
    const prover = await stage.run({ resendAfter: NEVER });
    await prover.put(1, stage.requested.slice(0, 2));
    const { raw, hash } = await until(() => stage.sent[0]);
    await stage.node.mine(2);
    await stage.rollup.request();
    await prover.inStep();

    await stage.node.reorg(3, [[raw, 1]]);
    const blockNumber = (await stage.node.head()) - 1;
    await prover.batchBecomes(1, { status: "executed", transactionHash: hash, blockNumber });
    stage.onSend = undefined;
    await prover.put(2, stage.requested.slice(2));
    await prover.batchBecomes(2, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 1", "1: 2"]);
  });

  it("sends the same bytes again when a reorg removes a mined batch", async () => {
    const stage = await setStage();
    const prover = await stage.run({ resendAfter: NEVER });
    await prover.put(1, stage.requested);
    await until(async () => (await prover.batch(1)).gasUsed);
    const { blockNumber } = await prover.batchBecomes(1, { status: "executed" });

    // The watcher learns of the reorg after the sender, and until then holds the batch for executed.
    stage.onCall = ({ method }) => (method === "eth_getLogs" ? sleep(100) : undefined);
    await stage.node.reorg(1);
    await prover.batchBecomes(1, { status: "executed", blockNumber: blockNumber + 1 });
    expect(stage.sent).to.have.length(1);
    expect(await stage.executions()).to.deep.equal([[1, 0, 6]]);
  });

  /** Batch 1 waits in the pool with an operation from the newest block. */
  async function inFlight(options) {
    const stage = await setStage();
    const doomed = await stage.rollup.request();
    const block = await stage.node.client.getBlock();
    const request = await stage.node.rpc("eth_getRawTransactionByHash", block.transactions[0]);
    await stage.stopMining();
    stage.onSend = swallow;
    const prover = await stage.run({ resendAfter: NEVER, ...options });
    await prover.put(1, [...stage.requested, ...doomed]);
    await until(() => stage.sent[0]);
    return { stage, prover, request };
  }

  it("has an invalid batch's nonce cancelled, and mined, before it sends the replacement", async () => {
    const { stage, prover } = await inFlight();
    await prover.put(2, []);
    stage.onSend = undefined;
    await stage.node.reorg(1);
    await prover.batchBecomes(1, { status: "invalid" });
    expect((await prover.batch(2)).status).to.equal("invalid");

    await prover.put(1, stage.requested);
    await prover.batchBecomes(1, { status: "queued", waitingFor: "cancellation" });
    await stage.pooled(1);
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel"]);

    await stage.mineUntil(async () => (await prover.batch(1)).status === "executed");
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel", "1: 1"]);
    expect(await stage.executions()).to.deep.equal([[1, 0, 6]]);
  });

  it("lets the chain's version stand when an old attempt beats its cancellation", async () => {
    const { stage, prover, request } = await inFlight();
    await stage.node.reorg(1);
    await prover.batchBecomes(1, { status: "invalid" });
    await prover.put(1, stage.requested.slice(0, 2));
    await prover.batchBecomes(1, { waitingFor: "cancellation" });

    await stage.node.reorg(1, [[request, 0]]);
    await stage.node.rpc("eth_sendRawTransaction", stage.sent[0].raw);
    await stage.node.mine();
    const { reason } = await prover.batchBecomes(1, { status: "invalid" });
    expect(reason).to.include("executed with other contents: operations [0, 7)");
    await prover.statusBecomes({ lastBatch: 1, nextBatch: 2, nextOperation: 7 });

    stage.onSend = undefined;
    await prover.put(2, []);
    await stage.mineUntil(async () => (await prover.batch(2)).status === "executed");
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel", "1: 2"]);
  });

  it("does not revive a batch that became invalid while a higher fee was being signed", async () => {
    const gate = Promise.withResolvers();
    let signatures = 0;
    const signTransaction = async (transaction) => {
      if (++signatures === 2) await gate.promise;
      return executor.signTransaction(transaction);
    };
    const signer = { address: executor.address, signTransaction };
    const { stage, prover } = await inFlight({ resendAfter: 100, chain: { signer } });
    await stage.node.mine();
    await until(() => signatures === 2);
    await stage.node.reorg(2);
    await prover.batchBecomes(1, { status: "invalid" });

    gate.resolve();
    await until(() => stage.sent[1]);
    expect(stage.sent[1].batches).to.deep.equal([]);
    expect((await prover.batch(1)).status).to.equal("invalid");
  });
});
