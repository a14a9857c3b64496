import type { ChainStatus, WaitingFor } from "@priority-tree/client";
import { waits } from "./wording.ts";

export type Tone = "bad" | "warn" | "info" | "good";

export interface Health {
  tone: Tone;
  label: string;
  /** What is going on, unless all is well. */
  detail?: string;
}

const NEEDS_OPERATOR: WaitingFor[] = ["signer", "funds", "revert", "stuck_transaction", "cancellation", "halt"];
const WORST_FIRST: Tone[] = ["bad", "warn", "info", "good"];

export const needsOperator = (waitingFor?: WaitingFor): boolean => NEEDS_OPERATOR.some((wait) => wait === waitingFor);

export const backlogOf = (chain: ChainStatus): number => chain.totalOperations - chain.firstUnexecuted;

export function healthOf({ state, problem, waitingFor, settlement, awaiting, blockNumber }: ChainStatus): Health {
  if (state === "halted") {
    return { tone: "bad", label: "Halted", detail: problem?.message ?? "The prover has stopped work on this chain." };
  }
  if (problem) return { tone: "warn", label: "Degraded", detail: problem.message };
  if (waitingFor && needsOperator(waitingFor)) {
    return { tone: "warn", label: "Blocked", detail: `The next batch is waiting for ${waits[waitingFor]}.` };
  }
  if (state === "syncing") {
    return { tone: "info", label: "Syncing", detail: `L1 is read up to block ${blockNumber}. Figures may be behind.` };
  }
  if (settlement === "moving") {
    const step = awaiting ? `, and waits for its ${awaiting} step` : "";
    return { tone: "info", label: "Moving", detail: `The chain is changing its settlement layer${step}.` };
  }
  return { tone: "good", label: "Live" };
}

/** Equals keep the order of their ids, so that rows do not jump about while all is well. */
export function troubleFirst(chains: ChainStatus[]): ChainStatus[] {
  const rank = (chain: ChainStatus): number => WORST_FIRST.indexOf(healthOf(chain).tone);
  return chains.toSorted((a, b) => rank(a) - rank(b) || a.l2ChainId - b.l2ChainId);
}
