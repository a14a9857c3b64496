import { join } from "node:path";
import { expect } from "chai";
import { accounts } from "../../support/anvil.ts";
import { admin, cleanUp, executor, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { EXECUTOR_ROLE, NEVER, setStage, story, swallow } from "./stage.ts";

const transfer = { from: executor.address, to: admin.address, gas: 21_000 };

describe("nonces", () => {
  afterEach(cleanUp);

  const executed = (chain, number) => until(async () => (await chain.batch(number)).status === "executed");

  it("sends a dropped nonce again, and queues nothing behind the hole", async () => {
    const stage = await setStage({ chains: 2 });
    const { node, rollups } = stage;
    await node.client.setNonce({ address: executor.address, nonce: 7 });
    await stage.stopMining();
    const prover = await stage.run({ resendAfter: NEVER });
    await prover.put(1, stage.requested.slice(0, 2));
    await stage.pooled(8);
    await node.rpc("anvil_dropAllTransactions");

    const gaps = [];
    stage.onSend = async ({ nonce }) => void gaps.push(nonce - (await stage.nonce("pending")));
    await prover.put(2, stage.requested.slice(2));
    await prover.of(rollups[1]).put(1, rollups[1].requested);
    await stage.pooled(9);
    await stage.mineUntil(async () => (await prover.batch(2)).status === "executed");
    expect(gaps).to.deep.equal([0, 0, 0]);
    expect(story(stage.sent)).to.deep.equal(["7: 1", "8: 1", "9: 2"]);
    expect(await stage.executions(rollups[1])).to.deep.equal([[1, 0, 6]]);
  });

  it("sends a dropped nonce again when nothing else happens, not even a block", async () => {
    const stage = await setStage();
    stage.onSend = (transaction) =>
      stage.proxy.count("eth_sendRawTransaction") < 3 ? swallow(transaction) : undefined;
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await prover.batchBecomes(1, { status: "executed" });
    expect(stage.sent).to.have.length(1);
  });

  it("steps past what another program sends with its key, and signs anew when that takes its nonce", async () => {
    const stage = await setStage();
    const prover = await stage.run({ resendAfter: NEVER });
    await stage.stopMining();
    await stage.node.submit(transfer);
    stage.onSend = (transaction) => (transaction.nonce === 1 ? swallow(transaction) : undefined);
    await prover.put(1, stage.requested);
    await until(() => stage.sent[0]);

    await stage.node.submit(transfer);
    await stage.mineUntil(async () => (await prover.batch(1)).status === "executed");
    expect(story(stage.sent)).to.deep.equal(["1: 1", "2: 1"]);
    expect(prover.alarms()).to.deep.equal([]);
  });

  it("fills a hole that another program left below its nonce", async () => {
    const stage = await setStage();
    const prover = await stage.run();
    await stage.stopMining();
    const strangers = [await stage.node.submit(transfer), await stage.node.submit(transfer)];
    stage.onSend = async () => {
      for (const hash of strangers.splice(0)) await stage.node.rpc("anvil_dropTransaction", hash);
    };
    await prover.put(1, stage.requested);
    await until(() => stage.sent[0]);
    await stage.mineUntil(async () => (await prover.batch(1)).status === "executed");
    expect(story(stage.sent)).to.deep.equal(["2: 1", "0: cancel", "1: cancel"]);
  });

  for (const fate of ["is mined", "is lost"]) {
    it(`goes on under a new key when the old key's transaction ${fate}`, async () => {
      const stage = await setStage();
      const [signer, db] = [accounts[2], join(tempFolder(), "prover.db")];
      await stage.rollup.write("grantRole", [EXECUTOR_ROLE, signer.address]);
      stage.onSend = swallow;
      const before = await stage.run({ db, resendAfter: NEVER });
      await before.put(1, stage.requested.slice(0, 2));
      const old = await until(() => stage.sent[0]);
      await before.stop();

      stage.onSend = undefined;
      const prover = await stage.run({ db, chain: { signer }, resendAfter: fate === "is mined" ? NEVER : 200 });
      if (fate === "is mined") await stage.node.rpc("eth_sendRawTransaction", old.raw);
      const { transactionHash } = await prover.batchBecomes(1, { status: "executed" });
      expect(transactionHash === old.hash).to.equal(fate === "is mined");
      await prover.put(2, stage.requested.slice(2));
      await prover.batchBecomes(2, { status: "executed" });
      expect(await stage.executions()).to.deep.equal([
        [1, 0, 2],
        [2, 2, 6],
      ]);
      expect(prover.alarms()).to.deep.equal([]);
    });
  }

  it("holds the chains that share a key behind its stuck nonce, says so, and raises only that one", async () => {
    const stage = await setStage({ chains: 3 });
    const { node, rollups, sent } = stage;
    await stage.stopMining();
    const prover = await stage.run({ resendAfter: 300 });
    const [first, second, third] = rollups.map(prover.of);
    await first.put(1, rollups[0].requested);
    await stage.pooled(1);
    await second.put(1, rollups[1].requested);
    await stage.pooled(2);

    stage.onSend = (transaction) => (transaction.nonce === 0 ? swallow(transaction) : undefined);
    await node.rpc("anvil_dropTransaction", sent[0].hash);
    await stage.mineUntil(() => sent.filter(({ nonce }) => nonce === 0).length > 2);
    await third.put(1, rollups[2].requested);
    await until(async () => (await third.batch(1)).waitingFor === "stuck_transaction");
    const reason = `It shares the key ${executor.address.toLowerCase()} with chain 270, whose nonce 0 is stuck.`;
    expect(await second.batch(1)).to.include({ status: "submitted", reason });
    expect(await third.batch(1)).to.include({ status: "queued", reason });
    expect(sent.filter(({ nonce }) => nonce > 0)).to.have.length(1);

    stage.onSend = undefined;
    await stage.mineUntil(async () => (await third.batch(1)).status === "executed");
    await Promise.all([executed(first, 1), executed(second, 1)]);
  });

  it("puts a revert in words, lets the other chains go on, and goes on once it is cured", async () => {
    const stage = await setStage({ chains: 2 });
    const prover = await stage.run();
    await stage.rollup.write("revokeRole", [EXECUTOR_ROLE, executor.address]);
    await prover.put(1, stage.requested);
    const { reason } = await prover.batchBecomes(1, { status: "queued", waitingFor: "revert" });
    expect(reason).to.include(
      `Access control unauthorized account (account ${executor.address}, neededRole EXECUTOR_ROLE)`,
    );

    const other = prover.of(stage.rollups[1]);
    await other.put(1, stage.rollups[1].requested);
    await executed(other, 1);
    expect(stage.sent).to.have.length(1);
    await stage.rollup.write("grantRole", [EXECUTOR_ROLE, executor.address]);
    await prover.batchBecomes(1, { status: "executed" });
  });
});
