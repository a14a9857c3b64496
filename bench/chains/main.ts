// One prover serving 10, 100 and 1,000 active chains, or as many as three arguments say.
import { artifact } from "../../test/support/anvil.ts";
import { cleanUp, startNode } from "../../test/support/rollup.ts";
import { atLeast, atMost, formatNumber, printMachine, printTable, reportRegressions } from "../support/report.ts";
import { deployFleet, EXECUTORS, serveFleet } from "./fleet.ts";
import { BLOCKS_PER_ROUND, OPERATIONS_PER_BATCH, ROUNDS, runTraffic } from "./traffic.ts";

const PURPOSES = { eth_getBlockByNumber: "head", eth_getLogs: "reading", eth_call: "reading" };

async function measure(count) {
  const node = await startNode({ finality: 8 });
  node.spammer = await node.deploy(artifact("test/support/contracts/Spammer"));
  await node.rpc("evm_setAutomine", false);
  const chains = await deployFleet(node, count);
  const service = await serveFleet(node, chains);

  const [firstBlock, callsAtStart] = [await node.head(), await service.rpcCalls()];
  const waits = await runTraffic(node, chains, service.prover);
  const blocks = (await node.head()) - firstBlock;
  const calls = { head: 0, reading: 0, sending: 0 };
  for (const [method, total] of await service.rpcCalls())
    calls[PURPOSES[method] ?? "sending"] += total - (callsAtStart.get(method) ?? 0);
  const peak = await service.peakMegabytes();

  let executed = 0;
  for (const chain of chains) executed += Number(await chain.read("lastBatch"));
  return { count, peak, blocks, calls, waits, executed };
}

printMachine();
const runs = [];
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10, 100, 1000];
for (const count of counts) runs.push(await measure(count).finally(cleanUp));

const row = (name, read, decimals = 0) => [name, ...runs.map((run) => formatNumber(read(run), decimals))];
const wait = (share) => (run) => run.waits[Math.ceil(run.waits.length * share) - 1];
printTable(
  `Each chain seals ${ROUNDS} batches of ${OPERATIONS_PER_BATCH} operations, one every ${BLOCKS_PER_ROUND} blocks. SQLite, ${EXECUTORS.length} keys`,
  row("Chains", (run) => run.count),
  [
    row("Peak memory, MB", (run) => run.peak),
    row("RPC calls a block: logs and contracts", (run) => run.calls.reading / run.blocks, 1),
    row("RPC calls a block: polls of the head", (run) => run.calls.head / run.blocks, 1),
    row("RPC calls a block: sending", (run) => run.calls.sending / run.blocks, 1),
    row("RPC calls a batch: sending", (run) => run.calls.sending / run.executed, 1),
    row("From a request's block to its proof, median ms", wait(0.5)),
    row("The same, 99th percentile", wait(0.99)),
    row("Batches executed", (run) => run.executed),
  ],
);

const [, before, last] = runs;
reportRegressions([
  atMost(`Memory growth from ${before.count} to ${last.count} chains`, (last.peak / before.peak - 1) * 100, 40, "%"),
  atMost("Peak memory", Math.max(...runs.map((run) => run.peak)), 300, " MB"),
  atLeast("Batches executed", Math.min(...runs.map((run) => (100 * run.executed) / (run.count * ROUNDS))), 100, "%"),
]);
