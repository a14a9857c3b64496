import type { ChainStatus } from "@priority-tree/client";
import { unixTime } from "@priority-tree/rpc";
import { readTip } from "../chain/batch-queue.ts";
import type { Chain, Reading } from "../chain/chain.ts";
import { listHatches } from "../decisions/hatch.ts";
import { deliveryOf, healthOf, progressOf } from "../decisions/progress.ts";
import { readPlace } from "../store/operations.ts";
import { readBatchRecord } from "./batches.ts";

export async function readChainStatus(chain: Chain, reading: Reading): Promise<ChainStatus> {
  const { record } = reading;
  const { firstUnexecuted, lastBatch, settlement, awaiting } = progressOf(record);
  const tip = await readTip(reading);
  const waitingFor =
    tip.nextBatch > lastBatch + 1 ? (await readBatchRecord(chain, reading, lastBatch + 1))?.waitingFor : undefined;
  const storeFailure = chain.storeFailure ?? chain.store.failure;
  return {
    l2ChainId: chain.id,
    l1ChainId: record.l1.chainId,
    address: record.l1.address,
    startIndex: record.origin.startIndex,
    totalOperations: record.l1.cursor.totalOperations,
    confirmedOperations: record.confirmedOperations,
    firstUnexecuted,
    firstStoredOperation: record.firstStoredOperation,
    lastBatch,
    finalizedBatch: record.finalizedBatch,
    root: record.root,
    ...tip,
    storeId: chain.store.id,
    settlement,
    awaiting: awaiting ?? (waitingFor === "checkpoint" ? "checkpoint" : undefined),
    delivery: deliveryOf(record),
    ...(storeFailure
      ? { state: "syncing", problem: { code: "store_failure", message: storeFailure } }
      : healthOf(record)),
    blockNumber: Math.max(0, record.l1.cursor.blockNumber),
    oldestPendingAt: (await readPlace(reading, firstUnexecuted))?.timestamp ?? undefined,
    waitingFor,
    hatches: listHatches(record, unixTime()),
  };
}
