import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { accounts, artifact, startAnvil } from "../support/anvil.ts";
import { until } from "../support/until.ts";

export const CHAIN = 270;

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A command that ends within a second gains nothing from optimised WebAssembly or early garbage collection. */
const SHORT_RUN_FLAGS = ["--liftoff-only", "--min-semi-space-size=32"];

const running = new Set();
process.once("exit", () => {
  for (const child of running) process.kill(-child.pid, "SIGKILL");
});

/** Runs the built command with this environment alone, each run in a process group of its own. */
export function runner(environment, defaultNodeFlags = []) {
  function start(args, { cwd, script = "dist/cli.js", nodeFlags = defaultNodeFlags } = {}) {
    // The cache takes a third off each start.
    const env = { PATH: process.env.PATH, NODE_COMPILE_CACHE: fromRoot("node_modules/.cache/node"), ...environment };
    const child = spawn(process.execPath, [...nodeFlags, fromRoot(script), ...args.map(String)], {
      cwd,
      env,
      detached: true,
    });
    const text = { stdout: "", stderr: "" };
    for (const name of Object.keys(text)) child[name].on("data", (chunk) => (text[name] += chunk));
    running.add(child);
    child.once("exit", () => running.delete(child));
    const exited = once(child, "close").then(([code]) => code);
    return {
      pid: child.pid,
      exited,
      stdout: () => text.stdout,
      stderr: () => text.stderr,
      stop: (signal) => child.kill(signal) && exited,
      /** The JSON that a command prints while it goes on running. */
      async document() {
        await until(() => text.stdout.endsWith("\n}\n") || !running.has(child), { timeout: 200_000 });
        expect(running.has(child), text.stderr).to.equal(true);
        return JSON.parse(text.stdout);
      },
    };
  }

  async function cli(...args) {
    const child = start(args, { nodeFlags: [...SHORT_RUN_FLAGS, ...defaultNodeFlags] });
    return { code: await child.exited, stdout: child.stdout(), stderr: child.stderr() };
  }

  async function json(...args) {
    const { code, stdout, stderr } = await cli(...args, "--json");
    expect(code, stderr).to.equal(0);
    return JSON.parse(stdout);
  }

  /** The one line with which the command fails. Only a move's progress may come before it. */
  async function failure(exitCode, args) {
    const { code, stdout, stderr } = await cli(...args);
    expect({ code, stdout }, stderr).to.deep.equal({ code: exitCode, stdout: "" });
    expect(stderr).to.match(/^(The chain .*\n)?error: .*\n$/);
    return stderr;
  }

  return {
    start,
    cli,
    json,
    with: (more) => runner({ ...environment, ...more }),

    refusal: (...args) => failure(1, args),
    temporaryRefusal: (...args) => failure(75, args),

    /** `run`, once its chains are live. */
    async serve(...flags) {
      const child = start(["run", "--json", "--port", "0", ...flags]);
      const { url } = await child.document();
      await until(async () => (await fetch(`${url}/ready`)).ok);
      return { ...child, url, prover: new ProverClient({ url }) };
    },
  };
}

/** An anvil for the enclosing suite, with a runner that has its URL and the first account's key. */
export function localChain(options) {
  const chain = { deployHelper: (name) => chain.deploy(artifact(`test/support/contracts/${name}`)) };
  before(async () => {
    const node = await startAnvil(options);
    Object.assign(chain, node, runner({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: accounts[0].key }));
  });
  after(() => chain.stop());
  return chain;
}
