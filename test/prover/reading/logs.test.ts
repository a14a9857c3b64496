import { verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { toHex } from "viem";
import { cleanUp } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import {
  anyOf,
  atOnce,
  editLogs,
  execute,
  expectSameAsChain,
  logQueries,
  metric,
  noReceipts,
  onLogQuery,
  rangeLimit,
  refuse,
  setUp,
} from "./support.ts";

describe("reading logs from a bad node", () => {
  afterEach(cleanUp);

  it("finds the last operation, which a lagging node left out", async () => {
    const { node, rollup, proxy, watch } = await setUp();
    await rollup.request(2);
    await node.mine(90 - (await node.head()));
    const prover = await watch();
    const lagging = editLogs((logs) => logs.filter((log) => Number(log.blockNumber) <= 95));
    proxy.fault = anyOf(lagging, noReceipts);
    await atOnce(proxy, async () => {
      await node.mine(7);
      await rollup.request(1);
      await node.mine(2);
    });

    await until(() => logQueries(proxy).some(({ first, last }) => first === 98 && last === 98));
    expect(await prover.status()).to.include({ totalOperations: 2, blockNumber: 90 });
    proxy.fault = undefined;
    await prover.statusBecomes({ totalOperations: 3, blockNumber: 100 });
    await expectSameAsChain(prover, rollup);
  });

  it("fetches a range in pieces when its reply is cut in silence", async () => {
    const { rollup, proxy, watch } = await setUp();
    for (let block = 0; block < 5; block++) await rollup.request(30);
    proxy.fault = anyOf(
      editLogs((logs) => logs.slice(0, 100)),
      noReceipts,
    );
    const prover = await watch();
    const proof = await prover.client.proof(270, { from: 0, to: 150 });
    expect(verifyRangeProof(proof, 0, { root: await rollup.read("root"), treeSize: 150 })).to.equal(true);
  });

  it("reads the receipts when the cut lies inside one block", async () => {
    const { rollup, proxy, watch } = await setUp();
    proxy.fault = editLogs((logs) => logs.slice(0, 100));
    const prover = await watch();
    await rollup.request(150);
    await expectSameAsChain(prover, rollup);
    expect(proxy.count("eth_getBlockReceipts")).to.be.above(0);
  });

  for (const [name, finality] of [
    ["final", 4],
    ["not final", 64],
  ]) {
    it(`fixes a cut in an earlier step of a sync over blocks that are ${name}`, async () => {
      const { node, rollup, proxy, watch } = await setUp({ finality });
      for (let block = 0; block < 5; block++) await rollup.request(30);
      await execute(rollup, [20, 20]);
      await node.mine(12);
      await rollup.request(3);
      await execute(rollup, [5]);
      // The first page is cut, and the second refused until that step is stored.
      let prover;
      proxy.fault = anyOf(
        rangeLimit(10),
        onLogQuery(async ({ first }) =>
          first > 10 && !(await prover?.status())?.totalOperations ? refuse("unknown block") : undefined,
        ),
        // Three logs of the deployment come before the operations.
        editLogs((logs) => logs.slice(0, 103)),
        noReceipts,
      );
      prover = await watch({ fullHistory: true, ready: false });
      await expectSameAsChain(prover, rollup);
      expect(prover.log.map(({ message }) => message).join()).to.match(/Catching up.* 100 operations/);
      expect((await prover.client.batches(270)).batches.map(({ to }) => to)).to.deep.equal([45, 40, 20]);
      expect(await metric(prover, "reorgs_total")).to.equal(0);
    });
  }

  it("narrows the range at a refusal never seen before, and widens it again", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    for (let round = 0; round < 3; round++) {
      await rollup.request(2);
      await node.mine(170);
    }
    // The limit is lifted halfway.
    proxy.fault = onLogQuery(({ first, width }) =>
      width > 50 && first < 200 ? refuse("computer says no", 7341) : undefined,
    );
    await expectSameAsChain(await watch({ fullHistory: true }), rollup);
    expect(logQueries(proxy).filter(({ first, width }) => first >= 200 && width > 100)).not.to.be.empty;
    expect(logQueries(proxy)).to.have.length.below(40);
  });

  it("starts again when a sibling replaces the block between the logs and the root", async () => {
    const { node, rollup, proxy, watch } = await setUp();
    await rollup.request(1, { data: "0xaa" });
    const stale = await node.rpc("eth_getLogs", { address: rollup.address, fromBlock: "0x0" });
    const oldHead = await node.rpc("eth_getBlockByNumber", "latest", false);
    const prover = await watch({ ready: false });
    // The first step gets the old block's logs, and the sibling's root.
    let replaced;
    proxy.fault = async (call, forward) => {
      if (call.params[0] === "latest" && proxy.count("eth_getLogs") === 0) return { result: oldHead };
      if (call.method !== "eth_getLogs" && call.method !== "eth_call") return;
      replaced ??= node.rpc("anvil_rollback", 1).then(() => rollup.request(1, { data: "0xbb" }));
      await replaced;
      if (call.method === "eth_call") return forward({ ...call, params: [call.params[0], "latest"] });
      if (proxy.count("eth_getLogs") === 1) return { result: stale };
    };
    const [sibling] = await until(() => replaced);
    await expectSameAsChain(prover, rollup);
    expect(prover.log.map(({ message }) => message).join()).to.include("give the root");
    const events = prover.client.events(270, { lastEventId: "0" });
    expect((await events.next()).value.operation.hash).to.equal(sibling.hash);
    await events.return();
  });

  const flip = (hex, at) => `${hex.slice(0, at)}${hex[at] === "1" ? "2" : "1"}${hex.slice(at + 1)}`;
  const harmless = {
    repeats: (logs) => [...logs, ...logs],
    misorders: (logs) => logs.toReversed(),
    "adds removed and foreign": (logs) =>
      logs.flatMap((log) => [
        { ...log, data: "0x", removed: true },
        { ...log, data: "0x", address: `0x${"11".repeat(20)}` },
        null,
        log,
      ]),
    "gives no blockTimestamp in": (logs) => logs.map(({ blockTimestamp: _, ...log }) => log),
  };
  const harmful = {
    "drops the first of the": (logs) => logs.slice(1),
    "drops the last of the": (logs) => logs.slice(0, -1),
    "corrupts the data of": (logs) => logs.map((log) => ({ ...log, data: flip(log.data, 10) })),
    "corrupts the rolling hash in": (logs) =>
      logs.map((log) => (log.data.length === 258 ? { ...log, data: flip(log.data, 140) } : log)),
    "strips the topics from": (logs) => logs.map(({ topics: _, ...log }) => log),
    "gives another fork's block in": (logs) =>
      logs.map((log) => ({ ...log, blockHash: flip(log.blockHash, 5), blockNumber: toHex(log.blockNumber - 1) })),
    "sends no list of": () => "oops",
  };

  describe("that", () => {
    for (const [name, edit] of Object.entries({ ...harmless, ...harmful })) {
      it(`${name} logs`, async () => {
        const { node, rollup, proxy, watch } = await setUp();
        const requested = await rollup.request(3);
        const prover = await watch();
        await prover.put(1, requested);
        let left = name in harmless ? Number.POSITIVE_INFINITY : 2;
        proxy.fault = editLogs((logs) => (logs.length > 0 && left-- > 0 ? edit(logs) : logs));
        const receipt = await atOnce(proxy, async () => {
          await node.mine(1);
          await rollup.request(4);
          const receipt = await execute(rollup, [3]);
          await node.mine(2);
          return receipt;
        });
        await expectSameAsChain(prover, rollup);
        const { number, timestamp } = await node.client.getBlock({ blockNumber: receipt.blockNumber });
        const place = { blockNumber: Number(number), executedAt: Number(timestamp) };
        expect(await prover.batch(1)).to.include({ status: "executed", ...place });
      });
    }
  });
});
