import { expect } from "chai";
import { toHex, zeroHash } from "viem";
import { accounts } from "../support/anvil.ts";
import { onEachDatabase } from "../support/postgres.ts";
import { executeAsRival } from "../support/rival.ts";
import { cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";

const CHAIN = 270;
const target = accounts[3].address;
const l2HashOf = (index) => toHex(index + 1, { size: 32 });

describe("finding what became of operations", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("finds failures, L2 transactions and a batch's transaction, and knows what a reorg removed", async () => {
      const node = await startNode();
      const rollup = await deployRollup(node);
      const prover = await runProver(rollup, { db: await newDatabase(), chain: { signer: undefined } });
      const { client } = prover;
      const indicesOf = async (query) => (await client.operations(CHAIN, query)).operations.map(({ index }) => index);
      const first = await rollup.request(40);
      const second = await rollup.request(30, { target });
      await prover.put(1, first);
      await prover.put(2, second);
      const resultOf = ({ index }) => ({
        index,
        status: index % 16 ? "succeeded" : "failed",
        transactionHash: l2HashOf(index),
      });
      await client.putResults(CHAIN, 1, first.map(resultOf));
      await client.putResults(CHAIN, 2, second.map(resultOf));
      const { transactionHash } = await executeAsRival(rollup, 40, zeroHash);
      await prover.inStep();

      const result = "failed";
      expect(await indicesOf({ result })).to.eql([0, 16, 32, 48, 64]);
      expect(await indicesOf({ result, order: "desc", to: 64, limit: 2 })).to.eql([48, 32]);
      expect(await indicesOf({ result, target })).to.eql([48, 64]);
      expect(await indicesOf({ l2TransactionHash: l2HashOf(33) })).to.eql([33]);
      expect(await indicesOf({ l2TransactionHash: l2HashOf(33), result })).to.eql([]);
      const { count, byStatus } = await client.summary(CHAIN, { result });
      expect({ count, ...byStatus }).to.include({ count: 5, executed: 3, batched: 2 });
      expect(await client.summary(CHAIN, { result, target })).to.include({ count: 2 });

      const numbersOf = async (query) => (await client.batches(CHAIN, query)).batches.map(({ number }) => number);
      expect(await numbersOf({ transactionHash })).to.eql([1]);
      expect(await numbersOf({ transactionHash: zeroHash })).to.eql([]);

      await node.reorg(2);
      await prover.statusBecomes({ totalOperations: 40 });
      const removals = [first[39].hash, second[0].hash, second[29].hash, zeroHash].map((it) =>
        client.removal(CHAIN, it),
      );
      expect((await Promise.all(removals)).map(({ removed }) => removed)).to.eql([false, true, true, false]);
    });
  });
});
