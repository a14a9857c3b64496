// What every kind of messenger has in common.
import { relayedMessengerAbi as abi, type DeliveryStatus } from "@priority-tree/client";
import { type Block, corroborated, getLogs, type Network } from "@priority-tree/rpc";
import { type Address, decodeEventLog, type Hex, pad } from "viem";
import type { BoundCall } from "../contracts/calls.ts";
import { topicOf } from "../contracts/status.ts";

/** An inbox, and the messenger beside it. Addresses are in lower case, and the network has been polled. */
export interface MessageEnd {
  network: Network;
  inbox: Address;
  messenger: Address;
}

/** One direction between the layers. */
export interface Crossing {
  from: MessageEnd;
  to: MessageEnd;
}

/** The last message that `from` sent in this block of its network. */
export interface Message extends Crossing {
  block: Block;
}

/** The next part of a message's way: a call that is due, on either network, or else a wait. */
export interface DeliveryAction extends Pick<DeliveryStatus, "waitingFor" | "reason"> {
  call?: BoundCall;
  /** About how many seconds it is until the message can be relayed. */
  takes?: number;
  stalled?: boolean;
}

const MESSAGE_SENT = topicOf(abi, "MessageSent");

/** Both of our messengers log a message alike. Undefined if the block has no such log. */
export async function readPayload({ from, to, block }: Message): Promise<Hex | undefined> {
  const filter = { address: [from.messenger], topics: [MESSAGE_SENT, null, pad(from.inbox), pad(to.inbox)] };
  const log = await from.network.rpc.find(async (node) => {
    // A relayed messenger takes our word for the payload, so we do not take one reply's.
    const logs = await corroborated(node, () => getLogs(node, filter, block.number, block.number));
    const inBlock = logs.filter(({ blockHash }) => blockHash === block.hash);
    return inBlock.sort((a, b) => Number(b.logIndex) - Number(a.logIndex))[0];
  }, "the log of a message");
  if (!log) return undefined;
  const topics = log.topics as [Hex, ...Hex[]];
  return decodeEventLog({ abi, eventName: "MessageSent", data: log.data, topics }).args.payload;
}
