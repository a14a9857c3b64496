import type { ChainStatus, OperationRecord, OperationResult, WaitingFor } from "@priority-tree/client";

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

/** Each completes "Waiting for …". */
export const waits: Record<WaitingFor, string> = {
  confirmations: "L1 confirmations",
  sequencer: "the sequencer",
  earlier_batch: "an earlier batch",
  verifier: "the validity proof",
  checkpoint: "a checkpoint",
  move: "the move between layers",
  signer: "an executor key",
  funds: "funds for gas",
  revert: "a revert to be fixed",
  submission: "submission",
  inclusion: "inclusion in a block",
  stuck_transaction: "a stuck transaction",
  cancellation: "a cancellation",
  finality: "finality",
  halt: "the halt to end",
  quota: "the escape hatch's quota",
  hatch: "the escape hatch to open",
};

export const outcomes: Record<OperationResult["status"], string> = {
  succeeded: "Succeeded on L2",
  failed: "Failed on L2",
};

/** Completes "on …". */
export const places = { l1: "L1", gateway: "the Gateway" };

export const layers: Record<ChainStatus["settlement"], string> = { l1: "L1", gateway: "Gateway", moving: "Moving" };
