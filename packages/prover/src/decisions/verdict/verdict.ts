// The one judgement of a chain's health. The status, the explorer and the alerts show its reasons, and judge nothing.

import { type ChainVerdict, reasonCodes, type VerdictReason, verdictLevels } from "@priority-tree/client";
import type { HealthFacts } from "./facts.ts";
import { funds, nodes, reading } from "./prover-rules.ts";
import { batches, forcedResume, hatches, move, noProgress, operations, paused } from "./queue-rules.ts";
import type { Rule } from "./reason.ts";

const RULES: Rule[] = [reading, nodes, funds, batches, operations, hatches, move, paused, forcedResume];

function worseFirst(a: VerdictReason, b: VerdictReason): number {
  const byLevel = verdictLevels.indexOf(b.level) - verdictLevels.indexOf(a.level);
  return byLevel || reasonCodes.indexOf(a.code) - reasonCodes.indexOf(b.code);
}

export function verdictOf(facts: HealthFacts): ChainVerdict {
  const found = RULES.flatMap((rule) => rule(facts));
  // Trouble with a known cause says more than that nothing moves.
  if (!found.some((reason) => reason && reason.level === "in_trouble")) found.push(noProgress(facts));
  const reasons = found.filter((reason) => typeof reason === "object").sort(worseFirst);
  return { level: reasons[0]?.level ?? "well", reasons };
}
