// Keeps what a release promises, in the folder of its major version. Usage: node test/releases/write.ts CHECKOUT
// The checkout must be built: its own command deploys the contracts and writes the databases.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { keccak256, zeroHash } from "viem";
import { runner } from "../cli/harness.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { runTool, startPostgres } from "../support/postgres.ts";
import {
  admin,
  batchOf,
  cleanUp,
  deployRollup,
  executor,
  runProver,
  startNode,
  tempFolder,
} from "../support/rollup.ts";
import { deploySignatureVerifier, signBatches } from "../support/signatures.ts";
import { until } from "../support/until.ts";
import { fixture, refuseToOverwrite, releaseOf, saveChain, storedAnswers } from "./support.ts";

const checkout = resolve(process.argv[2]);
const target = (name) => fixture(releaseOf(checkout), name);
const client = await import(join(checkout, "dist/client.js"));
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
  const prover = new client.ProverClient({ url });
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
  // An earlier batch's transaction may have been sent twice.
  const { transactionHash } = await prover.batch(270, 3);
  const sent = () => proxy.calls.filter(({ method }) => method === "eth_sendRawTransaction").flatMap((it) => it.params);
  const inFlight = await until(() => sent().find((raw) => keccak256(raw) === transactionHash));
  proxy.fault = ({ method }) => (method === "eth_estimateGas" ? "hang" : undefined);
  await put(4, 4, 5, "queued");
  await prover.putPayload(270, 4, { commitment: zeroHash, data: "0x00c0ffee" });

  writeFileSync(target(`${name}.json`), JSON.stringify({ address, inFlight, answers: await storedAnswers(url) }));
  await service.stop(signal);
  await saveChain(node, target(`${name}.chain.br`));
}

/** Leaves three batches with their results in the journal, none executed. One proof covers the first, and one the rest. */
async function leaveJournal(file) {
  const { fileJournal, runSequencer } = await import(join(checkout, "dist/sequencer.js"));
  const node = await startNode({ finality: 8 });
  const rollup = await deployRollup(node, { verifier: (await deploySignatureVerifier(node)).address });
  const genesis = keccak256("0x");
  await rollup.write("setLastBatchCommitment", [0, genesis]);
  await rollup.request(6);
  const prover = await runProver(rollup, { chain: { signer: undefined } });
  await prover.inStep();
  const [stop, outcomes, sealed] = [new AbortController(), [], []];
  const running = runSequencer({
    prover: new client.ProverClient({ url: prover.url }),
    chain: 270,
    journal: fileJournal(file),
    batchSize: 2,
    signal: stop.signal,
    execute({ number, operations }) {
      const results = operations.map(({ index, hash }) => ({
        index,
        status: index % 2 ? "failed" : "succeeded",
        transactionHash: keccak256(hash),
      }));
      outcomes.push({ commitment: operations[0].hash, results });
      sealed.push({ number, ...batchOf(operations), commitment: operations[0].hash });
      return outcomes.at(-1);
    },
    async prove({ number }) {
      if (number === 1) return { data: await signBatches(sealed.slice(0, 1), genesis) };
      if (number === 3) return { data: await signBatches(sealed.slice(1), sealed[0].commitment), firstBatch: 2 };
    },
  });
  await until(async () => (await prover.batch(1)).payload && (await prover.batch(3)).payload);
  stop.abort();
  await running;
  writeFileSync(target("journal.json"), JSON.stringify({ address: rollup.address, outcomes, hasProofs: true }));
  await saveChain(node, target("journal.chain.br"));
}

const stored = ["sqlite.db", "postgres.sql", "sqlite.json", "postgres.json", "sqlite.chain.br", "postgres.chain.br"];
refuseToOverwrite([...stored, "journal.db", "SHA256SUMS"].map(target));
mkdirSync(target(""), { recursive: true });

for (const key of Object.keys(client).filter((name) => name.endsWith("Bytecode"))) {
  const name = key.replace("Bytecode", "");
  const file = target(`${name[0].toUpperCase()}${name.slice(1)}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify({ abi: client[`${name}Abi`], bytecode: client[key] }));
}

const file = join(tempFolder(), "prover.db");
await leaveInFlight("sqlite", file, "SIGTERM");
copyFileSync(file, target("sqlite.db"));

// A prover that is killed leaves its lease behind.
const url = await (await startPostgres()).createDatabase();
await leaveInFlight("postgres", url, "SIGKILL");
const { stdout: dump } = await runTool("pg_dump", ["--inserts", "--no-owner", url]);
// Lines that open with a backslash are for psql alone.
writeFileSync(target("postgres.sql"), dump.replace(/^\\.*\n/gm, ""));

const journal = join(tempFolder(), "batches.db");
await leaveJournal(journal);
copyFileSync(journal, target("journal.db"));

const files = globSync([`test/operator/fixtures/release-${releaseOf(checkout)}.*`, relative(".", target("*"))]).sort();
const sumOf = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");
writeFileSync(target("SHA256SUMS"), files.map((path) => `${sumOf(path)}  ${path}\n`).join(""));

await cleanUp();
process.exit();
