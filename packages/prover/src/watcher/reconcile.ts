// Holds the batches that the sequencer put against what the chain did. Each function returns why some became invalid.
import { rollingHash } from "@priority-tree/tree";
import { describeBatch } from "../chain/batch-queue.ts";
import type { Change } from "../chain/chain.ts";
import type { PutBatch } from "../decisions/batches.ts";
import { isSameBatch } from "../decisions/batches.ts";
import { progressOf } from "../decisions/progress.ts";
import { END, readBatches, readNewest, updateBatch, updateBatches } from "../store/batches.ts";
import { readHashes } from "../store/operations.ts";
import type { Execution } from "../store/tables.ts";
import { Mismatch } from "./faults.ts";

/** `doubt` may throw, before an execution costs the sequencer its batches. */
export async function matchExecutions(
  change: Change,
  executions: readonly Execution[],
  doubt?: typeof demandPossible,
): Promise<string | undefined> {
  const [first, last] = [executions[0], executions.at(-1)];
  if (!first || !last) return undefined;
  const batches = await readBatches(change, { from: first.number, to: last.number + 1 });
  if (batches.length === 0) return undefined;

  const byNumber = new Map(executions.map((execution) => [execution.number, execution]));
  const differs = (batch: PutBatch): boolean => !isSameBatch(batch, byNumber.get(batch.number) ?? batch);
  const beaten = batches.find((batch) => batch.status !== "invalid" && differs(batch));
  if (beaten) await doubt?.(change, byNumber.get(beaten.number) as Execution);
  const reason =
    beaten &&
    `Batch ${beaten.number} was executed with other contents: ${describeBatch(byNumber.get(beaten.number) as Execution)}.`;
  if (beaten && reason) await invalidate(change, beaten.number, reason);

  // The chain's version stands, also where we had given a batch up.
  for (const batch of batches) {
    const givenUp = batch.status === "invalid" || batch.number > (beaten?.number ?? END);
    if (givenUp && byNumber.has(batch.number) && !differs(batch))
      await updateBatch(change, batch.number, { status: "queued", reason: null });
  }
  return reason;
}

/** Of an execution whose range is not known, only the commitment can be compared. */
export async function matchCommitments(
  change: Change,
  executions: readonly Pick<Execution, "number" | "commitment">[],
): Promise<string | undefined> {
  const [first, last] = [executions[0], executions.at(-1)];
  if (!first || !last) return undefined;
  const commitments = new Map(executions.map(({ number, commitment }) => [number, commitment]));
  const beaten = (await readBatches(change, { from: first.number, to: last.number + 1 })).find(
    ({ number, status, commitment }) => status !== "invalid" && commitment !== (commitments.get(number) ?? commitment),
  );
  if (!beaten) return undefined;
  const reason = `Batch ${beaten.number} was executed with other contents: commitment ${commitments.get(beaten.number)}.`;
  await invalidate(change, beaten.number, reason);
  return reason;
}

/** No root covers an execution's log, so it is compared with the leaves. */
export async function demandPossible(change: Change, execution: Execution): Promise<void> {
  const { number, from, to, blockNumber, priorityOperationsHash } = execution;
  if (from < change.record.firstStoredOperation || to > change.record.checkedOperations) return;
  if (rollingHash(await readHashes(change, execution)) === priorityOperationsHash) return;
  throw new Mismatch("batches", `The log of batch ${number} in block ${blockNumber} does not match its operations`);
}

/** After a reorg or a move: each waiting batch must still follow the one before it, and hold the same operations. */
export async function recheckBatches(change: Change): Promise<string | undefined> {
  let { lastBatch: number, firstUnexecuted: from } = progressOf(change.record);
  for (const batch of await readBatches(change, { from: number + 1, to: END })) {
    if (batch.status === "invalid") continue;
    const fault =
      batch.number === number + 1 && batch.from === from
        ? await faultInOperations(change, batch)
        : "the batch before it is no longer the same";
    if (fault) {
      const reason = `Batch ${batch.number} cannot execute: ${fault}. Seal it again.`;
      await invalidate(change, batch.number, reason);
      return reason;
    }
    ({ number, to: from } = batch);
  }
  return undefined;
}

/** L1 has resumed, so what was signed for the Gateway no longer binds a batch. A dead one would never tell us so. */
export async function releaseBatches(change: Change): Promise<void> {
  for (const { number, status } of await readBatches(change, {
    from: progressOf(change.record).lastBatch + 1,
    to: END,
  })) {
    if (status === "submitted")
      await updateBatch(change, number, { status: "queued", transactionHash: null, gasUsed: null });
  }
}

async function faultInOperations(change: Change, batch: PutBatch): Promise<string | undefined> {
  const { checkedOperations, firstStoredOperation } = change.record;
  if (batch.to > checkedOperations) return `a reorg removed operations from ${checkedOperations} on`;
  if (batch.from < firstStoredOperation) return undefined;
  return rollingHash(await readHashes(change, batch)) === batch.priorityOperationsHash
    ? undefined
    : "a reorg changed its operations";
}

/** An invalid batch invalidates all later ones. */
async function invalidate(change: Change, number: number, reason: string): Promise<void> {
  const to = ((await readNewest(change, number, true))?.number ?? number) + 1;
  const later = `Batch ${number} before it is invalid. Seal again from that one on.`;
  await updateBatches(change, { from: number + 1, to }, { status: "invalid", waitingFor: null, reason: later });
  await updateBatch(change, number, { status: "invalid", waitingFor: null, reason });
  change.events.push({ type: "invalid", from: number, to });
}
