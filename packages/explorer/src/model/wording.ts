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

export const hasExecuted = ({ status }: OperationRecord): boolean => status === "executed" || status === "finalized";

export const outcomes: Record<OperationResult["status"], string> = {
  succeeded: "Succeeded on L2",
  failed: "Failed on L2",
};

export const AFTER_FAILURE =
  "An operation that failed is not run again, and its fee is not returned. Its L2 transaction shows the cause, " +
  "such as too little gas. For a deposit, ask the bridge for a retry or a refund: a new deposit takes the funds again. " +
  "Any other call can be requested anew.";

/** Completes "on …". */
export const places = { l1: "L1", gateway: "the Gateway" };

export const settlements: Record<ChainStatus["settlement"], string> = {
  l1: "Settles on L1",
  gateway: "Settles on the Gateway",
  moving: "Between layers",
  away: "Layer unknown",
};

export const layers: Record<ChainStatus["settlement"], string> = {
  l1: "L1",
  gateway: "Gateway",
  moving: "Moving",
  away: "Unknown",
};
