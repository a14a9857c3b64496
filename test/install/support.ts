import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const manifest = readJson(ROOT, "package.json");

const scratch = mkdtempSync(join(tmpdir(), "priority-tree-install-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A user's environment: `node` is the given one, and neither the checkout's tools nor our settings are in it. */
export function environment(node) {
  const path = process.env.PATH.split(delimiter).filter((folder) => folder !== join(ROOT, "node_modules/.bin"));
  const kept = Object.entries(process.env).filter(([name]) => !/^(PRIORITY_TREE_|ETH_|NODE_PATH$)/.test(name));
  return { ...Object.fromEntries(kept), PATH: [dirname(node), ...path].join(delimiter) };
}

/** Resolves to the command's stdout, or rejects with all that it printed. */
export function run(cwd, command, args, node = process.execPath) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env: environment(node), maxBuffer: 2 ** 26 }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}

/** A new project outside the checkout, with the files of a folder of test/install/. */
export function createProject(name, template) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  if (template) cpSync(new URL(template, import.meta.url), folder, { recursive: true });
  // Named .sol in the checkout, they would be part of our own build.
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".sol.txt")))
    renameSync(join(folder, file), join(folder, file.replace(/\.txt$/, "")));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "user", private: true, type: "module" }));
  return folder;
}

export function install(folder, packages, node) {
  return run(folder, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...packages], node);
}

/** The version of a package that the checkout has, as an argument of `npm install`. */
export const pinned = (name) => `${name}@${readJson(ROOT, "node_modules", name, "package.json").version}`;

let packing;
/** The file that `npm pack` makes of the work tree. */
export function tarball() {
  packing ??= run(ROOT, "npm", ["pack", "--pack-destination", scratch]);
  return packing.then(() => join(scratch, `${manifest.name}-${manifest.version}.tgz`));
}

let cloning;
/** A repository that holds HEAD, so nothing that is built or uncommitted. */
export function gitUrl() {
  cloning ??= run(scratch, "git", ["clone", "--quiet", "--depth", "1", `file://${ROOT}`, "clone"]);
  return cloning.then(() => `git+file://${join(scratch, "clone")}`);
}
