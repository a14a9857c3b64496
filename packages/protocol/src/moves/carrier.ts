import { relayedMessengerAbi as abi, gatewayInboxAbi, priorityInboxAbi } from "@priority-tree/client";
import { corroborated, getLogs, logsBackwards, type Network, type View } from "@priority-tree/rpc";
import { type Address, decodeEventLog, type Hex, numberToHex, pad } from "viem";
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
  const { rpc } = from.network;
  // The other side takes our word for the payload, so we do not take one reply's.
  const [log] = (await corroborated(rpc, () => getLogs(rpc, filter, block.number, block.number)))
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

/** What an inbox logs in the transaction that sends an epoch's entry, checkpoint or record, whichever its messenger. */
const SENT = { l1: topicOf(priorityInboxAbi, "CheckpointSent"), gateway: topicOf(gatewayInboxAbi, "EpochClosed") };

/** The block in which the inbox sent the epoch's due message, given the `block.number` that it recorded. */
export async function findSentBlock(
  { network, inbox }: MessageEnd,
  view: View,
  epoch: number,
  recorded: number,
): Promise<number | undefined> {
  if (await view.isOwnNumber(recorded)) return recorded;
  const filter = { address: [inbox], topics: [SENT[network.layer], numberToHex(epoch, { size: 32 })] };
  for await (const log of logsBackwards(network.rpc, filter, 0, view.head.number)) return Number(log.blockNumber);
  return undefined;
}
