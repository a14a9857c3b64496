// The one judgement of a chain's health. Whatever a critical rule of deploy/alerts.yml fires on must be trouble here,
// and at once: a rule waits before it wakes someone, and a page that someone is looking at need not.

import { type ChainVerdict, reasonCodes, type VerdictReason, verdictLevels } from "@priority-tree/client";
import type { Evidence, Inquiry } from "./evidence.ts";
import { funds, nodes, reading } from "./of-prover.ts";
import { batches, hatches, move, operations } from "./of-queue.ts";

const INQUIRIES: Inquiry[] = [reading, nodes, funds, batches, operations, hatches, move];

function worseFirst(a: VerdictReason, b: VerdictReason): number {
  const byLevel = verdictLevels.indexOf(b.level) - verdictLevels.indexOf(a.level);
  return byLevel || reasonCodes.indexOf(a.code) - reasonCodes.indexOf(b.code);
}

export function verdictOf(evidence: Evidence): ChainVerdict {
  const reasons = INQUIRIES.flatMap((inquiry) => inquiry(evidence))
    .filter((reason) => typeof reason === "object")
    .sort(worseFirst);
  return { level: reasons[0]?.level ?? "well", reasons };
}
