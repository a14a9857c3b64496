import type { HatchSettings } from "@priority-tree/client";
import { type Address, getAddress, zeroAddress } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { type GatewayInbox, type Inbox, readerOf } from "../contracts/open.ts";
import { isExecutor } from "../contracts/roles.ts";
import { requireHatchable } from "../hatch/install.ts";
import { findHatch, readHatchSettings } from "../hatch/read.ts";
import { StepRefusedError } from "./refusal.ts";
import { requireVerifier } from "./verifier-check.ts";

/** The admin's call that replaces the verifier. The zero address stands for none. */
export async function setVerifierCall(
  inbox: Inbox | GatewayInbox,
  verifier: Address,
  { dropHatch }: { dropHatch?: boolean } = {},
): Promise<BoundCall> {
  if (verifier !== zeroAddress) await requireVerifier(inbox, verifier, inbox.address);
  const readAt = readerOf(inbox.network);
  const [installed, given] = await Promise.all([findHatch(readAt, inbox.address), readHatchSettings(readAt, verifier)]);
  if (given) await requireWorkingHatch(inbox, given);
  if (installed && installed.address !== getAddress(verifier) && !dropHatch) {
    const finding = `This would take away the escape hatch ${installed.address}, and users' way out with it.`;
    throw new StepRefusedError("drops_hatch", finding, inbox);
  }
  return callTo(inbox as Inbox, "setVerifier", [verifier]);
}

/** A hatch without the role holds the executors back once it is open, and executes nothing itself. */
async function requireWorkingHatch(inbox: Inbox | GatewayInbox, hatch: HatchSettings): Promise<void> {
  await requireHatchable(inbox, hatch.verifier);
  if (await isExecutor(inbox, hatch.address)) return;
  const finding = `${getAddress(hatch.address)} is an escape hatch without the executor role, so it could execute nothing.`;
  throw new StepRefusedError("hatch_without_role", finding, inbox);
}
