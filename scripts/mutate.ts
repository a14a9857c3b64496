// Removes each check of contracts/ in turn, in a copy, and needs a test to fail.
// Usage: ./run mutate [PATH_FILTER ...] [--tests PREFIX] [--only TEXT] [--list]
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { addSwitches, type Mutant } from "./instrument/mutants.ts";
import { contractTests, createSandbox, GAS_MARK, type Outcome, runTool } from "./instrument/sandbox.ts";
import { filesUnder, readSources, selectSources } from "./instrument/source.ts";

const { positionals: filters, values: options } = parseArgs({
  allowPositionals: true,
  options: {
    tests: { type: "string", multiple: true, default: ["test/"] },
    only: { type: "string", multiple: true, default: [""] },
    list: { type: "boolean" },
  },
});

const sources = readSources();
const switched = selectSources(sources, filters).map((source) => ({ ...source, ...addSwitches(source, sources) }));
const unsupported = switched.flatMap((source) => source.unsupported);
const mutants = switched
  .flatMap((source) => source.mutants)
  .filter((mutant) => options.only.some((text) => label(mutant).includes(text)));
if (mutants.length === 0) throw new Error("No check matches the filters. See them all with --list.");
if (options.list) {
  console.log(mutants.map(label).join("\n"));
  process.exit(0);
}

const tests = new Map(contractTests(options.tests).map((path) => [path, readFileSync(path, "utf8")]));
const folder = createSandbox(
  "mutate",
  filters,
  [...tests.keys()],
  new Map(switched.map(({ path, text }) => [path, text])),
);
console.log(`Building once, with a switch on each of ${mutants.length} checks...`);
const build = await runTool(folder, ["hardhat", "build"]);
if (!build.passed) throw new Error(`The copy in ${folder} does not compile:\n${build.output}`);

// Mutants go into a second folder, so that an interrupted run leaves the cached build intact.
const artifactFolder = join(folder, "mutant-artifacts");
rmSync(artifactFolder, { recursive: true, force: true });
cpSync(join(folder, "artifacts"), artifactFolder, { recursive: true });
const artifacts = filesUnder(artifactFolder, /\.sol\/\w+\.json$/).map((path) => ({
  path,
  text: readFileSync(path, "utf8"),
}));

const baselines = new Map<string, Outcome>();
const lastKill = new Map<string, number>();
const survivors: Mutant[] = [];
for (const [index, mutant] of mutants.entries()) {
  const killer = await findKiller(mutant);
  if (killer) lastKill.set(killer, index + 1);
  else survivors.push(mutant);
  console.log(`${index + 1}/${mutants.length} ${label(mutant)}\n    ${killer ? `fails ${killer}` : "SURVIVED"}`);
}

console.log(`\n${mutants.length - survivors.length} of ${mutants.length} removals made a test fail.`);
for (const mutant of survivors) console.log(`Survived: ${label(mutant)}`);
for (const modifier of unsupported) console.log(`No way to remove this modifier is known: ${modifier}`);
process.exitCode = survivors.length + unsupported.length === 0 ? 0 : 1;

function label({ path, line, removed }: Mutant): string {
  return `${path}:${line}  ${removed}`;
}

/** The first test file that passes with the check and fails without it. */
async function findKiller(mutant: Mutant): Promise<string | undefined> {
  const holders = artifacts.filter(({ text }) => text.includes(mutant.marker));
  // No contract that a test could deploy holds this check.
  if (holders.length === 0) return undefined;
  const zeros = "0".repeat(mutant.marker.length);
  for (const { path, text } of holders) writeFileSync(path, text.replaceAll(mutant.marker, zeros));
  try {
    for (const test of likeliestFirst(mutant)) {
      const baseline = await baselineOf(test);
      // A mutant that loops for ever fails by running out of time.
      const outcome = await runTest(test, artifactFolder, Math.ceil(60_000 + 10 * baseline.milliseconds));
      if (outcome.timedOut) console.log(`${test} ran out of time.`);
      if (!outcome.passed) return test;
    }
    return undefined;
  } finally {
    for (const { path, text } of holders) writeFileSync(path, text);
  }
}

function likeliestFirst({ hints }: Mutant): string[] {
  const mentions = (test: string): number =>
    hints.reduce((score, hint) => 2 * score + Number(new RegExp(`\\b${hint}\\b`).test(tests.get(test) ?? "")), 0);
  const recency = (test: string): number => lastKill.get(test) ?? 0;
  const fuzzes = (test: string): number => Number(test.endsWith(".sol"));
  return [...tests.keys()].sort(
    (a, b) => mentions(b) - mentions(a) || fuzzes(a) - fuzzes(b) || recency(b) - recency(a),
  );
}

async function baselineOf(test: string): Promise<Outcome> {
  const outcome = baselines.get(test) ?? (await runTest(test, join(folder, "artifacts")));
  if (!outcome.passed) throw new Error(`${test} fails even with every check in place:\n${outcome.output}`);
  baselines.set(test, outcome);
  return outcome;
}

function runTest(test: string, artifacts: string, timeout?: number): Promise<Outcome> {
  return runTool(
    folder,
    test.endsWith(".sol")
      ? ["hardhat", "test", "solidity", "--no-compile", test]
      : ["mocha", "--bail", "--grep", GAS_MARK, "--invert", test],
    { env: { SANDBOX_ARTIFACTS: artifacts }, timeout },
  );
}
