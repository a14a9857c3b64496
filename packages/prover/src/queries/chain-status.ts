import { type ChainStatus, MAX_BATCH_OPERATIONS } from "@priority-tree/client";
import { unixTime } from "@priority-tree/rpc";
import { readTip } from "../chain/batch-queue.ts";
import type { Chain, Reading } from "../chain/chain.ts";
import { listHatches, nextLayer } from "../decisions/hatch.ts";
import { deliveryOf, healthOf, isAway, progressOf } from "../decisions/progress.ts";
import type { Evidence, Setback, Surroundings } from "../decisions/verdict/evidence.ts";
import { verdictOf } from "../decisions/verdict/verdict.ts";
import { END, readBatches } from "../store/batches.ts";
import { readExecutions } from "../store/executions.ts";
import { readPlace } from "../store/operations.ts";
import { readBatchRecord } from "./batches.ts";

/** An hour with more batches than this is undercounted, which errs towards trouble. */
const BATCHES_COUNTED = 2000;

export async function readChainStatus(
  chain: Chain,
  reading: Reading,
  surroundings: Surroundings,
): Promise<ChainStatus> {
  const evidence = await readEvidence(chain, reading, surroundings);
  return { ...evidence.status, verdict: verdictOf(evidence) };
}

export async function readEvidence(chain: Chain, reading: Reading, surroundings: Surroundings): Promise<Evidence> {
  const { record } = reading;
  const { networks, readThrough, patience } = surroundings;
  const now = unixTime();
  const { firstUnexecuted, lastBatch, settlement, awaiting } = progressOf(record);
  const tip = await readTip(reading);
  const next = tip.nextBatch > lastBatch + 1 ? await readBatchRecord(chain, reading, lastBatch + 1) : undefined;
  const waitingFor = next?.waitingFor;
  const delivery = deliveryOf(record);
  const storeFailure = chain.storeFailure ?? chain.store.failure;
  const status: Evidence["status"] = {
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
    maxBatchOperations: MAX_BATCH_OPERATIONS[nextLayer(record)],
    storeId: chain.store.id,
    settlement,
    awaiting: awaiting ?? (waitingFor === "checkpoint" || delivery ? "checkpoint" : undefined),
    delivery,
    ...(storeFailure
      ? { state: "syncing", problem: { code: "store_failure", message: storeFailure } }
      : healthOf(record)),
    blockNumber: Math.max(0, record.l1.cursor.blockNumber),
    oldestPendingAt: (await readPlace(reading, firstUnexecuted))?.timestamp ?? undefined,
    waitingFor,
    hatches: listHatches(record, now),
    networks,
  };
  const head = networks[0]?.head?.number ?? 0;
  const isReported = status.hatches?.some(({ reports }) => reports > 0);
  return {
    status,
    now,
    patience,
    lag: readThrough === undefined ? undefined : Math.max(0, head - Math.max(status.blockNumber, readThrough)),
    settlesElsewhere: record.l1.settlesElsewhere === true,
    permissionless: chain.permissionless,
    nextLayer: nextLayer(record),
    problemLayer: record.l1.problem || !isAway(record) ? "l1" : "gateway",
    waitReason: next?.reason,
    invalid: await readSetback(reading, lastBatch, tip.nextBatch),
    expiryPeriod: record.origin.expiryPeriod,
    executedInLastHour: isReported ? await countExecuted(reading, lastBatch, now - 3600) : 0,
  };
}

/** Valid batches come first, so what follows them is invalid. One that the chain replaced counts until another is put. */
async function readSetback(reading: Reading, lastBatch: number, nextBatch: number): Promise<Setback | undefined> {
  const from = nextBatch === lastBatch + 1 ? lastBatch : nextBatch;
  const batch = (await readBatches(reading, { from, to: END }, 2)).find(({ status }) => status === "invalid");
  return batch && { number: batch.number, replaced: batch.number <= lastBatch };
}

async function countExecuted(reading: Reading, lastBatch: number, since: number): Promise<number> {
  const executions = await readExecutions(reading, { from: lastBatch + 1 - BATCHES_COUNTED, to: lastBatch + 1 });
  return executions.reduce((sum, { from, to, timestamp }) => sum + ((timestamp ?? 0) > since ? to - from : 0), 0);
}
