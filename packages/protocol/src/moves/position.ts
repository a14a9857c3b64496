import { MOVE_WAITS, type Position, positionOf } from "@priority-tree/client";
import type { LayerName } from "@priority-tree/rpc";
import { optionName } from "@priority-tree/rpc";
import type { MoveState } from "../contracts/status.ts";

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
