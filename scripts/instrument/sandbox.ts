// A copy of the project in which contracts can be rewritten. It lives in cache/, so that a second run reuses the build.
import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { filesUnder } from "./source.ts";

/** Rewritten contracts cost more gas and take more room, so tests with this mark in their title are left out. */
export const GAS_MARK = "\\[gas\\]";

const COPIED = ["contracts", "test", "ignition", "examples", "package.json", ".mocharc.json"];
const LINKED = ["node_modules", "packages", "scripts", "docs", "snapshots"];

// Without IR the copy compiles five times as fast.
const CONFIG = `import hardhatMocha from "@nomicfoundation/hardhat-mocha";
import base, { plain } from "./base.config.ts";

export default {
  ...base,
  plugins: [...base.plugins, hardhatMocha],
  solidity: { compilers: [plain] },
  paths: { sources: "contracts", artifacts: process.env.SANDBOX_ARTIFACTS },
  networks: { ...base.networks, default: { type: "edr-simulated", ...base.networks?.default, allowUnlimitedContractSize: true } },
  test: { ...base.test, mocha: { timeout: 600_000, grep: ${JSON.stringify(GAS_MARK)}, invert: true } },
  coverage: { skipFiles: JSON.parse(process.env.SANDBOX_SKIP_FILES ?? "[]") },
};
`;

/** Makes the copy, with the texts in `rewritten` in place of the files at their paths, and returns its folder. */
export function createSandbox(
  purpose: string,
  filters: string[],
  tests: string[],
  rewritten: Map<string, string>,
): string {
  // A Solidity test that will not run need not be compiled.
  const filter = (path: string): boolean => !path.endsWith(".t.sol") || tests.includes(path);
  const folder = resolve("cache", purpose, filters.join("-").replace(/\W+/g, "-") || "all");
  mkdirSync(folder, { recursive: true });
  for (const name of [...COPIED, ...LINKED]) {
    rmSync(join(folder, name), { recursive: true, force: true });
    if (!existsSync(name)) continue;
    if (LINKED.includes(name)) symlinkSync(resolve(name), join(folder, name));
    else cpSync(name, join(folder, name), { recursive: true, filter });
  }
  cpSync("hardhat.config.ts", join(folder, "base.config.ts"));
  writeFileSync(join(folder, "hardhat.config.ts"), CONFIG);
  for (const [path, text] of rewritten) writeFileSync(join(folder, path), text);
  return folder;
}

/** The tests under `prefixes` that run contracts as Hardhat built them. Gas snapshots prove no check, and stay out. */
export function contractTests(prefixes: string[]): string[] {
  const tests = filesUnder("test", /\.(t\.sol|test\.ts)$/)
    .filter((path) => !path.startsWith("test/gas/") && prefixes.some((prefix) => path.startsWith(prefix)))
    .filter((path) => path.endsWith(".sol") || importsHardhat(path, new Set()));
  if (tests.length === 0) throw new Error(`There is no contract test under ${prefixes.join(" or ")}.`);
  return tests;
}

function importsHardhat(path: string, seen: Set<string>): boolean {
  if (seen.has(path) || !existsSync(path)) return false;
  seen.add(path);
  return [...readFileSync(path, "utf8").matchAll(/from "([^"]+)"/g)].some(
    ([, name = ""]) => name === "hardhat" || (name.startsWith(".") && importsHardhat(join(dirname(path), name), seen)),
  );
}

export interface Outcome {
  passed: boolean;
  output: string;
}

/** Runs Hardhat in the sandbox. */
export function runHardhat(
  folder: string,
  args: string[],
  { env = {}, timeout }: { env?: Record<string, string>; timeout?: number } = {},
): Promise<Outcome> {
  const child = spawn(join(folder, "node_modules/.bin/hardhat"), args, {
    cwd: folder,
    env: { ...process.env, NODE_COMPILE_CACHE: join(folder, "cache/node"), ...env },
    stdio: ["ignore", "pipe", "pipe"],
    killSignal: "SIGKILL",
    timeout,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  return new Promise((done, fail) => {
    child.on("error", fail);
    child.on("close", (code) => done({ passed: code === 0, output }));
  });
}
