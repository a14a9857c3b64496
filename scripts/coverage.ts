// Runs the contract tests, and fails unless they reach every line and branch of contracts/.
// Usage: ./run coverage [PATH_FILTER ...] [--tests PREFIX]
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { addProbes } from "./instrument/probes.ts";
import { contractTests, createSandbox, runHardhat } from "./instrument/sandbox.ts";
import { readSources, selectSources } from "./instrument/source.ts";

const { positionals: filters, values: options } = parseArgs({
  allowPositionals: true,
  options: { tests: { type: "string", multiple: true, default: ["test/"] } },
});

const sources = readSources();
const selected = selectSources(sources, filters);
const probed = selected.map((source) => ({ source, ...addProbes(source) }));
const skipped = sources.filter((source) => !selected.includes(source)).map(({ path }) => path);
const tests = contractTests(options.tests);
const folder = createSandbox(
  "coverage",
  filters,
  tests,
  new Map(probed.map(({ source, text }) => [source.path, text])),
);

console.log("Building with probes, and running the contract tests...");
rmSync(join(folder, "coverage"), { recursive: true, force: true });
const run = await runHardhat(folder, ["test", "--coverage", ...tests], {
  env: { SANDBOX_SKIP_FILES: JSON.stringify(skipped) },
});
if (!run.passed) throw new Error(`The tests fail in ${folder}:\n${run.output}`);

const hitsByFile = parseLcov(readFileSync(join(folder, "coverage/lcov.info"), "utf8"));
const table: Record<string, { lines: string; branches: string }> = {};
const gaps: string[] = [];
for (const { source, branches } of probed) {
  const hits = hitsByFile.get(source.path) ?? new Map<number, number>();
  const text = source.text.split("\n");
  const lines = [...hits.keys()].filter((line) => line <= text.length);
  const missedLines = lines.filter((line) => !hits.get(line));
  const missedBranches = branches.filter(({ probeLine }) => !hits.get(probeLine));
  if (lines.length + branches.length > 0) {
    table[source.path] = {
      lines: `${lines.length - missedLines.length}/${lines.length}`,
      branches: `${branches.length - missedBranches.length}/${branches.length}`,
    };
  }
  gaps.push(
    ...missedLines.map((line) => `${source.path}:${line}  never runs: ${text[line - 1]?.trim()}`),
    ...missedBranches.map(({ line, condition, outcome }) => `${source.path}:${line}  never ${outcome}: ${condition}`),
  );
}
console.table(table);
console.log(gaps.length === 0 ? "Every line and branch is covered." : gaps.join("\n"));
process.exitCode = gaps.length === 0 ? 0 : 1;

/** For each file, how often each of its lines ran. */
function parseLcov(lcov: string): Map<string, Map<number, number>> {
  return new Map(
    lcov
      .split("end_of_record")
      .map((record) => [
        record.match(/^SF:(.*)$/m)?.[1] ?? "",
        new Map([...record.matchAll(/^DA:(\d+),(\d+)/gm)].map(([, line, count]) => [Number(line), Number(count)])),
      ]),
  );
}
