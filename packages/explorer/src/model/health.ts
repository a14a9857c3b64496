import type { ChainStatus, WaitingFor } from "@priority-tree/client";
import { formatCount, formatTime } from "./format.ts";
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

function hatchHealth({ hatches = [] }: ChainStatus): Health | undefined {
  const open = hatches.find((hatch) => hatch.open);
  if (open) {
    const detail = `Anyone may execute proven batches, until operation #${open.due - 1} has executed.`;
    return { tone: "bad", label: "Hatch open", detail };
  }
  const [nearest] = hatches.flatMap(({ deadlines }) => deadlines).sort((a, b) => a.opensAt - b.opensAt);
  if (!nearest) {
    const detail = hatches.find(({ problem }) => problem)?.problem;
    return detail ? { tone: "warn", label: "Degraded", detail } : undefined;
  }
  const rate = Math.max(...hatches.map(({ operationsPerHour = Number.POSITIVE_INFINITY }) => operationsPerHour));
  const detail = `Operation #${nearest.index} lets anyone open the escape hatch from ${formatTime(nearest.opensAt)}.`;
  return Number.isFinite(rate)
    ? {
        tone: "warn",
        label: "Reported late",
        detail: `${detail} Executing ${formatCount(rate)} an hour keeps it shut.`,
      }
    : { tone: "bad", label: "Reported late", detail };
}

/** The worse of the prover's own health and the hatch's. */
export function healthOf(chain: ChainStatus): Health {
  const [own, hatch] = [proverHealth(chain), hatchHealth(chain)];
  return hatch && WORST_FIRST.indexOf(hatch.tone) < WORST_FIRST.indexOf(own.tone) ? hatch : own;
}

function proverHealth({ state, problem, waitingFor, settlement, awaiting, blockNumber }: ChainStatus): Health {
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
