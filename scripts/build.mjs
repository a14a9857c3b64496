// Bundles the workspace into dist/. This is also `prepare`, so it must run under plain npm on Node 20,
// where there are no workspace links, no Hardhat and no type stripping.
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import * as esbuild from "esbuild";
import { directImports } from "./direct-imports.mjs";
import { licensesOf } from "./licenses.mjs";
import { rescuePage } from "./rescue-page.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const libraries = { index: "tree", client: "client", prover: "prover", sequencer: "sequencer" };
const OWN_PACKAGE = /^(?:@priority-tree\/(\w+)(?:\/(.+))?|priority-tree(?:\/(client|prover|sequencer))?)$/;
/** A running command may still import a chunk of the build that it started from. */
const KEEP_OLD_FILES_MS = 3_600_000;

/** Where an import of one of our own packages leads, below packages/ and without an extension. */
function sourceOf(specifier) {
  const [, workspace, file = "index", entry = "tree"] = OWN_PACKAGE.exec(specifier);
  return `${workspace ?? entry}/src/${file}`;
}

const sourcePath = (specifier) => join(root, "packages", `${sourceOf(specifier)}.ts`);

async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

const workspace = {
  name: "workspace",
  setup: (build) =>
    build.onResolve({ filter: OWN_PACKAGE }, ({ path }) => ({ path: sourcePath(path), sideEffects: false })),
};

/** Chunks stay flat, because the prover looks for its pages beside its own file. */
function bundle(out, { plugins = [], ...options }) {
  return esbuild.build({
    absWorkingDir: root,
    outdir: out,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    plugins: [workspace, ...plugins],
    logLevel: "silent",
    ...options,
  });
}

/** The libraries share their dependencies, viem above all, with the program that imports them. */
function buildLibraries(out) {
  const entries = Object.entries(libraries).map(([entry, name]) => [
    entry,
    sourcePath(`@priority-tree/${name}/public`),
  ]);
  return bundle(out, { entryPoints: Object.fromEntries(entries), packages: "external" });
}

/** The command carries most of its dependencies: loading their thousand files would be most of a start. */
async function buildCommand(out) {
  const { metafile } = await bundle(out, {
    entryPoints: { cli: sourcePath("@priority-tree/cli/main") },
    chunkNames: "cli-[hash]",
    // These load native code or files of their own.
    external: ["libsql", "pg", "pino", "pino-pretty"],
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    metafile: true,
    plugins: [directImports(sourcePath)],
  });
  await chmod(join(out, "cli.js"), 0o755);
  await writeFile(join(out, "cli-licenses.md"), await licensesOf(root, metafile, "the command"));
}

/** Users have no @priority-tree/* packages, so the declarations must import each other by relative paths. */
async function buildTypes(out) {
  const types = join(out, "types");
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const project = join(root, "scripts/build.tsconfig.json");
  await promisify(execFile)(process.execPath, [tsc, "--project", project, "--outDir", types]);
  for (const name of await filesIn(types)) {
    const file = join(types, name);
    const text = (await readFile(file, "utf8")).replace(/(?<=from "|import\(")[^"]+/g, (specifier) => {
      if (!specifier.startsWith("@priority-tree/")) return specifier.replace(/^(\..*)\.ts$/, "$1.js");
      return `./${relative(dirname(file), join(types, sourceOf(specifier))).replaceAll(sep, "/")}.js`;
    });
    await writeFile(file, text);
  }
}

async function buildExplorer(out) {
  const vite = await import("vite");
  await vite.build({
    root: join(root, "packages/explorer"),
    logLevel: "warn",
    build: { outDir: join(out, "explorer"), emptyOutDir: false },
  });
}

async function buildRescuePage(out) {
  await writeFile(join(out, "rescue.html"), await rescuePage(root, [workspace]));
}

/** Renames file by file, entry points last, so that whoever runs dist/ meanwhile always finds a whole build. */
async function publish(out, { clean }) {
  const isEntry = (name) => /^(cli|index|client|prover|sequencer)\.js$|\.html$/.test(name);
  const built = (await filesIn(out)).sort((a, b) => isEntry(a) - isEntry(b));
  for (const name of built) {
    await mkdir(dirname(join(dist, name)), { recursive: true });
    await rename(join(out, name), join(dist, name));
  }
  for (const name of await filesIn(dist)) {
    if (built.includes(name) || (!clean && name.endsWith(".d.ts"))) continue;
    const age = Date.now() - ((await stat(join(dist, name)).catch(() => undefined))?.mtimeMs ?? 0);
    if (clean || age > KEEP_OLD_FILES_MS) await rm(join(dist, name), { force: true });
  }
}

const { values } = parseArgs({
  options: { clean: { type: "boolean" }, "no-types": { type: "boolean" }, "no-explorer": { type: "boolean" } },
});
// On the same file system as dist/, so that a rename is atomic.
const cache = join(root, "node_modules/.cache");
await mkdir(cache, { recursive: true });
const out = await mkdtemp(join(cache, "build-"));
process.once("exit", () => rmSync(out, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
const steps = [
  buildLibraries(out),
  buildCommand(out),
  values["no-types"] || buildTypes(out),
  values["no-explorer"] || buildExplorer(out),
  values["no-explorer"] || buildRescuePage(out),
];
const failures = (await Promise.allSettled(steps)).filter(({ status }) => status === "rejected");
for (const { reason } of failures) console.error(reason.stdout || reason.message);
if (failures.length === 0) await publish(out, values);
else process.exitCode = 1;
