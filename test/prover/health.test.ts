import { ROLES } from "@priority-tree/protocol";
import { expect } from "chai";
import { startProxy } from "../support/fault-proxy.ts";
import { installHatch, passTime } from "../support/hatch.ts";
import { query, usePostgres } from "../support/postgres.ts";
import { batchOf, cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { deployPair } from "./moves/support.ts";

const KEYLESS = { chain: { signer: undefined } };

/** Waits until the verdict has a reason with this code, and returns it. */
const reasonOf = (prover, code) =>
  until(async () => {
    const { reasons } = (await prover.status()).verdict;
    return reasons.find((reason) => reason.code === code) ?? expect.fail(JSON.stringify(reasons));
  });
const becomesWell = (prover) =>
  until(async () => expect(JSON.stringify((await prover.status()).verdict.reasons)).to.equal("[]"));
const unreadFor = async (prover, layer) => (await prover.status()).networks.find((it) => it.layer === layer).unreadFor;
const hanging = (name) => (call) => (call.method === name ? "hang" : undefined);

describe("a chain that cannot make progress", () => {
  afterEach(cleanUp);

  it("is not well once nothing has executed for a while, whatever the cause, and however many empty batches do", async () => {
    const node = await startNode();
    const rollup = await deployRollup(node);
    const prover = await runProver(rollup);
    const requested = await rollup.request(2);
    await passTime(node, 3700);
    await prover.put(1, []);
    await prover.statusBecomes({ lastBatch: 1 });
    expect(await reasonOf(prover, "no_progress")).to.include({ level: "at_risk", operation: 0 });

    // The other has waited just as long, in a queue that moves.
    await prover.put(2, requested.slice(0, 1));
    await becomesWell(prover);
  });

  it("is in trouble from a wrong hash until a right batch is put, with both hashes in one line of the log", async () => {
    const rollup = await deployRollup(await startNode());
    const prover = await runProver(rollup);
    const requested = await rollup.request(2);
    const [right, wrong] = [requested, requested.toReversed()].map((list) => batchOf(list).priorityOperationsHash);
    for (const _ of [1, 2]) {
      const refusal = await prover.put(1, requested, { priorityOperationsHash: wrong }).catch((error) => error);
      expect(refusal.code).to.equal("hash_mismatch");
    }
    const { level, message } = await reasonOf(prover, "batch_refused");
    expect(level).to.equal("in_trouble");
    expect(message).to.include(right).and.include(wrong);
    expect(prover.log.filter((line) => line.message === message)).to.have.length(1);
    expect((await prover.client.explain(270, 0)).sentence).to.include(message);
    await prover.put(1, requested);
    expect((await prover.status()).verdict.level).to.equal("well");
  });

  it("says that nothing can be forced through a hatch, from the block in which that loses its role", async () => {
    const node = await startNode();
    const rollup = await deployRollup(node, { expiryPeriod: 600 });
    const hatch = await installHatch(node, rollup);
    const prover = await runProver(rollup);
    await until(async () => (await prover.status()).hatches);
    await rollup.write("revokeRole", [ROLES.EXECUTOR_ROLE, hatch.address]);
    await reasonOf(prover, "hatch_unusable");
    await rollup.request(1);
    await passTime(node, 700);
    await reasonOf(prover, "operation_overdue");
    expect((await prover.client.explain(270, 0)).sentence).to.match(
      /Nothing can force it: .* lacks the executor role\.$/,
    );
    await rollup.write("grantRole", [ROLES.EXECUTOR_ROLE, hatch.address]);
    await until(async () => (await prover.client.explain(270, 0)).sentence.includes("Anyone can start"));
  });

  it("ages while its node hangs on logs alone", async () => {
    const node = await startNode();
    const [rollup, proxy] = [await deployRollup(node), await startProxy(node)];
    const prover = await runProver(rollup, { rpcUrls: [proxy.url], rpcTimeout: 60_000 });
    await until(async () => (await unreadFor(prover, "l1")) === 0);
    proxy.fault = hanging("eth_getLogs");
    await rollup.request(1);
    await until(async () => (await unreadFor(prover, "l1")) >= 2);
    expect(await prover.status()).to.include({ totalOperations: 0, state: "live" });
  });

  it("names a node that is down by its number in every reply, and by its host in the log", async () => {
    const node = await startNode();
    const [rollup, proxy] = [await deployRollup(node), await startProxy(node)];
    const prover = await runProver(rollup, { rpcUrls: [proxy.url] });
    await rollup.request(1);
    await prover.inStep();
    proxy.stop();
    expect((await reasonOf(prover, "problem")).message).to.match(/^Node 1 of L1 does not answer/);
    const refusal = await prover.client.putBatch(270, 5, batchOf([])).catch(({ message }) => message);
    const replies = [await prover.client.chains(), await prover.client.explain(270, 0), refusal].map(JSON.stringify);
    const { host } = new URL(proxy.url);
    for (const reply of replies) expect(reply).to.include("Node 1 of L1").and.not.include(host);
    expect(JSON.stringify(prover.log)).to.include(host);
  });
});

describe("a batch that is put in chunks", () => {
  afterEach(cleanUp);

  it("is taken like any other, up to the same size", async () => {
    const prover = await runProver(await deployRollup(await startNode()));
    const put = async (padding) => {
      const body = ReadableStream.from([JSON.stringify(batchOf([])), padding].map((text) => Buffer.from(text)));
      return (await fetch(`${prover.url}/v1/chains/270/batches/1`, { method: "PUT", body, duplex: "half" })).status;
    };
    expect([await put(" "), await put(" ".repeat(20_000))]).to.deep.equal([202, 413]);
  });
});

describe("a chain on a Gateway", () => {
  afterEach(cleanUp);

  it("shows a forced resume with its date, ages while that node is silent, and is unknown to a new database", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const proxy = await startProxy(gateway.node);
    const options = { chain: { ...chain, gatewayRpcUrls: [proxy.url] }, rpcTimeout: 60_000 };
    const prover = await runProver(rollup, options);
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await becomesWell(prover);

    await rollup.write("announceForcedResume");
    const forcedResumeAt = Number(await rollup.read("forcedResumeAt"));
    await prover.statusBecomes({ forcedResumeAt });
    const date = new Date(forcedResumeAt * 1000).toISOString().slice(0, 19);
    expect((await reasonOf(prover, "forced_resume")).message).to.include(date);
    await rollup.write("cancelForcedResume");
    await becomesWell(prover);

    proxy.fault = () => "hang";
    await until(async () => (await unreadFor(prover, "gateway")) >= 2);
    await prover.stop();

    proxy.stop();
    const fresh = await runProver(rollup, { ...options, ready: false });
    const { awaiting, verdict } = await fresh.statusBecomes({ settlement: "away" });
    expect([awaiting, await unreadFor(fresh, "gateway")]).to.deep.equal([undefined, undefined]);
    expect(JSON.stringify(verdict)).to.include("where it stands is unknown").and.not.include("entry");
    expect(await fresh.metrics()).not.to.include("priority_tree_backlog_operations{");
  });
});

describe("a chain on PostgreSQL", () => {
  const postgres = usePostgres();
  afterEach(cleanUp);

  it("waits for a signer, unless some prover of the database has the key", async () => {
    const [rollup, db] = [await deployRollup(await startNode()), await postgres.createDatabase()];
    const prover = await runProver(rollup, { db, ...KEYLESS });
    expect(await prover.put(1, await rollup.request(1))).to.include({ waitingFor: "signer" });
    await reasonOf(prover, "batch_blocked");

    await rollup.node.rpc("evm_setAutomine", false);
    await runProver(rollup, { db });
    await prover.batchBecomes(1, { waitingFor: "inclusion" });
  });

  it("is in trouble after an I/O error in one table, although the others take writes", async () => {
    const [rollup, db] = [await deployRollup(await startNode()), await postgres.createDatabase()];
    const prover = await runProver(rollup, { db });
    await query(
      db,
      `create function fail() returns trigger language plpgsql as $$ begin raise io_error; end $$;
       create trigger failing before insert on batches execute function fail()`,
    );
    expect(await prover.put(1, await rollup.request(1)).catch(({ code }) => code)).to.equal("unavailable");
    await rollup.request(1);
    const { problem, verdict } = await prover.statusBecomes({ totalOperations: 2 });
    expect([problem.code, verdict.level]).to.deep.equal(["store_failure", "in_trouble"]);
    expect(problem.message).to.match(/^The database has just failed to write \(io_error\)/);
  });

  it("is as old to a standby as it is to the prover that reads it", async () => {
    const node = await startNode();
    const [rollup, proxy, db] = [await deployRollup(node), await startProxy(node), await postgres.createDatabase()];
    await runProver(rollup, { db, rpcUrls: [proxy.url], rpcTimeout: 60_000 });
    const standby = await runProver(rollup, { db, ...KEYLESS });
    expect(await unreadFor(standby, "l1")).to.equal(0);
    const { promise: released, resolve: release } = Promise.withResolvers();
    proxy.fault = ({ method }) => (method === "eth_getLogs" ? released : undefined);
    await rollup.request(1);
    await until(async () => (await unreadFor(standby, "l1")) > 0);
    release();
    await until(async () => (await unreadFor(standby, "l1")) === 0);
  });
});
