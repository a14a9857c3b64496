// Removes each check of contracts/ in turn, in a copy, and needs a test to fail.
// Usage: ./run mutate [PATH_FILTER ...] [--tests PREFIX] [--only TEXT] [--list]
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Case, CaseRunner } from "./instrument/cases.ts";
import { addSwitches, type Mutant } from "./instrument/mutants.ts";
import { contractTests, createSandbox, runHardhat } from "./instrument/sandbox.ts";
import { filesUnder, readSources, selectSources } from "./instrument/source.ts";

const SINGLE_TESTS = 8;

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
const build = await runHardhat(folder, ["build"]);
if (!build.passed) throw new Error(`The copy in ${folder} does not compile:\n${build.output}`);

// Mutants go into a second folder, so that an interrupted run leaves the cached build intact.
const artifactFolder = join(folder, "mutant-artifacts");
rmSync(artifactFolder, { recursive: true, force: true });
cpSync(join(folder, "artifacts"), artifactFolder, { recursive: true });
const artifacts = filesUnder(artifactFolder, /\.sol\/\w+\.json$/).map((path) => ({
  path,
  text: readFileSync(path, "utf8"),
}));

const runner = new CaseRunner(folder, artifactFolder);
const wholeFiles: Case[] = [...tests].map(([file, text]) => ({ file, text }));
const singleTests: Case[] = [];
for (const file of tests.keys()) if (!file.endsWith(".sol")) singleTests.push(...(await runner.list(file)));

/** For each check, the case that failed without it in an earlier run. It is only a guess at what to try first. */
const KILLERS = "cache/mutate/killers.json";
const killers: Record<string, string> = existsSync(KILLERS) ? JSON.parse(readFileSync(KILLERS, "utf8")) : {};
/** How long each case takes with every check in place. Undefined for a test that does not pass by itself. */
const baselines = new Map<Case, number | undefined>();
const lastKill = new Map<string, number>();
const survivors: Mutant[] = [];
for (const [index, mutant] of mutants.entries()) {
  const killer = await findKiller(mutant);
  if (killer) {
    lastKill.set(killer.file, index + 1);
    killers[keyOf(mutant)] = nameOf(killer);
    writeFileSync(KILLERS, JSON.stringify(killers));
  } else {
    survivors.push(mutant);
  }
  console.log(
    `${index + 1}/${mutants.length} ${label(mutant)}\n    ${killer ? `fails ${nameOf(killer)}` : "SURVIVED"}`,
  );
}
runner.stop();

console.log(`\n${mutants.length - survivors.length} of ${mutants.length} removals made a test fail.`);
for (const mutant of survivors) console.log(`Survived: ${label(mutant)}`);
for (const modifier of unsupported) console.log(`No way to remove this modifier is known: ${modifier}`);
process.exitCode = survivors.length + unsupported.length === 0 ? 0 : 1;

function label({ path, line, removed }: Mutant): string {
  return `${path}:${line}  ${removed}`;
}

/** Without the line, so that it outlasts edits. */
function keyOf({ path, removed, hints }: Mutant): string {
  return [path, ...hints, removed].join(" ");
}

function nameOf({ file, title }: Case): string {
  return title ? `${file}: ${title}` : file;
}

/** The first case that passes with the check and fails without it. */
async function findKiller(mutant: Mutant): Promise<Case | undefined> {
  const holders = artifacts.filter(({ text }) => text.includes(mutant.marker));
  // No contract that a test could deploy holds this check.
  if (holders.length === 0) return undefined;
  const zeros = "0".repeat(mutant.marker.length);
  for (const testCase of likeliestFirst(mutant)) {
    const baseline = await baselineOf(testCase);
    if (baseline === undefined) continue;
    for (const { path, text } of holders) writeFileSync(path, text.replaceAll(mutant.marker, zeros));
    // A mutant that loops for ever fails by running out of time.
    const passed = await runner.passes(testCase, Math.ceil(120_000 + 10 * baseline));
    for (const { path, text } of holders) writeFileSync(path, text);
    if (!passed) return testCase;
  }
  return undefined;
}

/** A few single tests that name the check's error or function, and then every file. */
function likeliestFirst(mutant: Mutant): Case[] {
  const mentions = ({ text }: Case): number =>
    mutant.hints.reduce((score, hint) => 2 * score + Number(new RegExp(`\\b${hint}\\b`).test(text)), 0);
  const recency = ({ file }: Case): number => lastKill.get(file) ?? 0;
  const fuzzes = ({ file }: Case): number => Number(file.endsWith(".sol"));
  const order = (a: Case, b: Case): number =>
    mentions(b) - mentions(a) || fuzzes(a) - fuzzes(b) || recency(b) - recency(a);
  const earlier = [...singleTests, ...wholeFiles].filter((testCase) => nameOf(testCase) === killers[keyOf(mutant)]);
  const likely = singleTests.filter(mentions).sort(order).slice(0, SINGLE_TESTS);
  return [...new Set([...earlier, ...likely, ...wholeFiles.toSorted(order)])];
}

async function baselineOf(testCase: Case): Promise<number | undefined> {
  if (!baselines.has(testCase)) {
    const started = performance.now();
    const passed = await runner.passes(testCase);
    if (!passed && !testCase.title) throw new Error(`${testCase.file} fails in ${folder} with every check in place.`);
    baselines.set(testCase, passed ? performance.now() - started : undefined);
  }
  return baselines.get(testCase);
}
