// What the sequencer asks of the prover.
import {
  type BatchRecord,
  type ChainStatus,
  type ErrorCode,
  type OperationPage,
  type OperationRecord,
  ProverApiError,
} from "@priority-tree/client";
import { rollingHash } from "@priority-tree/tree";
import { hasExecuted } from "./batch.ts";
import { ChainMoved, historyGone } from "./errors.ts";
import type { SequencerOptions } from "./options.ts";

export type ChainOfProver = Pick<SequencerOptions, "prover" | "chain">;

const PAGE = 1000;

export function isRefusal<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is ProverApiError & { code: Code } {
  return error instanceof ProverApiError && codes.includes(error.code as Code);
}

export async function liveStatus({ prover, chain }: ChainOfProver): Promise<ChainStatus> {
  const status = await prover.chain(chain);
  if (status.state === "live") return status;
  throw new ProverApiError(
    503,
    "unavailable",
    `The prover is ${status.state}. ${status.problem?.message ?? ""}`.trim(),
  );
}

/** Comes before a verdict that ends the run, and rests on more replies than one. */
export async function demandUnmoved(source: ChainOfProver, before: ChainStatus): Promise<void> {
  const now = await liveStatus(source);
  if ((["storeId", "lastBatch", "firstUnexecuted"] as const).some((key) => now[key] !== before[key]))
    throw new ChainMoved();
}

/** Where the chain has overruled a batch that was put, the chain's. */
async function readBatch({ prover, chain }: ChainOfProver, number: number): Promise<BatchRecord> {
  const batch = await prover.batch(chain, number);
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

export async function oldestBatch({ prover, chain }: ChainOfProver, { lastBatch }: ChainStatus): Promise<number> {
  let oldest = lastBatch + 1;
  for (let to: number | undefined = oldest; to !== undefined; ) {
    const page = await prover.batches(chain, { to, limit: PAGE });
    oldest = page.batches.at(-1)?.number ?? oldest;
    to = page.next;
  }
  return oldest;
}

/** Up to `most` of them. The prover cuts a page of large operations short, and that ends the batch too. */
export async function confirmedOperations(
  { prover, chain }: ChainOfProver,
  from: number,
  most: number,
): Promise<OperationRecord[]> {
  const operations: OperationRecord[] = [];
  while (operations.length < most) {
    const limit = Math.min(PAGE, most - operations.length);
    const page = await prover.operations(chain, { from: from + operations.length, limit });
    operations.push(...page.operations);
    if (page.operations.length < limit) break;
  }
  return operations;
}

/** The whole range, confirmed or not. */
export async function operationsIn(
  { prover, chain }: ChainOfProver,
  range: { from: number; to: number },
): Promise<OperationRecord[]> {
  const operations: OperationRecord[] = [];
  for (let from: number | undefined = range.from; from !== undefined && from < range.to; ) {
    const page: OperationPage = await prover.operations(chain, { from, to: range.to, limit: PAGE, unconfirmed: true });
    operations.push(...page.operations);
    from = page.next;
  }
  return operations;
}

/** Another executor need not wait for our confirmations, and is not held to our sizes. */
export async function operationsOf(source: ChainOfProver, batch: BatchRecord): Promise<OperationRecord[]> {
  const operations = await operationsIn(source, batch).catch((error) => {
    throw isRefusal(error, "gone")
      ? historyGone(`L2 must run batch ${batch.number}, whose operations the prover no longer has.`)
      : error;
  });
  if (rollingHash(operations.map(({ hash }) => hash)) !== batch.priorityOperationsHash) throw new ChainMoved();
  return operations;
}
