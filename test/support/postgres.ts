import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findPostgres } from "../../scripts/find-postgres.ts";
import { defer, tempFolder } from "./rollup.ts";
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

const run = promisify(execFile);

/** Options for a server's processes, with a new folder that is theirs as `cwd`. */
function newHome() {
  const as = { ...serverUser(), cwd: mkdtempSync(join(tmpdir(), "priority-tree-postgres-")) };
  if (as.uid) chownSync(as.cwd, as.uid, as.gid);
  return as;
}

/** Runs one of PostgreSQL's programs, such as `psql`. */
export const runTool = (name, args, options) => run(join(binaries, name), args, options);

/**
 * A throw-away server on a free port. It demands a password, as a real one does.
 * With `standbyOf`, it is a read-only copy of that server as it is now, which receives nothing later.
 */
export async function startPostgres({ standbyOf } = {}) {
  const as = newHome();
  const folder = as.cwd;
  process.once("exit", () => {
    // It waits for the end, so that the server writes nothing into a folder that is being removed.
    spawnSync(join(binaries, "pg_ctl"), ["stop", "-D", "data", "--mode=immediate"], as);
    rmSync(folder, { recursive: true, force: true });
  });
  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  const setup = ["--username=prover", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "--no-locale"];
  if (standbyOf) {
    await runTool(
      "pg_basebackup",
      ["-D", "data", "--no-sync", "--checkpoint=fast", "-d", standbyOf.urlOf("postgres")],
      as,
    );
    writeFileSync(join(folder, "data/standby.signal"), "", { mode: 0o644 });
  } else await runTool("initdb", ["-D", "data", "--encoding=UTF8", ...setup], as);

  const port = await freePort();
  const urlOf = (name) => `postgres://prover:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let child;
  let databaseCount = 0;
  const server = {
    port,
    urlOf,
    promote: () => query(urlOf("postgres"), "select pg_promote()"),
    /** Turns TLS on, with a certificate for `name` that signs itself, and returns the certificate's path. */
    async offerTls(name = "localhost") {
      const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "data/server.key"];
      const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=DNS:${name}`];
      await run("openssl", ["req", "-x509", ...key, ...subject, "-out", "data/server.crt"], as);
      await query(urlOf("postgres"), "alter system set ssl = on");
      await query(urlOf("postgres"), "select pg_reload_conf()");
      await until(() => query(`${urlOf("postgres")}?sslmode=no-verify`, "select 1"));
      return join(folder, "data/server.crt");
    },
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

const pgbouncer = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find((file) => existsSync(file));

/** Skips the test or suite without these programs, except in CI, where it fails. */
export function demandPrograms(context, { pooler = false } = {}) {
  const missing = (!binaries && "PostgreSQL") || (pooler && !pgbouncer && "PgBouncer");
  if (missing && process.env.CI) throw new Error(`${missing} is missing. .ci/run installs it.`);
  if (missing) context.skip();
}

/** PgBouncer before the database at `url`, until `cleanUp`. Returns the URL that goes through it. */
export async function startPgBouncer(url, mode) {
  const [as, port, { port: serverPort, pathname }] = [newHome(), await freePort(), new URL(url)];
  const settings = [
    `[databases]\n${pathname.slice(1)} = host=127.0.0.1 port=${serverPort}`,
    `[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\npool_mode = ${mode}`,
    "auth_type = scram-sha-256\nauth_file = users\n",
  ];
  writeFileSync(join(as.cwd, "pgbouncer.ini"), settings.join("\n"), { mode: 0o644 });
  writeFileSync(join(as.cwd, "users"), `"prover" "${PASSWORD}"\n`, { mode: 0o644 });
  const child = spawn(pgbouncer, ["pgbouncer.ini"], { ...as, stdio: process.env.DEBUG ? "inherit" : "ignore" });
  defer(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(as.cwd, { recursive: true, force: true });
  });
  const through = url.replace(`:${serverPort}/`, `:${port}/`);
  await until(() => query(through, "select 1"));
  return through;
}

let shared;

/**
 * For the enclosing suite: the one server of this test run, with the methods of `startPostgres`. A test that stops it
 * must start it again. Without PostgreSQL the suite is skipped, except in CI, where it fails.
 */
export function usePostgres() {
  const server = {};
  before(async function () {
    demandPrograms(this);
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
