import type { Address, Hex } from "viem";
import type { z } from "zod";
import type * as schemas from "./schemas.ts";

export type ErrorCode = (typeof schemas.errorCodes)[number];
export type WaitingFor = z.infer<typeof schemas.waitingForSchema>;
export type ChainStatus = z.infer<typeof schemas.chainSchema>;
export type HatchStatus = z.infer<typeof schemas.hatchSchema>;
export type Deadline = z.infer<typeof schemas.deadlineSchema>;
export type DeliveryStatus = z.infer<typeof schemas.deliverySchema>;
export type ChainVerdict = z.infer<typeof schemas.verdictSchema>;
export type VerdictReason = z.infer<typeof schemas.reasonSchema>;
export type NetworkStatus = z.infer<typeof schemas.networkSchema>;
export type ChainStats = z.infer<typeof schemas.statsSchema>;
export type ChainEvent = z.infer<typeof schemas.eventSchema>;
export type ReorgPage = z.infer<typeof schemas.reorgPageSchema>;
export type Removal = z.infer<typeof schemas.removalSchema>;
export type OperationRecord = z.infer<typeof schemas.operationSchema>;
export type OperationResult = z.infer<typeof schemas.resultSchema>;
export type OperationPage = z.infer<typeof schemas.operationPageSchema>;
export type OperationSummary = z.infer<typeof schemas.operationSummarySchema>;
export type Explanation = z.infer<typeof schemas.explanationSchema>;
export type BatchRecord = z.infer<typeof schemas.batchSchema>;
export type BatchPage = z.infer<typeof schemas.batchPageSchema>;
export type PayloadSummary = z.infer<typeof schemas.payloadSummarySchema>;
export type PayloadRecord = z.infer<typeof schemas.payloadSchema>;
export type ProofRecord = z.infer<typeof schemas.proofSchema>;

/** An operation must pass every filter that is given. */
export interface OperationFilter {
  from?: number;
  to?: number;
  /** Also list operations that a reorg can still remove. `status: "seen"` implies it. */
  unconfirmed?: boolean;
  status?: OperationRecord["status"];
  sender?: Address;
  target?: Address;
  batch?: number;
  /** Requested in `[since, until)`, in Unix seconds. */
  since?: number;
  until?: number;
  hash?: Hex;
  transactionHash?: Hex;
  /** These two go by what the sequencer reported. */
  result?: "failed";
  l2TransactionHash?: Hex;
}

export interface OperationQuery extends OperationFilter {
  /** 100 by default, 1,000 at most. A page of large operations may be shorter: follow `next`. */
  limit?: number;
  order?: "asc" | "desc";
}

export interface BatchInput {
  operationCount: number;
  /** The sequencer's own rolling hash of the operations that it executed. */
  priorityOperationsHash: Hex;
  /** The rollup's own value for the batch. It may be left out, as zero, only if that of the batch before is zero. */
  commitment?: Hex;
  /** The index of the first operation. If given, the prover checks it. */
  from?: number;
}

export interface PayloadInput {
  /** That of the batch, so that a late payload never lands on a batch that was sealed again. */
  commitment: Hex;
  data: Hex;
  /** The payload covers the batches from this one on. By default it covers only its own. */
  firstBatch?: number;
}
