import { type BoundCall, callTo } from "../contracts/calls.ts";
import type { Inbox } from "../contracts/open.ts";
import { type FeeParameters, requireInService } from "./retire.ts";

/** The admin's call that changes these parts of the fee, and the whole fee that it sets. */
export async function setFeeCall(
  inbox: Inbox,
  changes: Partial<FeeParameters>,
): Promise<{ call: BoundCall; fee: FeeParameters }> {
  await requireInService(inbox);
  const fee = { ...(await inbox.read.feeParameters()), ...changes };
  return { call: callTo(inbox, "setFeeParameters", [fee]), fee };
}
