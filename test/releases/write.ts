// Keeps what a release promises, in the folder of its major version. Usage: node test/releases/write.ts CHECKOUT
// The checkout must be built: its own command deploys the contracts and writes the databases.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { brotliCompressSync, gunzipSync } from "node:zlib";
import { ProverClient } from "@priority-tree/client";
import { describeReplies } from "../../scripts/surface/replies.ts";
import { runner } from "../cli/harness.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { runTool, startPostgres } from "../support/postgres.ts";
import { admin, batchOf, cleanUp, executor, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { fixture, refuseToOverwrite, releaseOf, storedAnswers } from "./support.ts";

const checkout = resolve(process.argv[2]);
const target = (name) => fixture(releaseOf(checkout), name);
const script = relative(".", join(checkout, "dist/cli.js"));

/** Leaves a batch in each status in `db`, the third in a transaction that the node's pool holds. */
async function leaveInFlight(name, db, signal) {
  const node = await startNode({ finality: 8 });
  const proxy = await startProxy(node);
  const start = ({ key }, ...args) =>
    runner({ ETH_RPC_URL: proxy.url, PRIORITY_TREE_PRIVATE_KEY: key }).start([...args, "--json"], { script });
  async function json(...args) {
    const child = start(admin, ...args);
    if ((await child.exited) !== 0) throw new Error(child.stderr());
    return JSON.parse(child.stdout());
  }
  const { address } = await json("deploy", "--l2-chain-id", 270, "--executor", executor.address);
  const requested = [];
  for (const data of ["0x", "0x01", "0x0203", "0x04", "0x05", "0x06"])
    requested.push(await json("request", "--address", address, "--target", admin.address, "--data", data));

  const service = start(executor, "run", "--address", address, "--db", db, "--port", 0, "--resend-after", "10m");
  const { url } = await service.document();
  const prover = new ProverClient({ url });
  async function put(number, from, to, status) {
    await until(() => prover.putBatch(270, number, batchOf(requested.slice(from, to))));
    await becomes(number, status);
  }
  const becomes = (number, status) => until(async () => (await prover.batch(270, number)).status === status);
  await put(1, 0, 1, "executed");
  await node.finalize();
  await becomes(1, "finalized");
  await put(2, 1, 2, "executed");
  await node.rpc("evm_setAutomine", false);
  await put(3, 2, 4, "submitted");
  await until(() => proxy.count("eth_sendRawTransaction") >= 3);
  const [inFlight] = proxy.calls.findLast(({ method }) => method === "eth_sendRawTransaction").params;
  proxy.fault = ({ method }) => (method === "eth_estimateGas" ? "hang" : undefined);
  await put(4, 4, 5, "queued");

  writeFileSync(target(`${name}.json`), JSON.stringify({ address, inFlight, answers: await storedAnswers(url) }));
  await service.stop(signal);
  const chain = gunzipSync(Buffer.from((await node.rpc("anvil_dumpState", true)).slice(2), "hex"));
  writeFileSync(target(`${name}.chain.br`), brotliCompressSync(chain));
}

const stored = ["sqlite.db", "postgres.sql", "sqlite.json", "postgres.json", "sqlite.chain.br", "postgres.chain.br"];
refuseToOverwrite([...stored, "report.md"].map(target));
mkdirSync(target(""), { recursive: true });

const client = await import(join(checkout, "dist/client.js"));
for (const key of Object.keys(client).filter((name) => name.endsWith("Bytecode"))) {
  const name = key.replace("Bytecode", "");
  const file = target(`${name[0].toUpperCase()}${name.slice(1)}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify({ abi: client[`${name}Abi`], bytecode: client[key] }));
}

// Release 1's own report has no replies.
const report = readFileSync(join(checkout, "test/surface/report.md"), "utf8");
const commands = /## Commands\n\n```text\n(.*?)```/s.exec(report)[1].match(/^\S.*/gm);
const replies = report.includes("## Replies of --json") ? [] : describeReplies(commands, checkout).report;
writeFileSync(target("report.md"), [report, ...replies].join("\n"));

const file = join(tempFolder(), "prover.db");
await leaveInFlight("sqlite", file, "SIGTERM");
copyFileSync(file, target("sqlite.db"));

// A prover that is killed leaves its lease behind.
const url = await (await startPostgres()).createDatabase();
await leaveInFlight("postgres", url, "SIGKILL");
const { stdout: dump } = await runTool("pg_dump", ["--inserts", "--no-owner", url]);
// Lines that open with a backslash are for psql alone.
writeFileSync(target("postgres.sql"), dump.replace(/^\\.*\n/gm, ""));

await cleanUp();
process.exit();
