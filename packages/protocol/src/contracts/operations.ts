import { decodeReceipt, priorityInboxAbi, type RequestedOperation } from "@priority-tree/client";
import { findLastLog } from "@priority-tree/rpc";
import { type Address, type Log, numberToHex } from "viem";
import type { Inbox } from "./open.ts";
import { topicOf } from "./status.ts";

const REQUESTED = topicOf(priorityInboxAbi, "NewPriorityOperation");

/** One operation, from its log. Undefined if no node has such a log. */
export async function findOperation(
  { network, address }: Inbox,
  index: number,
): Promise<RequestedOperation | undefined> {
  const filter = { address: [address.toLowerCase() as Address], topics: [REQUESTED, numberToHex(index, { size: 32 })] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  const log = await findLastLog(network.rpc, filter, head, `the log of operation ${index}`);
  return log && decodeReceipt({ logs: [log as unknown as Log] }, address)[0];
}

/** The index of the first operation that this inbox logged. Earlier ones are of a legacy queue, or were imported. */
export async function readFirstLogged({ read }: Inbox): Promise<number> {
  const [startIndex, importedSize] = await Promise.all([read.startIndex(), read.importedSize()]);
  return Number(startIndex + importedSize);
}
