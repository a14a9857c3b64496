import type { ChainStats } from "@priority-tree/client";
import type { Chain, Reading } from "../chain/chain.ts";
import { progressOf } from "../decisions/progress.ts";
import { readEvents } from "../store/events.ts";
import { readPlace } from "../store/operations.ts";
import { readBatchRecords } from "./batches.ts";

const RECENT_EVENTS = 1500;
const RECENT_BATCHES = 120;

export async function readStats(chain: Chain, reading: Reading): Promise<ChainStats> {
  const backlog = new Map<number, number>();
  for (const event of (await readEvents(reading, 0, RECENT_EVENTS, "desc")).reverse()) {
    if (event.time !== null) backlog.set(event.time, event.backlog);
  }

  const to = progressOf(reading.record).lastBatch + 1;
  const batches: ChainStats["batches"] = [];
  for (const { number, from, operationCount, executedAt: time, gasUsed } of await readBatchRecords(chain, reading, {
    from: to - RECENT_BATCHES,
    to,
  })) {
    if (time === undefined) continue;
    const requestedAt = operationCount > 0 ? (await readPlace(reading, from))?.timestamp : undefined;
    batches.push({
      number,
      time,
      operationCount,
      waitSeconds: requestedAt ? Math.max(0, time - requestedAt) : undefined,
      gasPerOperation: gasUsed && operationCount > 0 ? Math.round(gasUsed / operationCount) : undefined,
    });
  }
  return {
    backlog: [...backlog].sort(([a], [b]) => a - b).map(([time, operations]) => ({ time, operations })),
    batches,
  };
}
