// What a chain's status says of a message on its way.

import type { DeliveryStatus, WaitingFor } from "@priority-tree/client";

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
