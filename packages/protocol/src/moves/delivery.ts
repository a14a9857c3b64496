// What a message waits for, and about how long. Nothing here does I/O.
import type { DeliveryStatus } from "@priority-tree/client";
import { LAYERS, type LayerName } from "@priority-tree/rpc";
import type { BoundCall } from "../contracts/calls.ts";
import type { DeliveryAction } from "./message.ts";

/** A message on its way, with the call that takes it further, if one is due. */
export interface Delivery extends DeliveryStatus {
  call?: BoundCall;
}

/** A message's place on the chain that sent it. Times are that chain's. */
export interface Departure {
  layer: LayerName;
  block: number;
  sentAt: number;
  headTime: number;
  /** Present while a reorg could still undo the message. `reachedAt` is the time of the last final block. */
  unsettled?: { reachedAt: number | undefined; stalled: boolean };
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** By the sending layer: well over what any stack takes in that direction. */
export const OVERDUE_AFTER = { l1: 2 * HOUR, gateway: 14 * DAY };

/** Puts a planner's action under the rules that hold for every messenger. No call is due before the message is final. */
export function deliveryAt(action: DeliveryAction, departure: Departure, now: number): Delivery {
  const { sentAt, headTime, layer } = departure;
  const { takes, stalled = false, reason, ...rest } = withFinality(action, departure);
  const isOverdue = !rest.call && !stalled && headTime - sentAt > OVERDUE_AFTER[layer];
  const overdue = ` It was sent over ${roughly(OVERDUE_AFTER[layer])} ago, which is too long: see "When a move stalls" in the guide to moving.`;
  return {
    ...rest,
    reason: isOverdue ? `${reason}${overdue}` : reason,
    sentAt,
    expectedAt: takes === undefined || stalled || isOverdue ? undefined : now + Math.max(0, takes),
    stalled: stalled || isOverdue,
  };
}

function withFinality(action: DeliveryAction, { layer, block, sentAt, unsettled }: Departure): DeliveryAction {
  if (!unsettled || action.stalled) return action;
  const { reachedAt, stalled } = unsettled;
  const takes = reachedAt === undefined ? undefined : Math.max(0, sentAt - reachedAt);
  const outlastsFinality = !action.call && !stalled && (action.takes ?? 0) > (takes ?? 0);
  if (outlastsFinality) return action;
  const reason = `The message is carried once block ${block} of ${LAYERS[layer].name} is final.`;
  return {
    waitingFor: "finality",
    reason: stalled ? `${reason} The node's finalized block has stopped moving: check that node.` : reason,
    takes: takes === undefined ? undefined : takes + (action.call ? (action.takes ?? 0) : 0),
    stalled,
  };
}

/** Such as "7 days", in the largest unit of which there are about two. */
export function roughly(seconds: number): string {
  const units = [
    ["days", DAY],
    ["hours", HOUR],
    ["minutes", MINUTE],
  ] as const;
  const unit = units.find(([, size]) => seconds >= 1.5 * size);
  return unit ? `${Math.round(seconds / unit[1])} ${unit[0]}` : "a minute";
}

export function deliveryInWords({ reason, expectedAt }: DeliveryStatus, now: number): string {
  if (expectedAt === undefined || expectedAt - now < MINUTE / 2) return reason;
  const until = new Date(expectedAt * 1000).toISOString().slice(0, 16);
  return `${reason} Expect about ${roughly(expectedAt - now)} more, until ${until}Z.`;
}
