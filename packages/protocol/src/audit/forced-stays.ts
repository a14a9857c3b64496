// The stays that L1 ended by force. A Gateway goes on with such a stay until someone closes it there.
import { priorityInboxAbi as abi, gatewayInboxAbi } from "@priority-tree/client";
import { logsBackwards, type Network } from "@priority-tree/rpc";
import { type Address, decodeEventLog, type Hex } from "viem";
import { type Inbox, ifAnswered, readLatest } from "../contracts/open.ts";
import { topicOf } from "../contracts/status.ts";

export interface ForcedStay {
  epoch: number;
  chainId: number;
  /** The Gateway's inbox, which L1 may no longer be linked to. */
  inbox: Address;
  /** Absent if that chain was not read. A stay whose entry has yet to arrive is not closed. */
  isClosed?: boolean;
}

const [FORCED, LINKED] = [topicOf(abi, "ResumeForced"), topicOf(abi, "LinkSet")];

async function isClosedOn(gateway: Network | undefined, stay: ForcedStay): Promise<boolean | undefined> {
  if (gateway?.chainId !== stay.chainId) return undefined;
  const read = readLatest({ network: gateway, address: stay.inbox });
  const record = await ifAnswered(read({ abi: gatewayInboxAbi, functionName: "recordOf", args: [BigInt(stay.epoch)] }));
  // An inbox that has opened a later epoch ignores the entries of earlier ones.
  return record && (record.closed || (await read({ abi: gatewayInboxAbi, functionName: "status" })).epoch > stay.epoch);
}

/** Newest first. */
export async function readForcedStays(inbox: Inbox, gateway: Network | undefined): Promise<ForcedStay[]> {
  const { network, address } = inbox;
  const filter = { address: [address.toLowerCase() as Address], topics: [[FORCED, LINKED]] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  const recorded = Number(await inbox.read.deploymentBlock());
  const first = (await network.view?.isOwnNumber(recorded)) ? recorded : 0;
  const stays: ForcedStay[] = [];
  // Going backwards, a forced resume comes before the link that its stay used.
  const epochs: number[] = [];
  for await (const log of logsBackwards(network.rpc, filter, first, head)) {
    const event = decodeEventLog({ abi, data: log.data, topics: log.topics as [Hex, ...Hex[]] });
    if (event.eventName === "ResumeForced") epochs.push(Number(event.args.epoch));
    if (event.eventName !== "LinkSet") continue;
    const { chainId, inbox } = event.args.link;
    stays.push(...epochs.splice(0).map((epoch) => ({ epoch, chainId: Number(chainId), inbox })));
  }
  return Promise.all(stays.map(async (stay) => ({ ...stay, isClosed: await isClosedOn(gateway, stay) })));
}
