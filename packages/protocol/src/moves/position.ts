import type { ChainStatus } from "@priority-tree/client";
import { MOVE_WAITS } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import { optionName } from "@priority-tree/rpc";
import type { MoveState } from "../contracts/status.ts";

/** Where a chain settles. `away` is all that L1 alone can tell of a chain that has left it. */
export interface Position {
  settlement: ChainStatus["settlement"] | "away";
  awaiting?: ChainStatus["awaiting"];
}

/** `gateway` is the state of the inbox that L1 links to, as read for L1's epoch. */
export function positionOf(l1: MoveState, gateway: MoveState | undefined): Position {
  if (l1.settling) return { settlement: "l1" };
  if (l1.returned) return { settlement: "moving", awaiting: "resume" };
  if (!gateway) return { settlement: "away" };
  const arrived = gateway.epoch === l1.epoch;
  if (arrived ? !gateway.settling : gateway.closed?.epoch === l1.epoch)
    return { settlement: "moving", awaiting: "record" };
  if (!arrived) return { settlement: "moving", awaiting: "entry" };
  return gateway.sentSize < l1.sentSize ? { settlement: "gateway", awaiting: "checkpoint" } : { settlement: "gateway" };
}

/** The layer that waits for a message, and the `block.number` that the other layer's inbox recorded as it last sent it. */
export function dueMessage(
  l1: MoveState,
  gateway: MoveState | undefined,
): { to: LayerName; block: number } | undefined {
  const { awaiting } = positionOf(l1, gateway);
  if (awaiting === "entry" || awaiting === "checkpoint") return { to: "gateway", block: l1.lastSentBlock };
  const closed = awaiting === "record" ? gateway?.closed : undefined;
  return closed?.epoch === l1.epoch ? { to: "l1", block: closed.sentBlock } : undefined;
}

export function positionInWords({ settlement, awaiting }: Position): string {
  const place = {
    l1: "settles on L1",
    gateway: "settles on the Gateway",
    moving: "is moving",
    away: `is away from L1, and where it stands is unknown until a node of ${optionName("gatewayRpcUrls")} answers`,
  }[settlement];
  return `The chain ${place}${awaiting ? `, and waits for ${MOVE_WAITS[awaiting]}` : ""}.`;
}
