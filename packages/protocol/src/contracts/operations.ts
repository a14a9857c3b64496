import { decodeReceipt, hashOperation, priorityInboxAbi, type RequestedOperation } from "@priority-tree/client";
import { type Caller, logsBackwards } from "@priority-tree/rpc";
import { type Address, type Log, numberToHex } from "viem";
import { type Inbox, readLatest } from "./open.ts";
import { topicOf } from "./status.ts";

const REQUESTED = topicOf(priorityInboxAbi, "NewPriorityOperation");

/** One operation, from its log. Undefined if no node has a log whose hash matches its operation. */
export async function findOperation(
  { network, address }: Inbox,
  index: number,
): Promise<RequestedOperation | undefined> {
  const filter = { address: [address.toLowerCase() as Address], topics: [REQUESTED, numberToHex(index, { size: 32 })] };
  const head = Number(await network.client.getBlockNumber({ cacheTime: 0 }));
  const l2ChainId = await readLatest({ network, address })({ abi: priorityInboxAbi, functionName: "l2ChainId" });
  const search = async (node: Caller): Promise<RequestedOperation | undefined> => {
    const { value: log } = await logsBackwards(node, filter, 0, head).next();
    const [found] = decodeReceipt({ logs: log ? [log as unknown as Log] : [] }, address);
    return found && hashOperation(l2ChainId, index, found.operation) === found.hash ? found : undefined;
  };
  return network.rpc.find(search, `the log of operation ${index}`);
}

/** The index of the first operation that this inbox logged. Earlier ones are of a legacy queue, or were imported. */
export async function readFirstLogged({ read }: Inbox): Promise<number> {
  const [startIndex, importedSize] = await Promise.all([read.startIndex(), read.importedSize()]);
  return Number(startIndex + importedSize);
}
