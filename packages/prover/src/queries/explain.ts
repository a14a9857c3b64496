import type { BatchRecord, Explanation, HatchStatus, OperationRecord } from "@priority-tree/client";
import { WAITS } from "@priority-tree/client";
import { unixTime } from "@priority-tree/rpc";
import { readTip } from "../chain/batch-queue.ts";
import type { Chain, Reading } from "../chain/chain.ts";
import { RequestRefused } from "../chain/refusal.ts";
import { hatchOn, hatchStatusOf, nextLayer, timeInWords } from "../decisions/hatch.ts";
import { openingFor } from "../decisions/openings.ts";
import { pauseInWords } from "../decisions/pause.ts";
import { healthOf, progressOf, refusalAt } from "../decisions/progress.ts";
import type { Pause } from "../decisions/records.ts";
import { readBatch } from "../store/batches.ts";
import { readTimeOfPassing } from "../store/events.ts";
import { readReportFor } from "../store/reports.ts";
import { readBatchRecord } from "./batches.ts";
import { deadlineFor, remedyInWords } from "./lateness.ts";
import { readOperationPage } from "./operations.ts";

/** What holds for the whole chain. */
interface Circumstances {
  halted?: boolean;
  problem?: string;
  pause?: Pause;
  /** Why the batch that the sequencer has to put next was refused or is invalid, if it was put before. */
  invalidation?: string;
  /** That of the layer which executes next. */
  hatch?: HatchStatus;
}

/** The hatch of the layer that executes next, whose deadlines include this operation's however many reports stand. */
async function readHatchFor(reading: Reading, index: number): Promise<HatchStatus | undefined> {
  const { record } = reading;
  const layer = nextLayer(record);
  const report = hatchOn(record, layer)?.unkept ? await readReportFor(reading, layer, index) : undefined;
  return hatchStatusOf(record, layer, unixTime(), report && [report]);
}

export async function explainOperation(
  chain: Chain,
  reading: Reading,
  index: number,
  now: number,
): Promise<Explanation> {
  const { record } = reading;
  const { state, problem } = healthOf(record);
  // It is not gone, as other operations before the store's first are: it has yet to be brought over.
  if (
    problem?.code === "needs_snapshot" &&
    index >= progressOf(record).firstUnexecuted &&
    index < record.firstStoredOperation
  )
    throw new RequestRefused("unavailable", problem.message);
  const [operation] = (await readOperationPage(reading, { from: index, to: index + 1, unconfirmed: true })).operations;
  if (!operation) {
    const message = `Operation ${index} is not known: the next one will be ${record.checkedOperations}. If it was just requested, try again after its block.`;
    throw new RequestRefused("not_found", message);
  }
  const shown = operation.batch === undefined ? undefined : await readBatchRecord(chain, reading, operation.batch);
  const batch = shown?.executedInstead ?? shown;
  const tip = operation.status === "confirmed" ? await readTip(reading) : undefined;
  const circumstances = {
    halted: state === "halted",
    pause: record.pause,
    problem: chain.storeFailure ?? chain.store.failure ?? problem?.message,
    invalidation: tip && (refusalAt(record, tip) ?? (await readBatch(reading, tip.nextBatch))?.reason ?? undefined),
    hatch: await readHatchFor(reading, index),
  };
  return {
    ...explain(operation, batch, now, circumstances),
    opening: openingFor(record, index, batch),
    confirmedAt: operation.status === "seen" ? undefined : await readTimeOfPassing(reading, "confirmed", index),
    finalizedAt:
      batch && operation.status === "finalized"
        ? await readTimeOfPassing(reading, "finalized", batch.number)
        : undefined,
  };
}

export function explain(
  operation: OperationRecord,
  batch: BatchRecord | undefined,
  now: number,
  { halted, problem, pause, invalidation, hatch }: Circumstances = {},
): Explanation {
  const { index, status, blockNumber, result, expirationTimestamp: expiry } = operation;
  const pending = status !== "executed" && status !== "finalized";
  const inBatch = batch ? ` in batch ${batch.number}` : "";
  const [place, usual] = (
    {
      seen: [`was requested in block ${blockNumber}`, "confirmations"],
      confirmed: ["is confirmed", "sequencer"],
      batched: [`is${inBatch}`, batch?.waitingFor],
      executed: [`was executed${inBatch}`, "finality"],
      finalized: [`was executed${inBatch}, and that is final`, undefined],
    } as const
  )[status];
  const waitingFor = halted && pending ? "halt" : usual;
  const detail = waitingFor === "halt" ? problem : pending && (batch?.reason ?? invalidation);
  // An adapter may give 0 for an operation that has no expiry.
  const expired = pending && expiry !== undefined && expiry > 0 && now > expiry;
  const sentences = [
    `Operation ${index} ${place}${waitingFor ? `, and waits for ${WAITS[waitingFor]}` : ""}.`,
    detail,
    pending && pause && waitingFor !== "pause" && pauseInWords(pause),
    result &&
      `The sequencer says that it ${result.status} on L2${result.transactionHash ? `, in transaction ${result.transactionHash}` : ""}.`,
    problem && waitingFor && waitingFor !== "halt" && `This may be out of date. ${problem}`,
  ];
  const lateness = [
    expired && `It is past its expiry of ${timeInWords(expiry)}.`,
    pending && remedyInWords(hatch, index, expired),
  ];
  const deadline = pending ? deadlineFor(hatch, index) : undefined;
  const progress = sentences.filter(Boolean).join(" ");
  return {
    ...{ operation, batch, waitingFor, expired, progress },
    ...(deadline && { deadline }),
    ...(pending &&
      hatch && { hatch: { layer: hatch.layer, open: hatch.open, due: hatch.due, lacksRole: hatch.lacksRole } }),
    sentence: [progress, ...lateness].filter(Boolean).join(" "),
  };
}
