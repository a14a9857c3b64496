// What a chain's status says of a message on its way, and when another checkpoint may follow it.

import type { ChainStatus, DeliveryStatus, WaitingFor } from "@priority-tree/client";
import { OVERDUE_AFTER } from "@priority-tree/protocol";

/** Why a transaction of ours that a message needs does not go through. */
export interface MessageHold {
  waitingFor: WaitingFor;
  reason: string;
  since: number;
  /** The key lacks a role. */
  isForbidden?: boolean;
}

/** A transaction that is only overdue gets higher fees for this many seconds before it counts as stalled. */
const PATIENCE = 600;

/** A hold of our own comes first, unless the message is stalled anyway. A checkpoint can be held before it is sent. */
export function statusOf(
  delivery: DeliveryStatus | undefined,
  [hold]: MessageHold[],
  now: number,
): DeliveryStatus | undefined {
  if (!hold || delivery?.stalled) {
    if (!delivery) return undefined;
    const { waitingFor, reason, sentAt, expectedAt, stalled } = delivery;
    return { waitingFor, reason, sentAt, expectedAt, stalled };
  }
  const isKeys = hold.isForbidden || hold.waitingFor === "funds" || hold.waitingFor === "signer";
  return {
    waitingFor: isKeys ? "key" : "relay",
    reason: hold.reason,
    sentAt: delivery?.sentAt ?? hold.since,
    stalled: isKeys || hold.waitingFor === "revert" || now - hold.since > PATIENCE,
    hold: hold.waitingFor,
  };
}

/** An estimate shifts a little with each block, which is not worth a write. */
export function isWorthStoring(status: DeliveryStatus, stored: DeliveryStatus | undefined, now: number): boolean {
  if (!stored || (["waitingFor", "reason", "sentAt", "stalled"] as const).some((key) => status[key] !== stored[key]))
    return true;
  const [was, is] = [stored.expectedAt, status.expectedAt];
  if (was === undefined || is === undefined) return was !== is;
  return Math.abs(is - was) > Math.max(60, (is - now) / 100);
}

/**
 * Whether a move waits for somebody to act, and not for finality, an anchor or a bridge in their usual time. Each move
 * does so for moments; one that goes on doing so is stalled.
 */
export function needsAction({ awaiting, delivery }: Pick<ChainStatus, "awaiting" | "delivery">, now: number): boolean {
  if (!awaiting) return false;
  if (!delivery || delivery.stalled) return true;
  const { waitingFor, sentAt, expectedAt = Number.POSITIVE_INFINITY } = delivery;
  const isOverdue = now - sentAt > OVERDUE_AFTER[awaiting === "record" ? "gateway" : "l1"];
  return !["finality", "anchor", "bridge"].includes(waitingFor) || expectedAt <= now || isOverdue;
}

/** Tree sizes: the last that L1 sent, the last that arrived, and that of the checkpoint being carried if it is final. */
export interface Checkpoints {
  sent: number;
  arrived: number;
  final: number | undefined;
}

/**
 * Of the checkpoints that are sent during a delivery only the newest is carried, so the others would be paid for in
 * vain. One may follow as soon as the one before it is final, so that its own finality passes meanwhile.
 */
export function mayCheckpoint({ sent, arrived, final }: Checkpoints, delivery: DeliveryStatus | undefined): boolean {
  // A native bridge may lose messages, and then only a new one helps.
  const isLost = delivery?.waitingFor === "bridge" && delivery.stalled;
  return arrived >= sent || final === sent || isLost === true;
}
