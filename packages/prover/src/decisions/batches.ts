import type { WaitingFor } from "@priority-tree/client";
import type { Hex } from "viem";
import type { ExecutedBatch } from "../adapters/adapter.ts";

export interface PutBatch extends ExecutedBatch {
  status: "queued" | "submitted" | "invalid";
  waitingFor: WaitingFor | null;
  reason: string | null;
  transactionHash: Hex | null;
  putAt: number;
  submittedAt: number | null;
  gasUsed: number | null;
  /** The size that the proof in `transactionHash` is against, and how many batches that transaction has. */
  sentTreeSize: number | null;
  sentBatches: number | null;
}

export function isSameBatch(a: ExecutedBatch, b: ExecutedBatch): boolean {
  return (
    a.from === b.from &&
    a.to === b.to &&
    a.priorityOperationsHash === b.priorityOperationsHash &&
    a.commitment === b.commitment
  );
}
