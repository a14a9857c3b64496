import type { ChainStatus } from "@priority-tree/client";
import { unixTime } from "@priority-tree/rpc";
import { readTip } from "../chain/batch-queue.ts";
import type { Chain, Reading } from "../chain/chain.ts";
import { listHatches } from "../decisions/hatch.ts";
import { progressOf } from "../decisions/progress.ts";
import type { HealthFacts, InvalidBatch, ProcessFacts, StoredFacts } from "../decisions/verdict/facts.ts";
import { factsOf } from "../decisions/verdict/facts.ts";
import { verdictOf } from "../decisions/verdict/verdict.ts";
import { END, readBatches } from "../store/batches.ts";
import { readExecutions, readExecutionsFrom } from "../store/executions.ts";
import { readPlace } from "../store/operations.ts";
import { readBatchRecord } from "./batches.ts";

/** An hour with more batches than this is undercounted, which errs towards trouble. */
const BATCHES_COUNTED = 2000;

export async function readChainStatus(chain: Chain, reading: Reading, process: ProcessFacts): Promise<ChainStatus> {
  const facts = await readHealthFacts(chain, reading, process);
  return { ...facts.status, verdict: verdictOf(facts) };
}

export async function readHealthFacts(chain: Chain, reading: Reading, process: ProcessFacts): Promise<HealthFacts> {
  const now = unixTime();
  return factsOf(await readStoredFacts(chain, reading, now), process, now);
}

async function readStoredFacts(chain: Chain, reading: Reading, now: number): Promise<StoredFacts> {
  const { record } = reading;
  const { firstUnexecuted, lastBatch } = progressOf(record);
  const tip = await readTip(reading);
  const waiting = tip.nextBatch > lastBatch + 1 ? await readBatchRecord(chain, reading, lastBatch + 1) : undefined;
  const place = await readPlace(reading, firstUnexecuted);
  const isPending = firstUnexecuted < record.l1.cursor.totalOperations;
  const [lastWithOperations] =
    isPending && firstUnexecuted > 0 ? await readExecutionsFrom(reading, firstUnexecuted - 1, 1) : [];
  const isReported = listHatches(record, now)?.some(({ reports }) => reports > 0);
  return {
    record,
    storeId: chain.store.id,
    ...tip,
    waiting,
    invalid: await readInvalidBatch(reading, lastBatch, tip.nextBatch),
    oldest: place && { requestedAt: place.timestamp ?? undefined, expiresAt: place.expirationTimestamp ?? undefined },
    executedAt: {
      batch: waiting && (await readTimeOfBatch(reading, lastBatch)),
      operation: lastWithOperations && (await readTimeOfBatch(reading, Math.min(lastWithOperations.number, lastBatch))),
    },
    executedInLastHour: isReported ? await countExecuted(reading, lastBatch, now - 3600) : 0,
  };
}

async function readTimeOfBatch(reading: Reading, number: number): Promise<number | undefined> {
  return (await readExecutions(reading, { from: number, to: number + 1 }))[0]?.timestamp ?? undefined;
}

/** Valid batches come first, so what follows them is invalid. One that the chain replaced counts until another is put. */
async function readInvalidBatch(
  reading: Reading,
  lastBatch: number,
  nextBatch: number,
): Promise<InvalidBatch | undefined> {
  const from = nextBatch === lastBatch + 1 ? lastBatch : nextBatch;
  const batch = (await readBatches(reading, { from, to: END }, 2)).find(({ status }) => status === "invalid");
  return batch && { number: batch.number, replaced: batch.number <= lastBatch };
}

async function countExecuted(reading: Reading, lastBatch: number, since: number): Promise<number> {
  const executions = await readExecutions(reading, { from: lastBatch + 1 - BATCHES_COUNTED, to: lastBatch + 1 });
  return executions.reduce((sum, { from, to, timestamp }) => sum + ((timestamp ?? 0) > since ? to - from : 0), 0);
}
