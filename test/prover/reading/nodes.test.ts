import { expect } from "chai";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, deployRollup, runProver, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import {
  anyOf,
  editLogs,
  execute,
  expectSameAsChain,
  frozenAt,
  metric,
  noReceipts,
  onLogQuery,
  refuse,
  setUp,
  tagAt,
} from "./support.ts";

describe("several nodes", () => {
  afterEach(cleanUp);

  const faults = {
    "drops connections": () => () => "drop",
    hangs: () => () => "hang",
    "answers with a web page": () => () => ({ body: "<html>Welcome</html>" }),
    "answers null": () => () => ({ result: null }),
    "answers each call with no data": () => (call) => (call.method === "eth_call" ? { result: "0x" } : undefined),
    "gives no logs": () =>
      anyOf(
        editLogs(() => []),
        noReceipts,
      ),
    freezes: (head) => frozenAt(head),
    "falls back to an older head": (head) => frozenAt(head - 1),
  };
  for (const [name, faultAt] of Object.entries(faults)) {
    it(`take over from one that ${name}, for all chains`, async () => {
      const { node, rollup, proxy } = await setUp();
      const other = await deployRollup(node, { l2ChainId: 271 });
      await rollup.request(1);
      const prover = await runProver([rollup, other], { rpcUrls: [proxy.url, node.url], rpcTimeout: 2000 });
      proxy.fault = faultAt(await node.head());
      await rollup.request(2);
      await other.request(3);
      // Much later, a head that has fallen back would be taken for a development chain that was rewound.
      await prover.clock.skipUntil(async () => (await prover.status()).totalOperations === 3, { atMost: 6000 });
      await expectSameAsChain(prover, rollup);
      await until(async () => (await prover.client.chain(271)).totalOperations === 3);
      expect(await metric(prover, "reorgs_total")).to.equal(0);
    });
  }

  it("are refused at the start if they are on different chains", async () => {
    const [{ node, watch }, foreign] = await Promise.all([setUp(), startNode({ chainId: 5 })]);
    const error = await watch({ rpcUrls: [node.url, foreign.url] }).catch((error) => error);
    expect(error.message).to.include(`${foreign.url} is on chain 5, not 31337`);
  });

  it("never include another chain's, even if it comes up later with a higher head", async () => {
    const [{ rollup, proxy, watch }, foreignNode] = await Promise.all([setUp(), startNode({ chainId: 5 })]);
    await foreignNode.mine(50);
    const foreign = await startProxy(foreignNode, () => "drop");
    const prover = await watch({ rpcUrls: [foreign.url, proxy.url], ready: false });
    await prover.clock.skipUntil(async () => (await prover.status()).state === "live");
    [foreign.fault, proxy.fault, foreign.calls] = [undefined, () => "drop", []];
    await rollup.request(2);
    await until(() => foreign.calls.length >= 3);
    proxy.fault = undefined;
    await expectSameAsChain(prover, rollup);
    expect(foreign.count("eth_chainId")).to.equal(foreign.calls.length);
  });
});

describe("one node", () => {
  afterEach(cleanUp);

  it("that moves its tags backwards undoes nothing", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    const prover = await watch({ confirmations: "finalized" });
    const before = await node.head();
    const requested = await rollup.request(5);
    await execute(rollup, [2]);
    await node.finalize();
    await prover.put(2, requested.slice(2));
    await prover.statusBecomes({ finalizedBatch: 1 });

    proxy.fault = tagAt("finalized", before);
    await rollup.request(1);
    expect(await prover.inStep()).to.include({ confirmedOperations: 5, finalizedBatch: 1 });
    proxy.fault = anyOf(frozenAt(before), proxy.fault);
    await until(() => prover.log.some(({ message }) => message.includes(`is at block ${before}, behind`)));
    proxy.fault = undefined;
    await node.finalize();
    await prover.statusBecomes({ confirmedOperations: 6, nextBatch: 3 });
    expect(await metric(prover, "reorgs_total")).to.equal(0);
  });

  it("without the finalized tag needs finalityDepth, and says so", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    proxy.fault = ({ params }) => (params[0] === "finalized" ? refuse("invalid block tag", -32602) : undefined);
    await rollup.request(3);
    await execute(rollup, [2]);
    await node.mine(10);
    const without = await watch({ confirmations: "finalized" });
    expect(await without.inStep()).to.include({ confirmedOperations: 0, finalizedBatch: 0 });
    expect(without.log.filter(({ message }) => message.includes("`finalityDepth`"))).to.have.length(1);

    const deep = await watch({ confirmations: "finalized", finalityDepth: 11 });
    expect(await deep.inStep()).to.include({ confirmedOperations: 3, finalizedBatch: 0 });
    await node.mine(1);
    await deep.statusBecomes({ finalizedBatch: 1 });
  });

  it("that chokes on wide ranges is asked for narrower ones", async () => {
    const { node, rollup, proxy, watch } = await setUp();
    const prover = await watch({ rpcTimeout: 1500 });
    const head = await node.head();
    proxy.fault = frozenAt(head);
    await rollup.request(2);
    await node.mine(40);
    proxy.fault = onLogQuery(({ width }) => (width > 30 ? "hang" : undefined));
    await expectSameAsChain(prover, rollup);
  });

  it("that fails every fourth log query still lets a long sync end", async () => {
    const { node, rollup, proxy, watch } = await setUp({ finality: 1024 });
    await node.mine(100);
    await rollup.request(2);
    let queries = 0;
    proxy.fault = onLogQuery(({ width }) => {
      if (width > 10) return refuse("eth_getLogs is limited to a 10 range");
      return ++queries % 4 === 0 ? refuse(queries % 8 ? "unknown block" : "rate limit reached") : undefined;
    });
    await expectSameAsChain(await watch(), rollup);
  });
});
