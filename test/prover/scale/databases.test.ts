import { verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { accounts } from "../../support/anvil.ts";
import { onEachDatabase } from "../../support/postgres.ts";
import { cleanUp, deployRollup, runProver, startNode } from "../../support/rollup.ts";

const indicesOf = ({ operations }) => operations.map(({ index }) => index);
const codeOf = (call) => call.catch(({ code }) => code);

describe("the prover's queries", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("carry batches through a withdrawal, a reorg, a restart and finality, and answer each filter", async () => {
      const node = await startNode({ finality: 16 });
      const rollup = await deployRollup(node);
      const [db, target] = [await newDatabase(), accounts[3].address];
      const keyless = await runProver(rollup, { db, chain: { signer: undefined } });
      const requested = await rollup.request(3);
      await node.rpc("evm_increaseTime", 1000);
      requested.push(...(await rollup.request(2, { target, data: "0x" })));
      await keyless.put(1, requested.slice(0, 2));
      await keyless.put(2, requested.slice(2, 3));
      await keyless.client.withdrawBatch(270, 2);
      await keyless.put(2, requested.slice(2, 4));
      await keyless.put(3, [requested[4], ...(await rollup.request(1))]);
      await node.reorg(1);
      await keyless.batchBecomes(3, { status: "invalid" });
      await keyless.stop();

      const prover = await runProver(rollup, { db });
      const { client } = prover;
      await prover.statusBecomes({ lastBatch: 2, totalOperations: 5, nextBatch: 3 });
      await node.finalize();
      const { root } = await prover.statusBecomes({ finalizedBatch: 2 });
      expect(root).to.equal(await rollup.read("root"));

      const { operations } = await client.operations(270);
      expect(operations.map(({ hash }) => hash)).to.deep.equal(requested.map(({ hash }) => hash));
      const last = operations[4];
      expect(last).to.include({ target: target.toLowerCase(), data: "0x", gasLimit: "100000", status: "confirmed" });
      const filters = [
        [{ hash: last.hash }, [4]],
        [{ transactionHash: last.transactionHash }, [3, 4]],
        [{ target, order: "desc" }, [4, 3]],
        [{ sender: last.sender, from: 1, to: 3 }, [1, 2]],
        [{ sender: target }, []],
        [{ status: "finalized", limit: 3 }, [0, 1, 2]],
        [{ batch: 2 }, [2, 3]],
        [{ since: last.timestamp }, [3, 4]],
        [{ until: last.timestamp }, [0, 1, 2]],
      ];
      for (const [filter, indices] of filters)
        expect(indicesOf(await client.operations(270, filter)), JSON.stringify(filter)).to.deep.equal(indices);

      expect((await client.summary(270, { target })).byStatus).to.include({ finalized: 1, confirmed: 1 });
      expect((await client.explain(270, 2)).operation).to.include({ batch: 2, status: "finalized" });
      const { batches } = await client.batches(270);
      expect(batches.map(({ status }) => status)).to.deep.equal(["invalid", "finalized", "finalized"]);
      expect((await client.stats(270)).batches.map(({ operationCount }) => operationCount)).to.deep.equal([2, 2]);
      const proof = await client.proof(270, { from: 2, to: 5 });
      expect(verifyRangeProof(proof, 2, { root, treeSize: 5 })).to.equal(true);
    });

    it("prune finalized history, and call it gone, events too", async () => {
      const node = await startNode({ finality: 4 });
      const rollup = await deployRollup(node);
      const prover = await runProver(rollup, { db: await newDatabase(), prune: true });
      const { client } = prover;
      const requested = await rollup.request(300);
      await prover.put(1, requested.slice(0, 290));
      const { value: oldest } = await client.events(270, { lastEventId: "0" }).next();
      await prover.statusBecomes({ lastBatch: 1 });
      await node.finalize();
      await prover.statusBecomes({ firstStoredOperation: 256 });

      expect(await codeOf(client.operations(270, { from: 255 }))).to.equal("gone");
      expect(await codeOf(client.events(270, { lastEventId: oldest.id }).next())).to.equal("gone");
      expect((await client.events(270, { lastEventId: "0" }).next()).value.operation.index).to.equal(256);
      await prover.put(2, requested.slice(290));
      await prover.statusBecomes({ lastBatch: 2, firstUnexecuted: 300 });
    });
  });
});
