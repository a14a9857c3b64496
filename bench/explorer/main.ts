// Does the explorer stay quick and small as the store grows?
import { buildExplorer } from "../../test/explorer/browser.ts";
import { atMost, formatNumber, printMachine, printTable, reportRegressions } from "../support/report.ts";
import { startFilledProver } from "./filled-prover.ts";
import { timeCounts } from "./page-counts.ts";
import { watchMemory } from "./page-memory.ts";
import { cases, timeCase } from "./queries.ts";

/**
 * The bridge has 100,000 and a million of these. A search scans what lies after the last full segment of 16,384, so
 * the sizes leave about as much there: 12,946 and 13,522.
 */
const SIZES = [111_250, 1_111_250];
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

const [few, many] = await timeCounts(provers);
printTable(
  "The bridge's list in Chromium, median milliseconds from following its link",
  ["Its operations", "Rows and first counts", "True counts"],
  [few, many].map(({ count, first, whole }) => [count, first, whole].map((n) => formatNumber(n))),
);

const samples = await watchMemory(provers[1], STREAMED, SAMPLE_EVERY);
printTable(
  "The bridge's live list in Chromium, after garbage collection",
  ["Streamed in", "Heap, MB", "DOM nodes"],
  samples.map(({ streamed, megabytes, nodes }) => [formatNumber(streamed), formatNumber(megabytes, 2), `${nodes}`]),
);
await Promise.all(provers.map((prover) => prover.stop()));

const [slowest] = timings.toSorted((a, b) => b.ratio - a.ratio);
// The first step compiles the page's code. To keep just the hash of each later operation would take over 7 MB.
const [, warm, ...later] = samples.map((sample) => sample.megabytes);
reportRegressions([
  atMost(`Worst ratio (${slowest.name})`, slowest.ratio, 3, "×"),
  atMost("Ratio of the time to rows and first counts", many.first / few.first, 3, "×"),
  atMost(`Heap growth after the first ${formatNumber(SAMPLE_EVERY)}`, Math.max(...later) - warm, 2, " MB"),
]);
