// A move must not cost users the verifier or the escape hatch that they have.
import { LAYERS } from "@priority-tree/rpc";
import { zeroAddress } from "viem";
import { type BridgeChoices, requireNoBridge } from "../bridge/guards.ts";
import { type GatewayInbox, type Inbox, readerOf } from "../contracts/open.ts";
import { isExecutor } from "../contracts/roles.ts";
import { requireNoRelayer } from "../hatch/install.ts";
import { findHatch } from "../hatch/read.ts";
import { StepRefusedError } from "../procedures/refusal.ts";
import { requireAskable, requireOwnVerifier } from "../procedures/verifier-check.ts";

/** What the admin has agreed to go without. */
export interface DroppedSafeguards {
  dropVerifier?: boolean;
  dropHatch?: boolean;
  bridges?: BridgeChoices;
}

async function readSafeguards(inbox: Inbox | GatewayInbox) {
  const hatch = await findHatch(readerOf(inbox.network), inbox.address);
  return {
    name: LAYERS[inbox.network.layer].name,
    verifier: hatch?.verifier ?? (await inbox.read.verifier()),
    hasHatch: hatch !== undefined && (await isExecutor(inbox, hatch.address)),
  };
}

export async function requireSafeguardsKept(
  from: Inbox | GatewayInbox,
  to: Inbox | GatewayInbox,
  { dropVerifier, dropHatch, bridges = {} }: DroppedSafeguards,
): Promise<void> {
  const [here, there] = await Promise.all([readSafeguards(from), readSafeguards(to)]);
  if (there.verifier !== zeroAddress) await requireOwnVerifier(to, there.verifier);
  await requireAskable(to, await to.read.verifier());
  if (there.hasHatch) await requireNoRelayer(to);
  if (here.verifier !== zeroAddress && there.verifier === zeroAddress) {
    const finding = `There is a verifier on ${here.name} and none on ${there.name}, so batches would execute there unproven.`;
    if (!dropVerifier) throw new StepRefusedError("move_drops_verifier", finding, to);
    await requireNoBridge((from.network.layer === "l1" ? from : to) as Inbox, bridges);
  }
  if (here.hasHatch && !there.hasHatch && !dropHatch) {
    const finding = `There is an escape hatch on ${here.name} and none that works on ${there.name}, so users would lose their way out.`;
    throw new StepRefusedError("move_drops_hatch", finding, to);
  }
}
