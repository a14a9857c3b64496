// The stages of one operation, in the order in which they happened.
import type { Explanation } from "@priority-tree/client";
import { links } from "./route.ts";
import { layers, statuses, statusMeanings } from "./wording.ts";

export interface Stage {
  name: string;
  done: boolean;
  time?: number;
  note?: string;
  href?: string;
}

/** A block's time and the prover's clock may differ by this many seconds for one moment. */
const CLOCK_SKEW = 60;

/**
 * The prover notes when it learnt of a stage, which can be long after a later one: a sequencer puts a stranger's batch
 * once that has executed. Such a time says nothing of the operation, and is left out.
 */
function between(noted: number | undefined, earliest = 0, latest = Number.POSITIVE_INFINITY): number | undefined {
  if (noted === undefined || noted < earliest - CLOCK_SKEW || noted > latest + CLOCK_SKEW) return undefined;
  return Math.min(Math.max(noted, earliest), latest);
}

const inBlock = (number?: number): string => (number === undefined ? "" : `, in block ${number}`);

function hatchStagesOf({ operation, opening, deadline }: Explanation): Stage[] {
  const report = opening ?? deadline;
  if (!report) return [];
  const note = report.index === operation.index ? "To the escape hatch" : `As part of #${report.index}`;
  const reported = { name: "Reported late", done: true, time: report.reportedAt, note };
  if (!opening) return [reported];
  return [reported, { name: "Hatch opened", done: true, time: opening.openedAt, note: "For anyone to execute it" }];
}

export function stagesOf(chain: number, explanation: Explanation): Stage[] {
  const { operation, batch, opening } = explanation;
  const [requestedAt, executedAt] = [operation.timestamp, batch?.executedAt];
  const hatchStages = hatchStagesOf(explanation);
  const confirmedAt = between(explanation.confirmedAt, requestedAt, hatchStages[0]?.time ?? executedAt);
  const batchedAt = between(batch?.putAt, confirmedAt ?? requestedAt, executedAt);
  const place = batch?.layer && `${layers[batch.layer]}${inBlock(batch.blockNumber)}`;
  const reached = statuses.indexOf(operation.status);
  const [requested, confirmed, batched, ...later] = [
    { name: "Requested", time: requestedAt, note: `On L1${inBlock(operation.blockNumber)}` },
    { name: "Confirmed", time: confirmedAt, note: statusMeanings.confirmed },
    {
      name: "Batched",
      time: batchedAt,
      ...(batch && { note: `Batch ${batch.number}`, href: links.batch(chain, batch.number) }),
    },
    { name: "Executed", time: executedAt, note: place && `${opening ? "Forced, on" : "On"} ${place}` },
    { name: "Finalized", time: between(explanation.finalizedAt, executedAt), note: statusMeanings.finalized },
  ].map((stage, position): Stage => ({ ...stage, done: position <= reached })) as [Stage, Stage, Stage, ...Stage[]];
  const timeOf = ({ time }: Stage): number => time ?? Number.MAX_SAFE_INTEGER;
  return [requested, confirmed, ...[...hatchStages, batched].sort((a, b) => timeOf(a) - timeOf(b)), ...later];
}
