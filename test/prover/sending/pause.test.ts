import { join } from "node:path";
import { ProverClient } from "@priority-tree/client";
import { exportSnapshot, importSnapshot } from "@priority-tree/prover";
import { expect } from "chai";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, executor, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deliveryBecomes, link } from "../moves/linked.ts";
import { foreignAnchors } from "../moves/stacks.ts";
import { NEVER, setStage, story, swallow } from "./stage.ts";

/** Waits until the prover has planned to send, and planned again at a later block: it has let one turn pass. */
async function letTurnPass(stage) {
  const plans = () => stage.proxy.count("eth_estimateGas");
  const before = plans();
  await stage.mineUntil(() => plans() >= before + 3);
}

describe("a paused chain", function () {
  this.timeout(60_000);
  afterEach(cleanUp);

  it("takes batches, asks no signer, says who must act, and holds up no other chain of the key", async () => {
    const stage = await setStage({ chains: 2 });
    let signatures = 0;
    const signTransaction = (...args) => ++signatures && executor.signTransaction(...args);
    const prover = await stage.run({ token: "secret", chain: { signer: { ...executor, signTransaction } } });
    const stranger = new ProverClient({ url: prover.url });
    expect(await stranger.pause(270).catch(({ code }) => code)).to.equal("unauthorized");
    expect(await prover.client.pause(270, { reason: "x".repeat(201) }).catch(String)).to.include("200 characters");

    const { pause } = await prover.client.pause(270, { reason: " Checking\r\nbatch 1 " });
    expect(pause.reason).to.equal("Checking batch 1");
    expect((await prover.client.pause(270)).pause, "pausing again").to.deep.equal(pause);
    expect(await stranger.resume(270).catch(({ code }) => code)).to.equal("unauthorized");
    await prover.put(1, stage.requested.slice(0, 2));
    await letTurnPass(stage);
    expect(signatures).to.equal(0);

    const { verdict, waitingFor } = await prover.status();
    expect(waitingFor).to.equal("pause");
    const reason = verdict.reasons.find(({ code }) => code === "paused");
    expect(reason).to.include({ level: "at_risk" });
    expect(reason.message).to.match(/Checking batch 1.*The operator must resume it/);
    for (const index of [0, 5]) expect((await prover.client.explain(270, index)).sentence).to.include(reason.message);
    expect(await prover.metrics()).to.match(/^priority_tree_verdict_reason\{chain="270",code="paused".* 1$/m);

    const [, other] = stage.rollups;
    await until(() => prover.of(other).put(1, other.requested));
    await until(async () => (await other.read("lastBatch")) === 1n);
    expect(await stage.executions()).to.deep.equal([]);

    expect((await prover.client.resume(270)).pause).to.equal(undefined);
    await prover.statusBecomes({ lastBatch: 1 });
  });

  it("drops a transaction that was being signed when the pause came", async () => {
    const stage = await setStage();
    let prover;
    async function signTransaction(...args) {
      await fetch(`${prover.url}/v1/chains/270/pause`, { method: "PUT" });
      return executor.signTransaction(...args);
    }
    prover = await stage.run({ chain: { signer: { ...executor, signTransaction } } });
    await prover.put(1, stage.requested);
    await prover.batchBecomes(1, { waitingFor: "pause" });
    await letTurnPass(stage);
    expect(stage.sent).to.deep.equal([]);
    await prover.client.withdrawBatch(270, 1);
  });

  it("raises the fee of a transaction in flight, follows it into its block, and sends no next one", async () => {
    const stage = await setStage();
    const prover = await stage.run();
    stage.onSend = swallow;
    await prover.put(1, stage.requested.slice(0, 2));
    await until(() => stage.sent.length > 0);
    await prover.client.pause(270);
    await prover.put(2, stage.requested.slice(2));
    const signed = stage.sent.length;
    await stage.mineUntil(async () => {
      await stage.node.rpc(
        "anvil_setNextBlockBaseFeePerGas",
        `0x${(2n * stage.sent.at(-1).maxFeePerGas).toString(16)}`,
      );
      return stage.sent.length > signed;
    });
    stage.onSend = undefined;
    await stage.mineUntil(async () => (await prover.batch(1)).status === "executed");
    await letTurnPass(stage);
    expect(story(stage.sent)).to.deep.equal(["0: 1"]);
  });

  it("cancels a transaction whose proof is outdated, where it would have replaced it", async () => {
    const stage = await setStage();
    const prover = await stage.run({ resendAfter: NEVER });
    stage.onSend = (transaction) => (transaction.batches.length > 0 ? swallow(transaction) : undefined);
    await prover.put(1, stage.requested);
    await until(() => stage.sent.length > 0);
    await prover.client.pause(270);
    await stage.rollup.request(130);
    await prover.batchBecomes(1, { status: "queued", waitingFor: "pause" });
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel"]);
  });

  it("carries no message of a move until it is resumed", async () => {
    const { l1, other, rollup, stack, gateway, chain } = await link(foreignAnchors);
    const proxy = await startProxy(other);
    const prover = await runProver(rollup, { chain: { ...chain, gatewayRpcUrls: [proxy.url] }, finalityDepth: 8 });
    await prover.client.pause(270);
    await rollup.write("enter", ["0x"]);
    await l1.finalize();
    await stack.down();
    await deliveryBecomes(prover, "relay");
    await letTurnPass({ proxy, mineUntil: until });
    expect([proxy.count("eth_sendRawTransaction"), (await gateway.read("status")).settling]).to.deep.equal([0, false]);
    await prover.client.resume(270);
    await prover.statusBecomes({ settlement: "gateway" });
  });

  it("stays so through a restart, in a snapshot, and under the import of a snapshot that is not", async () => {
    const stage = await setStage();
    const [db, ahead, copy, file] = ["db", "ahead", "copy", "file"].map((name) => join(tempFolder(), name));
    async function serve(location, work = () => {}) {
      const prover = await stage.run({ db: location });
      await work(prover);
      const { pause } = await prover.inStep();
      await prover.stop();
      return pause;
    }
    const pause = await serve(db, ({ client }) => client.pause(270));
    expect(pause).to.have.property("since");
    await exportSnapshot({ db, file });
    await importSnapshot({ db: copy, file });
    expect(await serve(copy), "a snapshot's").to.deep.equal(pause);

    await stage.rollup.request(2);
    expect(await serve(ahead)).to.equal(undefined);
    await exportSnapshot({ db: ahead, file });
    expect(await importSnapshot({ db, file })).to.have.nested.property("[0].totalOperations", 8);
    expect(await serve(db), "the database's own").to.deep.equal(pause);
  });
});
