import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type ChainStatus, ProverClient } from "@priority-tree/client";
import { UNIT_FLAGS } from "../support/unit-flags.ts";
import { INBOX, L2_CHAIN_ID } from "./history.ts";
import type { Peer } from "./peer.ts";

const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.log('usage',JSON.stringify(process.resourceUsage())))";

export interface Run {
  /** From the start of the process until the chain is live. */
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  /** The slowest reply to the status requests made meanwhile. */
  slowestReplyMs: number;
  status: ChainStatus;
}

export interface RunOptions {
  /** Between the requests for its status. */
  pollMs: number;
  peer?: Peer;
  nodeFlags?: string[];
}

const TURN_MS = 2000;

/**
 * Runs the built command until it has caught up and, if anything is pending, served a proof.
 * A shared machine's speed drifts by half within a minute. So a peer takes turns with it, while it and its clock stand still.
 */
export async function runProver(
  rpcUrl: string,
  db: string,
  { pollMs, peer, nodeFlags = UNIT_FLAGS }: RunOptions,
): Promise<Run> {
  let startedAt = performance.now();
  const flags = [
    "--rpc-url",
    rpcUrl,
    "--address",
    INBOX,
    "--db",
    db,
    "--full-history",
    "--port",
    "0",
    "--log-level",
    "error",
    "--json",
  ];
  const child = spawn(process.execPath, [...nodeFlags, "--import", REPORT_USAGE, COMMAND, "run", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  try {
    while (!output.includes("}") && child.exitCode === null) await sleep(2);
    const prover = new ProverClient({ url: JSON.parse(output).url });
    let slowestReplyMs = 0;
    let status: ChainStatus;
    for (let turnBegan = startedAt; ; await sleep(pollMs)) {
      if (peer && performance.now() - turnBegan > TURN_MS) {
        child.kill("SIGSTOP");
        const stoppedAt = performance.now();
        await peer.takeTurn();
        turnBegan = performance.now();
        child.kill("SIGCONT");
        startedAt += turnBegan - stoppedAt;
      }
      const askedAt = performance.now();
      status = await prover.chain(L2_CHAIN_ID);
      slowestReplyMs = Math.max(slowestReplyMs, performance.now() - askedAt);
      if (status.problem) throw new Error(status.problem.message);
      if (status.state === "live") break;
    }
    const seconds = (performance.now() - startedAt) / 1000;
    const from = status.firstUnexecuted;
    await prover.proof(L2_CHAIN_ID, { from, to: Math.min(from + 7, status.totalOperations) });

    child.kill("SIGTERM");
    await closed;
    const usage = JSON.parse(output.slice(output.indexOf("usage") + 5)) as NodeJS.ResourceUsage;
    const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
    return { seconds, cpuSeconds, peakMegabytes: (usage.maxRSS * 1024) / 1e6, slowestReplyMs, status };
  } finally {
    child.kill("SIGKILL");
  }
}
