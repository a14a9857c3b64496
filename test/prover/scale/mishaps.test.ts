import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import Database from "libsql";
import { Store } from "../../../packages/prover/src/store/store.ts";
import { query, runTool, usePostgres } from "../../support/postgres.ts";
import { batchOf, cleanUp, deployRollup, runProver, startNode, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { lastEventId, storeUp } from "./support.ts";

const keyless = { chain: { signer: undefined } };

async function setUp(options) {
  const migrated = join(tempFolder(), "new.db");
  await (await Store.open(migrated)).close();
  const rollup = await deployRollup(await startNode());
  const requested = await rollup.request(2);
  const db = join(tempFolder(), "prover.db");
  // As after a restart, when the start checks a file that has tables.
  copyFileSync(migrated, db);
  const prover = await runProver(rollup, { db, ...options });
  const put = (number) => prover.client.putBatch(270, number, batchOf([requested[number - 1]]));
  return { rollup, db, prover, put };
}

async function expectTrouble(prover, cause) {
  await until(async () => !(await storeUp(prover)));
  const { problem } = await prover.status();
  expect(problem.code).to.equal("store_failure");
  expect(problem.message).to.include(cause);
  expect((await fetch(`${prover.url}/ready`)).status).to.equal(503);
}

/** The batches that a prover would find, if this one died now. */
async function batchesOnDisk(db) {
  const copy = join(tempFolder(), "copy.db");
  // Another process copies, since closing a file frees every lock that this one has on it.
  for (const name of readdirSync(dirname(db)).filter((it) => /\.db(-wal)?$/.test(it)))
    execFileSync("cp", [join(dirname(db), name), copy + name.split(".db")[1]]);
  const store = await Store.open(copy);
  const rows = await store.read((open) => open.selectFrom("batches").select("number").execute());
  await store.close();
  return rows.map(({ number }) => number);
}

describe("a SQLite database under a running prover", () => {
  afterEach(cleanUp);

  it("is reported while another holds its write lock, and used again afterwards", async () => {
    const { rollup, db, prover, put } = await setUp();
    const other = new Database(db);
    await until(() => other.exec("begin immediate") ?? true);
    await rollup.request(1);
    expect(await put(1).catch((error) => error)).to.include({ status: 503 });
    await expectTrouble(prover, "locked");

    const waiting = put(1);
    other.exec("rollback");
    await waiting;
    await prover.statusBecomes({ state: "live", totalOperations: 3, lastBatch: 1 });
    await until(() => storeUp(prover));
  });

  for (const [mishap, cause] of Object.entries({
    deleted: (db) => rmSync(db),
    "deleted with its folder": (db) => rmSync(dirname(db), { recursive: true }),
    replaced(db) {
      execFileSync("cp", [db, `${db}.new`]);
      renameSync(`${db}.new`, db);
    },
  })) {
    it(`takes no batch once it is ${mishap}, and says so`, async () => {
      const { db, prover, put } = await setUp(keyless);
      cause(db);
      expect(await put(1).catch((error) => error)).to.include({ status: 503 });
      await expectTrouble(prover, "deleted, moved or replaced");
    });
  }

  it("is missed by an idle prover, and used again when it is moved back", async () => {
    const { db, prover, put } = await setUp(keyless);
    await put(1);
    renameSync(db, `${db}.away`);
    await expectTrouble(prover, "put it back");
    renameSync(`${db}.away`, db);
    await put(2);
    await until(() => storeUp(prover));
    expect(await batchesOnDisk(db)).to.deep.equal([1, 2]);
  });

  for (const suffixes of [["-wal"], ["-shm"], ["-wal", "-shm", ".lock"]]) {
    it(`loses no batch with its ${suffixes.join(", ")}, and still keeps a second prover out`, async () => {
      const { db, prover, put } = await setUp(keyless);
      await put(1);
      for (const suffix of suffixes) rmSync(db + suffix);
      await put(2);
      expect(await batchesOnDisk(db)).to.deep.equal([1, 2]);
      expect(prover.log.map(({ message }) => message).join()).to.include(`deleted ${db}${suffixes[0]}`);
      expect((await Store.open(db).catch((error) => error)).message).to.include("Another process");
    });
  }
});

describe("a database that is restored from a copy", () => {
  afterEach(cleanUp);

  /** `backUp` returns the function that restores. */
  async function expectNoSilentGap(db, backUp) {
    const rollup = await deployRollup(await startNode());
    await rollup.request(1);
    const run = () => runProver(rollup, { db, ...keyless });
    const first = await run();
    const kept = await lastEventId(first);
    await first.stop();
    const restore = await backUp();

    await rollup.request(2);
    const second = await run();
    const lost = await lastEventId(second);
    await second.stop();
    await restore();

    await rollup.request(10);
    const third = await run();
    await third.inStep();
    const next = (id) => third.client.events(270, { lastEventId: id }).next();
    expect(await next(lost).catch((error) => error)).to.include({ status: 410, code: "gone" });
    expect((await next(kept)).value.operation.index).to.equal(1);
  }

  it("refuses the event ids that it lacks, when a SQLite file is copied over", async () => {
    const db = join(tempFolder(), "prover.db");
    await expectNoSilentGap(db, () => {
      copyFileSync(db, `${db}.backup`);
      return () => copyFileSync(`${db}.backup`, db);
    });
  });

  it("refuses them when the whole folder is, with its times", async () => {
    const [folder, backup] = [tempFolder(), tempFolder()];
    const copy = (from, to) => cpSync(from, to, { recursive: true, preserveTimestamps: true });
    await expectNoSilentGap(join(folder, "prover.db"), () => {
      copy(folder, backup);
      return () => copy(backup, folder);
    });
  });

  describe("on PostgreSQL", () => {
    const server = usePostgres();

    it("refuses them after a dump is restored in place", async () => {
      const db = await server.createDatabase();
      await expectNoSilentGap(db, async () => {
        const { stdout } = await runTool("pg_dump", ["--clean", "--inserts", db]);
        return () => query(db, stdout.replace(/^\\.*\n/gm, ""));
      });
    });
  });
});
