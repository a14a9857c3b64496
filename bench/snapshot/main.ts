// Exports and imports a SQLite database that the built command filled with pending operations.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInFreshProcess } from "../support/fresh-process.ts";
import { atMost, formatNumber, printMachine, printTable, reportRegressions } from "../support/report.ts";
import { PER_BLOCK } from "../sync/history.ts";
import { runProver } from "../sync/run-prover.ts";
import type measure from "./step.ts";

const blocks = Math.ceil(1_000_000 / PER_BLOCK);

printMachine();
const folder = mkdtempSync(join(tmpdir(), "priority-tree-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
process.once("SIGINT", () => process.exit(130));
const node = fork(new URL("../sync/node.ts", import.meta.url), [String(blocks)]);
const [url] = (await once(node, "message")) as [string];
const { status } = await runProver(`${url}/${blocks}/pending`, join(folder, "export.db"), { pollMs: 100 });
node.disconnect();

const file = join(folder, "state.snapshot");
const steps = [];
for (const kind of ["export", "import"] as const) {
  const { result, peakMegabytes } = await runInFreshProcess<Awaited<ReturnType<typeof measure>>>(
    new URL("./step.ts", import.meta.url),
    { kind, file, db: join(folder, `${kind}.db`) },
  );
  if (result.root !== status.root) throw new Error(`The ${kind} has the root ${result.root}, not ${status.root}.`);
  steps.push({ kind, peakMegabytes, ...result });
}
printTable(
  `${formatNumber(status.totalOperations)} pending operations, in ${formatNumber(statSync(file).size / 1e6)} MB`,
  ["Step", "CPU seconds", "Peak MB"],
  steps.map(({ kind, cpuSeconds, peakMegabytes }) => [kind, formatNumber(cpuSeconds, 1), formatNumber(peakMegabytes)]),
);
reportRegressions(
  steps.map(({ kind, peakMegabytes }) => atMost(`Peak memory of the ${kind}`, peakMegabytes, 300, " MB")),
);
