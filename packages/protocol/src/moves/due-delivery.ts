import type { View } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { BoundCall } from "../contracts/calls.ts";
import { type GatewayInbox, type Inbox, readLatest } from "../contracts/open.ts";
import { readGatewayStatus, readStatus } from "../contracts/status.ts";
import { deliveryOf, findSentBlock } from "./carrier.ts";
import { dueMessage } from "./position.ts";

/**
 * The next call that delivers the message which a layer waits for. It is "not final" while a reorg could still undo the
 * message, and undefined if there is nothing for us to carry.
 */
export async function readDueDelivery(
  inbox: Inbox,
  gateway: GatewayInbox,
): Promise<BoundCall | "not final" | undefined> {
  const { move: here } = await readStatus(readLatest(inbox));
  const { move: there } = await readGatewayStatus(readLatest(gateway), here.epoch);
  const due = dueMessage(here, there);
  if (!due) return undefined;
  const ends = {
    l1: { network: inbox.network, inbox: inbox.address.toLowerCase() as Address, messenger: here.link.messenger },
    gateway: { network: gateway.network, inbox: here.link.inbox, messenger: there.link.messenger },
  };
  const [from, to] = [ends[due.to === "l1" ? "gateway" : "l1"], ends[due.to]];
  await from.network.poll();
  const view = from.network.view as View;
  const number = await findSentBlock(from, view, here.epoch, due.block);
  if (number === undefined || number > view.carriedBlock) return "not final";
  return deliveryOf({ from, to, block: await view.block(number) });
}
