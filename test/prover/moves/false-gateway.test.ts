import { expect } from "chai";
import { toHex } from "viem";
import { COUNTERS_SET } from "../../../packages/prover/src/adapters/inbox.ts";
import { diagnose } from "../../../packages/prover/src/doctor/doctor.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deliver, execute, FALSE_LEAF, hashesOf } from "./forger.ts";
import { deployPair } from "./support.ts";

describe("a Gateway that contradicts L1", function () {
  this.timeout(180_000);
  let pair, rollup, gateway, operations, leaves, snapshots, prover;
  const nodes = () => [rollup.node, gateway.node];

  // The chain is away with 4 operations, and no entry has arrived.
  before(async () => {
    pair = await deployPair();
    ({ rollup, gateway } = pair);
    operations = await rollup.request(4);
    leaves = hashesOf(operations);
    await rollup.write("enter", ["0x"]);
  });
  beforeEach(async () => {
    snapshots = await Promise.all(nodes().map((node) => node.rpc("evm_snapshot")));
  });
  afterEach(async () => {
    await prover?.stop();
    await Promise.all(nodes().map((node, at) => node.rpc("evm_revert", snapshots[at])));
  });
  after(cleanUp);

  const start = async ({ chain, ...options } = {}) => {
    prover = await runProver(rollup, { chain: { ...pair.chain, ...chain }, ready: false, ...options });
  };
  const watch = (options) => start({ ...options, chain: { signer: undefined, relayer: undefined, ...options?.chain } });
  const problemBecomes = (code) =>
    until(async () => {
      const status = await prover.status();
      if (status.problem?.code === code) return status;
      throw new Error(JSON.stringify(status));
    });
  const doctor = async () => {
    const chains = [{ address: rollup.address, gatewayRpcUrls: [gateway.node.url] }];
    const checks = await diagnose({ rpcUrls: [rollup.node.url], chains, db: ":memory:" });
    return checks.find(({ name }) => name === "gateway_tree");
  };

  it("halts the chain at a false checkpoint, and calls nothing executed that it skips", async () => {
    await start();
    await prover.statusBecomes({ settlement: "gateway", state: "live" });
    await prover.put(1, operations.slice(0, 2));
    await prover.batchBecomes(1, { status: "executed" });
    expect(await doctor()).to.include({ status: "ok" });

    // The largest size stays true, so the Gateway's root shows nothing.
    const forged = [...leaves.slice(0, 2), FALSE_LEAF];
    await deliver(pair, forged);
    expect(await gateway.read("root")).to.equal(await rollup.read("root"));
    expect(await problemBecomes("gateway_forged")).to.include({ state: "halted" });
    expect(await prover.put(2, operations.slice(2)).catch(({ code }) => code)).to.equal("unavailable");
    expect(await prover.metrics()).to.match(/priority_tree_state{.*problem="gateway_forged"} 1/);
    await until(() => prover.log.some(({ level, message }) => level === "error" && message.includes("is false")));

    await execute(pair, forged);
    await gateway.node.finalize();
    await prover.batchBecomes(1, { status: "finalized" });
    expect(await prover.status()).to.include({ state: "halted", firstUnexecuted: 2, lastBatch: 1, finalizedBatch: 1 });
    const { operation, waitingFor } = await prover.client.explain(270, 2);
    expect([operation.status, waitingFor]).to.deep.equal(["confirmed", "halt"]);
    expect(await prover.batch(2).catch(({ code }) => code)).to.equal("not_found");
    const { status, message } = await doctor();
    expect([status, message.includes("the head is 2 and the last batch 1")], message).to.deep.equal(["failed", true]);
  });

  it("is found by a prover that starts when the false batch is final, and long buried", async () => {
    const all = [...leaves, ...hashesOf(await rollup.request(300))];
    await deliver(pair, leaves);
    await deliver(pair, all);
    await execute(pair, all, 140);
    const forged = [...all.slice(0, 140), FALSE_LEAF];
    await deliver(pair, forged);
    await execute(pair, forged);
    await execute(pair, all);
    await Promise.all(nodes().map((node) => node.finalize()));

    await start();
    await problemBecomes("gateway_forged");
    await prover.statusBecomes({ state: "halted", firstUnexecuted: 140, lastBatch: 1 });
    expect((await prover.client.explain(270, 139)).operation.status).to.equal("finalized");
    expect((await prover.client.explain(270, 140)).operation.status).to.equal("confirmed");
    expect((await doctor()).message)
      .to.include("checkpoint of 141 operations")
      .and.include("the head is 140");
  });

  it("takes an entry with true peaks that skips operations for false, and goes on once a reorg removes it", async () => {
    await watch();
    await deliver(pair, leaves, { firstUnexecuted: 3 });
    expect(await problemBecomes("gateway_forged")).to.include({ state: "halted", firstUnexecuted: 0 });
    expect(await doctor()).to.include({ status: "failed" });
    await gateway.node.reorg(1);
    await deliver(pair, leaves);
    await prover.statusBecomes({ state: "live", settlement: "gateway", problem: undefined });
  });

  it("halts at an entry with true peaks and a false parent, and counts no batch that descends from it", async () => {
    await watch();
    await deliver(pair, leaves, { parent: FALSE_LEAF });
    await execute(pair, leaves);
    const { state, lastBatch, problem } = await problemBecomes("gateway_forged");
    expect([state, lastBatch]).to.deep.equal(["halted", 0]);
    expect(problem.message).to.include(`it has ${FALSE_LEAF}, and L1 left with none`);
    await gateway.node.finalize();
    expect((await doctor()).message)
      .to.include(FALSE_LEAF)
      .and.include("the head is 0");
  });

  it("asks the next node for an entry's parent when one leaves out its log", async () => {
    const proxy = await startProxy(gateway.node, async (call, forward) => {
      if (call.method !== "eth_getLogs") return undefined;
      return { result: (await forward(call)).result.filter(({ data }) => data !== FALSE_LEAF) };
    });
    await deliver(pair, leaves, { parent: FALSE_LEAF });
    await watch({ chain: { gatewayRpcUrls: [proxy.url, gateway.node.url] } });
    expect((await problemBecomes("gateway_forged")).problem.message).to.include(FALSE_LEAF);
  });

  it("finds an entry that changes no counter, although the node leaves it out of its logs", async () => {
    const proxy = await startProxy(gateway.node, async (call, forward) => {
      if (call.method !== "eth_getLogs") return undefined;
      return { result: (await forward(call)).result.filter(({ topics }) => topics[0] !== COUNTERS_SET) };
    });
    await watch({ chain: { gatewayRpcUrls: [proxy.url] } });
    await prover.statusBecomes({ state: "live", awaiting: "entry" });
    await deliver(pair, leaves);
    await prover.statusBecomes({ settlement: "gateway" });
    await execute(pair, leaves);
    await prover.statusBecomes({ state: "live", lastBatch: 1 });
  });

  it("takes a parent that the Gateway's admin states for no forgery", async () => {
    await deliver(pair, leaves);
    await gateway.write("setLastBatchCommitment", [0, FALSE_LEAF]);
    await execute(pair, leaves);
    await watch();
    await prover.statusBecomes({ state: "live", lastBatch: 1, problem: undefined });
  });

  it("waits for an L1 node that is behind the Gateway, and accuses nobody", async () => {
    const last = toHex(await rollup.node.head());
    const proxy = await startProxy(rollup.node, ({ method, params }, forward) =>
      method === "eth_getBlockByNumber" && params[0] === "latest"
        ? forward({ method, params: [last, false] })
        : undefined,
    );
    await watch({ rpcUrls: [proxy.url] });
    const all = [...leaves, ...hashesOf(await rollup.request(2))];
    await deliver(pair, all);
    await execute(pair, all, 3);
    await execute(pair, all);
    await prover.statusBecomes({ lastBatch: 1 });
    await prover.clock.skipUntil(async () => (await prover.status()).problem?.code === "gateway_ahead");
    expect(await problemBecomes("gateway_ahead")).to.include({ firstUnexecuted: 3 });
    proxy.fault = undefined;
    await prover.statusBecomes({ state: "live", problem: undefined, firstUnexecuted: 6, lastBatch: 2 });
    expect(prover.log.filter(({ message }) => message.includes("gateway_forged"))).to.deep.equal([]);
  });

  it("follows L1 through a reorg that makes a checkpoint false, and back", async () => {
    const before = await rollup.node.rpc("evm_snapshot");
    const time = Number((await rollup.node.client.getBlock()).timestamp) + 100;
    const request = async (data) => {
      await rollup.node.rpc("evm_setNextBlockTimestamp", time);
      return hashesOf(await rollup.request(1, { data }));
    };
    const all = [...leaves, ...(await request("0x01"))];
    await deliver(pair, all);
    await execute(pair, all, 4);
    await execute(pair, all);
    await watch();
    await prover.statusBecomes({ state: "live", firstUnexecuted: 5 });

    await rollup.node.rpc("evm_revert", before);
    const again = await rollup.node.rpc("evm_snapshot");
    await request("0x02");
    expect(await problemBecomes("gateway_forged")).to.include({ state: "halted", firstUnexecuted: 4, lastBatch: 1 });
    await rollup.node.rpc("evm_revert", again);
    expect(await request("0x01")).to.deep.equal(all.slice(4));
    await prover.statusBecomes({ state: "live", problem: undefined, firstUnexecuted: 5, lastBatch: 2 });
  });

  it("finds in the receipts a false checkpoint that the node leaves out of its logs, once a batch uses it", async () => {
    const proxy = await startProxy(gateway.node, async (call, forward) => {
      if (call.method !== "eth_getLogs") return undefined;
      const { result } = await forward(call);
      return { result: result.filter(({ data }) => data !== toHex(1, { size: 32 })) };
    });
    await deliver(pair, leaves);
    await watch({ chain: { gatewayRpcUrls: [proxy.url] } });
    await prover.statusBecomes({ state: "live", settlement: "gateway" });
    await deliver(pair, [FALSE_LEAF]);
    // The checkpoint's block is read in a step before the batch's, so the prover has to go back for it.
    const block = await gateway.node.head();
    await until(() =>
      proxy.calls.some(({ method, params }) => method === "eth_getLogs" && Number(params[0].toBlock) >= block),
    );
    await execute(pair, [FALSE_LEAF]);
    expect(await problemBecomes("gateway_forged")).to.include({ firstUnexecuted: 0 });
  });
});
