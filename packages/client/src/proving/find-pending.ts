import type { Address, Client, Hex } from "viem";
import { readContract } from "viem/actions";
import { priorityInboxAbi as abi } from "../generated/abis.ts";
import { InboxLogs, readInboxFacts } from "./inbox-logs.ts";

/** Nodes take 1,000 values for one topic. */
const OPERATIONS_PER_QUERY = 500;

/** The index of the operation with this hash, if L1 has it pending. No log is indexed by it, so this reads the queue. */
export async function findPending(client: Client, inbox: Address, hash: Hex): Promise<number | undefined> {
  const logs = new InboxLogs(client, await readInboxFacts(client, inbox));
  const { startIndex, importedSize, totalOperations } = logs.inbox;
  const head = Number(await readContract(client, { address: inbox, abi, functionName: "firstUnexecuted" }));
  for (let from = Math.max(head, startIndex + importedSize); from < totalOperations; from += OPERATIONS_PER_QUERY) {
    const page = await logs.read(from, Math.min(from + OPERATIONS_PER_QUERY, totalOperations));
    const found = page.find((requested) => requested.hash === hash.toLowerCase());
    if (found) return found.index;
  }
  return undefined;
}
