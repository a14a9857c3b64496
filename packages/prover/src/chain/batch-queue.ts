// The sequencer's side of the queue of batches. It needs no tree and no lease, so any prover on the database can serve it.
import { type BatchInput, type ErrorCode, MAX_BATCH_OPERATIONS } from "@priority-tree/client";
import { LAYERS, unixTime } from "@priority-tree/rpc";
import { rollingHash } from "@priority-tree/tree";
import { type Hex, zeroHash } from "viem";
import type { ExecutedBatch } from "../adapters/adapter.ts";
import type { PutBatch } from "../decisions/batches.ts";
import { isSameBatch } from "../decisions/batches.ts";
import { nextLayer } from "../decisions/hatch.ts";
import { healthOf, isAway, linkedGateway, progressOf } from "../decisions/progress.ts";
import { deleteBatches, END, readBatch, readBatches, readNewest, writeBatch } from "../store/batches.ts";
import { readExecutions } from "../store/executions.ts";
import { readHashes } from "../store/operations.ts";
import type { Chain, Change, Reading } from "./chain.ts";
import { gone, notCaughtUp, RequestRefused } from "./refusal.ts";

/** Where the sequencer goes on. */
export async function readTip(reading: Reading): Promise<{ nextBatch: number; nextOperation: number }> {
  const { lastBatch, firstUnexecuted } = progressOf(reading.record);
  const newest = await readNewest(reading, lastBatch, true);
  return { nextBatch: (newest?.number ?? lastBatch) + 1, nextOperation: newest?.to ?? firstUnexecuted };
}

export function describeBatch({ from, to, priorityOperationsHash, commitment }: ExecutedBatch): string {
  return `operations [${from}, ${to}), rolling hash ${priorityOperationsHash} and commitment ${commitment}`;
}

/** The commitment of a batch that has executed or waits. Undefined if the store has no record of it. */
export async function readCommitment(reading: Reading, number: number): Promise<Hex | undefined> {
  const executed = number <= progressOf(reading.record).lastBatch;
  const range = { from: number, to: number + 1 };
  return (await (executed ? readExecutions(reading, range) : readBatches(reading, range)))[0]?.commitment;
}

/** True if the batch is new. `lastCommitment` is the contract's, for a store with no record of the batch before. */
export async function putBatch(
  change: Change,
  number: number,
  input: BatchInput,
  lastCommitment?: Hex,
): Promise<boolean> {
  const { record } = change;
  const layer = nextLayer(record);
  // Another executor is not held to the limit, and its batch is put too, to carry its results.
  if (input.operationCount > MAX_BATCH_OPERATIONS[layer] && number > progressOf(record).lastBatch) {
    const message = `A batch of ${input.operationCount} operations does not fit a transaction on ${LAYERS[layer].name}. Seal it with ${MAX_BATCH_OPERATIONS[layer]} at most.`;
    throw new RequestRefused("batch_too_large", message);
  }
  const { state, problem } = healthOf(record);
  // Until the Gateway is read, all we have are the counters that L1 left with.
  const unread = record.phase !== "synced" || (isAway(record) && !linkedGateway(record)?.move);
  if (unread || state === "halted") throw notCaughtUp(problem?.message);

  const startingAt = (from: number): PutBatch => queued(number, input.from ?? from, input);
  const stored = await readBatch(change, number);
  const valid = stored?.status === "invalid" ? undefined : stored;
  const executed = number <= progressOf(record).lastBatch;
  const known = (executed && (await readExecutions(change, { from: number, to: number + 1 }))[0]) || valid;
  if (known) {
    if (!isSameBatch(known, startingAt(known.from))) {
      const cure = executed ? "The chain's version stands." : "Withdraw it before you seal it again.";
      throw new RequestRefused("batch_conflict", `Batch ${number} already has ${describeBatch(known)}. ${cure}`);
    }
    // Kept, so that it is sent again if a reorg removes its execution.
    if (!valid) await replaceBatch(change, stored, startingAt(known.from));
    return false;
  }
  if (executed) throw gone("Batch", number, record.firstStoredBatch);

  const { nextBatch, nextOperation } = await readTip(change);
  const batch = startingAt(nextOperation);
  const isInOrder = number === nextBatch && batch.from === nextOperation;
  if (!isInOrder && state !== "live") throw notCaughtUp(problem?.message);
  const refusal = isInOrder ? await refusalOfOperations(change, batch) : outOfOrder(batch, nextBatch, nextOperation);
  // An invalid batch passes if its operations have come back. If they have not, waiting would not help the sequencer.
  if (refusal && stored && isSameBatch(stored, startingAt(stored.from))) {
    const message = `Batch ${number} is invalid. Roll L2 back to before batch ${nextBatch}, and seal again from operation ${nextOperation}. The reason: ${stored.reason}`;
    throw new RequestRefused("batch_conflict", message);
  }
  if (refusal) throw refusal;
  if (!input.commitment) demandZeroParent(number, (await readCommitment(change, number - 1)) ?? lastCommitment);
  await replaceBatch(change, stored, batch);
  record.refusedBatch = undefined;
  change.events.push({ type: "queued", from: number, to: number + 1 });
  return true;
}

/** A batch that is refused with one of these will be refused each time it is put. */
const LASTING_REFUSALS: ErrorCode[] = ["hash_mismatch", "batch_too_large", "bad_request"];

/** Keeps the refusal of the next batch for the verdict, since the chain stands still until a right one is put. */
export async function noteRefusal(chain: Chain, number: number, error: unknown): Promise<void> {
  if (!(error instanceof RequestRefused && LASTING_REFUSALS.includes(error.code))) return;
  const message = `Batch ${number} was refused. ${error.message}`;
  const { result: isNews } = await chain.write(async (change) => {
    const { nextBatch, nextOperation: from } = await readTip(change);
    const known = change.record.refusedBatch;
    if (number === nextBatch) change.record.refusedBatch = { number, from, message };
    return number === nextBatch && known?.message !== message;
  });
  if (isNews) chain.log("error", message);
}

/** A commitment that is left out is zero, which must not take the place of a state root by oversight. */
function demandZeroParent(number: number, parent: Hex = zeroHash): void {
  if (parent === zeroHash) return;
  const message = `Batch ${number} has no commitment, and the batch before has ${parent}. Give its commitment. To make it zero, give zero.`;
  throw new RequestRefused("bad_request", message);
}

/** The invalid batches that were sealed on top of the stored one go with it, unless it has merely come back. */
async function replaceBatch(change: Change, stored: PutBatch | undefined, batch: PutBatch): Promise<void> {
  await writeBatch(change, batch);
  if (!stored || isSameBatch(stored, batch)) return;
  const { nextBatch: from } = await readTip(change);
  const newest = await readNewest(change, from - 1, false);
  if (!newest) return;
  await deleteBatches(change, { from, to: END });
  change.events.push({ type: "withdrawn", from, to: newest.number + 1 });
}

/** Withdraws the batch and all later ones. Returns how many. */
export async function withdrawBatches(change: Change, number: number): Promise<number> {
  if (number <= progressOf(change.record).lastBatch) {
    throw new RequestRefused("batch_signed", `Batch ${number} has executed, and cannot be withdrawn.`);
  }
  const batches = await readBatches(change, { from: number, to: END });
  if (batches[0]?.number !== number) throw new RequestRefused("not_found", `Batch ${number} has not been put.`);
  const signed = batches.find((batch) => batch.status === "submitted");
  if (signed)
    throw new RequestRefused(
      "batch_signed",
      `A transaction is signed for batch ${signed.number}, and may be mined. Wait for its outcome.`,
    );
  await deleteBatches(change, { from: number, to: END });
  change.events.push({ type: "withdrawn", from: number, to: (batches.at(-1) as PutBatch).number + 1 });
  return batches.length;
}

function queued(number: number, from: number, input: BatchInput): PutBatch {
  return {
    number,
    from,
    to: from + input.operationCount,
    priorityOperationsHash: input.priorityOperationsHash,
    commitment: input.commitment ?? zeroHash,
    status: "queued",
    putAt: unixTime(),
    waitingFor: null,
    reason: null,
    transactionHash: null,
    submittedAt: null,
    gasUsed: null,
    sentTreeSize: null,
    sentBatches: null,
  };
}

function outOfOrder({ number, from }: PutBatch, nextBatch: number, nextOperation: number): RequestRefused {
  if (number === nextBatch) {
    const message = `Batch ${number} must start at operation ${nextOperation}, not ${from}. Seal it again from there.`;
    return new RequestRefused("batch_conflict", message);
  }
  const message = `The next batch is ${nextBatch}, not ${number}. Put batches in order, from that one on.`;
  return new RequestRefused("batch_gap", message);
}

async function refusalOfOperations(reading: Reading, batch: PutBatch): Promise<RequestRefused | undefined> {
  const { confirmedOperations, firstStoredOperation } = reading.record;
  if (batch.to > batch.from && batch.to > confirmedOperations) {
    const message = `Batch ${batch.number} ends at operation ${batch.to}, and operations are confirmed up to ${confirmedOperations}. Try again later.`;
    return new RequestRefused("not_confirmed", message);
  }
  if (batch.to > batch.from && batch.from < firstStoredOperation) throw notCaughtUp();
  const actual = rollingHash(await readHashes(reading, batch));
  if (actual !== batch.priorityOperationsHash) {
    const message = `Operations [${batch.from}, ${batch.to}) have the rolling hash ${actual}, not ${batch.priorityOperationsHash}. The sequencer executed something else: stop it and compare the operations.`;
    return new RequestRefused("hash_mismatch", message);
  }
  return undefined;
}
