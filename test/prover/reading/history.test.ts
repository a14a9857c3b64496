import { join } from "node:path";
import { verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { cleanUp, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { anyOf, atOnce, execute, expectSameAsChain, prunedBefore, refuse, setUp } from "./support.ts";

const statusOf = (request) =>
  request.then(
    () => 200,
    (error) => error.status,
  );

async function expectProof(prover, rollup, from, to) {
  const { treeSize, ...proof } = await prover.client.proof(270, { from, to });
  const root = await rollup.read("rootAt", treeSize);
  expect(verifyRangeProof({ ...proof, treeSize }, from, { root, treeSize })).to.equal(true);
}

/** `executed` operations are final, and 200 more are pending. The node keeps the logs of the last 128 executed ones. */
async function behindPrunedNode(executed) {
  const world = await setUp({ finality: 4 });
  const { node, rollup } = world;
  const requested = await rollup.request(executed - 128);
  const kept = (await node.head()) + 1;
  requested.push(...(await rollup.request(128 + 200)));
  const hashes = requested.map(({ hash }) => hash);
  for (let left = executed; left > 0; left -= 2500) await execute(rollup, [Math.min(left, 2500)], hashes);
  await node.finalize();
  const { hash } = await node.client.getBlock();
  const onlyNewestState = ({ method, params }) =>
    method === "eth_call" && params[1].blockHash !== hash ? refuse("historical state is not available") : undefined;
  world.proxy.fault = anyOf(prunedBefore(kept), onlyNewestState);
  return world;
}

describe("a cold start", () => {
  afterEach(cleanUp);

  it("makes as many calls behind 5,000 executed operations as behind 500, on a node that pruned them", async () => {
    const counts = [];
    for (const executed of [500, 5000]) {
      const { rollup, proxy, watch } = await behindPrunedNode(executed);
      // One poll is enough, and more would make the count depend on time.
      const prover = await watch({ pollInterval: 60_000 });
      counts.push(proxy.calls.length);
      expect((await prover.inStep()).firstStoredOperation).to.be.within(executed - 127, executed);
      await expectProof(prover, rollup, executed, executed + 200);
      expect(await statusOf(prover.client.operations(270, { from: 0 }))).to.equal(410);
    }
    if (process.env.DEBUG) console.log("RPC calls behind 500 and 5,000:", counts);
    expect(counts[1]).to.be.closeTo(counts[0], 5).and.below(40);
  });

  it("skips history once the node names a finalized block, though it did not at first", async () => {
    const { rollup, proxy, watch } = await behindPrunedNode(200);
    const noTag = ({ params }) =>
      params[0] === "finalized" && !proxy.count("eth_getLogs") ? refuse("finalized block not found") : undefined;
    proxy.fault = anyOf(noTag, proxy.fault);
    const prover = await watch();
    await expectSameAsChain(prover, rollup);
    await expectProof(prover, rollup, 200, 400);
  });

  it("keeps what executed after the finalized block, on a node without that block's state", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    await rollup.request(10);
    await execute(rollup, [4]);
    await node.finalize();
    await execute(rollup, [3]);
    await rollup.request(2);
    const { hash } = await node.client.getBlock({ blockTag: "finalized" });
    proxy.fault = ({ params }) => (params[1]?.blockHash === hash ? refuse("missing trie node") : undefined);
    const prover = await watch();
    expect(await prover.inStep()).to.include({ firstStoredOperation: 4, finalizedBatch: 1, lastBatch: 2 });
    await node.reorg(2);
    await prover.statusBecomes({ totalOperations: 10, firstUnexecuted: 4, lastBatch: 1, state: "live" });
  });
});

describe("finalized history", () => {
  afterEach(cleanUp);

  it("is all there with fullHistory, and a restart reads none of it again", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    await rollup.request(300);
    await execute(rollup, [128, 162]);
    await node.finalize();
    const options = { db: join(tempFolder(), "prover.db"), fullHistory: true };
    await (await watch(options)).stop();

    proxy.fault = prunedBefore((await node.head()) + 1);
    await rollup.request(1);
    const prover = await watch(options);
    await expectSameAsChain(prover, rollup);
    expect(await prover.batch(1)).to.include({ status: "finalized", from: 0, to: 128 });
    await expectProof(prover, rollup, 0, 128);
  });

  it("is gone from the events too, if it is read and pruned in one step", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    const prover = await watch({ prune: true });
    await atOnce(proxy, async () => {
      await rollup.request(300);
      await execute(rollup, [290]);
      await node.finalize();
    });
    await prover.statusBecomes({ firstStoredOperation: 256, finalizedBatch: 1 });
    const events = prover.client.events(270, { lastEventId: "0", signal: AbortSignal.timeout(20_000) });
    expect((await events.next()).value?.operation.index).to.equal(256);
    await events.return();
  });

  it("is gone from the events too, if the newest event is of operations that the next step prunes", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    const prover = await watch({ prune: true, confirmations: "finalized" });
    const eventsAfter = (lastEventId) =>
      prover.client.events(270, { lastEventId, signal: AbortSignal.timeout(20_000) });
    async function firstAfter(lastEventId) {
      for await (const event of eventsAfter(lastEventId)) return event;
    }
    await atOnce(proxy, () => rollup.request(256));
    await prover.statusBecomes({ totalOperations: 256, confirmedOperations: 0 });
    const oldest = await firstAfter("0");
    await atOnce(proxy, async () => {
      await execute(rollup, [256]);
      await node.finalize();
    });
    await prover.statusBecomes({ firstStoredOperation: 256 });
    expect(await firstAfter("0")).to.include({ type: "confirmed", confirmedOperations: 256 });
    expect(await statusOf(firstAfter(oldest.id))).to.equal(410);
  });

  it("leaves no time of confirmation, rather than a later operation's", async () => {
    const { node, rollup, watch } = await setUp({ finality: 4 });
    const prover = await watch({ prune: true });
    const confirmedAt = async (index) => (await prover.client.explain(270, index)).confirmedAt;
    await rollup.request(1);
    await execute(rollup, [0]);
    await node.finalize();
    await prover.statusBecomes({ confirmedOperations: 1, finalizedBatch: 1 });
    await execute(rollup, Array(256).fill(0));
    await node.finalize();
    await until(async () => (await statusOf(prover.batch(1))) === 410);
    await rollup.request(1);
    await node.finalize();
    await prover.statusBecomes({ confirmedOperations: 2 });
    expect(await confirmedAt(0)).to.equal(undefined);
    expect(await confirmedAt(1)).to.be.a("number");
  });

  it("is gone with prune, while proofs, events and restarts go on", async () => {
    const { node, rollup, watch } = await setUp({ finality: 4 });
    const options = { db: join(tempFolder(), "prover.db"), prune: true };
    let prover = await watch(options);
    const firstEvent = async (lastEventId) => {
      for await (const event of prover.client.events(270, { lastEventId })) return event;
    };
    await rollup.request(1);
    const oldest = await firstEvent("0");
    await rollup.request(300);
    await execute(rollup, [290]);
    await node.finalize();
    await prover.statusBecomes({ firstStoredOperation: 256, finalizedBatch: 1 });
    expect((await firstEvent("0")).operation.index).to.equal(256);
    expect(await statusOf(firstEvent(oldest.id))).to.equal(410);

    await execute(rollup, Array(256).fill(0));
    await node.finalize();
    await until(async () => (await statusOf(prover.batch(1))) === 410);
    await prover.stop();
    prover = await watch(options);
    const { client } = prover;
    const gone = [
      client.operations(270, { from: 255 }),
      client.proof(270, { from: 255, to: 256 }),
      client.batchProof(270, 1),
    ];
    expect(await Promise.all(gone.map(statusOf))).to.deep.equal([410, 410, 410]);
    expect((await prover.batch(2)).status).to.equal("finalized");
    await rollup.request(2);
    await expectSameAsChain(prover, rollup);
    await expectProof(prover, rollup, 256, 303);
  });
});
