import { fileURLToPath } from "node:url";
import { eraAdapter } from "@priority-tree/prover";
import { rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { encodeFunctionData, getAddress, keccak256, parseAbi, parseEventLogs, slice, toHex, zeroAddress } from "viem";
import { runner } from "../../cli/harness.ts";
import { artifact } from "../../support/anvil.ts";
import { admin, batchOf, cleanUp, defer, deployRollup, executor, runProver, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";

async function serve(node, environment, ...flags) {
  const service = await runner({ ETH_RPC_URL: node.url, ...environment }).serve("--db", ":memory:", ...flags);
  defer(() => service.stop("SIGTERM"));
  return service.prover;
}

describe("other rollups' contracts", () => {
  afterEach(cleanUp);

  it("follows an Era diamond read-only, and serves proofs that Era's library accepts", async () => {
    const node = await startNode({ finality: 2 });
    const diamond = await node.deploy(artifact("test/prover/adapters/EraDiamond"), 1000);
    const fromBlock = await node.head();
    await diamond.write("request", [21, "0xc0ffee"]);
    const prover = await serve(node, {}, "--adapter", "era", "--address", diamond.address, "--from-block", fromBlock);

    for (const [from, to] of [
      [1000, 1001],
      [1001, 1014],
      [1014, 1030],
    ]) {
      await diamond.write("request", [5, "0x"]);
      const root = await diamond.read("getPriorityTreeRoot");
      await until(async () => (await prover.chain(324)).root === root);
      const proof = await prover.proof(324, { from, to });
      expect(proof.canExpire).to.equal(false);
      await diamond.write("execute", [proof]);
      await node.finalize();
      await until(async () => (await prover.chain(324)).firstUnexecuted === to);
    }
    expect(await prover.chain(324)).to.include({ startIndex: 1000, totalOperations: 1036, lastBatch: 3 });
    const { operations } = await prover.operations(324, { from: 1000, limit: 1 });
    expect(operations[0]).to.include({ sender: admin.address.toLowerCase(), data: "0xc0ffee" });
    expect(await prover.putBatch(324, 4, batchOf([])).catch(({ code }) => code)).to.equal("read_only");
  });

  it("says that an Era chain settles on its Gateway, and reports no backlog from L1's frozen counters", async () => {
    const node = await startNode();
    const diamond = await node.deploy(artifact("test/prover/adapters/EraDiamond"), 0);
    await diamond.write("request", [3, "0x"]);
    const prover = await runProver({ ...diamond, node, l2ChainId: 324 }, { chain: { adapter: eraAdapter } });
    const reportsBacklog = async () =>
      /^priority_tree_(backlog_operations|oldest_pending)/m.test(await prover.metrics());
    for (const [layer, settlement] of [
      [admin.address, "gateway"],
      [zeroAddress, "l1"],
    ]) {
      await diamond.write("settleOn", [layer]);
      await diamond.write("request", [1, "0x"]);
      await prover.statusBecomes({ settlement, state: "live", root: await diamond.read("getPriorityTreeRoot") });
      expect(await reportsBacklog()).to.equal(settlement === "l1");
    }
  });

  it("executes batches through a user's own adapter file", async () => {
    const node = await startNode();
    const rollup = await node.deploy(artifact("contracts/examples/LibraryRollup"), executor.address);
    const adapter = fileURLToPath(new URL("../../../examples/adapter.mjs", import.meta.url));
    await rollup.write("force", ["0x01"]);
    const prover = await serve(
      node,
      { PRIORITY_TREE_PRIVATE_KEY: executor.key },
      "--adapter",
      adapter,
      "--address",
      rollup.address,
    );
    for (const message of ["0x02", "0x03"]) await rollup.write("force", [message]);

    await until(async () => (await prover.chain(555)).confirmedOperations === 3);
    const { operations } = await prover.operations(555);
    expect(operations.map(({ data }) => data)).to.deep.equal(["0x01", "0x02", "0x03"]);
    await prover.putBatch(555, 1, batchOf(operations.slice(0, 2), { commitment: keccak256("0x01") }));
    await prover.putBatch(555, 2, batchOf(operations.slice(2), { commitment: keccak256("0x02") }));
    await until(async () => (await prover.batch(555, 2)).status === "executed");
    expect((await rollup.read("queue"))[1]).to.equal(3n);
    expect(await prover.batch(555, 1)).to.include({ status: "executed", commitment: keccak256("0x01") });
  });

  it("serves a rollup through its switch from a storage queue, with a batch that holds both kinds", async () => {
    const node = await startNode({ finality: 2 });
    const old = await node.deploy(artifact("contracts/examples/LegacyRollup"));
    const setup = encodeFunctionData({ abi: old.abi, functionName: "initialize", args: [executor.address] });
    const { address } = await node.deploy(
      artifact("test/support/contracts/TransparentProxy"),
      old.address,
      admin.address,
      setup,
    );
    const legacy = node.contract(old.abi, address);
    const operations = [];
    for (let index = 0; index < 7; index++) {
      const { logs } = await legacy.write("enqueue", [admin.address, toHex(index, { size: 1 })]);
      operations.push({ index, hash: parseEventLogs({ abi: old.abi, logs })[0].args.hash });
    }
    await legacy.write("executeBatch", [2, batchOf(operations.slice(0, 2)).priorityOperationsHash], {
      from: executor.address,
    });

    const upgraded = await node.deploy(artifact("contracts/examples/UpgradedRollup"), 270, 86_400);
    const slot = toHex(BigInt(keccak256(toHex("eip1967.proxy.admin"))) - 1n);
    const owner = getAddress(slice(await node.client.getStorageAt({ address, slot }), 12));
    const call = encodeFunctionData({
      abi: upgraded.abi,
      functionName: "upgradeToTree",
      args: [admin.address, zeroAddress],
    });
    await node
      .contract(parseAbi(["function upgradeAndCall(address, address, bytes)"]), owner)
      .write("upgradeAndCall", [address, upgraded.address, call]);
    const rollup = await deployRollup(node, { at: address });
    operations.push(...(await rollup.request(4)));

    const first = await runProver(rollup);
    expect(await first.status()).to.include({ startIndex: 7, nextBatch: 2, nextOperation: 2, confirmedOperations: 11 });
    const listed = (await first.client.operations(270, { from: 2 })).operations;
    expect(listed.map(({ hash }) => hash)).to.deep.equal(operations.slice(2).map(({ hash }) => hash));
    await first.put(2, operations.slice(2, 4));
    await first.statusBecomes({ lastBatch: 2 });
    await first.stop();
    await node.finalize();

    // A cold start in the middle of the old queue.
    const second = await runProver(rollup);
    const proof = await second.client.proof(270, { from: 4, to: 9 });
    expect([proof.legacyHashes.length, proof.itemHashes.length]).to.deep.equal([3, 2]);
    expect(proof.priorityOperationsHash).to.equal(rollingHash(operations.slice(4, 9).map(({ hash }) => hash)));
    await second.put(3, operations.slice(4, 9));
    await second.statusBecomes({ lastBatch: 3 });
    await second.put(4, operations.slice(9));
    await second.statusBecomes({ lastBatch: 4 });
    expect(await rollup.read("firstUnexecuted")).to.equal(11n);
  });
});
