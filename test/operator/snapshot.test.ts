import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { exportSnapshot } from "../../packages/prover/src/snapshot/export.ts";
import { readSnapshotFile, writeSnapshotFile } from "../../packages/prover/src/snapshot/file.ts";
import { importSnapshot } from "../../packages/prover/src/snapshot/import.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { usePostgres } from "../support/postgres.ts";
import { cleanUp, deployRollup, executor, runProver, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { checksums, command, prunedBefore, refusalOf, tamper, tempFile } from "./support.ts";

const FIXTURE = join(import.meta.dirname, "fixtures/release-1.snapshot");
const watching = { chain: { signer: undefined } };

describe("snapshots", () => {
  afterEach(cleanUp);

  /** Batch 1 is final, 2 has executed, 3 is signed but in no pool, and 4 waits. */
  async function moveBusyProver(from, to, move) {
    const node = await startNode({ finality: 8 });
    const rollup = await deployRollup(node);
    const before = await startProxy(node);
    const old = await runProver(rollup, { db: from, rpcUrls: [before.url], resendAfter: 600_000 });
    const requested = await rollup.request(290);
    await old.put(1, requested.slice(0, 260));
    await old.batchBecomes(1, { status: "executed" });
    await node.finalize();
    await old.put(2, requested.slice(260, 270));
    await old.statusBecomes({ lastBatch: 2, finalizedBatch: 1 });
    before.fault = ({ method }) => (method === "eth_sendRawTransaction" ? { result: "0x" } : undefined);
    await old.put(3, requested.slice(270, 275));
    const { transactionHash } = await old.batchBecomes(3, { status: "submitted" });
    await old.put(4, requested.slice(275, 280));
    const { storeId, blockNumber } = await old.inStep();
    const history = (prover) =>
      Promise.all([
        prover.client.operations(270, { from: 0, to: 260, limit: 1000 }),
        prover.client.operations(270, { hash: requested[7].hash }),
        prover.client.batchProof(270, 1),
        prover.batch(1),
      ]);
    const known = await history(old);

    await move(from, to);
    await old.stop();
    requested.push(...(await rollup.request(3)));
    const after = await startProxy(node, prunedBefore(blockNumber + 1));
    const moved = await runProver(rollup, { db: to, rpcUrls: [after.url] });
    expect(await moved.statusBecomes({ lastBatch: 4, totalOperations: 293 })).not.to.include({ storeId });
    expect(await moved.batch(3), "the stored bytes were sent").to.include({ transactionHash });
    expect(await node.client.getTransactionCount(executor)).to.equal(4);
    expect(await history(moved)).to.deep.equal(known);

    const asked = after.calls.filter(({ method }) => method === "eth_getLogs").map(({ params }) => params[0]);
    expect(Math.min(...asked.map(({ fromBlock }) => Number(fromBlock)))).to.equal(blockNumber + 1);
    expect(asked.length, "one call at most for each new block").to.be.at.most((await node.head()) - blockNumber);
    await moved.put(5, requested.slice(280));
    await moved.statusBecomes({ firstUnexecuted: 293 });
  }

  it("move a running prover's state, and then only new logs are asked for", () =>
    moveBusyProver(tempFile(), tempFile(), async (from, to) => {
      const file = tempFile("state.snapshot");
      const config = join(dirname(from), "config.toml");
      writeFileSync(config, 'db = "prover.db"\nport = 1');
      const exported = await command.json("snapshot", "export", file, "--config", config);
      expect(exported.chains[0]).to.include({ l2ChainId: 270, firstUnexecuted: 270, waitingBatches: 2 });
      const imported = await command.with({ PRIORITY_TREE_DB: to }).json("snapshot", "import", file);
      expect(imported.chains).to.deep.equal(exported.chains);
    }));

  describe("with PostgreSQL", () => {
    const server = usePostgres();

    it("move a running prover from there, through SQLite, into another", async () =>
      moveBusyProver(await server.createDatabase(), await server.createDatabase(), async (from, to) => {
        const [file, between] = [tempFile("state.snapshot"), tempFile()];
        await exportSnapshot({ db: from, file });
        await importSnapshot({ db: between, file });
        await exportSnapshot({ db: between, file });
        await importSnapshot({ db: to, file });
      }));
  });

  it("cure a prover whose node has pruned the logs, one chain at a time, and can leave history out", async () => {
    const node = await startNode({ finality: 4 });
    const rollups = [await deployRollup(node), await deployRollup(node, { l2ChainId: 271 })];
    const [from, to, file] = [tempFile(), tempFile(), tempFile("state.snapshot")];
    const old = await runProver(rollups, { db: from });
    const requested = await rollups[0].request(280);
    await old.put(1, requested.slice(0, 270));
    await old.statusBecomes({ lastBatch: 1 });
    await node.finalize();
    const { blockNumber } = await old.statusBecomes({ finalizedBatch: 1 });
    const { chains } = await exportSnapshot({ db: from, file, prune: true });
    expect(chains.map(({ firstStoredOperation }) => firstStoredOperation)).to.deep.equal([256, 0]);
    expect(await refusalOf(importSnapshot({ db: from, file }))).to.include("Another process");
    await old.stop();

    const rpcUrls = [(await startProxy(node, prunedBefore(blockNumber + 1))).url];
    const stuck = await runProver(rollups[0], { db: to, rpcUrls, ready: false });
    await until(() => stuck.log.some(({ message }) => message.includes("No node gives the logs")));
    await stuck.stop();

    expect(await refusalOf(importSnapshot({ db: to, file, chain: 5 }))).to.include("270, 271");
    expect(await importSnapshot({ db: to, file, chain: 270 })).to.deep.equal([chains[0]]);
    const cured = await runProver(rollups[0], { db: to, rpcUrls });
    await cured.put(2, requested.slice(270));
    await cured.statusBecomes({ firstUnexecuted: 280, firstStoredOperation: 256 });
  });

  it("never overwrite a chain that has data of its own, and then import no chain at all", async () => {
    const node = await startNode();
    const rollups = [await deployRollup(node, { l2ChainId: 269 }), await deployRollup(node)];
    const [from, to, file] = [tempFile(), tempFile(), tempFile("state.snapshot")];
    const requested = await rollups[1].request(3);
    await (await runProver(rollups, { db: from, ...watching })).stop();
    await exportSnapshot({ db: from, file });
    const refusal = async () => {
      const before = checksums(dirname(to));
      const message = await refusalOf(importSnapshot({ db: to, file }));
      expect(checksums(dirname(to))).to.deep.equal(before);
      return message;
    };

    await rollups[1].request(1);
    await (await runProver(rollups[1], { db: to, ...watching })).stop();
    expect(await refusal()).to.include("operations [0, 4)");
    const prover = await runProver(rollups[1], { db: to, ...watching });
    await prover.put(1, requested);
    await prover.stop();
    expect(await refusal()).to.include("batches that a sequencer put");
    expect(await refusalOf(importSnapshot({ db: to, file: FIXTURE }))).to.include("another deployment");
  });

  it("refuse a nonce that the database has signed for another chain", async () => {
    const db = tempFile();
    await importSnapshot({ db, file: FIXTURE });
    tamper(db, "update attempts set chain = 9; delete from batches; delete from chains");
    expect(await refusalOf(importSnapshot({ db, file: FIXTURE }))).to.include("for chain 9 in the database");
  });

  describe("that are damaged", () => {
    const flip = (bytes, at) =>
      Buffer.from(bytes).fill(
        bytes.at(at) ^ 1,
        (at + bytes.length) % bytes.length,
        ((at + bytes.length) % bytes.length) + 1,
      );
    const damages = [
      ["a flipped bit", (bytes) => flip(bytes, 500), "damaged"],
      ["a flipped bit in the checksum", (bytes) => flip(bytes, -1), "damaged"],
      ["a lost last byte", (bytes) => bytes.subarray(0, -1), "cut short"],
      ["only the first line", (bytes) => bytes.subarray(0, bytes.indexOf("\n") + 1), "cut short"],
      ["bytes at the end", (bytes) => Buffer.concat([bytes, Buffer.from("\n")]), "damaged"],
      ["no bytes", () => Buffer.alloc(0), "not a snapshot"],
      ["a newer format", (bytes) => Buffer.from(bytes).fill("9", 23, 24), "Upgrade priority-tree"],
    ];
    for (const [name, damage, words] of damages) {
      it(`are refused for ${name}, before the database is even opened`, async () => {
        const [db, file] = [tempFile(), tempFile("bad.snapshot")];
        writeFileSync(file, damage(readFileSync(FIXTURE)));
        expect(await refusalOf(importSnapshot({ db, file }))).to.include(words);
        expect(readdirSync(dirname(db))).to.deep.equal([]);
      });
    }

    it("are refused for a wrong leaf under a right checksum, and leave nothing behind", async () => {
      const [db, file] = [tempFile(), tempFile("bad.snapshot")];
      async function* withWrongLeaf(entries) {
        for await (const entry of entries) {
          if (entry.table === "operations") {
            const cell = entry.rows[0][entry.columns.indexOf("hash")];
            cell[0] = Buffer.from(cell[0], "base64").reverse().toString("base64");
          }
          yield entry;
        }
      }
      await readSnapshotFile(FIXTURE, (entries) => writeSnapshotFile(file, withWrongLeaf(entries)));
      expect(await refusalOf(importSnapshot({ db, file }))).to.include("stored leaves");
      expect(await refusalOf(exportSnapshot({ db, file }))).to.include("holds no chain");
    });
  });

  it("are written whole or not at all, and never over another kind of file", async () => {
    const folder = tempFolder();
    const [db, file] = [join(folder, "prover.db"), join(folder, "state.snapshot")];
    await importSnapshot({ db, file: FIXTURE });
    await exportSnapshot({ db, file });
    const before = checksums(folder);
    async function* failing() {
      yield { chains: [] };
      throw new Error("The database went away.");
    }
    expect(await refusalOf(writeSnapshotFile(file, failing()))).to.include("went away");
    expect(await refusalOf(exportSnapshot({ db, file: db }))).to.include("is not a snapshot");
    expect(await refusalOf(exportSnapshot({ db, file: join(folder, "no/such") }))).to.include("cannot be written");
    expect(checksums(folder)).to.deep.equal(before);

    expect(await refusalOf(exportSnapshot({ db: `${db}x`, file }))).to.include("There is no database");
    expect(existsSync(`${db}x`)).to.equal(false);
    tamper(db, 'delete from operations where "to" = 256');
    expect(await refusalOf(exportSnapshot({ db, file }))).to.include("lacks some");
  });
});
