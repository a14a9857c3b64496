import { join } from "node:path";
import { hashOperation } from "@priority-tree/client";
import { PriorityTree, verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { artifact } from "../support/anvil.ts";
import { cleanUp, deployRollup, runProver, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";

describe("an operation's way through the prover", () => {
  afterEach(cleanUp);

  it("goes from requested to finalized, and keeps its proof", async () => {
    const node = await startNode({ finality: 16 });
    const rollup = await deployRollup(node);
    const prover = await runProver(rollup, { confirmations: 2 });
    const statusOf = async (index) => (await prover.client.explain(270, index)).operation.status;

    const requested = await rollup.request(7);
    await prover.statusBecomes({ totalOperations: 7, confirmedOperations: 0 });
    expect((await prover.client.operations(270)).operations).to.deep.equal([]);
    expect(await statusOf(3)).to.equal("seen");

    await node.mine(2);
    await prover.statusBecomes({ confirmedOperations: 7 });
    const { operations } = await prover.client.operations(270, { from: 0 });
    expect(operations.map((operation) => hashOperation(270, operation.index, operation))).to.deep.equal(
      requested.map(({ hash }) => hash),
    );

    await prover.put(1, requested.slice(0, 5));
    const executed = await prover.batchBecomes(1, { status: "executed" });
    expect(await rollup.read("firstUnexecuted")).to.equal(5n);
    expect((await node.client.getTransactionReceipt({ hash: executed.transactionHash })).status).to.equal("success");
    expect([await statusOf(4), await statusOf(5)]).to.deep.equal(["executed", "confirmed"]);

    await node.finalize();
    await prover.batchBecomes(1, { status: "finalized" });
    const proof = await prover.client.batchProof(270, 1);
    const root = await rollup.read("rootAt", proof.treeSize);
    expect(proof.itemHashes).to.have.length(5);
    expect(verifyRangeProof(proof, 0, { root, treeSize: proof.treeSize })).to.equal(true);
  });

  it("sends the longest run of proven batches in one transaction", async () => {
    const node = await startNode();
    const verifier = await node.deploy(artifact("test/support/contracts/SwitchableVerifier"));
    const rollup = await deployRollup(node, { verifier: verifier.address });
    const prover = await runProver(rollup);
    const requested = await rollup.request(10);
    for (let number = 1; number <= 5; number++) await prover.put(number, requested.slice(number * 2 - 2, number * 2));
    await prover.batchBecomes(1, { status: "queued", waitingFor: "verifier" });

    await verifier.write("setProvenUpTo", [3]);
    const third = await prover.batchBecomes(3, { status: "executed" });
    expect((await prover.batch(1)).transactionHash).to.equal(third.transactionHash);
    await prover.batchBecomes(4, { status: "queued", waitingFor: "verifier" });
    expect((await prover.batch(5)).waitingFor).to.equal("earlier_batch");
  });

  for (const kind of ["a file", ":memory:"]) {
    it(`goes on after a restart with ${kind}`, async () => {
      const node = await startNode({ finality: 4 });
      const rollup = await deployRollup(node);
      const db = kind === "a file" ? join(tempFolder(), "prover.db") : kind;
      const first = await runProver(rollup, { db });
      const requested = await rollup.request(600);
      await first.put(1, requested.slice(0, 300));
      const { storeId } = await first.statusBecomes({ lastBatch: 1 });
      await node.finalize();
      await first.stop();

      requested.push(...(await rollup.request(3)));
      const second = await runProver(rollup, { db });
      expect((await second.inStep()).storeId === storeId).to.equal(kind === "a file");
      await second.put(2, requested.slice(300));
      await second.statusBecomes({ lastBatch: 2, firstUnexecuted: 603 });
    });
  }

  it("serves a tree that was imported with nothing pending", async () => {
    const tree = new PriorityTree({ startIndex: 50 });
    tree.appendMany(new Uint8Array(1000 * 32).fill(7));
    const commitment = { startIndex: 50, treeSize: 1000, firstUnexecuted: 1050, peaks: tree.peaksAt(1000) };
    const node = await startNode({ finality: 4 });
    const rollup = await deployRollup(node, { commitment, lastBatch: 41 });
    // Enough to push the imported peaks out of the contract's ring.
    const requested = await rollup.request(300);
    await node.finalize();

    const prover = await runProver(rollup);
    await prover.put(42, requested.slice(0, 3));
    await prover.statusBecomes({ lastBatch: 42, firstUnexecuted: 1053, firstStoredOperation: 1050 });
  });

  it("halts on an imported backlog, and says that it needs a snapshot", async () => {
    const tree = new PriorityTree();
    tree.appendMany(new Uint8Array(10 * 32).fill(7));
    const commitment = { startIndex: 0, treeSize: 10, firstUnexecuted: 4, peaks: tree.peaksAt(10) };
    const prover = await runProver(await deployRollup(await startNode(), { commitment }), { ready: false });
    const { problem } = await prover.statusBecomes({ state: "halted" });
    expect(problem.code).to.equal("needs_snapshot");
    expect(problem.message).to.include("4 to 9");
    await until(() => prover.log.some(({ level, message }) => level === "error" && message === problem.message));
  });
});
