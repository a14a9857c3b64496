// What a user whose operation waits should do next. There is no I/O and no clock here.
import { hatchDelay } from "./clock.ts";
import type { HatchSettings, HatchState } from "./hatch.ts";

/** The layer that settles, as far as one pending operation is concerned. */
export interface EscapeState {
  index: number;
  /** The first operation from `index` on that can be reported. Those of a legacy queue or an import cannot. */
  reportable: number;
  /** Of the reportable operation. */
  expiresAt: number;
  /** The first index that L1 has not sent to this layer, and the first that has not arrived. On L1 both are its tail. */
  sent: number;
  arrived: number;
  hatch: HatchSettings & HatchState;
}

export type NextStep =
  | { take: "checkpoint" | "relay" }
  | { take: "report" | "open"; index: number }
  | { state: "open" }
  | { state: "early"; comeBackAt: number }
  /** `latestAt` is the promise's bound: the opening, if the executor takes all that is ahead and no more. */
  | { state: "waiting"; comeBackAt: number; latestAt: number };

export function nextStep(escapeState: EscapeState, now: number): NextStep {
  const { index, reportable, hatch } = escapeState;
  if (index < hatch.due) return { state: "open" };
  // A report covers all that is ahead of it.
  const covering = hatch.reports.filter((report) => report.index >= index);
  const [earliest] = covering.toSorted((a, b) => a.opensAt - b.opensAt);
  const runOut = covering.find(({ opensAt }) => opensAt <= now);
  if (runOut) return { take: "open", index: runOut.index };
  // A stranger's report will do only if one made now would not run out sooner.
  if (earliest && (covering[0]?.index === reportable || earliest.opensAt <= now + hatch.grace)) {
    const bounds = covering.map(({ reportedAt, head }) => reportedAt + hatchDelay(hatch, index - head));
    return { state: "waiting", comeBackAt: earliest.opensAt, latestAt: bounds.reduce((a, b) => Math.min(a, b)) };
  }
  return stepBeforeReport(escapeState, now);
}

/** For an operation that no report covers. */
export function stepBeforeReport(
  { reportable, expiresAt, sent, arrived }: Omit<EscapeState, "hatch">,
  now: number,
): NextStep {
  if (now < expiresAt) return { state: "early", comeBackAt: expiresAt };
  if (reportable >= sent) return { take: "checkpoint" };
  if (reportable >= arrived) return { take: "relay" };
  return { take: "report", index: reportable };
}
