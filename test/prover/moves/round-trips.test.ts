import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import { runner } from "../../cli/harness.ts";
import { accounts } from "../../support/anvil.ts";
import { testClock } from "../../support/clock.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { admin, batchOf, cleanUp, defer, executor, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deployPair, relayer } from "./support.ts";

/** The batches that the two contracts executed, by number. */
async function executions({ rollup, gateway }) {
  const of = async ({ node, address }, layer) => {
    const logs = await node.client.getContractEvents({
      abi: priorityInboxAbi,
      address,
      eventName: "BatchExecuted",
      fromBlock: 0n,
    });
    return logs.map(({ args }) => ({
      layer,
      number: Number(args.number),
      from: Number(args.from),
      to: Number(args.to),
    }));
  };
  return [...(await of(rollup, "l1")), ...(await of(gateway, "gateway"))].sort((a, b) => a.number - b.number);
}

async function forceResume(rollup, firstUnexecuted, lastBatch) {
  await rollup.write("announceForcedResume");
  await rollup.node.rpc("evm_increaseTime", Number(await rollup.read("FORCED_RESUME_DELAY")));
  await rollup.node.mine();
  await rollup.write("forceResume", [firstUnexecuted, lastBatch]);
}

describe("moving between L1 and a Gateway", function () {
  this.timeout(240_000);
  afterEach(cleanUp);

  it("makes three round trips under traffic, with the prover killed in each phase, and undoes an entry that never arrived", async () => {
    const pair = await deployPair();
    const { rollup, gateway } = pair;
    const command = runner({
      ETH_RPC_URL: rollup.node.url,
      PRIORITY_TREE_PRIVATE_KEY: executor.key,
      PRIORITY_TREE_RELAYER_PRIVATE_KEY: relayer.key,
    });
    const flags = [
      "--address",
      rollup.address,
      "--gateway-rpc-url",
      gateway.node.url,
      "--db",
      join(tempFolder(), "prover.db"),
      "--poll-interval",
      25,
    ];
    let service = await command.serve(...flags);
    defer(() => service.stop("SIGKILL"));
    const withProverKilled = async (meanwhile) => {
      await service.stop("SIGKILL");
      await meanwhile?.();
      service = await command.serve(...flags);
    };

    // A sequencer that knows nothing of the moves: a request and a batch at a time.
    let running = true;
    let put = 0;
    const traffic = (async () => {
      while (running) {
        const operations = await rollup.request(3, { from: accounts[3].address });
        await until(() => service.prover.putBatch(270, put + 1, batchOf(operations)), { timeout: 120_000 });
        put++;
        await sleep(100);
      }
    })();
    defer(() => (running = false));
    const executesOn = async (contract) => {
      const wanted = put + 1;
      await until(async () => (await contract.read("lastBatch")) >= wanted);
    };

    // The traffic changes the peaks, and so the gas, under a bare estimate.
    const enter = () => rollup.write("enter", ["0x"], { gas: 300_000n });

    for (const epoch of [1, 2, 3]) {
      await executesOn(rollup);
      await enter();
      if (epoch === 1) await withProverKilled();
      await executesOn(gateway);
      if (epoch === 2) await withProverKilled();
      await executesOn(gateway);
      await gateway.write("leave", [epoch, "0x"]);
      if (epoch === 3) await withProverKilled();
      await until(async () => (await service.prover.chain(270)).awaiting === "resume");
      if (epoch === 1) await withProverKilled();
      await rollup.write("resume");
      if (epoch === 2) await withProverKilled();
    }

    await executesOn(rollup);
    await withProverKilled(async () => {
      await enter();
      await gateway.write("leave", [4, "0x"]);
    });
    await until(async () => (await rollup.read("status")).returned);
    expect(await gateway.read("recordOf", 4)).to.include({ closed: true, arrived: false });
    await rollup.write("resume");
    running = false;
    await traffic;
    await until(async () => (await service.prover.chain(270)).lastBatch === put);

    const all = await executions(pair);
    expect(all.map(({ number, from, to }) => [number, from, to])).to.deep.equal(
      Array.from({ length: put }, (_, at) => [at + 1, at * 3, at * 3 + 3]),
    );
    const stays = all.map(({ layer }) => layer).filter((layer, at, layers) => layer !== layers[at - 1]);
    expect(stays).to.deep.equal(["l1", "gateway", "l1", "gateway", "l1", "gateway", "l1"]);
    expect(await service.prover.chain(270)).to.include({ settlement: "l1", root: await rollup.read("root") });
  });

  it("enters, and sends a checkpoint, though spam adds many peaks between the estimate and the block", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const proxy = await startProxy(rollup.node, async ({ method }) => {
      if (method === "eth_sendRawTransaction" && proxy.count(method) <= 2)
        await rollup.request(511, { from: accounts[3].address });
    });
    const command = runner({ ETH_RPC_URL: proxy.url, PRIORITY_TREE_PRIVATE_KEY: admin.key });
    await rollup.request(512);
    await command.json(
      "gateway",
      "enter",
      "--no-wait",
      "--address",
      rollup.address,
      "--gateway-rpc-url",
      gateway.node.url,
    );

    const prover = await runProver(rollup, { chain, rpcUrls: [proxy.url], resendAfter: 600_000 });
    await prover.statusBecomes({ settlement: "gateway" });
    await rollup.request(1);
    await prover.inStep();
    const page = async (from) => (await prover.client.operations(270, { from, limit: 512 })).operations;
    await prover.put(1, [...(await page(0)), ...(await page(512))]);
    await prover.batchBecomes(1, { status: "executed", layer: "gateway" });
    expect((await rollup.read("status")).sentSize).to.equal(1535n);
    expect(await rollup.node.client.getTransactionCount(relayer), "transactions on L1").to.equal(1);
  });

  it("asks for a checkpoint only when a batch needs one, and finds its place from an empty database", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const checkpoints = async () =>
      (
        await rollup.node.client.getContractEvents({
          abi: priorityInboxAbi,
          eventName: "CheckpointSent",
          fromBlock: 0n,
        })
      ).length;
    const operations = await rollup.request(400);
    const first = await runProver(rollup, { chain });
    await rollup.write("enter", ["0x"]);
    await first.statusBecomes({ settlement: "gateway" });
    operations.push(...(await rollup.request(10)));
    await first.put(1, operations.slice(0, 300));
    await first.batchBecomes(1, { status: "executed", layer: "gateway" });
    expect(await checkpoints()).to.equal(1);
    await first.stop();
    await Promise.all([rollup.node.finalize(), gateway.node.finalize()]);

    const second = await runProver(rollup, { chain });
    expect(await second.status()).to.include({
      settlement: "gateway",
      nextBatch: 2,
      nextOperation: 300,
      firstStoredOperation: 300,
    });
    await second.put(2, operations.slice(300));
    await second.batchBecomes(2, { status: "executed", layer: "gateway" });
    expect(await checkpoints()).to.equal(2);
    await gateway.node.finalize();
    await second.batchBecomes(2, { status: "finalized" });
  });

  it("sends a batch to the Gateway that was in flight on L1 when the move landed", async () => {
    const pair = await deployPair();
    const { rollup, chain } = pair;
    const proxy = await startProxy(rollup.node, ({ method }) =>
      method === "eth_sendRawTransaction" ? { result: "0x" } : undefined,
    );
    const prover = await runProver(rollup, { chain, rpcUrls: [proxy.url] });
    await prover.put(1, await rollup.request(3));
    await until(() => proxy.count("eth_sendRawTransaction") > 0);
    await rollup.write("enter", ["0x"]);
    proxy.fault = undefined;
    await prover.batchBecomes(1, { status: "executed", layer: "gateway" });
    await until(async () => (await rollup.node.client.getTransactionCount({ address: executor.address })) === 1);
    expect(await executions(pair)).to.deep.equal([{ layer: "gateway", number: 1, from: 0, to: 3 }]);
  });

  it("carries a message only once its block is final, unless the chain is a development chain", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const proxy = await startProxy(rollup.node, ({ method }) =>
      method === "web3_clientVersion" ? { result: "Geth/v1.17.0" } : undefined,
    );
    const prover = await runProver(rollup, { chain, rpcUrls: [proxy.url], confirmations: 0 });
    await rollup.write("enter", ["0x"]);
    await rollup.node.mine(6);
    await prover.put(1, await rollup.request(1));
    expect(await prover.batch(1)).to.include({ waitingFor: "move" });
    const polls = proxy.calls.length;
    await until(() => proxy.calls.length > polls + 30);
    expect(await prover.status()).to.include({ settlement: "moving", awaiting: "entry" });
    expect(await gateway.node.client.getTransactionCount({ address: relayer.address })).to.equal(0);

    await rollup.node.mine(1);
    await prover.statusBecomes({ settlement: "gateway", awaiting: "checkpoint" });
    await until(async () => (await rollup.read("status")).sentSize === 1n);
    await rollup.node.finalize();
    await prover.batchBecomes(1, { status: "executed" });
  });

  it("takes no batch on L1's stale counters while it cannot read the Gateway", async () => {
    const { rollup } = await deployPair();
    await rollup.write("enter", ["0x"]);
    const prover = await runProver(rollup, { ready: false });
    await until(async () => (await prover.status()).problem.code === "gateway_unreachable");
    expect(await prover.put(1, []).catch(({ code }) => code)).to.equal("unavailable");
  });

  it("catches up on a Gateway in several steps, with any start index", async () => {
    const commitment = { startIndex: 200, treeSize: 0, firstUnexecuted: 200, peaks: [] };
    const { rollup, gateway, chain } = await deployPair({ commitment });
    await gateway.node.mine(300);
    // The first page takes so long that the step ends after it.
    const clock = testClock();
    const proxy = await startProxy(gateway.node, ({ method, params }) => {
      if (method === "eth_getLogs" && Number(params[0].fromBlock) < 100) clock.skip(3100);
    });
    const options = { chain: { ...chain, gatewayRpcUrls: [proxy.url] }, fullHistory: true, clock };
    const prover = await runProver(rollup, options);
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway", state: "live" });
  });

  it("lets a batch be withdrawn that was signed for a Gateway that died", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const prover = await runProver(rollup, { chain });
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await gateway.node.rpc("evm_setAutomine", false);
    await prover.put(1, []);
    await prover.batchBecomes(1, { status: "submitted" });
    await gateway.node.stop();
    await rollup.write("revokeRole", [await rollup.read("EXECUTOR_ROLE"), executor.address]);
    await forceResume(rollup, 0, 0);
    await prover.batchBecomes(1, { status: "queued", waitingFor: "revert" });
    await prover.client.withdrawBatch(270, 1);
  });

  it("goes on on L1 after a resume without a dead Gateway, from the counters that the admin states", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const operations = await rollup.request(6);
    const prover = await runProver(rollup, { chain });
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await prover.put(1, operations.slice(0, 2));
    await prover.put(2, operations.slice(2, 4));
    await prover.batchBecomes(2, { status: "executed", layer: "gateway" });
    await gateway.node.stop();
    await prover.put(3, operations.slice(4));
    expect((await prover.statusBecomes({ state: "syncing" })).problem.code).to.equal("gateway_unreachable");

    await forceResume(rollup, 2, 1);
    await prover.batchBecomes(3, { status: "executed", layer: "l1" });
    expect([(await prover.batch(1)).layer, (await prover.batch(2)).layer]).to.deep.equal(["gateway", "l1"]);
    expect(await prover.status()).to.include({ state: "live", firstUnexecuted: 6 });
  });

  it("asks for a new database if a forced resume makes pruned operations pending again", async () => {
    const { rollup, gateway, chain } = await deployPair();
    const operations = await rollup.request(256);
    const prover = await runProver(rollup, { chain, prune: true });
    await rollup.write("enter", ["0x"]);
    await prover.statusBecomes({ settlement: "gateway" });
    await prover.put(1, operations);
    await prover.batchBecomes(1, { status: "executed", layer: "gateway" });
    await rollup.node.finalize();
    await gateway.node.finalize();
    await prover.statusBecomes({ firstStoredOperation: 256 });

    await forceResume(rollup, 0, 0);
    const { problem } = await prover.statusBecomes({ settlement: "l1", state: "halted" });
    expect(problem.message).to.match(/0 to 255 are pending again after a forced resume.* new database/);
    await prover.stop();
    const next = await runProver(rollup, { chain });
    await next.put(1, operations);
    await next.batchBecomes(1, { status: "executed", layer: "l1" });
  });
});
