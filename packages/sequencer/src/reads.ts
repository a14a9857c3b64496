// What the sequencer asks of the prover.
import {
  type BatchRecord,
  type ChainStatus,
  type ErrorCode,
  MAX_PAGE,
  type OperationQuery,
  type OperationRecord,
  ProverApiError,
} from "@priority-tree/client";
import { type Hex, rollingHash } from "@priority-tree/tree";
import { endOf, hasExecuted, type SealedBatch } from "./batch.ts";
import { canRebuild, peaksBefore } from "./decisions/history.ts";
import { ChainMoved, historyGone } from "./errors.ts";
import type { SequencerOptions } from "./options.ts";

export type ChainOfProver = Pick<SequencerOptions, "prover" | "chain" | "signal">;

export function isRefusal<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is ProverApiError & { code: Code } {
  return error instanceof ProverApiError && codes.includes(error.code as Code);
}

export async function liveStatus({ prover, chain, signal }: ChainOfProver): Promise<ChainStatus> {
  const status = await prover.chain(chain, { signal });
  if (status.state === "live") return status;
  throw new ProverApiError(
    503,
    "unavailable",
    `The prover is ${status.state}. ${status.problem?.message ?? ""}`.trim(),
  );
}

/** Comes before a finding that ends the run, and rests on more replies than one. */
export async function demandUnmoved(source: ChainOfProver, before: ChainStatus): Promise<void> {
  const now = await liveStatus(source);
  if ((["storeId", "lastBatch", "firstUnexecuted"] as const).some((key) => now[key] !== before[key]))
    throw new ChainMoved();
}

/** Where the chain has overruled a batch that was put, the chain's. */
async function readBatch({ prover, chain, signal }: ChainOfProver, number: number): Promise<BatchRecord> {
  const batch = await prover.batch(chain, number, { signal });
  return batch.executedInstead ?? batch;
}

export async function findBatch(source: ChainOfProver, number: number): Promise<BatchRecord | undefined> {
  try {
    return await readBatch(source, number);
  } catch (error) {
    if (isRefusal(error, "not_found", "gone")) return undefined;
    throw error;
  }
}

/** Why the contract refuses a waiting batch's payload, if it does. */
export function refusalOf(batch: BatchRecord | undefined): string | undefined {
  return batch?.payload?.refused ? (batch.payload.reason ?? "The verifier refuses it.") : undefined;
}

/** A batch that the status counted as executed. Undefined if that was before the prover's first record. */
export async function executedBatch(source: ChainOfProver, number: number): Promise<BatchRecord | undefined> {
  try {
    const batch = await readBatch(source, number);
    if (hasExecuted(batch)) return batch;
  } catch (error) {
    if (isRefusal(error, "gone")) return undefined;
    if (!isRefusal(error, "not_found")) throw error;
  }
  throw new ChainMoved();
}

/** Comes before anything is undone or run: the prover must have all that the chain executed from this batch on. */
export async function demandHistory(source: ChainOfProver, number: number, status: ChainStatus): Promise<void> {
  const shown = number <= status.lastBatch ? await executedBatch(source, number) : undefined;
  if (canRebuild(number, shown, status)) return;
  await demandUnmoved(source, status);
  const lack = shown ? "no longer has its operations" : "has no record of it";
  throw historyGone(`L2 may have to run batch ${number}, and the prover ${lack}.`);
}

/** The peaks of the chain's operations before this one, which the prover must have. */
export async function peaksAt(
  { prover, chain, signal }: ChainOfProver,
  index: number,
  { startIndex }: ChainStatus,
): Promise<Hex[]> {
  if (index <= startIndex) return [];
  const range = { from: index, to: index + 1, treeSize: index + 1 - startIndex };
  const proof = await prover.proof(chain, range, { signal }).catch((error) => {
    throw isRefusal(error, "gone") ? new ChainMoved(error.message) : error;
  });
  return peaksBefore(proof);
}

/** Up to `most` of them. The prover cuts a page of large operations short, and that ends the batch too. */
export async function confirmedOperations(
  { prover, chain, signal }: ChainOfProver,
  from: number,
  most: number,
): Promise<OperationRecord[]> {
  const operations: OperationRecord[] = [];
  while (operations.length < most) {
    const limit = Math.min(MAX_PAGE, most - operations.length);
    const page = await prover.operations(chain, { from: from + operations.length, limit }, { signal });
    operations.push(...page.operations);
    if (page.operations.length < limit) break;
  }
  return operations;
}

/** The whole range, confirmed or not. */
export async function operationsIn(
  { prover, chain, signal }: ChainOfProver,
  range: { from: number; to: number },
): Promise<OperationRecord[]> {
  const operations: OperationRecord[] = [];
  for (let from: number | undefined = range.from; from !== undefined && from < range.to; ) {
    const query: OperationQuery = { from, to: range.to, limit: MAX_PAGE, unconfirmed: true };
    const page = await prover.operations(chain, query, { signal });
    operations.push(...page.operations);
    from = page.next;
  }
  return operations;
}

/** Another executor need not wait for our confirmations, and is not held to our sizes. */
export async function operationsOf(source: ChainOfProver, batch: SealedBatch): Promise<OperationRecord[]> {
  const operations = await operationsIn(source, { from: batch.from, to: endOf(batch) }).catch((error) => {
    throw isRefusal(error, "gone")
      ? historyGone(`L2 must run batch ${batch.number}, whose operations the prover no longer has.`)
      : error;
  });
  if (rollingHash(operations.map(({ hash }) => hash)) !== batch.priorityOperationsHash) throw new ChainMoved();
  return operations;
}
