import { expect } from "chai";
import { cleanUp } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { NEVER, setStage, story, swallow } from "./stage.ts";

describe("a chain that changes under a transaction", () => {
  afterEach(cleanUp);

  /** Batch 1 is signed, and the node has lost it. */
  async function inFlight() {
    const stage = await setStage();
    stage.onSend = (transaction) => (transaction.hash === stage.sent[0].hash ? swallow(transaction) : undefined);
    const prover = await stage.run({ resendAfter: NEVER });
    await prover.put(1, stage.requested.slice(0, 5));
    return { stage, prover, first: await until(() => stage.sent[0]) };
  }

  it("executes with a proof of 5 leaves after more are appended", async () => {
    const { stage, prover, first } = await inFlight();
    await stage.rollup.request(100);
    await prover.inStep();
    await stage.node.rpc("eth_sendRawTransaction", first.raw);
    await prover.batchBecomes(1, { status: "executed", transactionHash: first.hash });
    expect(stage.sent.map(({ treeSize }) => treeSize)).to.deep.equal([5]);
  });

  it("executes although spam lands before each of its transactions", async () => {
    const stage = await setStage();
    stage.onSend = async () => void (await stage.rollup.request(130));
    const prover = await stage.run({ resendAfter: NEVER });
    await prover.put(1, stage.requested.slice(0, 5));
    await prover.batchBecomes(1, { status: "executed" });
    expect([...new Set(stage.sent.map(({ treeSize }) => treeSize))]).to.deep.equal([5, 128]);
    expect(await stage.nonce()).to.be.at.most(2);
  });

  it("proves again under the same nonce when spam outdates a proof that waits", async () => {
    const { stage, prover } = await inFlight();
    await stage.rollup.request(130);
    await prover.batchBecomes(1, { status: "executed" });
    expect(stage.sent.map(({ nonce, treeSize }) => [nonce, treeSize])).to.deep.equal([
      [0, 5],
      [0, 128],
    ]);
  });

  it("goes on calmly when someone else executes the batch that it has signed", async () => {
    const { stage, prover } = await inFlight();
    await stage.executeAsAdmin(prover, stage.requested.slice(0, 5));
    await prover.batchBecomes(1, { status: "executed" });
    await until(async () => (await stage.nonce()) === 1);
    await prover.put(2, stage.requested.slice(5));
    await prover.batchBecomes(2, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel", "1: 2"]);
    expect(prover.alarms()).to.deep.equal([]);
  });

  it("goes on calmly when someone else executes the batch that it is simulating", async () => {
    const stage = await setStage();
    const prover = await stage.run();
    let rival;
    stage.onCall = async ({ method }) => {
      if (method !== "eth_estimateGas") return;
      rival ??= stage.executeAsAdmin(prover, stage.requested.slice(0, 5));
      await rival;
    };
    await prover.put(1, stage.requested.slice(0, 5));
    await prover.put(2, stage.requested.slice(5));
    await prover.batchBecomes(2, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 2"]);
    expect(prover.alarms()).to.deep.equal([]);
  });

  it("reports it when someone else executes something else, and takes new batches from there", async () => {
    const { stage, prover } = await inFlight();
    await prover.put(2, stage.requested.slice(5));
    await stage.executeAsAdmin(prover, stage.requested.slice(0, 3));
    const { reason } = await prover.batchBecomes(1, { status: "invalid" });
    expect(reason).to.include("executed with other contents: operations [0, 3)");
    expect(prover.alarms()).to.include(reason);
    expect((await prover.batch(2)).status).to.equal("invalid");

    await prover.put(2, stage.requested.slice(3));
    await prover.batchBecomes(2, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel", "1: 2"]);
  });
});
