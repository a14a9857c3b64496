import { PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";
import { artifact } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { batchOf, cleanUp, deployRollup, runProver, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deployRollups } from "./support.ts";

const put = ({ client }, chain, number, operations) => until(() => client.putBatch(chain, number, batchOf(operations)));
const executes = (rollup, number) => until(async () => (await rollup.read("lastBatch")) === BigInt(number));

describe("many chains in one process", () => {
  afterEach(cleanUp);

  it("give the same results with a cache of one tree as with no eviction", async () => {
    const node = await startNode({ finality: 8 });
    const rollups = await deployRollups(node, 10);
    // No tree fits one byte, so only the one in use is held.
    const evicting = await runProver(rollups, { cacheBytes: 1 });
    const roomy = await runProver(rollups, { chain: { signer: undefined } });

    for (let number = 1; number <= 3; number++) {
      const requested = [];
      for (const rollup of rollups) requested.push(await rollup.request(rollup.l2ChainId * 9 + number));
      await Promise.all(requested.map((operations, at) => put(evicting, at + 1, number, operations)));
    }
    await Promise.all(rollups.map((rollup) => executes(rollup, 3)));
    await node.finalize();

    async function resultsOf({ client }, { l2ChainId, read }) {
      await until(async () => (await client.chain(l2ChainId)).finalizedBatch === 3);
      const { root, totalOperations } = await client.chain(l2ChainId);
      expect(root).to.equal(await read("root"));
      const proofs = [1, 2, 3].map((number) => client.batchProof(l2ChainId, number));
      const whole = client.proof(l2ChainId, { from: 1, to: totalOperations });
      return Promise.all([...proofs, whole, client.operations(l2ChainId, { limit: 1000 })]);
    }
    const [few, all] = await Promise.all(
      [evicting, roomy].map((prover) => Promise.all(rollups.map((rollup) => resultsOf(prover, rollup)))),
    );
    expect(few).to.deep.equal(all);
    const held = async ({ metrics }) => Number(/^priority_tree_tree_cache_bytes (\d+)/m.exec(await metrics())[1]);
    // The one tree left may be the largest of the ten, which is about a quarter of them all.
    expect(await held(evicting)).to.be.below((await held(roomy)) / 2);
  });

  it("read a block for thirty chains with as many calls as for three", async () => {
    const node = await startNode();
    const rollups = await deployRollups(node, 30);
    const watch = async (some) => {
      const proxy = await startProxy(node);
      const prover = await runProver(some, { rpcUrls: [proxy.url], chain: { signer: undefined } });
      return { proxy, prover };
    };
    const watchers = [await watch(rollups.slice(0, 3)), await watch(rollups)];
    await node.rpc("evm_setAutomine", false);

    for (let total = 1; total <= 4; total++) {
      // The calls of the start may last into the first block.
      if (total === 2) for (const { proxy } of watchers) proxy.calls.length = 0;
      for (const rollup of rollups) await node.submit(rollup.requestTransaction());
      await node.mine();
      for (const { prover } of watchers)
        await until(async () => (await prover.client.chains()).every((chain) => chain.totalOperations === total));
    }
    const calls = watchers.map(({ proxy }) => [proxy.count("eth_getLogs"), proxy.count("eth_call")]);
    expect(calls).to.deep.equal([
      [3, 3],
      [3, 3],
    ]);
  });

  it("execute a chain's batches beside a halted, a flooded and a reverting one on the same key", async () => {
    const node = await startNode();
    const tree = new PriorityTree();
    tree.appendMany(new Uint8Array(10 * 32).fill(7));
    const commitment = { startIndex: 0, treeSize: 10, firstUnexecuted: 4, peaks: tree.peaksAt(10) };
    const verifier = await node.deploy(artifact("test/support/contracts/SwitchableVerifier"));
    const [healthy, flooded] = await deployRollups(node, 2);
    const halted = await deployRollup(node, { l2ChainId: 3, commitment });
    const reverting = await deployRollup(node, { l2ChainId: 4, verifier: verifier.address });
    const proxy = await startProxy(node);
    const prover = await runProver([healthy, flooded, halted, reverting], { rpcUrls: [proxy.url], rpcTimeout: 60_000 });
    await put(prover, 4, 1, await reverting.request(1));

    // The node refuses the flood in a shared query, and never finishes it in one of its own.
    proxy.fault = ({ method, params }) => {
      const addresses = method === "eth_getLogs" ? [params[0].address].flat() : [];
      if (!addresses.includes(flooded.address)) return undefined;
      return addresses.length === 1
        ? "hang"
        : { error: { code: -32005, message: "query returned more than 10000 results" } };
    };
    await flooded.request(400);
    for (const number of [1, 2, 3]) {
      await prover.put(number, await healthy.request(2));
      await executes(healthy, number);
    }
    const [, behind, stopped, waiting] = await prover.client.chains();
    expect([behind.totalOperations, stopped.state, waiting.waitingFor]).to.deep.equal([0, "halted", "verifier"]);
  });

  it("refuse two inboxes with one L2 chain id", async () => {
    const node = await startNode();
    const twins = [await deployRollup(node), await deployRollup(node)];
    const { message } = await runProver(twins).catch((error) => error);
    for (const part of ["both have L2 chain id 270", ...twins.map(({ address }) => address)])
      expect(message).to.include(part);
  });
});
