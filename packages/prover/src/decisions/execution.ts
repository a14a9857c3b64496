// Which batches to send next, and whether those in flight are still wanted. Times are in resend periods.
import type { LayerName } from "@priority-tree/rpc";
import type { Attempt, PendingTransaction, Receipt } from "@priority-tree/sender";
import type { Address, Hex } from "viem";
import { isSameBatch, type PutBatch } from "./batches.ts";
import { hatchOn, openHatch } from "./hatch.ts";
import { bareRuns, type Payload, payloadRuns, type Run } from "./payloads.ts";
import { arrivedSize, healthOf, progressOf, settlesOn } from "./progress.ts";
import type { ChainRecord } from "./records.ts";
import { routeOf, type Situation, TOO_MANY_BATCHES, type Wait } from "./route.ts";

const MOST_BATCHES = 256;
/** Each try at a batch that the node calls too large ends in a cancellation, so tries are this far apart. */
const RETRY_TOO_LARGE_AFTER = 10;

export interface Queue {
  /** The waiting batches, from the next one on: `batchesToRead`, and any more that a payload of those covers. */
  waiting: PutBatch[];
  /** Ascending by their ends. */
  payloads: Payload[];
}

/** The chain as the store has it, and what the executor on one layer is. */
export interface Snapshot extends Queue {
  record: ChainRecord;
  layer: LayerName;
  permissionless: boolean;
  /** The contract that passes executions on to the chain's, if the adapter names one. */
  executionTarget?: Address;
}

/** What the nodes have shown of their limits on a transaction. */
export interface NodeLimits {
  mostBatches: number;
  tooLarge?: { batch: PutBatch; refusal: string; at: number } | undefined;
}

export const USUAL_LIMITS: NodeLimits = { mostBatches: MOST_BATCHES };

/** The runs that may go to `to`, shortest first. Only the contract can tell whether it wants payloads. */
export interface Choices {
  to: Address;
  bare: Run[];
  withPayloads: { runs: Run[]; wait?: Wait };
}

/** `idle` lasts until the chain changes, and `later` until the next block. */
export type Plan = { rest: "idle" | "later"; wait?: Wait } | ({ rest?: undefined } & Choices);

export function mayExecute(record: ChainRecord, layer: LayerName): boolean {
  return healthOf(record).state === "live" && !record.recheckBatches && settlesOn(record, layer);
}

/** An open hatch may ask for more batches than the node seems to take. */
export function batchesToRead(record: ChainRecord, { mostBatches }: NodeLimits): number {
  return openHatch(record) ? TOO_MANY_BATCHES : mostBatches;
}

export function planExecution(snapshot: Snapshot, limits: NodeLimits, now: number): Plan {
  const [first] = snapshot.waiting;
  if (!first) return { rest: "idle" };
  const situation = situationOf(snapshot, limits);
  const route = routeOf(situation);
  if ("waitingFor" in route) return { rest: "idle", wait: route };
  if (route.most === 0) return { rest: "idle" };
  const { tooLarge } = limits;
  if (!tooLarge || !isSameBatch(first, tooLarge.batch) || now - tooLarge.at >= RETRY_TOO_LARGE_AFTER)
    return { to: route.to, bare: bareRuns(route), withPayloads: payloadRuns(situation, snapshot.payloads, route) };
  const reason = `The node refuses it even alone: ${tooLarge.refusal}. Withdraw it and seal smaller batches, or use another node.`;
  return { rest: "later", wait: { waitingFor: "revert", reason } };
}

/** What the store has under the numbers that a transaction in flight executes. */
export interface SentBatches {
  batches: PutBatch[];
  /** The transaction that executed the first of them, if one has. */
  executedBy: Hex | undefined;
}

/**
 * Judged by the store alone, so it does not matter whether the watcher is ahead of the sender or behind it. An
 * `outdated` transaction is planned anew, and an `obsolete` one cancelled. L1 knows its last `window` sizes.
 */
export function reviewExecution(
  snapshot: Snapshot & SentBatches & { window: number },
  limits: NodeLimits,
  transaction: PendingTransaction,
): "wanted" | "outdated" | "obsolete" {
  const { record, layer, executedBy, window } = snapshot;
  const { from, to, basis: treeSize } = transaction.last.work;
  if (progressOf(record).lastBatch >= from)
    return executedBy && !transaction.attempts.some(({ hash }) => hash === executedBy) ? "obsolete" : "wanted";
  if (!areSentBy(transaction, snapshot.batches) || !settlesOn(record, layer)) return "obsolete";
  const situation = situationOf(snapshot, limits);
  const route = routeOf(situation);
  if ("waitingFor" in route) return "obsolete";
  if (to - from < route.least || route.to !== transaction.call.to?.toLowerCase()) return "outdated";
  const size = record.checkedOperations - record.origin.startIndex;
  const isKnown = layer === "gateway" || treeSize % window === 0 || size - treeSize < window;
  const shortest = payloadRuns(situation, snapshot.payloads, route).runs[0]?.count ?? route.least;
  return isKnown && to - from <= Math.max(limits.mostBatches, shortest) ? "wanted" : "outdated";
}

/** A batch that was put again, or signed for under another nonce, has the same number but not this one's hash. */
export function areSentBy(transaction: PendingTransaction, batches: PutBatch[]): boolean {
  const { from, to } = transaction.last.work;
  return batches.length === to - from && batches.every((batch) => isSentBy(transaction, batch));
}

/** The sequencer may withdraw a batch between a plan and its signature. */
export function areUnchanged(planned: PutBatch[], stored: PutBatch[]): boolean {
  const isSame = (batch: PutBatch, at: number): boolean =>
    batch.status !== "invalid" && isSameBatch(batch, planned[at] as PutBatch);
  return stored.length === planned.length && stored.every(isSame);
}

export function afterTooLarge(limits: NodeLimits, { work }: Attempt): NodeLimits {
  return { ...limits, mostBatches: Math.ceil((work.to - work.from) / 2) };
}

export function afterExecution(limits: NodeLimits): NodeLimits {
  return { ...limits, mostBatches: Math.min(MOST_BATCHES, limits.mostBatches + 1) };
}

export function sentIn({ hash, work }: Attempt): Partial<PutBatch> {
  return { transactionHash: hash, sentTreeSize: work.basis, sentBatches: work.to - work.from };
}

/** What becomes of a used nonce's batches. Those that it executed share its gas, and the others are queued again. */
export function settleBatches(
  batches: PutBatch[],
  transaction: PendingTransaction,
  success: Receipt | undefined,
): [number: number, change: Partial<PutBatch>][] {
  const ours = batches.filter((batch) => isSentBy(transaction, batch));
  const done = ours.filter(({ number }) => success && number < success.attempt.work.to);
  const weight = ({ from, to }: PutBatch): number => Math.max(1, to - from);
  const gasPerWeight = Number(success?.gasUsed) / done.reduce((sum, batch) => sum + weight(batch), 0);
  return ours.map((batch) => {
    const outcome =
      success && done.includes(batch)
        ? { ...sentIn(success.attempt), gasUsed: Math.round(gasPerWeight * weight(batch)) }
        : { transactionHash: null, status: "queued" as const };
    return [batch.number, { ...outcome, waitingFor: null, reason: null }];
  });
}

function isSentBy({ attempts }: PendingTransaction, { status, transactionHash }: PutBatch): boolean {
  return status === "submitted" && attempts.some(({ hash }) => hash === transactionHash);
}

function situationOf(snapshot: Snapshot, { mostBatches }: NodeLimits): Situation {
  const { record, layer, permissionless, executionTarget, waiting } = snapshot;
  const start = waiting[0]?.from ?? 0;
  const known = waiting.filter(
    ({ to }) => to === start || layer === "l1" || arrivedSize(record, to) !== undefined,
  ).length;
  const [inbox, hatch] = [executionTarget ?? (record[layer]?.address as Address), hatchOn(record, layer)];
  return { layer, inbox, hatch, permissionless, waiting, known, usual: Math.min(mostBatches, known) };
}
