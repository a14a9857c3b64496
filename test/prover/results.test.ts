import { copyFileSync } from "node:fs";
import { ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { toHex } from "viem";
import { exportSnapshot } from "../../packages/prover/src/snapshot/export.ts";
import { importSnapshot } from "../../packages/prover/src/snapshot/import.ts";
import { Store } from "../../packages/prover/src/store/store.ts";
import { tempFile } from "../operator/support.ts";
import { onEachDatabase } from "../support/postgres.ts";
import { batchOf, cleanUp, deployRollup, executor, runProver, startNode } from "../support/rollup.ts";

const CHAIN = 270;
const resultOf = ({ index }) => ({
  index,
  status: index % 2 ? "failed" : "succeeded",
  transactionHash: toHex(index + 1, { size: 32 }),
});
const refusal = (promise) => promise.then(expect.fail, (error) => `${error.code}: ${error.message}`);

/** With no key, batches stay as they were put. */
async function start(count, options) {
  const node = await startNode();
  const rollup = await deployRollup(node);
  const prover = await runProver(rollup, { confirmations: 0, chain: { signer: undefined }, ...options });
  const before = await node.rpc("evm_snapshot");
  const requested = await rollup.request(count);
  const results = async (query, { client } = prover) =>
    (await client.operations(CHAIN, { limit: 1000, ...query })).operations.map(({ result }) => result);
  return { node, rollup, prover, client: prover.client, requested, before, results };
}

async function countStored(db) {
  const store = await Store.open(db, { readOnly: true });
  const rows = await store.read((open) => open.selectFrom("results").select("index").execute());
  await store.close();
  return rows.length;
}

describe("results from L2", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("lead from an L1 transaction to L2, travel in a snapshot, and go with a withdrawn batch", async () => {
      const db = await newDatabase();
      const { rollup, prover, client, requested, results } = await start(251, { db });
      await prover.put(1, requested.slice(0, 250));
      await prover.put(2, requested.slice(250));
      const expected = requested.map(resultOf);
      await client.putResults(CHAIN, 1, expected.slice(0, 250));
      await client.putResults(CHAIN, 2, [{ ...expected[250], status: "failed" }]);
      expected[250] = { index: 250, status: "succeeded" };
      await client.putResults(CHAIN, 2, [expected[250]]);

      const { operation, sentence } = await client.explain(CHAIN, 1);
      expect(sentence).to.include(`The sequencer says that it failed on L2, in transaction ${toHex(2, { size: 32 })}.`);
      expect(await results({ transactionHash: operation.transactionHash })).to.eql(expected);
      expect(await results({ order: "desc", limit: 2 })).to.eql([expected[250], expected[249]]);

      const [file, restored] = [tempFile("snapshot"), await newDatabase()];
      await exportSnapshot({ db, file, prune: true });
      await importSnapshot({ db: restored, file });
      expect(await results({}, await runProver(rollup, { db: restored, chain: { signer: undefined } }))).to.eql(
        expected,
      );

      await client.withdrawBatch(CHAIN, 2);
      expect(await countStored(db)).to.equal(250);
      await prover.put(2, requested.slice(250));
      expect(await results({ from: 249 })).to.eql([expected[249], undefined]);
    });
  });

  it("never pass from an invalid batch to the operations that take its place", async () => {
    const { node, rollup, prover, client, requested, before, results } = await start(2);
    for (const [at, operation] of requested.entries()) {
      await prover.put(at + 1, [operation]);
      await client.putResults(CHAIN, at + 1, [resultOf(operation)]);
    }
    await node.rpc("evm_revert", before);
    const others = await rollup.request(2, { data: "0x99" });
    await prover.batchBecomes(1, { status: "invalid" });
    expect(await refusal(client.putResults(CHAIN, 1, [resultOf(others[0])]))).to.match(
      /^batch_conflict: .*Roll L2 back/,
    );
    await prover.put(1, others);
    expect(await results()).to.eql([undefined, undefined]);
  });

  it("are not shown for a batch that another executor ran otherwise, until that one is put", async () => {
    const { rollup, prover, client, requested, results } = await start(2);
    await prover.put(1, requested);
    await client.putResults(CHAIN, 1, requested.map(resultOf));
    const theirs = batchOf(requested, { commitment: toHex(7, { size: 32 }) });
    const proof = await client.proof(CHAIN, { from: 0, to: 2 });
    await rollup.write("executeBatches", [[{ ...theirs, number: 1 }], proof], { from: executor.address });
    await prover.statusBecomes({ lastBatch: 1 });
    expect(await results()).to.eql([undefined, undefined]);
    expect((await prover.batch(1)).executedInstead).to.include({ ...theirs, status: "executed" });
    expect((await client.explain(CHAIN, 0)).batch).to.include(theirs);
    await client.putBatch(CHAIN, 1, theirs);
    await client.putResults(CHAIN, 1, [resultOf(requested[1])]);
    expect(await results()).to.eql([undefined, resultOf(requested[1])]);
  });

  it("need the token, a batch that holds their operations, and a bounded body", async () => {
    const { prover, client, requested, results } = await start(3, { token: "a-long-enough-token" });
    await prover.put(1, requested.slice(0, 2));
    const [first, , outside] = requested.map(resultOf);
    const put = (list, number = 1, as = client) => refusal(as.putResults(CHAIN, number, list));
    expect(await put([first], 1, new ProverClient({ url: prover.url }))).to.match(/^unauthorized/);
    expect(await put([outside], 2)).to.match(/^not_found: Batch 2 has not been put/);
    expect(await put([first, outside])).to.match(/^bad_request: Operation 2 is not in batch 1, which takes \[0, 2\)/);
    expect(await put([first, first])).to.match(/^bad_request: Operation 0 has two results/);
    expect(await put([{ ...first, status: "reverted" }])).to.match(/^bad_request: results.0.status/);
    expect(await put([{ ...first, transactionHash: "<b>" }])).to.match(/^bad_request: .*64 hex digits/);
    expect(await put([{ ...first, transactionHash: "0".repeat(20_000) }])).to.match(/^body_too_large/);
    expect(await results()).to.eql([undefined, undefined, undefined]);
  });

  it("do not keep a database of the first format from being exported as it is", async () => {
    const [db, file] = [tempFile(), tempFile("snapshot")];
    copyFileSync(new URL("../operator/fixtures/release-1.db", import.meta.url), db);
    const { chains } = await exportSnapshot({ db, file });
    expect(await importSnapshot({ db: tempFile(), file })).to.eql(chains);
  });
});
