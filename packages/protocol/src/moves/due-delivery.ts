import type { DeliveryStatus } from "@priority-tree/client";
import { type LayerName, rpcErrorIn } from "@priority-tree/rpc";
import { type GatewayInbox, type Inbox, readLatest } from "../contracts/open.ts";
import { type MoveState, readGatewayStatus, readStatus } from "../contracts/status.ts";
import type { Delivery } from "./delivery.ts";
import type { Crossing } from "./message.ts";
import { crossingsOf, MessageTracker } from "./message-tracker.ts";

/** The networks are polled last, so that their views hold whatever the two states tell of. */
async function readBothSides(inbox: Inbox, gateway: GatewayInbox): Promise<[MoveState, MoveState]> {
  const { move: here } = await readStatus(readLatest(inbox));
  const { move: there } = await readGatewayStatus(readLatest(gateway), here.epoch);
  await Promise.all([inbox.network.poll(), gateway.network.poll()]);
  return [here, there];
}

/** The two directions, by the layer that each leads to. */
export async function readCrossings(inbox: Inbox, gateway: GatewayInbox): Promise<Record<LayerName, Crossing>> {
  return crossingsOf({ l1: inbox.network, gateway: gateway.network }, ...(await readBothSides(inbox, gateway)));
}

/** The message that a layer waits for, if any. Of several checkpoints it is the earliest with `leastSize` leaves. */
export async function readDueDelivery(
  inbox: Inbox,
  gateway: GatewayInbox,
  leastSize = 0,
): Promise<Delivery | undefined> {
  const tracker = new MessageTracker({ l1: inbox.network, gateway: gateway.network }, { leastSize });
  return tracker.look(...(await readBothSides(inbox, gateway)));
}

/** For whoever only reports, and so goes on without it if a node fails. */
export async function readDeliveryStatus(inbox: Inbox, gateway: GatewayInbox): Promise<DeliveryStatus | undefined> {
  const delivery = await readDueDelivery(inbox, gateway).catch((error) => {
    if (!rpcErrorIn(error)) throw error;
  });
  if (!delivery) return undefined;
  const { call: _, ...status } = delivery;
  return status;
}
