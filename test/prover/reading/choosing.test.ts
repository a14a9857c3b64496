import { join } from "node:path";
import { diagnose } from "@priority-tree/prover";
import { expect } from "chai";
import { runner } from "../../cli/harness.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, deployRollup, startNode, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { execute, expectSameAsChain, metric, setUp, sideBySide, tagAt } from "./support.ts";

const warnings = (prover, words) =>
  prover.log.filter(({ level, message }) => level === "warn" && message.includes(words));
const answers = (name, result) => (call) => (call.method === name ? { result } : undefined);

describe("choosing among nodes", () => {
  after(cleanUp);

  /** A node of the same chain id that has no block but the first. */
  const resyncing = async (fault) => startProxy(await startNode(), fault);

  /** The first node is down. The second is on a fork that runs ahead, with an operation that the chain never had. */
  async function besideAFork() {
    const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
    await rollup.request(2);
    const fork = await startNode({ finality: 4, flags: ["--fork-url", node.url] });
    const forked = await deployRollup(Object.assign(fork, { spammer: node.spammer }), { at: rollup.address });
    await forked.request(1, { data: "0xbad0" });
    await fork.mine(20);
    await rollup.request(1);
    proxy.fault = () => "drop";
    return { node, rollup, proxy, watch, fork, forked };
  }

  sideBySide({
    async "keeps a healthy first node beside a fork that runs ahead, reports the fork, and shuns it in an outage"() {
      const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
      const requested = await rollup.request(2);
      const fork = await startNode({ finality: 4, flags: ["--fork-url", node.url] });
      const forked = await deployRollup(Object.assign(fork, { spammer: node.spammer }), { at: rollup.address });
      await execute(
        forked,
        [2],
        requested.map(({ hash }) => hash),
      );
      await fork.mine(20);
      await node.mine();

      const rpcUrls = [proxy.url, fork.url];
      const prover = await watch({ rpcUrls });
      await prover.clock.skipUntil(() => metric(prover, "node_status", 'node="2",status="forked"'));
      expect(warnings(prover, `Node 2 (${fork.url}) is on another chain or fork`)).to.have.length(1);
      proxy.fault = () => "drop";
      await prover.statusBecomes({ state: "syncing" });
      // Polls go on failing long after the time for which the node in use is waited for.
      prover.clock.skip(60_000);
      const errors = await metric(prover, "rpc_errors_total");
      await until(async () => (await metric(prover, "rpc_errors_total")) >= errors + 2);
      expect(await prover.status()).to.include({ lastBatch: 0, finalizedBatch: 0 });
      expect(await metric(prover, "node_switches_total")).to.equal(0);
      proxy.fault = undefined;
      await expectSameAsChain(prover, rollup);

      const checks = await diagnose({ rpcUrls, chains: [{ address: rollup.address }], db: ":memory:" });
      expect(checks.find(({ status }) => status === "failed").message).to.include(`${fork.url} has another block`);
    },

    async "reads nothing from a fork that stands in at the start, and goes back to the first node when it answers"() {
      const { rollup, proxy, watch, fork } = await besideAFork();
      // The first node has 36 polls to come back, so this leaves it 36 s.
      const prover = await watch({ rpcUrls: [proxy.url, fork.url], ready: false, pollInterval: 1000 });
      await until(async () => (await prover.status()).problem?.message.includes("time to confirm"));
      expect(await prover.status()).to.include({ totalOperations: 0, confirmedOperations: 0 });
      proxy.fault = undefined;
      await expectSameAsChain(prover, rollup);
      expect(warnings(prover, `Node 1 (${proxy.url}) is on another`)).to.deep.equal([]);
    },

    async "stops reading when a node contradicts a stand-in that no other has confirmed, and blames neither"() {
      const { node, proxy, watch, fork, forked } = await besideAFork();
      const prover = await watch({ rpcUrls: [proxy.url, fork.url], ready: false });
      await prover.clock.skipUntil(async () => (await prover.status()).confirmedOperations === 3);
      // The first node has not reached the block that the fork calls final, and is still not merely behind.
      expect(await node.head()).to.be.below((await fork.head()) - 4);
      proxy.fault = undefined;
      await until(async () => (await prover.status()).problem?.code === "nodes_disagree");
      await forked.request(1);
      const polls = proxy.count("eth_getBlockByNumber");
      await until(() => proxy.count("eth_getBlockByNumber") > polls + 10);
      expect(await prover.status()).to.include({ state: "syncing", confirmedOperations: 3 });
      expect(await metric(prover, "node_status", 'node="1",status="behind"')).not.to.equal(1);
      expect(warnings(prover, "is on another chain or fork")).to.deep.equal([]);
    },

    async "goes on with a stand-in beside a first node that has long been stuck on a dropped block"() {
      const { proxy, watch, fork, forked } = await besideAFork();
      await fork.rpc("evm_increaseTime", 3600);
      await fork.mine();
      const prover = await watch({ rpcUrls: [proxy.url, fork.url], ready: false });
      await prover.clock.skipUntil(async () => (await prover.status()).state === "live");
      proxy.fault = undefined;
      await prover.clock.skipUntil(async () => !(await metric(prover, "node_status", 'node="1",status="unreachable"')));
      await forked.request(1);
      await prover.statusBecomes({ state: "live", confirmedOperations: 4 });
    },

    async "reads from a stand-in as soon as a third node confirms its blocks"() {
      const { node, rollup, proxy, watch } = await setUp();
      await rollup.request(2);
      proxy.fault = () => "drop";
      const rpcUrls = [proxy.url, node.url, (await startProxy(node)).url];
      const prover = await watch({ rpcUrls, pollInterval: 1000 });
      await expectSameAsChain(prover, rollup);
      expect(warnings(prover, "time to confirm")).to.deep.equal([]);
    },

    async "leaves a first node that lacks a block which the database holds as final"() {
      const [ours, other] = await Promise.all([setUp({ finality: 4 }), setUp({ finality: 4 })]);
      await ours.rollup.request(2);
      await other.rollup.request(1, { data: "0xff" });
      await Promise.all([ours.node.mine(8), other.node.mine(20)]);
      const db = join(tempFolder(), "prover.db");
      await (await ours.watch({ db })).stop();
      // Two development chains differ in their first block too, and a fork would not.
      other.proxy.fault = async (call) =>
        call.params[0] === "0x0" ? { result: await ours.node.rpc(call.method, ...call.params) } : undefined;
      const prover = await ours.watch({ db, rpcUrls: [other.proxy.url, ours.node.url] });
      await expectSameAsChain(prover, ours.rollup);
      expect(await metric(prover, "node_status", 'node="1",status="forked"')).to.equal(1);
    },

    async "starts from the sound node when the first resyncs or answers null, and logs the switch"() {
      const { node, rollup, watch } = await setUp();
      await rollup.request(2);
      const faults = [undefined, answers("eth_syncing", { currentBlock: "0x0" }), () => ({ result: null })];
      for (const fault of faults) {
        const first = await resyncing(fault);
        const prover = await watch({ rpcUrls: [first.url, node.url] });
        await expectSameAsChain(prover, rollup);
        expect(warnings(prover, `Node 2 (${node.url}) takes over from node 1 (${first.url})`)).to.have.length(1);
        expect(await metric(prover, "node_switches_total")).to.equal(1);
        await prover.stop();
      }
    },

    async "has the command do the same, and exit with 75 on such a node alone"() {
      const { node, rollup } = await setUp();
      await rollup.request(2);
      const first = await resyncing();
      const status = ["status", "--address", rollup.address, "--rpc-url", first.url];
      const { stdout, stderr } = await runner({}).cli(...status, "--rpc-url", node.url, "--json");
      expect(JSON.parse(stdout)).to.include({ totalOperations: 2 });
      expect(stderr).to.include(`Node 2 (${node.url}) takes over`);
      first.fault = answers("eth_syncing", { currentBlock: "0x0" });
      expect(await runner({}).temporaryRefusal(...status)).to.include("may still be syncing");
    },

    async "calls a lone node that resyncs a passing fault, by its own word, its head, or the database"() {
      const { watch } = await setUp();
      const db = join(tempFolder(), "prover.db");
      await (await watch({ db })).stop();
      const first = await resyncing();
      const signs = [
        [answers("eth_syncing", { currentBlock: "0x0" }), {}],
        [answers("web3_clientVersion", "Geth/v1.17.0"), {}],
        [answers("eth_call", null), {}],
        [undefined, { db }],
      ];
      for (const [fault, options] of signs) {
        first.fault = fault;
        const error = await watch({ rpcUrls: [first.url], ...options }).catch((error) => error);
        expect(error.temporary, error.message).to.equal(true);
      }
      expect(await watch({ rpcUrls: [first.url] }).catch((error) => error.temporary)).to.equal(false);
    },

    async "leaves a node whose finalized tag is frozen while its head goes on"() {
      const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
      proxy.fault = tagAt("finalized", 0);
      const prover = await watch({ rpcUrls: [proxy.url, node.url], confirmations: "finalized" });
      await rollup.request(2);
      await node.finalize();
      await prover.clock.skipUntil(async () => (await prover.status()).confirmedOperations === 2);
      expect(warnings(prover, "It does not call block")).to.have.length(1);
    },

    async "says so if that is the only node, until the tag moves again"() {
      const { node, rollup, proxy, watch } = await setUp({ finality: 4 });
      proxy.fault = tagAt("finalized", 0);
      const prover = await watch({ confirmations: "finalized" });
      await rollup.request(2);
      await node.mine(100);
      const { problem, state } = await until(() => prover.status().then((status) => status.problem && status));
      expect([state, problem.code]).to.deep.equal(["live", "finality_stalled"]);
      expect(await metric(prover, "finality_stalled")).to.equal(1);
      await until(async () => (await metric(prover, "finality_lag_blocks")) === 103);
      const settings = { rpcUrls: [proxy.url], chains: [], db: ":memory:", confirmations: "finalized" };
      expect((await diagnose(settings)).find(({ name }) => name === "finality").status).to.equal("failed");

      proxy.fault = undefined;
      expect(await prover.statusBecomes({ confirmedOperations: 2 })).not.to.have.property("problem");
      expect(warnings(prover, "calls only block 0 final")).to.have.length(1);
      expect(await metric(prover, "finality_stalled")).to.equal(0);
    },

    async "follows heads that a node pushes, with no poll due"() {
      const { node, rollup, watch } = await setUp();
      const prover = await watch({ rpcUrls: [node.url.replace("http", "ws")], pollInterval: 600_000 });
      // A block that is mined before the subscription stands is not pushed.
      await until(async () => (await rollup.request(1)) && (await prover.status()).totalOperations > 0, {
        interval: 500,
      });
    },
  });
});
