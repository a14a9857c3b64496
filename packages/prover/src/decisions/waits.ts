import type { BatchRecord, WaitingFor } from "@priority-tree/client";
import type { PutBatch } from "./batches.ts";
import { pauseInWords } from "./pause.ts";
import { arrivedSize, deliveryOf, healthOf, progressOf } from "./progress.ts";
import type { ChainRecord } from "./records.ts";

export type BatchWait = Pick<BatchRecord, "waitingFor" | "reason">;

const SETTLES_ELSEWHERE =
  "The contract says that the chain settles on another layer, where this prover does not execute. Until it is back, the rollup's own sender must.";

/** What a valid batch that has not executed waits for. With `canSign`, some prover of the database has the key. */
export function waitOf(record: ChainRecord, batch: PutBatch, canSign: boolean): BatchWait {
  const waitingFor = waitingForOf(record, batch, canSign);
  if (waitingFor === "pause" && record.pause) return { waitingFor, reason: pauseInWords(record.pause) };
  if (waitingFor === "revert" && record.l1.settlesElsewhere) return { waitingFor, reason: SETTLES_ELSEWHERE };
  const delivery = waitingFor === "checkpoint" || waitingFor === "move" ? deliveryOf(record) : undefined;
  // A message that nobody can pay for is not on its way, and the batch must not seem to be in an ordinary wait.
  return delivery?.stalled
    ? { waitingFor: delivery.hold === "funds" ? delivery.hold : waitingFor, reason: delivery.reason }
    : { waitingFor, reason: (waitingFor === batch.waitingFor && batch.reason) || undefined };
}

function waitingForOf(record: ChainRecord, batch: PutBatch, canSign: boolean): WaitingFor {
  const { settlement, lastBatch } = progressOf(record);
  if (healthOf(record).state === "halted") return "halt";
  if (record.pause && batch.status !== "submitted") return "pause";
  if (settlement === "moving") return "move";
  if (!canSign) return "signer";
  if (record.l1.settlesElsewhere) return "revert";
  if (settlement === "gateway" && batch.to > batch.from && arrivedSize(record, batch.to) === undefined)
    return "checkpoint";
  if (batch.waitingFor) return batch.waitingFor;
  if (batch.status === "submitted") return "inclusion";
  return batch.number > lastBatch + 1 ? "earlier_batch" : "submission";
}
