import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { rootCertificates } from "node:tls";
import { promisify } from "node:util";
import { expect } from "chai";
import { sql } from "kysely";
import pg from "pg";
import { Store } from "../../../packages/prover/src/store/store.ts";
import { demandPrograms, PASSWORD, query, runTool, startPgBouncer, startPostgres } from "../../support/postgres.ts";
import { cleanUp, defer, deployRollup, runProver, startNode, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { lastEventId, storeUp } from "./support.ts";

/** One address that leads to one server, another, or none. A change cuts the connections, unless it is told not to. */
async function startAddress(port) {
  const sockets = new Set();
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const server = createServer((socket) => {
    if (!port) return socket.destroy();
    sockets.add(socket);
    pipeline(socket, connect(port, "127.0.0.1"), socket, () => sockets.delete(socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => cut(server.close()));
  return {
    port: server.address().port,
    leadTo(next, { cutting = true } = {}) {
      port = next;
      if (cutting) cut();
    },
  };
}

describe("PostgreSQL as people run it", () => {
  let primary;
  before(async function () {
    demandPrograms(this);
    primary = await startPostgres();
  });
  after(() => primary?.stop());
  afterEach(cleanUp);

  const at = (db, ...ports) => db.replace(/@.*\//, `@${ports.map((port) => `127.0.0.1:${port}`)}/`);

  async function startStandby() {
    const standby = await startPostgres({ standbyOf: primary });
    defer(standby.stop);
    return standby;
  }

  it("is left while its address leads to a standby, and used as soon as it leads back", async () => {
    const [db, address] = [await primary.createDatabase(), await startAddress(primary.port)];
    const rollup = await deployRollup(await startNode());
    const prover = await runProver(rollup, { db: at(db, address.port) });
    const idle = await runProver(rollup, { db: at(db, address.port), chain: { signer: undefined } });
    const standby = await startStandby();

    address.leadTo(standby.port);
    await until(async () => !(await storeUp(prover)) && !(await storeUp(idle)));
    await until(() => prover.log.some(({ message }) => message.includes("fails")));
    const refusal = await Store.open(at(db, standby.port)).catch((error) => error);
    expect(refusal).to.include({ temporary: true });
    expect(refusal.message).to.include("read-only");
    await (await Store.open(at(db, standby.port), { readOnly: true })).close();

    address.leadTo(primary.port, { cutting: false });
    await until(async () => (await storeUp(prover)) && (await storeUp(idle)));
    await prover.put(1, await rollup.request(1));
    await prover.statusBecomes({ lastBatch: 1 });
  });

  it("is followed across several hosts to a promoted standby that lacks the last commits", async () => {
    const [db, first, second] = [
      await primary.createDatabase(),
      await startAddress(),
      await startAddress(primary.port),
    ];
    const rollup = await deployRollup(await startNode());
    const requested = await rollup.request(1);
    const prover = await runProver(rollup, { db: at(db, first.port, second.port) });
    const standby = await startStandby();
    first.leadTo(standby.port);
    requested.push(...(await rollup.request(3)));
    await prover.inStep();
    const lost = await lastEventId(prover);

    await standby.promote();
    second.leadTo(undefined);
    await until(async () => (await query(at(db, standby.port), "select from events")).length > 2);
    requested.push(...(await rollup.request(9)));
    await prover.put(1, requested);
    await prover.statusBecomes({ lastBatch: 1, firstUnexecuted: 13 });
    const resumed = prover.client.events(270, { lastEventId: lost }).next();
    expect(await resumed.catch((error) => error)).to.include({ code: "gone" });
  });

  it("is dropped when it turns read-only under open connections", async () => {
    const db = await primary.createDatabase();
    const store = await Store.open(db);
    defer(() => store.close());
    const write = () => store.write((open) => sql`update provers set blind = 0`.execute(open));
    await store.write((open) => sql`set default_transaction_read_only = on`.execute(open));
    expect((await write().catch((error) => error)).message).to.equal("the server is read-only");
    await write();
  });

  for (const table of ["meta", "chains", "provers"])
    it(`fails a start only for now if it goes away while the start waits for ${table}`, async () => {
      const [db, address] = [await primary.createDatabase(), await startAddress(primary.port)];
      const rollup = await deployRollup(await startNode());
      await (await Store.open(db)).close();
      const holder = new pg.Client(db);
      await holder.connect();
      defer(() => holder.end());
      await holder.query(`begin; lock table ${table}`);
      const waiting = "from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
      const endWaits = () => query(db, `select pg_terminate_backend(pid) ${waiting}`);

      for (const goAway of [() => address.leadTo(), endWaits]) {
        address.leadTo(primary.port);
        await until(async () => (await endWaits()).length === 0);
        const start = runProver(rollup, { db: at(db, address.port) }).catch((error) => error);
        await until(async () => (await query(db, `select ${waiting}`)).length > 0);
        await goAway();
        expect(await start).to.include({ name: "ProverError", temporary: true });
        expect((await start).message).to.include("stopped answering");
      }
    });

  it("commits durably on a database that is set not to", async () => {
    const db = await primary.createDatabase();
    for (const [set, used] of [
      ["off", "on"],
      ["remote_apply", "remote_apply"],
    ]) {
      await query(db, `alter database ${new URL(db).pathname.slice(1)} set synchronous_commit = ${set}`);
      const store = await Store.open(db);
      defer(() => store.close());
      const { rows } = await store.write((open) => sql`show synchronous_commit`.execute(open));
      expect(rows).to.deep.equal([{ synchronous_commit: used }]);
    }
  });

  describe("with TLS", () => {
    const IS_SECURE = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

    async function byStore(url) {
      const store = await Store.open(url).catch((error) => error);
      if (store instanceof Error) return store.temporary ? store.message : "refused";
      const { rows } = await store.read((db) => sql.raw(IS_SECURE).execute(db)).finally(() => store.close());
      return rows[0].ssl ? "secure" : "plain";
    }

    const byPsql = (url) =>
      runTool("psql", ["-wXAtc", IS_SECURE, url]).then(
        ({ stdout }) => (stdout.trim() === "t" ? "secure" : "plain"),
        () => "refused",
      );

    async function expectAsPsql(cases) {
      for (const [url, outcome] of cases)
        expect([await byStore(url), await byPsql(url)], url).to.deep.equal([outcome, outcome]);
    }

    it("reads a plus sign in the password as psql does", async () => {
      const db = await primary.createDatabase();
      await query(db, "create user plus superuser password 'a+b'");
      const url = `${db.replace(`prover:${PASSWORD}`, "plus")}?sslmode=disable&password=`;
      await expectAsPsql([
        [`${url}a+b`, "plain"],
        [`${url}a%20b`, "refused"],
      ]);
    });

    it("verifies another host unless the URL gives a mode", async () => {
      const server = await startPostgres();
      defer(server.stop);
      // This name leads to the loopback address, and passes for another machine's.
      const db = (await server.createDatabase()).replace("127.0.0.1", "127.1");
      expect((await Store.open(db).catch((error) => error)).message).to.include("sslmode=prefer");
      expect(await byStore(db)).to.equal("refused");
      await expectAsPsql([[`${db}?sslmode=prefer`, "plain"]]);

      const certificate = await server.offerTls("127.1");
      expect(await byStore(db)).to.equal("refused");
      expect(await byStore(`${db.replace("127.1", "127.0.1")}?sslrootcert=${certificate}`)).to.equal("refused");
      expect(await byStore(`${db}?sslrootcert=${certificate}`)).to.equal("secure");
      await expectAsPsql([[`${db}?sslmode=require`, "secure"]]);
    });

    it("connects wherever psql does, as securely, and is refused for good elsewhere", async () => {
      const db = await primary.createDatabase();
      await expectAsPsql([
        [db, "plain"],
        [`${db}?sslmode=prefer`, "plain"],
        [`${db}?sslmode=require`, "refused"],
        [`${db}?channel_binding=require`, "refused"],
        [`${db}?sslMode=require`, "refused"],
      ]);
      const [own, other] = [await primary.offerTls(), join(tempFolder(), "other.crt")];
      writeFileSync(other, rootCertificates[0]);
      const named = db.replace("127.0.0.1", "localhost");
      await expectAsPsql([
        [db, "secure"],
        [`${db}?sslmode=disable`, "plain"],
        [`${db}?sslmode=allow`, "plain"],
        [`${db}?sslmode=prefer`, "secure"],
        [`${db}?sslmode=require&channel_binding=require`, "secure"],
        [`${db}?sslmode=require&sslrootcert=${other}`, "refused"],
        [`${db}?sslmode=verify-ca&sslrootcert=${own}`, "secure"],
        [`${db}?sslmode=verify-full&sslrootcert=${own}`, "refused"],
        [`${named}?sslmode=verify-full&sslrootcert=${own}`, "secure"],
        [`${named}?sslmode=verify-full`, "refused"],
        [`${named}?sslmode=verify-full&sslrootcert=${own}.missing`, "refused"],
        [`${named}?sslmode=verify-full&sslrootcert=system`, "refused"],
        [`${db}?sslmode=required`, "refused"],
        [db.replace(`:${PASSWORD}`, ""), "refused"],
      ]);

      // The system's authorities are read once in a process.
      const script = `await (await (await import("${import.meta.resolve("../../../packages/prover/src/store/store.ts")}")).Store.open(process.argv[1])).close()`;
      const args = ["--input-type=module", "-e", script, `${named}?sslrootcert=system`];
      await promisify(execFile)(process.execPath, args, { env: { SSL_CERT_FILE: own } });
    });
  });

  describe("behind PgBouncer", () => {
    before(function () {
      demandPrograms(this, { pooler: true });
    });

    for (const mode of ["session", "transaction"]) {
      it(`executes a batch with ${mode} pooling, under its own name and limits`, async () => {
        const db = await startPgBouncer(await primary.createDatabase(), mode);
        const rollup = await deployRollup(await startNode());
        const prover = await runProver(rollup, { db });
        await prover.put(1, await rollup.request(2));
        await prover.statusBecomes({ lastBatch: 1 });

        const store = await Store.open(db);
        defer(() => store.close());
        const settings = sql`select current_setting('application_name') as name, current_setting('lock_timeout') as wait`;
        const { rows } = await store.write((open) => settings.execute(open));
        expect(rows).to.deep.equal([{ name: store.session, wait: "10s" }]);
      });
    }

    it("is refused for good, with the cause, where waiting cannot help", async () => {
      const db = await startPgBouncer(await primary.createDatabase(), "statement");
      for (const [url, cause] of [
        [db, "statement pooling"],
        [db.replace(PASSWORD, "wrong"), "authentication failed"],
        [`${db}_missing`, "no such database"],
        [`${db}?options=-c%20work_mem%3D1MB`, "unsupported startup parameter"],
      ]) {
        const error = await Store.open(url).catch((error) => error);
        expect(error.message).to.include(cause);
        expect(error.temporary, error.message).to.equal(false);
      }
    });
  });
});
