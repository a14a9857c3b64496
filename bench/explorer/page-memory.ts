import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../test/explorer/browser.ts";
import { formatNumber } from "../support/report.ts";
import type { FilledProver } from "./filled-prover.ts";
import { account, CHAIN, PER_BLOCK, sentByBridge } from "./traffic.ts";

/** 2,500 operations a second, if the prover keeps up. */
const BLOCK_MS = 100;

export interface Sample {
  streamed: number;
  /** Scripts' heap, their buffers and the DOM's heap, after a collection. */
  megabytes: number;
  nodes: number;
}

/**
 * Keeps the busiest sender's list open while operations arrive, and measures whenever it shows the last of another
 * `step`, and their true count. That list holds the most: rows, and what it has counted.
 */
export async function watchMemory(prover: FilledProver, total: number, step: number): Promise<Sample[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await page.goto(`${prover.url}/#/chains/${CHAIN}/operations?sender=${account("bridge")}`);
    const samples: Sample[] = [];
    for (let streamed = 0; streamed <= total; streamed += step) {
      for (let mined = 0; streamed > 0 && mined < step; mined += PER_BLOCK) {
        prover.chain.mine(1);
        await sleep(BLOCK_MS);
      }
      await prover.inStep();
      await page.getByRole("link", { name: `#${prover.chain.head * PER_BLOCK - 1}` }).waitFor();
      await page.getByText(`${formatNumber(sentByBridge(prover.chain.head * PER_BLOCK))} operations`).waitFor();
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      samples.push({ streamed, megabytes: (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6, nodes });
    }
    return samples;
  } finally {
    await browser.close();
  }
}
