import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./support.ts";

const versionOf = (program) => spawnSync(program, ["--version"], { encoding: "utf8" }).stdout ?? "";

async function fromCondaForge(version, folder) {
  const conda = ["micromamba", "mamba", "conda"].find((program) => versionOf(program) !== "");
  if (!conda) throw new Error("No conda is installed.");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  await run(ROOT, conda, ["create", "--yes", "--quiet", "--prefix", folder, ...channel, `nodejs=${version}`]);
}

async function fromNpm(version, folder) {
  console.error(`conda-forge is not at hand, so Node ${version} comes from npm's "node" package.`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ allowScripts: { node: true } }));
  await run(folder, "npm", ["install", "--no-audit", "--no-fund", `node@${version}`]);
}

/** The path of a Node whose version starts with `version`. One that is missing is installed into .tools/. */
export async function findNode(version) {
  const folder = join(ROOT, ".tools", `node-${version}`);
  const candidates = [process.execPath, join(folder, "bin/node"), join(folder, "node_modules/.bin/node")];
  const find = () => candidates.find((node) => versionOf(node).startsWith(`v${version}.`));
  if (!find()) {
    rmSync(folder, { recursive: true, force: true });
    await fromCondaForge(version, folder).catch(() => fromNpm(version, folder));
  }
  const node = find();
  if (!node) throw new Error(`Node ${version} could not be installed into ${folder}.`);
  return node;
}
