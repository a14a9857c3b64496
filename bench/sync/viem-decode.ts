import { priorityInboxAbi } from "@priority-tree/client";
import { parseEventLogs } from "viem";
import { startStopwatch } from "../support/stopwatch.ts";
import { computeLeaves, operationLog } from "./history.ts";

const PAGE = 2000;

/** Operations a second that `parseEventLogs` decodes. It gets parsed JSON, and an ABI of that one event. */
export default function decode(count: number): number {
  const abi = priorityInboxAbi.filter((item) => item.type === "event" && item.name === "NewPriorityOperation");
  const leaves = computeLeaves(count);
  let seconds = 0;
  let decoded = 0;
  for (let first = 0; first < count; first += PAGE) {
    const logs = Array.from({ length: PAGE }, (_, at) => JSON.parse(operationLog(leaves, first + at)));
    const elapsed = startStopwatch();
    decoded += parseEventLogs({ abi, logs }).length;
    seconds += elapsed();
  }
  if (decoded !== count) throw new Error(`viem decoded ${decoded} of ${count} logs.`);
  return count / seconds;
}
