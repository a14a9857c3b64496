// What the commands that read the contracts themselves make of a Gateway that contradicts L1.
import type { GatewayInbox, Inbox } from "@priority-tree/protocol";
import type { GatewayTruth } from "@priority-tree/prover";
import { CommandError } from "../errors.ts";

export async function readTruth(inbox: Inbox, gateway: GatewayInbox): Promise<GatewayTruth> {
  const { readGatewayTruth } = await import("@priority-tree/prover");
  return readGatewayTruth(inbox, gateway);
}

export function demandFitToEnter({ problem }: GatewayTruth): void {
  if (!problem) return;
  const cure = `Or link a new inbox there: "priority-tree gateway deploy --replace".`;
  throw new CommandError(`The chain stays on L1. ${problem.message}`, { cure });
}

/** No flag lets L1 resume on counters that skip an operation. */
export function demandFitToResume({ problem, vouched, isRecordTrue }: GatewayTruth, despiteForgery: boolean): void {
  if (!problem || (despiteForgery && isRecordTrue)) return;
  const finding = `The stay on the Gateway is closed, and L1 does not resume. ${problem.message}`;
  if (!vouched) throw new CommandError(finding);
  const forced = `--first-unexecuted ${vouched.firstUnexecuted} --last-batch ${vouched.lastBatch}`;
  const cure = isRecordTrue
    ? "Nothing false has executed, so the Gateway's record is true: run this again with --despite-forgery."
    : `The Gateway's record counts operations that L1 does not bear out, and would skip the real ones. Resume without it: "priority-tree gateway force-resume --announce", and after the delay "gateway force-resume ${forced}".`;
  throw new CommandError(finding, { cure });
}
