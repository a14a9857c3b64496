// The built command syncs into SQLite from a node in another process, with every check on.
// An argument below 1 scales the histories down, to try the benchmark out.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atLeast, atMost, formatNumber, printMachine, printTable, reportRegressions } from "../support/report.ts";
import { PER_BLOCK } from "./history.ts";
import { startPeer } from "./peer.ts";
import { type Run, type RunOptions, runProver } from "./run-prover.ts";

const SCALE = Number(process.argv[2] ?? 1);
const blocksFor = (operations: number): number => Math.ceil((operations * SCALE) / PER_BLOCK);
const RESTARTS = 5;

type Kind = "executed" | "pending";

printMachine();
const folder = mkdtempSync(join(tmpdir(), "priority-tree-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
process.once("SIGINT", () => process.exit(130));
const node = fork(new URL("./node.ts", import.meta.url), [String(blocksFor(3_200_000))]);
const [url] = (await once(node, "message")) as [string];

async function sync(operations: number, kind: Kind, options: RunOptions): Promise<Run & { diskMegabytes: number }> {
  const blocks = blocksFor(operations);
  const db = join(folder, `${operations}-${kind}${options.nodeFlags ? "-plain" : ""}.db`);
  const run = await runProver(`${url}/${blocks}/${kind}`, db, options);
  const { totalOperations, lastBatch } = run.status;
  if (totalOperations !== blocks * PER_BLOCK || lastBatch !== (kind === "executed" ? blocks : 0)) {
    throw new Error(`The sync ended at ${totalOperations} operations and batch ${lastBatch}.`);
  }
  return { ...run, diskMegabytes: statSync(db).size / 1e6 };
}

async function restartSeconds(operations: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RESTARTS; run++) times.push((await sync(operations, "executed", { pollMs: 5 })).seconds);
  return times.sort((a, b) => a - b)[Math.floor(RESTARTS / 2)] as number;
}

/** Under the unit's flags, in turns with viem. Then once more with V8's defaults, for its memory. */
async function race(
  operations: number,
  kind: Kind,
): Promise<Run & Record<"diskMegabytes" | "viemRate" | "plainMegabytes", number>> {
  const peer = await startPeer();
  const run = { ...(await sync(operations, kind, { pollMs: 100, peer })), viemRate: peer.finish() };
  return { ...run, plainMegabytes: (await sync(operations, kind, { pollMs: 100, nodeFlags: [] })).peakMegabytes };
}

const small = await race(320_000, "executed");
const large = await race(3_200_000, "executed");
const spam = await race(1_000_000, "pending");
await sync(0, "executed", { pollMs: 5 });
const restarts = { empty: await restartSeconds(0), large: await restartSeconds(3_200_000) };
node.disconnect();

const rate = ({ status, seconds }: Run): number => status.totalOperations / seconds;
printTable(
  "Full sync into SQLite under the unit's flags, in turns with viem's parseEventLogs, which merely decodes",
  [
    "Operations",
    "Seconds",
    "CPU seconds",
    "A second",
    "viem",
    "Ratio",
    "Peak MB",
    "Without flags",
    "Disk MB",
    "Slowest API reply, ms",
  ],
  Object.entries({ "320,000 executed": small, "3.2M executed": large, "1M pending": spam }).map(([name, run]) => [
    name,
    formatNumber(run.seconds, 1),
    formatNumber(run.cpuSeconds, 1),
    formatNumber(rate(run)),
    formatNumber(run.viemRate),
    `${formatNumber(rate(run) / run.viemRate, 2)}×`,
    ...[run.peakMegabytes, run.plainMegabytes, run.diskMegabytes, run.slowestReplyMs].map((value) =>
      formatNumber(value),
    ),
  ]),
);
printTable(
  `Restart, from the start of the process until live (median of ${RESTARTS})`,
  ["Behind", "Seconds"],
  [
    ["An empty chain", formatNumber(restarts.empty, 2)],
    ["3.2M executed", formatNumber(restarts.large, 2)],
  ],
);
reportRegressions([
  atLeast("Sync of 3.2M, against viem's decoding", rate(large) / large.viemRate, 1.2, "×"),
  atMost("Sync of 3.2M, peak memory", large.peakMegabytes, 300, " MB"),
  atMost("Sync of 3.2M, against 320,000", large.seconds / small.seconds, 12, "×"),
  atMost("Restart behind 3.2M, against an empty chain", restarts.large / restarts.empty, 1.5, "×"),
  atMost("1M pending, peak memory", spam.peakMegabytes, 350, " MB"),
  atMost("1M pending, slowest API reply", spam.slowestReplyMs, 1500, " ms"),
]);
