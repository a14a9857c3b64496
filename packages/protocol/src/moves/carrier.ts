import { relayedMessengerAbi as abi } from "@priority-tree/client";
import { getLogs, type Network } from "@priority-tree/rpc";
import { type Address, decodeEventLog, type Hex, pad } from "viem";
import { type BoundCall, callTo } from "../contracts/calls.ts";
import { topicOf } from "../contracts/status.ts";

/** An inbox, and the messenger beside it. Addresses are in lower case. */
export interface MessageEnd {
  network: Network;
  inbox: Address;
  messenger: Address;
}

/** The last message that `from` sent in this block of its network. */
export interface Message {
  from: MessageEnd;
  to: MessageEnd;
  block: { number: number; hash: Hex };
}

/** All that is particular to one kind of messenger. It gives the next call of a delivery, if the message is of its kind. */
type Carrier = (message: Message) => Promise<BoundCall | undefined>;

const MESSAGE_SENT = topicOf(abi, "MessageSent");

/** The relayed messenger logs a payload, and takes a relayer's word for it on the other side. */
const carryRelayed: Carrier = async ({ from, to, block }) => {
  const filter = { address: [from.messenger], topics: [MESSAGE_SENT, null, pad(from.inbox), pad(to.inbox)] };
  const [log] = (await getLogs(from.network.rpc, filter, block.number, block.number))
    .filter(({ blockHash }) => blockHash === block.hash)
    .sort((a, b) => Number(b.logIndex) - Number(a.logIndex));
  if (!log) return undefined;
  const topics = log.topics as [Hex, ...Hex[]];
  const { payload } = decodeEventLog({ abi, eventName: "MessageSent", data: log.data, topics }).args;
  const messenger = { abi, address: to.messenger, network: to.network };
  return callTo(messenger, "relay", [BigInt(from.network.chainId), from.inbox, to.inbox, payload]);
};

const CARRIERS: Carrier[] = [carryRelayed];

/** Undefined if there is nothing for us to carry: a reorg moved the message, or a native bridge carries it. */
export async function deliveryOf(message: Message): Promise<BoundCall | undefined> {
  for (const carry of CARRIERS) {
    const call = await carry(message);
    if (call) return call;
  }
  return undefined;
}
