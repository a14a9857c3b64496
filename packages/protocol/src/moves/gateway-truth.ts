// What a move makes of a Gateway that contradicts L1.
import { ProverError } from "@priority-tree/rpc";
import type { GatewayInbox, Inbox } from "../contracts/open.ts";
import { StepRefusedError } from "../procedures/refusal.ts";

/** Where a layer stopped executing. */
export interface StayCounters {
  firstUnexecuted: number;
  lastBatch: number;
}

export interface GatewayComparison {
  /** What contradicts L1, or keeps the Gateway from being checked. */
  problem?: { message: string };
  /** While the chain is away: how far it has come with L1's own operations. */
  vouched?: StayCounters;
  /** Whether the Gateway's counters are those. */
  isRecordTrue: boolean;
}

/** Compares all that the Gateway's inbox holds with L1. That takes the prover's reading of logs. */
export type ReadTruth = (inbox: Inbox, gateway: GatewayInbox) => Promise<GatewayComparison>;

export function requireFitToEnter({ problem }: GatewayComparison): void {
  if (problem) throw new StepRefusedError("forged_gateway", `The chain stays on L1. ${problem.message}`);
}

/** Nothing lets L1 resume on counters that skip an operation. */
export function requireFitToResume(
  { problem, vouched, isRecordTrue }: GatewayComparison,
  despiteForgery: boolean,
): void {
  if (!problem || (despiteForgery && isRecordTrue)) return;
  const finding = `The stay on the Gateway is closed, and L1 does not resume. ${problem.message}`;
  if (!vouched) throw new ProverError(finding);
  if (isRecordTrue) {
    const harmless = "Nothing false has executed, so the Gateway's record is true.";
    throw new StepRefusedError("forged_gateway_true_record", `${finding} ${harmless}`);
  }
  throw new StepRefusedError(
    "forged_gateway_false_record",
    `${finding} The Gateway's record would skip real operations: its true work ends with batch ${vouched.lastBatch}, before operation ${vouched.firstUnexecuted}.`,
  );
}
