// Does the explorer stay quick and small as the store grows?
import { buildExplorer } from "../../test/explorer/browser.ts";
import { atMost, formatNumber, printMachine, printTable, reportTargets } from "../support/report.ts";
import { startFilledProver } from "./filled-prover.ts";
import { watchMemory } from "./page-memory.ts";
import { cases, timeCase } from "./queries.ts";

const SIZES = [10_000, 1_000_000];
const STREAMED = 100_000;
const SAMPLE_EVERY = 10_000;

printMachine();
await buildExplorer();
console.log(`Filling two SQLite stores, with ${SIZES.map((size) => formatNumber(size)).join(" and ")} operations...`);
const provers = await Promise.all(SIZES.map(startFilledProver));

const timings = [];
for (const testCase of cases) {
  const [small, large] = await timeCase(provers, testCase);
  timings.push({ name: testCase.name, small, large, ratio: large / small });
}
printTable(
  "Rows and summary over HTTP, median milliseconds",
  ["", ...SIZES.map((size) => formatNumber(size)), "Ratio"],
  timings.map(({ name, small, large, ratio }) => [name, ...[small, large, ratio].map((n) => formatNumber(n, 2))]),
);

const samples = await watchMemory(provers[1], STREAMED, SAMPLE_EVERY);
printTable(
  "The live list in Chromium, after garbage collection",
  ["Streamed in", "Heap, MB", "DOM nodes"],
  samples.map(({ streamed, megabytes, nodes }) => [formatNumber(streamed), formatNumber(megabytes, 2), `${nodes}`]),
);
await Promise.all(provers.map((prover) => prover.stop()));

const [slowest] = timings.toSorted((a, b) => b.ratio - a.ratio);
// The first step compiles the page's code. To keep just the hash of each later operation would take over 7 MB.
const [, warm, ...later] = samples.map((sample) => sample.megabytes);
reportTargets([
  atMost(`Worst ratio (${slowest.name})`, slowest.ratio, 3, "×"),
  atMost(`Heap growth after the first ${formatNumber(SAMPLE_EVERY)}`, Math.max(...later) - warm, 2, " MB"),
]);
