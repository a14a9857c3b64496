import { join } from "node:path";
import { expect } from "chai";
import { toHex } from "viem";
import { cleanUp, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import {
  anyOf,
  atOnce,
  execute,
  expectSameAsChain,
  metric,
  onLogQuery,
  rangeLimit,
  refuse,
  setUp,
  tagAt,
} from "./support.ts";

const statusesOf = async (prover) => (await prover.client.batches(270)).batches.map(({ status }) => status).reverse();

describe("a reorg", () => {
  afterEach(cleanUp);

  /** Each undoes the `depth` blocks since the snapshot, and mines others. */
  const reorgs = {
    "of the same height": ({ node, rollup }, depth) => {
      const { value, gas, ...call } = rollup.requestTransaction(2, { data: "0xff" });
      return node.reorg(depth, [[{ ...call, value: toHex(value), gas: toHex(gas) }, 1]]);
    },
    "to a longer chain": async ({ node, rollup }, depth) => {
      await node.rpc("anvil_rollback", depth);
      await rollup.request(300, { data: "0xff" });
      await node.mine(depth + 5);
    },
    "to a shorter chain": async ({ node, rollup }, _, snapshot) => {
      await node.rpc("evm_revert", snapshot);
      await rollup.request(1, { data: "0xff" });
    },
    "to empty blocks": ({ node }, depth) => node.reorg(depth),
  };
  for (const [name, reorg] of Object.entries(reorgs)) {
    for (const stopped of [false, true]) {
      it(`${name} undoes operations, executions and the tree${stopped ? ", while the prover is stopped" : ""}`, async () => {
        const world = await setUp();
        const { node, rollup, proxy, watch } = world;
        const db = join(tempFolder(), "prover.db");
        let prover = await watch({ db });
        const kept = await rollup.request(6);
        const [fork, snapshot] = [await node.head(), await node.rpc("evm_snapshot")];
        // Past 256 leaves, where peaks are stored.
        const lost = await rollup.request(260);
        const batches = [kept.slice(0, 3), kept.slice(3), lost.slice(0, 255), [], lost.slice(255)];
        for (const [at, operations] of batches.entries()) await prover.put(at + 1, operations);
        await execute(rollup, [3, 3, 255]);
        await node.mine(50);
        await prover.inStep();

        const depth = (await node.head()) - fork;
        if (stopped) {
          await prover.stop();
          await reorg(world, depth, snapshot);
          prover = await watch({ db });
        } else await atOnce(proxy, () => reorg(world, depth, snapshot));
        await expectSameAsChain(prover, rollup);
        expect(await statusesOf(prover)).to.deep.equal(["queued", "queued", "invalid", "invalid", "invalid"]);
        expect((await prover.batch(3)).reason).to.include("reorg");
        expect(await metric(prover, "reorgs_total")).to.equal(1);

        const { totalOperations, nextBatch, nextOperation } = await prover.status();
        expect([nextBatch, nextOperation]).to.deep.equal([3, 6]);
        const proof = await prover.client.proof(270, { from: 0, to: totalOperations });
        expect(proof.root).to.equal(await rollup.read("root"));
      });
    }
  }

  it("keeps a batch whose operations come back in another block, and sends it again", async () => {
    const { node, rollup, proxy } = await setUp();
    const prover = await runProver(rollup, { rpcUrls: [proxy.url], resendAfter: 300 });
    const snapshot = await node.rpc("evm_snapshot");
    // An operation's hash holds its expiry, and so its block's time.
    const time = Number((await node.client.getBlock()).timestamp) + 1000;
    const request = () => node.rpc("evm_setNextBlockTimestamp", time).then(() => rollup.request(4));
    await prover.put(1, await request());
    const before = await prover.batchBecomes(1, { status: "executed" });

    await atOnce(proxy, async () => {
      await node.rpc("evm_revert", snapshot);
      await node.mine(3);
      await request();
    });
    await until(async () => (await prover.batch(1)).blockNumber > before.blockNumber);
    await expectSameAsChain(prover, rollup);
    expect(await metric(prover, "invalidations_total")).to.equal(0);
  });

  it("between two steps of a sync is found, though the cursor is on the new fork", async () => {
    const { node, rollup, proxy, watch } = await setUp();
    const prover = await watch();
    const snapshot = await node.rpc("evm_snapshot");
    await rollup.request(1);
    const start = (await prover.inStep()).blockNumber;

    // The fork comes after the cursor was checked, and a refusal ends that step early.
    let forked;
    const fork = onLogQuery(async () => {
      forked ??= node
        .rpc("evm_revert", snapshot)
        .then(() => rollup.request(3, { data: "0xff" }))
        .then(() => node.mine(16));
      await forked;
    });
    const endEarly = onLogQuery(async ({ first }) =>
      first > start + 1 && (await prover.status()).blockNumber === start ? refuse("unknown block") : undefined,
    );
    proxy.fault = anyOf(fork, rangeLimit(10), endEarly);
    await atOnce(proxy, () => node.mine(15));
    await until(() => forked !== undefined);
    await forked;
    await expectSameAsChain(prover, rollup);
  });

  it("below finality halts the chain loudly, until the node has the final blocks again", async () => {
    const [{ node, rollup, proxy, watch }, rewritten] = await Promise.all([
      setUp({ finality: 4 }),
      setUp({ finality: 4 }),
    ]);
    await rollup.request(3);
    await node.finalize();
    await rewritten.rollup.request(1, { data: "0xff" });
    await rewritten.node.mine(20);
    const prover = await watch();
    const { root } = await prover.inStep();

    proxy.fault = ({ method, params }) => rewritten.node.rpc(method, ...params).then((result) => ({ result }));
    const halted = await prover.statusBecomes({ state: "halted" });
    expect([halted.problem.code, halted.root]).to.deep.equal(["deep_reorg", root]);
    expect(prover.log.find(({ level }) => level === "error").message).to.include("Finalized block");
    expect((await fetch(`${prover.url}/ready`)).status).to.equal(503);
    proxy.fault = undefined;
    await expectSameAsChain(prover, rollup);
  });
});

describe("confirmations", () => {
  afterEach(cleanUp);

  for (const [confirmations, depth] of [
    [3, 3],
    [12, 12],
    ["safe", 4],
    ["finalized", 8],
  ]) {
    it(`of ${confirmations} offer an operation at a depth of ${depth} blocks, and no sooner`, async () => {
      const { node, rollup, watch } = await setUp({ finality: 8 });
      const prover = await watch({ confirmations });
      await rollup.request(2);
      await node.mine(depth - 2);
      await rollup.request(1);
      expect(await prover.inStep()).to.include({ totalOperations: 3, confirmedOperations: 0 });
      await node.mine(1);
      await prover.statusBecomes({ confirmedOperations: 2 });
    });
  }

  it("wait for finality by default on a chain that is not for development", async () => {
    const { node, rollup, proxy, watch } = await setUp();
    await rollup.request(2);
    const first = await node.head();
    await rollup.request(1);
    const geth = ({ method }) => (method === "web3_clientVersion" ? { result: "Geth/v1.17.0" } : undefined);
    proxy.fault = anyOf(geth, tagAt("finalized", first));
    expect(await (await watch()).inStep()).to.include({ totalOperations: 3, confirmedOperations: 2 });
  });
});
