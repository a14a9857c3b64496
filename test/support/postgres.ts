import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findPostgres } from "../../scripts/find-postgres.ts";
import { tempFolder } from "./rollup.ts";
import { until } from "./until.ts";

export const PASSWORD = "correct-horse-battery";

const binaries = findPostgres();

/** PostgreSQL refuses to run as root. */
function serverUser() {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" })));
  return { uid, gid };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function query(url, text, values = []) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** A throw-away server on a free port. It demands a password, as a real one does. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "priority-tree-postgres-"));
  const as = { ...serverUser(), cwd: folder };
  if (as.uid) chownSync(folder, as.uid, as.gid);
  process.once("exit", () => {
    // It waits for the end, so that the server writes nothing into a folder that is being removed.
    spawnSync(join(binaries, "pg_ctl"), ["stop", "-D", "data", "--mode=immediate"], as);
    rmSync(folder, { recursive: true, force: true });
  });
  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  const setup = ["--username=prover", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "--no-locale"];
  await promisify(execFile)(join(binaries, "initdb"), ["-D", "data", "--encoding=UTF8", ...setup], as);

  const port = await freePort();
  const urlOf = (name) => `postgres://prover:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let child;
  let databaseCount = 0;
  const server = {
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `test_${++databaseCount}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    /** Starts it again after `stop`, with the same data and port. */
    async start() {
      // Without fsync a commit still survives the server's death, though not the machine's.
      const settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", `port=${port}`];
      const args = ["-D", "data", ...settings.flatMap((setting) => ["-c", setting])];
      child = spawn(join(binaries, "postgres"), args, { ...as, stdio: process.env.DEBUG ? "inherit" : "ignore" });
      await until(() => query(urlOf("postgres"), "select 1"));
    },
    /** As in a crash: no checkpoint, and open transactions are cut off. */
    async stop() {
      if (child.kill("SIGQUIT")) await once(child, "exit");
    },
  };
  await server.start();
  return server;
}

let shared;

/**
 * For the enclosing suite: the one server of this test run, with the methods of `startPostgres`. A test that stops it
 * must start it again. Without PostgreSQL the suite is skipped, except in CI, where it fails.
 */
export function usePostgres() {
  const server = {};
  before(async function () {
    if (!binaries && process.env.CI) throw new Error("PostgreSQL is missing. Run scripts/install-postgres.ts.");
    if (!binaries) this.skip();
    shared ??= startPostgres();
    Object.assign(server, await shared);
  });
  return server;
}

/** Declares the suite's tests once for each database. `await newDatabase()` gives a value for `db`. Needs `cleanUp`. */
export function onEachDatabase(declare) {
  describe("on SQLite", () => declare(async () => join(tempFolder(), "prover.db")));
  describe("on PostgreSQL", () => {
    const server = usePostgres();
    declare(() => server.createDatabase());
  });
}
