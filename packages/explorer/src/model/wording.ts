import type { ChainStatus, OperationRecord, OperationResult } from "@priority-tree/client";

export type OperationStatus = OperationRecord["status"];

/** In the order in which an operation passes them. */
export const statusMeanings: Record<OperationStatus, string> = {
  seen: "In an L1 block that a reorg can still undo",
  confirmed: "Offered to the sequencer",
  batched: "In a batch that has not executed yet",
  executed: "Its batch has executed",
  finalized: "Its execution can no longer be undone",
};

export const statuses = Object.keys(statusMeanings) as OperationStatus[];

export const outcomes: Record<OperationResult["status"], string> = {
  succeeded: "Succeeded on L2",
  failed: "Failed on L2",
};

/** Completes "on …". */
export const places = { l1: "L1", gateway: "the Gateway" };

export const layers: Record<ChainStatus["settlement"], string> = {
  l1: "L1",
  gateway: "Gateway",
  moving: "Moving",
  away: "Unknown",
};
