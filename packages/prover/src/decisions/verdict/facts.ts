// All that a verdict rests on. The gauges are read from the same, so that no alert can know more than the verdict.

import { type ChainStatus, MAX_BATCH_OPERATIONS, type NetworkStatus } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import { listHatches, nextLayer } from "../hatch.ts";
import { deliveryOf, healthOf, isAway, isUnlocated, progressOf, refusalAt } from "../progress.ts";
import type { ChainRecord } from "../records.ts";
import type { BatchWait } from "../waits.ts";
import type { Thresholds } from "./thresholds.ts";

/** What this process knows of a chain that the store does not. Times are in Unix seconds, here and below. */
export interface ProcessFacts {
  /** Without `unreadFor`, unless this process writes the chain. */
  networks: NetworkStatus[];
  /** The last L1 block that was read, if this process writes the chain. Blocks with no logs are stored only now and then. */
  readThrough?: number;
  /** The executor's key has no role, and is needed only while the hatch is open. */
  permissionless: boolean;
  thresholds: Thresholds;
  startedAt: number;
  /** Why the database takes no writes, if it takes none. */
  storeFailure?: string;
  /** It takes them, but has just failed to read or write its disk. */
  storeFault?: string;
}

/** A batch that was given up, and that the sequencer has neither sealed again nor gone past. */
export interface InvalidBatch {
  number: number;
  /** The chain executed another batch under its number. */
  replaced: boolean;
}

/** What the store has of a chain. */
export interface StoredFacts extends Pick<ChainStatus, "storeId" | "nextBatch" | "nextOperation"> {
  record: ChainRecord;
  /** The first batch that waits. */
  waiting?: BatchWait & { putAt?: number };
  invalid?: InvalidBatch;
  /** The first operation that is pending. A legacy queue's has no times. */
  oldest?: { requestedAt?: number; expiresAt?: number };
  /** When the last batch executed, and when the last operation did. They are read only while such work waits. */
  executedAt: { batch?: number; operation?: number };
  /** Counted only while the hatch asks for a rate. */
  executedInLastHour: number;
}

export interface HealthFacts
  extends Pick<StoredFacts, "waiting" | "invalid" | "oldest" | "executedAt" | "executedInLastHour">,
    Pick<ProcessFacts, "permissionless" | "thresholds" | "startedAt"> {
  status: Omit<ChainStatus, "verdict">;
  /** The wall clock. */
  now: number;
  /** Blocks between L1's head and the last one read. Only the chain's writer can tell. */
  lag?: number;
  /** Another rollup's contract says that it settles where we do not look. */
  settlesElsewhere: boolean;
  /** The layer that executes the next batch, once any move has ended. */
  nextLayer: LayerName;
  /** The layer whose reading has the status's problem. */
  problemLayer: LayerName;
  /** Why the next batch was refused when it was last put. */
  refusal?: string;
}

export function factsOf(stored: StoredFacts, process: ProcessFacts, now: number): HealthFacts {
  const { record, waiting, invalid, oldest, executedAt, executedInLastHour } = stored;
  const { networks, readThrough, permissionless, thresholds, startedAt } = process;
  const status = statusOf(stored, process, now);
  const head = networks[0]?.head?.number ?? 0;
  return {
    ...{ status, now, waiting, invalid, oldest, executedAt, executedInLastHour, permissionless, thresholds, startedAt },
    lag: readThrough === undefined ? undefined : Math.max(0, head - Math.max(status.blockNumber, readThrough)),
    settlesElsewhere: record.l1.settlesElsewhere === true,
    nextLayer: nextLayer(record),
    problemLayer: record.l1.problem || !isAway(record) ? "l1" : "gateway",
    refusal: refusalAt(record, stored),
  };
}

function statusOf(stored: StoredFacts, process: ProcessFacts, now: number): HealthFacts["status"] {
  const { record, storeId, nextBatch, nextOperation } = stored;
  const { firstUnexecuted, lastBatch, settlement, awaiting } = progressOf(record);
  const waitingFor = stored.waiting?.waitingFor;
  const delivery = deliveryOf(record);
  const step = awaiting ?? (waitingFor === "checkpoint" || delivery ? "checkpoint" : undefined);
  return {
    l2ChainId: record.origin.l2ChainId,
    l1ChainId: record.l1.chainId,
    address: record.l1.address,
    startIndex: record.origin.startIndex,
    totalOperations: record.l1.cursor.totalOperations,
    confirmedOperations: record.confirmedOperations,
    firstUnexecuted,
    finalizedOperations: record.finalizedOperations,
    firstStoredOperation: record.firstStoredOperation,
    lastBatch,
    finalizedBatch: record.finalizedBatch,
    root: record.root,
    nextBatch,
    nextOperation,
    maxBatchOperations: MAX_BATCH_OPERATIONS[nextLayer(record)],
    storeId,
    ...(isUnlocated(record) ? { settlement: "away" } : { settlement, awaiting: step, delivery }),
    forcedResumeAt: record.l1.move?.forcedResumeAt,
    pause: record.pause,
    ...stateOf(record, process),
    blockNumber: Math.max(0, record.l1.cursor.blockNumber),
    oldestPendingAt: isUnlocated(record) ? undefined : stored.oldest?.requestedAt,
    waitingFor,
    hatches: listHatches(record, now),
    networks: process.networks.map((network) =>
      process.readThrough === undefined ? { ...network, unreadFor: unreadFor(record, network.layer, now) } : network,
    ),
  };
}

function stateOf(record: ChainRecord, process: ProcessFacts): Pick<ChainStatus, "state" | "problem"> {
  const { storeFailure, storeFault } = process;
  if (storeFailure) return { state: "syncing", problem: { code: "store_failure", message: storeFailure } };
  const health = healthOf(record);
  return storeFault && !health.problem
    ? { ...health, problem: { code: "store_failure", message: storeFault } }
    : health;
}

/** By what the chain's writer has stored for the other provers. */
function unreadFor(record: ChainRecord, layer: LayerName, now: number): number | undefined {
  const since = record.unreadSince?.[layer];
  if (since !== undefined) return Math.max(0, now - since);
  return record[layer]?.state === "live" ? 0 : undefined;
}

export function networkOf({ status }: HealthFacts, layer: LayerName): NetworkStatus | undefined {
  return status.networks.find((network) => network.layer === layer);
}

/** L1's counters stand still while the chain settles where we cannot look. */
export function isBacklogKnown({ settlesElsewhere, status }: HealthFacts): boolean {
  return !settlesElsewhere && status.settlement !== "away";
}

export function backlogOf({ status }: HealthFacts): number {
  return Math.max(0, status.totalOperations - status.firstUnexecuted);
}

/** Requests are timed by L1's clock, which on a development chain can be far ahead of ours. */
export function l1Now(facts: HealthFacts): number {
  return Math.max(facts.now, networkOf(facts, "l1")?.head?.timestamp ?? 0);
}

export function oldestWait(facts: HealthFacts): number {
  const { oldestPendingAt } = facts.status;
  return oldestPendingAt === undefined ? 0 : Math.max(0, l1Now(facts) - oldestPendingAt);
}
