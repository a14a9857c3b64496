import type { GatewayInbox, Inbox } from "@priority-tree/protocol";
import type { GatewayTruth } from "@priority-tree/prover";

/** Compares a Gateway with L1. The prover is loaded only by the commands that get this far. */
export async function readTruth(inbox: Inbox, gateway: GatewayInbox): Promise<GatewayTruth> {
  const { readGatewayTruth } = await import("@priority-tree/prover");
  return readGatewayTruth(inbox, gateway);
}
