// What the sequencer gives a batch beyond its four fields. Like a batch, it needs no tree and no lease.
import type { PayloadInput } from "@priority-tree/client";
import { LAYERS } from "@priority-tree/rpc";
import { keccak256, size } from "viem";
import type { Adapter } from "../adapters/adapter.ts";
import type { PutBatch } from "../decisions/batches.ts";
import { nextLayer } from "../decisions/hatch.ts";
import { batchesInWords, isOvertaken, type Payload } from "../decisions/payloads.ts";
import { progressOf } from "../decisions/progress.ts";
import { fits, roomForPayload, TOO_MANY_BATCHES } from "../decisions/route.ts";
import { readBatch, readBatches, updateBatch } from "../store/batches.ts";
import { readPayloadData, writePayload } from "../store/payloads.ts";
import { readCommitment } from "./batch-queue.ts";
import type { Change } from "./chain.ts";
import { RequestRefused } from "./refusal.ts";

/** True if the payload is new, and its batch has yet to execute. */
export async function putPayload(
  change: Change,
  adapter: Adapter,
  number: number,
  { commitment, data, firstBatch = number }: PayloadInput,
): Promise<boolean> {
  const { record } = change;
  const head = progressOf(record).lastBatch;
  const payload = { firstBatch, lastBatch: number, size: size(data), hash: keccak256(data), refusal: null };
  demandRange(payload, adapter);
  await demandBatch(change, number, commitment);
  if (isOvertaken(payload, head)) {
    const message = `Batch ${firstBatch} has executed without this payload. Put one that covers the batches from ${head + 1} on.`;
    throw new RequestRefused("batch_conflict", message);
  }

  const batches = await readBatches(change, { from: firstBatch, to: number + 1 }, TOO_MANY_BATCHES);
  if (number <= head) {
    // It is kept only so that the batches can be sent again, if a reorg removes their execution.
    const isWhole = batches.length === number + 1 - firstBatch && batches.every(({ status }) => status !== "invalid");
    if (!isWhole || firstBatch <= record.l1.finalized.lastBatch) return false;
  }
  demandRoom(change, batches, payload);
  const fault = adapter.checkPayload?.(batches, data);
  if (fault) throw new RequestRefused("bad_request", fault);
  if (await readPayloadData(change, payload)) return false;

  await writePayload(change, payload, data);
  if (number <= head) return false;
  await announce(change, batches);
  return true;
}

function demandRange({ firstBatch, lastBatch }: Payload, { name, needsPayloads }: Adapter): void {
  if (firstBatch > lastBatch) {
    const message = `A payload covers the batches from firstBatch up to its own, and ${firstBatch} lies after ${lastBatch}. Put it for the last batch that it covers.`;
    throw new RequestRefused("bad_request", message);
  }
  if (needsPayloads && firstBatch < lastBatch) {
    const message = `With the adapter "${name}", each batch needs a payload of its own. Leave out firstBatch.`;
    throw new RequestRefused("bad_request", message);
  }
}

/** The valid batches are contiguous, so if this one is there, so are all that wait before it. */
async function demandBatch(change: Change, number: number, commitment: string): Promise<void> {
  const stored = await readBatch(change, number);
  if (stored?.status === "invalid") {
    const message = `Batch ${number} is invalid, and takes no payload. Roll L2 back to before it, and seal it again.`;
    throw new RequestRefused("batch_conflict", message);
  }
  if (!stored && number > progressOf(change.record).lastBatch)
    throw new RequestRefused("not_found", `Batch ${number} has not been put. Put it before its payload.`);
  const known = await readCommitment(change, number);
  if (known && known !== commitment) {
    const message = `Batch ${number} has the commitment ${known}, not ${commitment}. If it was sealed again, it needs a new payload.`;
    throw new RequestRefused("batch_conflict", message);
  }
}

function demandRoom({ record }: Change, batches: PutBatch[], payload: Payload): void {
  const layer = nextLayer(record);
  if (fits(layer, batches, [payload])) return;
  const finding = `A payload of ${payload.size} bytes does not fit a transaction on ${LAYERS[layer].name} with ${batchesInWords(payload)}`;
  const message = `${finding}: there is room for ${roomForPayload(layer, batches)}. Cover fewer batches, or withdraw them and seal smaller ones.`;
  throw new RequestRefused("payload_too_large", message);
}

/** The event wakes the submitter, on whichever prover of the database it runs. */
async function announce(change: Change, batches: PutBatch[]): Promise<void> {
  for (const { number, waitingFor } of batches)
    if (waitingFor === "verifier" || waitingFor === "revert")
      await updateBatch(change, number, { waitingFor: null, reason: null });
  const { number, status } = batches.at(-1) as PutBatch;
  change.events.push({ type: status, from: number, to: number + 1 });
}
