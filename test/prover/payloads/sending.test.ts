import { join } from "node:path";
import { expect } from "chai";
import { zeroAddress } from "viem";
import { runner } from "../../cli/harness.ts";
import { keepDoing, startFork } from "../../forks/support.ts";
import { accounts } from "../../support/anvil.ts";
import { installHatch, passTime } from "../../support/hatch.ts";
import { usePostgres } from "../../support/postgres.ts";
import { cleanUp, defer, deployRollup, executor, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { DAY, hatchBecomes, overdue, report } from "../hatch/support.ts";
import { deployPair } from "../moves/support.ts";
import { NEVER, setStage, story } from "../sending/stage.ts";
import { commitmentOf, covers, demandProofs, provenRollup, refusal } from "./support.ts";

async function provenStage() {
  const stage = await setStage();
  return { stage, ...(await provenRollup(stage.rollup)) };
}

/** It claims every interface but 0xffffffff, and reverts on any call that is not as long as that question. */
const REVERTING_VERIFIER = "0x36602414600a575f5ffd5b60043560e01c63ffffffff14155f5260205ff3";

const refusedAt = (prover, number) => until(async () => (await prover.batch(number)).payload?.refused);

describe("sending batches with payloads", () => {
  afterEach(cleanUp);

  it("waits for them, cuts runs where they end, reports a wrong one, and reads its own executions", async () => {
    const { stage, seal, prove } = await provenStage();
    const prover = await stage.run({ resendAfter: NEVER });
    await seal(prover, 1, 6);
    await prove(prover, 5, 6, "0xbad0");
    await prove(prover, 2, 4);
    await prover.batchBecomes(1, { waitingFor: "verifier" });
    expect((await prover.client.explain(270, 0)).sentence).to.include("Batch 1 has no payload");
    expect((await prover.status()).verdict.reasons.map(({ code }) => code)).not.to.include("batch_blocked");

    await prove(prover, 1);
    const { payload } = await prover.batchBecomes(5, { waitingFor: "revert" });
    expect(payload).to.include({ firstBatch: 5, lastBatch: 6, refused: true });
    const { verdict } = await prover.statusBecomes({ lastBatch: 4 });
    expect(verdict.level).to.equal("in_trouble");
    expect(verdict.reasons[0]).to.include({ code: "batch_blocked", batch: 5 });
    expect(verdict.reasons[0].message).to.include("refuses the payload of batches 5 to 6");
    expect((await prover.client.explain(270, 4)).sentence).to.include("Put another");

    expect((await prove(prover, 5, 6)).payload.refused).to.equal(false);
    await prover.batchBecomes(6, { status: "executed", commitment: commitmentOf(6) });
    expect(story(stage.sent)).to.eql(["0: 1,2,3,4", "1: 5,6"]);
  });

  it("blames no payload for the inbox's own refusal, and follows a change of verifier", async () => {
    const { rollup, seal, prove } = await provenRollup();
    const role = await rollup.read("EXECUTOR_ROLE");
    const prover = await runProver(rollup);
    await rollup.write("revokeRole", [role, executor.address]);
    await seal(prover, 1, 2);
    await prove(prover, 1, 1, "0xbad0");
    const { reason, payload } = await prover.batchBecomes(1, { waitingFor: "revert" });
    expect([reason.includes("EXECUTOR_ROLE"), payload.refused]).to.eql([true, false]);
    await rollup.write("grantRole", [role, executor.address]);
    await refusedAt(prover, 1);
    await rollup.write("setVerifier", [zeroAddress]);
    await prover.statusBecomes({ lastBatch: 2 });
  });

  it("takes a verifier's own revert for a refusal, and sends the same payload once the verifier is fixed", async () => {
    const { rollup, node, verifier, seal, prove } = await provenRollup();
    const code = await node.client.getCode(verifier);
    await node.rpc("anvil_setCode", verifier.address, REVERTING_VERIFIER);
    await node.mine();
    const prover = await runProver(rollup);
    await seal(prover, 1);
    await prove(prover, 1);
    await refusedAt(prover, 1);
    await node.rpc("anvil_setCode", verifier.address, code);
    expect((await prover.batchBecomes(1, { status: "executed" })).payload.refused).to.equal(false);
  });

  it("meets an open hatch's quota for a stranger, and names the refused one among several", async () => {
    const { stage, verifier, requested, seal, prove } = await provenStage();
    const prover = await stage.run({ resendAfter: NEVER, chain: { signer: accounts[4], permissionless: true } });
    const hatch = await overdue(stage, prover, requested[3], { verifier });
    await hatch.write("open", [3]);
    await hatchBecomes(prover, { open: true });
    await seal(prover, 1, 5);
    await prove(prover, 1, 2);
    await until(async () => /Batch 3 has no payload/.test((await prover.batch(1)).reason));
    await prove(prover, 3, 5, "0xbad0");
    await refusedAt(prover, 3);
    expect((await prover.batch(1)).payload.refused).to.equal(false);
    await prove(prover, 3, 5);
    await prover.statusBecomes({ lastBatch: 5 });
    expect(story(stage.sent)).to.eql(["0: 1,2,3,4,5"]);
    expect(stage.sent[0].to.toLowerCase()).to.equal(hatch.address);
  });

  it("gets back a payload that an execution overtook when a reorg removes that, and drops it once final", async () => {
    const { rollup, node, seal, prove, proofOf, tupleOf } = await provenRollup();
    const db = join(tempFolder(), "prover.db");
    const keyless = await runProver(rollup, { db, chain: { signer: undefined } });
    await seal(keyless, 1, 3);
    await prove(keyless, 1, 3);
    const args = [[tupleOf(1)], await keyless.client.batchProof(270, 1), [await proofOf(1)]];
    await rollup.write("proveAndExecute", args, { from: executor.address });
    await keyless.statusBecomes({ lastBatch: 1 });
    expect(await covers(keyless)).to.eql([undefined, undefined, undefined]);
    expect(await refusal(prove(keyless, 1, 2))).to.match(/^batch_conflict: .*from 2 on/);
    await node.reorg(1);
    await keyless.statusBecomes({ lastBatch: 0 });
    await keyless.stop();

    const prover = await runProver(rollup, { db });
    await prover.statusBecomes({ lastBatch: 3 });
    expect(await covers(prover)).to.eql(["1-3", "1-3", "1-3"]);
    await node.finalize();
    await prover.batchBecomes(3, { status: "finalized" });
    await prove(prover, 1, 3);
    expect(await covers(prover)).to.eql([undefined, undefined, undefined]);
  });

  it("takes them to a Gateway, and needs no new ones when a forced resume undoes what was final there", async () => {
    const { rollup: inbox, gateway, chain } = await deployPair();
    const { rollup, node, seal, prove } = await provenRollup(inbox);
    await demandProofs(gateway);
    const prover = await runProver(rollup, { chain });
    await seal(prover, 1, 3);
    await prove(prover, 2, 3);
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await prove(prover, 1, 1, "0xbad0");
    await refusedAt(prover, 1);
    await prove(prover, 1);
    await prover.batchBecomes(3, { layer: "gateway" });
    await gateway.node.finalize();
    await prover.batchBecomes(3, { status: "finalized" });

    await gateway.node.stop();
    await rollup.write("announceForcedResume");
    await node.rpc("evm_increaseTime", Number(await rollup.read("FORCED_RESUME_DELAY")));
    await node.mine();
    await rollup.write("forceResume", [1, 1]);
    await rollup.write("setLastBatchCommitment", [1, commitmentOf(1)]);
    await prover.batchBecomes(3, { layer: "l1" });
  }).timeout(240_000);

  it("takes them through an open hatch on a Gateway", async () => {
    const { rollup: inbox, gateway, chain } = await deployPair();
    const { rollup, requested, seal, prove } = await provenRollup(inbox);
    const hatch = await installHatch(gateway.node, gateway, { verifier: await demandProofs(gateway) });
    const prover = await runProver(rollup, { chain });
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await passTime(gateway.node, 2 * DAY);
    await report(hatch, prover, requested[2]);
    await passTime(gateway.node, DAY);
    await hatch.write("open", [2]);
    await seal(prover, 1, 3);
    await prove(prover, 1, 2);
    await prove(prover, 3, 3, "0xbad0");
    await refusedAt(prover, 3);
    await prove(prover, 3);
    const { transactionHash } = await prover.batchBecomes(3, { layer: "gateway" });
    expect((await gateway.node.client.getTransaction({ hash: transactionHash })).to).to.equal(hatch.address);
  }).timeout(240_000);

  it("sends them under Amsterdam", async () => {
    const node = await startFork("amsterdam");
    const { rollup, seal, prove } = await provenRollup(await deployRollup(node));
    keepDoing(() => node.mine());
    const prover = await runProver(rollup, { confirmations: 0 });
    await seal(prover, 1, 3);
    await prove(prover, 2, 3);
    await prove(prover, 1, 1, "0xbad0");
    await refusedAt(prover, 1);
    await prove(prover, 1);
    await prover.statusBecomes({ lastBatch: 3 });
  }).timeout(240_000);

  it("has them after kill -9", async () => {
    const { rollup, node, prove, tupleOf } = await provenRollup();
    const db = join(tempFolder(), "prover.db");
    const killed = await runner({}).serve("--rpc-url", node.url, "--address", rollup.address, "--db", db);
    defer(() => killed.stop("SIGKILL"));
    for (const number of [1, 2]) await until(() => killed.prover.putBatch(270, number, tupleOf(number)));
    await prove({ client: killed.prover }, 1, 2);
    await killed.stop("SIGKILL");
    await (await runProver(rollup, { db })).statusBecomes({ lastBatch: 2 });
  }).timeout(120_000);

  describe("on a shared database", () => {
    const server = usePostgres();

    it("sends those that any prover took, before a takeover and after it", async () => {
      const { rollup, seal, prove } = await provenRollup();
      const db = await server.createDatabase();
      const first = await runProver(rollup, { db });
      const keyless = await runProver(rollup, { db, chain: { signer: undefined } });
      await seal(first, 1, 3);
      await prove(first, 3);
      await prove(keyless, 1);
      await first.statusBecomes({ lastBatch: 1 });
      await first.stop();
      await runProver(rollup, { db });
      await prove(keyless, 2);
      await keyless.statusBecomes({ lastBatch: 3 });
    });
  });
});
