import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { ProverError } from "@priority-tree/rpc";
import { reachable } from "./host.ts";
import type { Lifetime } from "./lifetime.ts";

/** The binary itself: npm's `anvil` is a wrapper, and killing it would leave its child running. */
export function findAnvil(): string {
  try {
    const wrapper = createRequire(import.meta.url).resolve("@foundry-rs/anvil/package.json");
    const platform = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
    const file = process.platform === "win32" ? "anvil.exe" : "anvil";
    return createRequire(wrapper).resolve(`@foundry-rs/anvil-${platform}/bin/${file}`);
  } catch {
    return "anvil";
  }
}

/**
 * A process that gets `kill -9` can clean nothing up, but the system closes its pipes. So anvil runs under a shell that
 * kills it once its input ends. The shell ignores a terminal's signals, to stay until then.
 */
const KEEPER = `
  trap '' HUP INT QUIT TERM
  exec 3<&0
  "$@" & anvil=$!
  { read -r _ <&3; kill -9 $anvil; } >/dev/null 2>&1 & watcher=$!
  wait $anvil 2>/dev/null; code=$?
  kill -9 $watcher 2>/dev/null; wait 2>/dev/null
  exit $code`;

/** A shell's exit codes for a program that it cannot run, or cannot find. */
const NOT_STARTED = [126, 127];

function spawnKept(args: string[]): { child: ChildProcessWithoutNullStreams; kill(): void } {
  // On Windows, Node puts its children in a job that ends with it.
  if (process.platform === "win32") {
    const child = spawn(findAnvil(), args);
    return { child, kill: () => child.kill() };
  }
  const child = spawn("/bin/sh", ["-c", KEEPER, "keeper", findAnvil(), ...args]);
  return { child, kill: () => child.stdin.destroy() };
}

/** Starts a local chain that ends with this process, and gives its URL. Port 0 takes a free one. */
export function startAnvil(
  life: Lifetime,
  options: { host?: string; port: number; chainId: number; flags?: string[]; portFlag?: string },
): Promise<string> {
  const { host = "127.0.0.1", port, chainId, flags = [], portFlag = "--rpc-port" } = options;
  life.signal.throwIfAborted();
  // With --prune-history, anvil writes no old states to disk.
  const args = ["--host", host, "--port", `${port}`, "--chain-id", `${chainId}`, "--prune-history", "512"];
  const { child, kill } = spawnKept([...args, ...flags]);
  const closed = new Promise((resolve) => child.once("close", resolve));
  life.onEnd(() => {
    kill();
    return closed;
  });

  return new Promise((resolve, reject) => {
    let banner = "";
    let complaint = "";
    let onExit: (error: Error) => void = reject;
    child.stderr.on("data", (chunk) => {
      complaint = `${complaint}${chunk}`.slice(-1000);
    });
    child.stdout.on("data", (chunk) => {
      banner += chunk;
      const address = /Listening on (\S+)\s/.exec(banner)?.[1];
      if (!address) return;
      child.stdout.removeAllListeners("data").resume();
      onExit = life.fail;
      resolve(reachable(`http://${address}`));
    });
    const missing = new ProverError(
      `Cannot start anvil. Install it with "npm install @foundry-rs/anvil", or with Foundry.`,
    );
    child.once("error", () => reject(missing));
    child.once("close", (code, signal) => {
      if (NOT_STARTED.includes(code ?? 0)) return onExit(missing);
      if (/assign requested address/i.test(complaint))
        return onExit(new ProverError(`This machine has no address ${host}. Check --host.`));
      const message = /in use/i.test(complaint)
        ? `Port ${port} is in use. Stop what listens there, or choose another with ${portFlag}.`
        : `anvil stopped (${signal ?? `exit code ${code}`}). ${complaint.replace(/\s+/g, " ")}`;
      onExit(new ProverError(message.trim()));
    });
  });
}
