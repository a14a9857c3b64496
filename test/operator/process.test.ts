import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  copyFileSync,
  linkSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import Database from "libsql";
import { Store } from "../../packages/prover/src/store/store.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { batchOf, cleanUp, defer, deployRollup, executor, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { checksums, command, refusalOf, tamper, tempFile } from "./support.ts";

const FIXTURE = join(import.meta.dirname, "fixtures/release-1.db");

describe("the prover's process", () => {
  let node;
  let rollup;
  before(async () => {
    node = await startNode({ finality: 4 });
    rollup = await deployRollup(node);
    for (let block = 0; block < 6; block++) await rollup.request(5);
    await node.finalize();
  });
  after(cleanUp);

  const flags = (db, url = node.url, { address } = rollup) => ["--address", address, "--db", db, "--rpc-url", url];

  describe("ends cleanly on SIGTERM", () => {
    /** The node answers until `hangs` says otherwise; then it never does, and the timeout is far away. */
    async function stopWhen(hangs) {
      const db = tempFile();
      let hung = false;
      const proxy = await startProxy(node, (call) => {
        hung ||= hangs(call);
        return hung ? "hang" : undefined;
      });
      const child = command.start(["run", "--port", 0, "--rpc-timeout", "10m", ...flags(db, proxy.url)]);
      await until(() => hung);
      const asked = performance.now();
      expect(await child.stop("SIGTERM"), child.stderr()).to.equal(0);
      expect(performance.now() - asked, "the promised limit").to.be.below(5000);
      expect(child.stderr()).not.to.match(/error/i);
      return db;
    }

    it("while the node hangs at the start, in the middle of a sync, and once it is live", async () => {
      let polls = 0;
      const [, midSync, live] = await Promise.all([
        stopWhen(() => true),
        stopWhen(({ method, params }) => method === "eth_getLogs" && params[0].topics.length === 1),
        stopWhen(({ params }) => params[0] === "latest" && ++polls > 10),
      ]);
      for (const db of [midSync, live]) {
        expect(Object.keys(checksums(dirname(db))), "all is in the one file").to.deep.equal(["prover.db"]);
        const prover = await runProver(rollup, { db });
        expect(await prover.inStep()).to.include({ totalOperations: 30 });
        await prover.stop();
      }
    });
  });

  describe("is the one that was started", () => {
    /** Runs the code before the command, as `node --import` does. */
    const preload = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
    const start = (nodeFlags, more = [], environment = {}) =>
      command.with(environment).start(["run", "--json", "--port", 0, ...flags(":memory:"), ...more], { nodeFlags });

    it("under Node's permission model, and runs a preload once", async () => {
      // Nothing allows it to start a process or to write a file. Node 25 added the permission for the network.
      const allowed = ["--allow-fs-read=*", "--allow-addons", "--allow-net"].filter((flag) =>
        process.allowedNodeEnvironmentFlags.has(flag.split("=")[0]),
      );
      const child = start(["--permission", ...allowed, ...preload('console.error("preloaded in", process.pid)')]);
      const { url } = await child.document();
      await until(async () => (await fetch(`${url}/ready`)).ok);
      expect(await child.stop("SIGTERM")).to.equal(0);
      expect(child.stderr().match(/preloaded in \d+/g)).to.deep.equal([`preloaded in ${child.pid}`]);
    });

    it("and ends on an unknown error with its redacted stack, and a code that the unit restarts", async () => {
      const bug = tempFile("bug.mjs");
      const fault = "new TypeError('no ' + process.env.PRIORITY_TREE_TOKEN + ' at https://node.test/MARKER')";
      writeFileSync(bug, `process.on("SIGUSR2", function theBug() { throw ${fault}; });`);
      const [pretty, json] = await Promise.all(
        ["pretty", "json"].map(async (format) => {
          const child = start(["--import", bug], ["--log-format", format], { PRIORITY_TREE_TOKEN: "MARKER-token" });
          await child.document();
          expect(await child.stop("SIGUSR2")).to.equal(70);
          expect(child.stderr()).not.to.include("MARKER");
          return child.stderr();
        }),
      );
      expect(pretty).to.match(/^error: An unknown error .*TypeError.*\nTypeError: .*\n +at .*theBug .*bug\.mjs:1/m);
      const lines = json.trim().split("\n");
      const { msg, stack } = lines.map((line) => JSON.parse(line)).find(({ level }) => level === "error");
      expect(msg).to.include("An unknown error occurred (TypeError: no *** at https://node.test)");
      expect(stack).to.include("theBug");
      const unit = readFileSync(join(import.meta.dirname, "../../deploy/priority-tree.service"), "utf8");
      expect(unit).to.match(/^Restart=on-failure\nRestartPreventExitStatus=1$/m);
    });
  });

  it("keeps a second one off its file, under any name, until it is killed", async () => {
    const db = tempFile();
    const [link, hardLink, folderLink] = [tempFile("link.db"), join(dirname(db), "hard.db"), tempFile("folder")];
    symlinkSync(db, link);
    symlinkSync(dirname(db), folderLink);
    const first = await command.serve(...flags(link));

    expect(await command.refusal("run", "--port", 0, ...flags(db))).to.include("Another process is using");
    for (const name of [link, join(folderLink, "prover.db")])
      expect(await refusalOf(Store.open(name))).to.include("Another process is using");
    linkSync(db, hardLink);
    expect(await refusalOf(Store.open(hardLink))).to.include("hard links");
    rmSync(hardLink);

    expect(await first.prover.chain(270)).to.include({ state: "live" });
    await first.stop("SIGKILL");
    await (await Store.open(db)).close();
  });

  describe("leaves every byte of a database that it refuses", () => {
    const copy = (db) => copyFileSync(FIXTURE, db);
    /** As after a crash: the last commits are only in the log. */
    function withLog(db, statements) {
      const source = tempFile();
      copy(source);
      const connection = new Database(source);
      connection.exec(`pragma journal_mode = wal; ${statements}`);
      for (const suffix of ["", "-wal"]) copyFileSync(source + suffix, db + suffix);
      connection.close();
    }
    const kinds = {
      text: [(db) => writeFileSync(db, "notes\n".repeat(100)), "is corrupt"],
      truncated: [(db) => writeFileSync(db, readFileSync(FIXTURE).subarray(0, -8192)), "is corrupt"],
      overwritten: [(db) => writeFileSync(db, readFileSync(FIXTURE).fill(0x55, 12_288, 40_960)), "is corrupt"],
      foreign: [(db) => tamper(db, "create table meta (key, value)"), "another program's tables"],
      newer: [(db) => withLog(db, "update meta set version = 99"), "has format 99"],
    };

    async function refuses(kind, open) {
      const [make, words] = kinds[kind];
      const db = tempFile();
      make(db);
      const before = checksums(dirname(db));
      expect(await open(db), kind).to.include(words);
      expect(checksums(dirname(db)), kind).to.deep.equal(before);
    }

    it("in the command", () =>
      Promise.all(
        ["overwritten", "foreign", "newer"].map((kind) =>
          refuses(kind, (db) => command.refusal("run", "--port", 0, ...flags(db))),
        ),
      ));

    it("in the library", async () => {
      for (const kind of Object.keys(kinds)) await refuses(kind, (db) => refusalOf(Store.open(db)));
    });
  });

  it("outlives a full disk under its log, and logs again when there is room", async function () {
    if (spawnSync("prlimit", ["--version"]).error) this.skip();
    const log = tempFile("prover.log");
    const stderr = openSync(log, "a");
    const cli = join(import.meta.dirname, "../../dist/cli.js");
    const run = ["run", "--json", "--port", "0", "--log-format", "json", ...flags(":memory:")];
    const child = spawn("prlimit", ["--fsize=0:", process.execPath, cli, ...run], {
      stdio: ["ignore", "pipe", stderr],
    });
    defer(() => child.kill("SIGKILL"));
    closeSync(stderr);
    const exited = once(child, "exit");
    // The address is printed after it is logged.
    expect(String(await Promise.race([once(child.stdout, "data"), exited]))).to.include("http://");
    execFileSync("prlimit", ["--pid", `${child.pid}`, "--fsize=unlimited:"]);
    child.kill("SIGTERM");
    expect((await exited)[0]).to.equal(0);
    expect(readFileSync(log, "utf8")).to.include("Stopping").and.not.include("Listening");
  });

  it("loses nothing that it acknowledged on a full disk, tells of it, and goes on when there is room", async function () {
    if (spawnSync("prlimit", ["--version"]).error) this.skip();
    const own = await deployRollup(node, { l2ChainId: 271 });
    const requested = await own.request(40);
    const db = tempFile();
    const start = () => command.with({ PRIORITY_TREE_PRIVATE_KEY: executor.key }).serve(...flags(db, node.url, own));
    let child = await start();
    defer(() => child.stop("SIGKILL"));
    const limit = (bytes) => execFileSync("prlimit", ["--pid", `${child.pid}`, `--fsize=${bytes}:`]);
    const put = (number) => child.prover.putBatch(271, number, batchOf([requested[number - 1]]));
    const metric = async (name) => {
      const lines = (await (await fetch(`${child.url}/metrics`)).text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`priority_tree_${name} `)).split(" ")[1]);
    };
    const polls = () => metric('rpc_calls_total{method="eth_getBlockByNumber"}');

    let acknowledged = 0;
    async function fillDisk() {
      limit(statSync(`${db}-wal`).size + 60_000);
      const filling = async () => {
        for (;;) acknowledged = (await put(acknowledged + 1)).number;
      };
      expect(await filling().catch(({ code }) => code)).to.equal("unavailable");
      expect((await child.prover.chain(271)).problem).to.include({ code: "store_failure" });
      // A write that is small enough to fit must not pass for a recovery.
      const before = await polls();
      await until(async () => (await polls()) > before + 3);
      expect(await metric("store_up")).to.equal(0);
      expect((await fetch(`${child.url}/ready`)).status).to.equal(503);
    }
    async function recovers() {
      await until(async () => {
        const { state, lastBatch, root } = await child.prover.chain(271);
        return state === "live" && lastBatch === acknowledged && root === (await own.read("root"));
      });
      expect(await metric("store_up")).to.equal(1);
      expect(await own.read("firstUnexecuted")).to.equal(BigInt(acknowledged));
    }

    await fillDisk();
    expect(acknowledged).to.be.above(0);
    await own.request(3);
    expect((await child.prover.chain(271)).nextBatch, "reads still work").to.equal(acknowledged + 1);
    limit("unlimited");
    await recovers();

    await fillDisk();
    await child.stop("SIGKILL");
    expect(child.stderr()).to.match(/database \S+ fails[\s\S]*takes writes again[\s\S]*database \S+ fails/);
    child = await start();
    await recovers();
  });
});
