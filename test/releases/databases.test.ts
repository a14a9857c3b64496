import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { keccak256, zeroHash } from "viem";
import { query, usePostgres } from "../support/postgres.ts";
import { cleanUp, executor, runProver, tempFolder } from "../support/rollup.ts";
import { expectToHold, fixture, readJson, releases, restoreRollup, storedAnswers } from "./support.ts";

/** `restore` gives a value for `db`. */
function declare(release, name, restore) {
  const { address, inFlight, answers } = readJson(release, name);
  const { abi } = readJson(release, "PriorityInbox");
  const startChain = () => restoreRollup(release, name);

  async function expectEachBatchOnce({ node }, prover) {
    await node.rpc("evm_setAutomine", true);
    await node.mine();
    await prover.statusBecomes({ lastBatch: 4, firstUnexecuted: 5 });
    const logs = await node.client.getContractEvents({ abi, address, eventName: "BatchExecuted", fromBlock: 0n });
    expect(logs.map(({ args }) => Number(args.number))).to.deep.equal([1, 2, 3, 4]);
    expect(await node.client.getTransactionCount(executor), "transactions paid for").to.be.at.most(4);
  }

  it("opens whole, and sees the pool's transaction through", async () => {
    const rollup = await startChain();
    await rollup.node.rpc("eth_sendRawTransaction", inFlight);
    const db = await restore();
    const reader = await runProver(rollup, { db, chain: { signer: undefined } });
    expectToHold(await storedAnswers(reader.url), answers);
    expect(answers.batches.map(({ status }) => status)).to.deep.equal(["queued", "submitted", "executed", "finalized"]);
    await reader.client.putPayload(270, 4, { commitment: zeroHash, data: "0x0102" });
    expect(await reader.client.payload(270, 4)).to.include({ data: "0x0102" });
    await reader.stop();

    const prover = await runProver(rollup, { db, resendAfter: 600_000 });
    await expectEachBatchOnce(rollup, prover);
    expect(await prover.batch(3)).to.include({ transactionHash: keccak256(inFlight) });
  });

  it("executes its batches once when the node has lost that transaction", async () => {
    const rollup = await startChain();
    await expectEachBatchOnce(rollup, await runProver(rollup, { db: await restore() }));
  });
}

for (const release of releases)
  describe(`a database that release ${release} left with a transaction in flight`, () => {
    afterEach(cleanUp);

    describe("on SQLite", () => {
      declare(release, "sqlite", async () => {
        const db = join(tempFolder(), "prover.db");
        copyFileSync(fixture(release, "sqlite.db"), db);
        return db;
      });
    });

    describe("on PostgreSQL", () => {
      const server = usePostgres();
      declare(release, "postgres", async () => {
        const db = await server.createDatabase();
        await query(db, readFileSync(fixture(release, "postgres.sql"), "utf8"));
        return db;
      });
    });
  });
