// A batch as the journal keeps it.
import type { BatchInput, BatchRecord, OperationResult } from "@priority-tree/client";
import { type Hex, rollingHash } from "@priority-tree/tree";
import { SequencerError } from "./errors.ts";
import type { BatchOutcome, BatchProof, BatchToRun } from "./options.ts";

/** Its `commitment` is missing if `execute` gave none. The prover takes that for zero, or refuses it. */
export interface SealedBatch extends BatchInput {
  number: number;
  from: number;
  /** The L1 block of its last operation, where that is known. */
  requestedIn?: number;
  /** The tree's peaks after its last operation, where they are known. */
  peaks?: Hex[];
  /** What `head` gave as the commitment once L2 had run it. */
  l2Commitment?: Hex;
}

export const ZERO: Hex = `0x${"0".repeat(64)}`;

export const commitmentOf = ({ commitment }: SealedBatch): Hex => commitment ?? ZERO;

export const endOf = ({ from, operationCount }: SealedBatch): number => from + operationCount;

export const hasExecuted = ({ status }: BatchRecord): boolean => status === "executed" || status === "finalized";

export function contentsOf({
  number,
  from,
  operationCount,
  priorityOperationsHash,
  commitment,
}: BatchRecord): SealedBatch {
  return { number, from, operationCount, priorityOperationsHash, commitment };
}

export function isSameBatch(a: SealedBatch, b: SealedBatch): boolean {
  const keys = ["from", "operationCount", "priorityOperationsHash"] as const;
  return keys.every((key) => a[key] === b[key]) && commitmentOf(a) === commitmentOf(b);
}

/** One or more bytes that a rollup's code gave, in lower case. Undefined if it gave anything else. */
export function bytesFrom(value: unknown): Hex | undefined {
  const text = typeof value === "string" ? value.trim().toLowerCase() : "";
  return /^0x[0-9a-f]+$/.test(text) && text.length % 2 === 0 ? (text as Hex) : undefined;
}

/** The same for 32 bytes. */
export function hashFrom(value: unknown): Hex | undefined {
  const bytes = bytesFrom(value);
  return bytes?.length === ZERO.length ? bytes : undefined;
}

/** What `prove` gave back for batch `number`, as the journal keeps it. */
export function proofFrom(number: number, { data, firstBatch = number }: BatchProof): Required<BatchProof> {
  const bytes = bytesFrom(data);
  if (!bytes) throw new TypeError("It gave no data. Return { data }, with 0x and one or more pairs of hex digits.");
  if (!Number.isInteger(firstBatch) || firstBatch < 1 || firstBatch > number)
    throw new TypeError(`It gave the firstBatch ${firstBatch}, where it must be 1 to ${number}.`);
  return { data: bytes, firstBatch };
}

/**
 * Makes a batch of what `execute` gave back. All that the prover would refuse is refused here, since a batch in the
 * journal is put again for ever.
 */
export function seal(
  from: number,
  { number, operations, executed, parentCommitment = ZERO }: BatchToRun,
  outcome: BatchOutcome,
): { batch: SealedBatch; results: OperationResult[] } {
  const bad = (what: string): SequencerError =>
    new SequencerError("bad_outcome", `For batch ${number}, execute returned ${what}.`);
  const hashOf = (name: string, value: unknown): Hex => {
    const hash = hashFrom(value);
    if (!hash) throw bad(`a ${name} that is not 0x and 64 hex digits`);
    return hash;
  };

  const { operationCount = operations.length, commitment = executed?.commitment, results = [] } = outcome;
  if (commitment === undefined && parentCommitment !== ZERO)
    throw bad(`no commitment, and the batch before has ${parentCommitment}. Return one, or zero if you mean zero`);
  const least = executed ? operations.length : 0;
  if (!Number.isInteger(operationCount) || operationCount < least || operationCount > operations.length) {
    throw bad(`the operationCount ${operationCount}, where it must be ${least} to ${operations.length}`);
  }
  const taken = operations.slice(0, operationCount);
  const open = new Set(taken.map(({ index }) => index));
  if (!Array.isArray(results)) throw bad("results that are not an array");
  return {
    batch: {
      number,
      from,
      operationCount,
      priorityOperationsHash: rollingHash(taken.map(({ hash }) => hash)),
      commitment: commitment === undefined ? undefined : hashOf("commitment", commitment),
      requestedIn: taken.at(-1)?.blockNumber,
    },
    results: Array.from(results, (result) => {
      if (!result) throw bad("a result that is no object");
      const { index, status, transactionHash } = result;
      if (!open.delete(index))
        throw bad(`a result with the index ${index}: give one at most for each of [${from}, ${from + operationCount})`);
      if (status !== "succeeded" && status !== "failed")
        throw bad(`the status ${status}: write "succeeded" or "failed"`);
      return {
        index,
        status,
        transactionHash: transactionHash ? hashOf("transactionHash", transactionHash) : undefined,
      };
    }),
  };
}
