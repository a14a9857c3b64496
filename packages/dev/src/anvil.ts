import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { ProverError } from "@priority-tree/rpc";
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

/** Starts a local chain that ends with this process, and gives its URL. Port 0 takes a free one. */
export function startAnvil(
  life: Lifetime,
  options: { port: number; chainId: number; flags?: string[] },
): Promise<string> {
  const { port, chainId, flags = [] } = options;
  life.signal.throwIfAborted();
  // With --prune-history, anvil writes no old states to disk.
  const args = ["--host", "127.0.0.1", "--port", `${port}`, "--chain-id", `${chainId}`, "--prune-history", "512"];
  const child = spawn(findAnvil(), [...args, ...flags], { stdio: ["ignore", "pipe", "pipe"] });
  const kill = (): boolean => child.kill("SIGKILL");
  process.once("exit", kill);
  life.onEnd(() => child.pid !== undefined && kill() && once(child, "exit"));

  return new Promise((resolve, reject) => {
    let banner = "";
    let complaint = "";
    let onExit: (error: Error) => void = reject;
    child.stderr.on("data", (chunk) => {
      complaint = `${complaint}${chunk}`.slice(-1000);
    });
    child.stdout.on("data", (chunk) => {
      banner += chunk;
      const host = /Listening on (\S+)\s/.exec(banner)?.[1];
      if (!host) return;
      child.stdout.removeAllListeners("data").resume();
      onExit = life.fail;
      resolve(`http://${host}`);
    });
    child.once("error", () => {
      reject(new ProverError(`Cannot start anvil. Install it with "npm install @foundry-rs/anvil", or with Foundry.`));
    });
    child.once("close", (code, signal) => {
      const message = /in use/i.test(complaint)
        ? `Port ${port} is in use. Stop what listens there, or choose another with --rpc-port.`
        : `anvil stopped (${signal ?? `exit code ${code}`}). ${complaint.replace(/\s+/g, " ")}`;
      onExit(new ProverError(message.trim()));
    });
  });
}
